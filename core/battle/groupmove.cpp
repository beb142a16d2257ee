#include "battle/groupmove.h"

#include <QLineF>

namespace hexmuster {
namespace {
// What a hex has against it, counted in hexes from a unit's place.
constexpr double againstHarm = 1.5;
constexpr double againstCrowding = 1.2;

double dot(QPointF one, QPointF other)
{
    return QPointF::dotProduct(one, other);
}

QPointF wayOf(QPointF vector, QPointF otherwise)
{
    const double length = std::hypot(vector.x(), vector.y());
    return length < 0.1 ? otherwise : vector / length;
}

std::optional<Choice> offered(const Decision &decision, const Phrase &verb, UnitId unit = none)
{
    const auto found = std::ranges::find_if(
        decision.choices, [&](const Choice &choice) { return choice.is(verb) && choice.unit == unit; });
    return found == decision.choices.end() ? std::nullopt : std::optional(*found);
}

bool asksWhere(const Decision &decision, UnitId unit)
{
    return decision.question && decision.question->is(questions::destination) && decision.unit == unit;
}

/// What the unit is offered once it is picked. It has no choices if the unit can only stay.
Decision waysOf(const State &state, UnitId unit, bool isExtended)
{
    const std::optional<Choice> pick = offered(state.decision(), verbs::select, unit);
    if (!pick)
        return {};
    const std::unique_ptr<State> trial = state.clone();
    trial->cup().asksPlayers = true;
    trial->proceed(pick);
    if (const std::optional<Choice> march = offered(trial->decision(), verbs::march); march && isExtended)
        trial->proceed(march);
    return asksWhere(trial->decision(), unit) ? trial->decision() : Decision();
}

class Planner {
public:
    Planner(const Battle &battle, const GroupOrder &order)
        : mField(battle.field()), mOrder(order), mScratch(battle.state().clone())
    {
        for (const UnitId unit : moversOf(battle)) {
            if (order.units.contains(unit))
                mUnits.append(unit);
        }
    }

    QList<PlannedMove> plan()
    {
        if (mUnits.isEmpty() || !mOrder.target)
            return {};
        const UnitId lead = leadOf();
        const QPointF from = mField.centre(mScratch->placeOf(lead));
        const QPointF facing = unitVector(mScratch->facingOf(lead));
        mWay = wayOf(mField.centre(mOrder.target) - from, facing);
        const double distance = QLineF(from, mField.centre(mOrder.target)).length();
        const double pace = slowestPace();
        const QPointF anchor =
            centreNear(distance > pace + 0.5 ? from + mWay * pace : mField.centre(mOrder.target));
        mFacing = turned(mOrder.arrangement == Arrangement::Column ? facingAlong(mWay) : mScratch->facingOf(lead));
        layOutPlaces(from, anchor);

        // Those in front go first, and so make room.
        std::ranges::stable_sort(mUnits, std::greater(), [&](UnitId unit) { return dot(startOf(unit), mWay); });
        QList<PlannedMove> moves;
        for (const UnitId unit : std::as_const(mUnits))
            moves.append(moveOf(unit));
        return moves;
    }

private:
    QPointF startOf(UnitId unit) const { return mField.centre(mScratch->placeOf(unit)); }
    QPointF centreNear(QPointF point) const
    {
        const Grid &grid = mField.board().map().grid;
        return grid.centre(grid.hexAt(point));
    }

    UnitId leadOf() const
    {
        if (mUnits.contains(mOrder.lead) && mOrder.arrangement == Arrangement::AsTheyStand)
            return mOrder.lead;
        if (mOrder.arrangement == Arrangement::Column)
            return std::ranges::min(mUnits, {}, [&](UnitId unit) {
                return QLineF(mField.centre(mOrder.target), startOf(unit)).length();
            });
        QPointF middle;
        for (const UnitId unit : mUnits)
            middle += startOf(unit) / double(mUnits.size());
        return std::ranges::min(mUnits, {}, [&](UnitId unit) { return QLineF(middle, startOf(unit)).length(); });
    }

    /// How far they can all get that way. One that cannot get on at all holds nobody back.
    double slowestPace() const
    {
        double pace = std::numeric_limits<double>::max();
        for (const UnitId unit : mUnits) {
            double furthest = 0;
            for (const Choice &choice : waysOf(*mScratch, unit, mOrder.isExtended).choices) {
                if (choice.is(verbs::to))
                    furthest = qMax(furthest, dot(mField.centre(choice.hex) - startOf(unit), mWay));
            }
            pace = furthest > 0.4 ? qMin(pace, furthest) : pace;
        }
        return pace;
    }

    Direction facingAlong(QPointF way) const
    {
        return mField.hasFacing()
                   ? bestOf(mField.facings(), [&](Direction facing) { return dot(unitVector(facing), way); })
                   : Direction();
    }
    Direction turned(Direction facing) const { return facing.turned(2 * (mOrder.turns % 6)); }

    /// Neighbouring hexes from the anchor on, as near to that straight line as hexes lie.
    QList<QPointF> rowFrom(QPointF anchor, QPointF way, qsizetype count) const
    {
        const QPointF aside(-way.y(), way.x());
        QList<QPointF> row{anchor};
        while (row.size() < count) {
            const auto merit = [&](Direction side) {
                // The slight bias keeps a row that zigzags on one side of its line.
                return dot(unitVector(side), way) -
                       qAbs(dot(row.last() + unitVector(side) - anchor, aside) + 0.05 * dot(mWay, aside));
            };
            row.append(centreNear(row.last() + unitVector(bestOf(mField.hexsides(), merit))));
        }
        return row;
    }

    void layOutPlaces(QPointF from, QPointF anchor)
    {
        if (mOrder.arrangement == Arrangement::AsTheyStand) {
            for (const UnitId unit : std::as_const(mUnits))
                mPlaces.insert(unit, startOf(unit) + anchor - from);
            return;
        }
        // A stack keeps together.
        QList<UnitId> tops;
        const auto topOf = [&](UnitId unit) {
            return *std::ranges::find_if(mUnits, [&](UnitId other) {
                return other == unit || (mScratch->isOnMap(unit) && mScratch->isOnMap(other) &&
                                         mScratch->hexOf(other) == mScratch->hexOf(unit));
            });
        };
        std::ranges::copy_if(mUnits, std::back_inserter(tops), [&](UnitId unit) { return topOf(unit) == unit; });

        const QPointF front = mField.hasFacing() ? unitVector(mFacing) : mWay;
        const QPointF along = mOrder.arrangement == Arrangement::Line ? QPointF(-front.y(), front.x()) : -mWay;
        const qsizetype before = mOrder.arrangement == Arrangement::Line ? (tops.size() - 1) / 2 : 0;
        QList<QPointF> places = rowFrom(anchor, -along, before + 1);
        std::ranges::reverse(places);
        places += rowFrom(anchor, along, tops.size() - before).mid(1);
        std::ranges::stable_sort(tops, {}, [&](UnitId unit) { return dot(startOf(unit), along); });
        for (const UnitId unit : std::as_const(mUnits)) {
            const QPointF place = places.at(tops.indexOf(topOf(unit)));
            // Nobody marches back to join the tail of a column; he waits for it.
            const bool waits = mOrder.arrangement == Arrangement::Column && mScratch->isOnMap(unit) &&
                               dot(place - startOf(unit), mWay) < -0.6;
            mPlaces.insert(unit, waits ? startOf(unit) : place);
        }
    }

    PlannedMove moveOf(UnitId unit)
    {
        const QPointF place = mPlaces.value(unit);
        const auto missOf = [&](HexId hex) {
            const bool isCrowded =
                !mScratch->isLeader(unit) && anyOf(mScratch->combatUnitsIn(hex), [&](UnitId other) {
                    return other != unit &&
                           (!mPlaces.contains(other) || (mMoved.contains(other) && mPlaces.value(other) != place));
                });
            return QLineF(place, mField.centre(hex)).length() + (isCrowded ? againstCrowding : 0);
        };
        const bool turnsAlike = mOrder.arrangement != Arrangement::AsTheyStand;
        PlannedMove move{.unit = unit, .facing = turnsAlike ? mFacing : turned(mScratch->facingOf(unit))};
        double least =
            mScratch->isOnMap(unit) ? missOf(mScratch->hexOf(unit)) : std::numeric_limits<double>::max();
        const Decision ways = waysOf(*mScratch, unit, mOrder.isExtended);
        for (const Choice &choice : ways.choices) {
            if (!choice.is(verbs::to))
                continue;
            const bool isHarmful = choice.route && ways.leg(choice.route).isHarmed;
            if (const double miss = missOf(choice.hex) + (isHarmful ? againstHarm : 0); miss < least - 0.01) {
                least = miss;
                const HexList path = choice.route ? ways.path(choice.route) : HexList{choice.hex};
                move.path = {path.begin(), path.end()};
                move.isHarmful = isHarmful;
            }
        }
        imagine(move);
        return move;
    }

    /// By the rules, since one move can bar another. Where a die or the enemy would come next, the counter is only
    /// put there.
    void imagine(const PlannedMove &move)
    {
        std::unique_ptr<State> trial = mScratch->clone();
        trial->cup().asksPlayers = true;
        March march(*trial, {move}, mOrder.isExtended);
        while (const std::optional<Choice> choice = march.next(*trial))
            trial->proceed(choice);
        const Decision &next = trial->decision();
        if (next.question == mScratch->decision().question && trial->activations() == mScratch->activations() &&
            next.side == mScratch->decision().side)
            mScratch = std::move(trial);
        else if (!move.path.isEmpty())
            mScratch->put(move.unit, move.path.last());
        mMoved.insert(move.unit);
    }

    const Battlefield &mField;
    const GroupOrder &mOrder;
    std::unique_ptr<State> mScratch; ///< In it, those whose moves are planned have made them.
    QList<UnitId> mUnits;
    QSet<UnitId> mMoved;
    QHash<UnitId, QPointF> mPlaces;
    QPointF mWay;
    Direction mFacing;
};
} // namespace

QList<UnitId> moversOf(const Battle &battle)
{
    QList<UnitId> units;
    if (battle.isOver() || !battle.decision().question->is(questions::mover))
        return units;
    for (const Choice &choice : battle.decision().choices) {
        if (choice.is(verbs::select))
            units.append(choice.unit);
    }
    return units;
}

bool mayMoveExtended(const Battle &battle, const QList<UnitId> &units)
{
    return anyOf(moversOf(battle), [&](UnitId unit) {
        return units.contains(unit) && offered(waysOf(battle.state(), unit, false), verbs::march);
    });
}

QList<PlannedMove> planGroupMove(const Battle &battle, const GroupOrder &order)
{
    return Planner(battle, order).plan();
}

March::March(const State &state, QList<PlannedMove> moves, bool isExtended)
    : mMoves(std::move(moves)), mIsExtended(isExtended), mSide(state.decision().side),
      mTurn(state.position().turn), mPhase(state.position().phase)
{
    // One that neither moves nor turns keeps its move.
    mMoves.removeIf([&](const PlannedMove &move) {
        return move.path.isEmpty() && (!state.field().hasFacing() || !state.isOnMap(move.unit) ||
                                       state.isLeader(move.unit) || move.facing == state.facingOf(move.unit));
    });
}

bool March::isOver(const State &state) const
{
    return (mMoves.isEmpty() && !mUnderWay) || state.position().turn != mTurn || state.position().phase != mPhase;
}

std::optional<Choice> March::next(const State &state)
{
    const Decision &decision = state.decision();
    if (state.isOver() || decision.side != mSide || isOver(state))
        return std::nullopt;
    if (decision.question->is(questions::mover)) {
        for (mUnderWay.reset(); !mMoves.isEmpty();) {
            const PlannedMove move = mMoves.takeFirst();
            if (const std::optional<Choice> pick = offered(decision, verbs::select, move.unit)) {
                mUnderWay = move;
                return pick;
            }
        }
    }
    if (!mUnderWay || decision.unit != mUnderWay->unit)
        return std::nullopt;
    const PlannedMove &move = *mUnderWay;
    if (decision.question->is(questions::facing)) {
        const auto found = std::ranges::find(decision.choices, move.facing, &Choice::facing);
        return found == decision.choices.end() ? decision.choices.front() : *found;
    }
    if (!asksWhere(decision, move.unit))
        return std::nullopt;
    if (const std::optional<Choice> march = offered(decision, verbs::march);
        march && mIsExtended && !move.path.isEmpty())
        return march;
    // If the enemy has barred its way since, the player is asked.
    const auto found = std::ranges::find_if(decision.choices, [&](const Choice &choice) {
        return move.path.isEmpty() ? choice.is(verbs::stay)
                                   : choice.is(verbs::to) && choice.hex == move.path.last();
    });
    return found == decision.choices.end() ? std::nullopt : std::optional(*found);
}
} // namespace hexmuster
