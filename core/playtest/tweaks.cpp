#include "playtest/tweaks.h"

#include "battle/wording.h"
#include "engine/players/goals.h"
#include "query/victorytext.h"

namespace hexmuster {

namespace {
class Tweaker {
public:
    Tweaker(const Forecast &forecast, double target)
        : mForecast(forecast), mField(forecast.field()), mScenario(mField.board().scenario()), mTarget(target),
          mWeaker(forecast.balance().rate() < target ? sideOne : sideTwo)
    {
    }

    QList<Tweak> all()
    {
        for (int condition = 0; condition < mForecast.field().conditions().size(); ++condition)
            addThresholds(condition);
        // Each kind gets its turn, however many conditions and arrivals there are.
        mTweaks = mTweaks.mid(0, 8);
        addArrivals();
        mTweaks = mTweaks.mid(0, 14);
        addLengths();
        addUnitLess();
        addUnitMore();
        return mTweaks;
    }

private:
    /// The least count at which the row would have held in no more than that share of the games.
    int countReachedBy(int row, double share) const
    {
        int below = 0;
        for (const auto &[count, games] : mForecast.rowCounts()[row].asKeyValueRange()) {
            if (mForecast.games() - below - games / 2.0 <= share * mForecast.games())
                return count;
            below += games;
        }
        return mForecast.rowCounts()[row].lastKey() + 1;
    }

    void addThresholds(int index)
    {
        const Condition &condition = mField.conditions().at(index);
        if (condition.result == VictoryResult::Points)
            return;
        for (const int row : condition.rows) {
            const VictoryRules::Row &test = mField.victory().rows[row];
            // Making it harder changes nothing if it never decides.
            const int step = test.side == mWeaker ? -1 : 1;
            if (test.test == VictoryTest::Always || test.side == none ||
                (step > 0 && !mForecast.endings().contains(index)))
                continue;
            const int now = test.needed;
            int most = takesUnits(test.test) ? int(test.units.size()) : INT_MAX;
            if (test.test == VictoryTest::Holds)
                most = int(test.hexes.size());
            const int least = test.test == VictoryTest::Leads ? 0 : 1;
            const int fitted =
                qMax(least, qMin(most, countReachedBy(row, test.side == sideOne ? mTarget : 1 - mTarget)));
            QList<int> tried;
            for (const int count : {fitted, now + step, fitted + step, (now + fitted) / 2, now + 2 * step}) {
                if ((count - now) * step <= 0 || count < least || count > most || tried.contains(count) ||
                    tried.size() == 3)
                    continue;
                tried.append(count);
                VictoryRow changed = mScenario.victory.at(row);
                changed.count = count;
                const Edit edit{replaceRecord(&Scenario::victory, row, changed)};
                Board board = mField.board();
                board.apply(edit);
                mTweaks.append(
                    {fill(Tr::tr("Ask for %1 in place of %2: %3"), count, now, sentenceOf(board, condition)),
                     fill(Tr::tr("Victory at %1"), count), edit});
            }
        }
    }

    void addArrivals()
    {
        QMap<std::pair<int, SideId>, QList<UnitId>> waves;
        for (const UnitId unit : mField.units()) {
            const Profile &profile = mField.profile(unit);
            if (profile.entry && profile.turn)
                waves[{profile.turn.value_or(1), profile.side}].append(unit);
        }
        for (const auto &[key, units] : waves.asKeyValueRange()) {
            const auto [turn, side] = key;
            const int moved = side == mWeaker ? turn - 1 : turn + 1;
            if (moved < 1 || moved > mField.turns())
                continue;
            Scenario changed = mScenario;
            for (const UnitId unit : std::as_const(units)) {
                // Those that come with their formation go on doing so.
                Unit &counter = changed.units[unit.index()];
                if (const Formation *above = mField.board().formationWith(counter, "turn"); above && !counter.turn)
                    changed.formations[above - mScenario.formations.constData()].cells.insert("turn", moved);
                else
                    counter.turn = moved;
            }
            const Edit edit = editBetween(mScenario, changed);
            mTweaks.append(
                {fill(Tr::tr("%1: bring the %n units of turn %2 on in turn %3.", nullptr, int(units.size())),
                      mField.sideName(side), turn, moved),
                 fill(moved < turn ? Tr::tr("Earlier arrival (%1)") : Tr::tr("Later arrival (%1)"),
                      mField.sideName(side)),
                 edit});
        }
    }

    void addLengths()
    {
        for (const int step : {-1, 1, -2, 2}) {
            Briefing briefing = mScenario.briefing;
            briefing.turns += step;
            if (briefing.turns >= 1 && briefing.turns <= turnRange.highest)
                mTweaks.append(
                    {fill(Tr::tr("Play %n turns in place of %1.", nullptr, briefing.turns), mField.turns()),
                     Tr::tr("%n turns", nullptr, briefing.turns),
                     {setValue(&Scenario::briefing, briefing)}});
        }
    }

    /// Those that no victory condition singles out, from the one that does most harm down.
    QList<UnitId> rankAndFile(SideId side) const
    {
        QList<UnitId> units;
        std::ranges::copy_if(mField.unitsOf(side), std::back_inserter(units), [&](UnitId unit) {
            return mField.profile(unit).entry && !mField.profile(unit).isLeader &&
                   mForecast.procedure().goals().bounty(unit) == 0 && mField.profile(unit).movement.in(faceUp) > 0;
        });
        std::ranges::stable_sort(units, std::greater(), [&](UnitId unit) { return mForecast.units()[unit].harm; });
        return units;
    }

    /// The best of them, and a middling one.
    QList<UnitId> samplesOf(SideId side) const
    {
        const QList<UnitId> units = rankAndFile(side);
        return units.size() > 2 ? QList{units.first(), units.at(units.size() / 2)} : units.mid(0, 1);
    }

    void addUnitLess()
    {
        if (mField.unitsOf(enemyOf(mWeaker)).size() < 2)
            return;
        for (const UnitId unit : samplesOf(enemyOf(mWeaker)))
            mTweaks.append(
                {fill(Tr::tr("%1: leave out %2."), mField.sideName(enemyOf(mWeaker)), mField.nameOf(unit)),
                 fill(Tr::tr("Without %1"), mField.unit(unit).id),
                 {Splice<Unit>{&Scenario::units, unit.index(), 1, {}}}});
    }

    /// The nearest empty hex that it could walk to, and of those the furthest from the enemy.
    HexId roomBeside(UnitId unit) const
    {
        const Position start = Situation(mField).position();
        const Profile &profile = mField.profile(unit);
        Distances distances;
        mForecast.procedure().goals().routes().measure(unit, std::span(&profile.entry, 1), distances);
        HexList empty;
        mField.forEachWithin(profile.entry, 3, [&](HexId hex) {
            const auto canLeave = [&](HexId next) {
                return next != none &&
                       mField.cost(unit, next, mField.hexsideTowards(next, hex), Roads::Ignored).has_value();
            };
            if (start.hexes[hex].top == none && distances[hex] != noWay &&
                std::ranges::any_of(mField.around(hex), canLeave))
                empty.append(hex);
        });
        return bestOf(empty, [&](HexId hex) {
            int nearest = INT_MAX;
            for (const UnitId enemy : mField.unitsOf(enemyOf(profile.side)))
                nearest = qMin(nearest, mField.distance(hex, mField.profile(enemy).entry));
            return std::pair(-mField.distance(hex, profile.entry), nearest);
        });
    }

    void addUnitMore()
    {
        for (const UnitId unit : samplesOf(mWeaker)) {
            Unit copy = mField.unit(unit);
            const HexId hex = mField.profile(unit).turn ? mField.profile(unit).entry : roomBeside(unit);
            if (hex == none)
                continue;
            copy.rowId = noRow;
            copy.hex = mField.hexAt(hex);
            for (int number = 2; mField.unitWithId(copy.id) != none; ++number)
                copy.id = fill("%1-%2", mField.unit(unit).id, number);
            mTweaks.append({fill(Tr::tr("%1: add a unit like %2, at %3."), mField.sideName(mWeaker),
                                 mField.nameOf(unit), mField.label(hex)),
                            fill(Tr::tr("With %1"), copy.id),
                            {appendRecords(mScenario, &Scenario::units, {copy})}});
        }
    }

    const Forecast &mForecast;
    const Battlefield &mField;
    const Scenario &mScenario;
    double mTarget;
    SideId mWeaker;
    QList<Tweak> mTweaks;
};
} // namespace

QList<Tweak> tweaksTowards(const Forecast &forecast, double target)
{
    return Tweaker(forecast, target).all();
}

} // namespace hexmuster
