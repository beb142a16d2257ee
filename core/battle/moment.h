#pragma once
#include "battle/procedure.h"
#include "battle/witness.h"

#include <span>

namespace hexmuster {
/// Where rolls come from: first those that were typed, and then the players or the position's own stream.
struct DiceCup {
    QList<int> typed;
    bool asksPlayers = false;
    std::optional<quint64>
        draws; ///< A stream for chits and cards apart from the dice, in a battle that is only imagined.
    std::optional<Error> fault; ///< A typed number that no die shows.
};

/// A few units or hexes.
using Party = QVarLengthArray<int, 32>;

/// The first of those with the highest rank; none if there are none.
template <class Rank>
int bestOf(const Party &items, Rank rank)
{
    int best = none;
    for (const int item : items) {
        if (best == none || rank(best) < rank(item))
            best = item;
    }
    return best;
}

/// What it takes to enter a hex.
struct Passage {
    int cost = none; ///< None where the way is barred.
    bool stops = false;
    bool harms = false;
};

/// A step's view of the battle: how it asks, rolls, moves units and says what comes next. Each game derives its
/// steps from this.
class Moment {
public:
    /// What one run through the agenda keeps between steps.
    struct Run {
        Decision &decision;
        DiceCup &cup;
        Events *log = nullptr; ///< Null where nobody reads it, which is much faster.
        std::optional<Choice> answer;
        Witness *witness = nullptr;
        bool isWaiting = false;
        bool wasTyped = false; ///< The last roll.
    };

    Moment(const Procedure &rules, Position &position, Run &state)
        : procedure(rules), field(rules.field()), at(position), run(state), decision(state.decision)
    {
    }

    const Procedure &procedure;
    const Battlefield &field;
    Position &at;
    Run &run;
    Decision &decision;

    /// `list` offers the choices. None while the players have yet to answer: the step is then done again with the
    /// answer. A single choice is taken without asking, and with no choice at all the answer is "done".
    template <class List>
    std::optional<Choice> ask(int side, const Question &question, int unit, int hex, List list)
    {
        if (run.answer)
            return std::exchange(run.answer, std::nullopt);
        open(side, question, unit, hex);
        list();
        run.isWaiting = decision.choices.size() > 1;
        return run.isWaiting ? std::nullopt
                             : std::optional(decision.choices.empty() ? Choice() : decision.choices.front());
    }
    std::optional<bool> askWhether(int side, const Question &question, int unit, int hex,
                                   std::optional<double> chance = {});
    /// The present facing comes first.
    std::optional<int> askFacing(int unit);
    /// None while the players have yet to type it.
    std::optional<int> roll(int side, const Phrase &purpose, int unit = none)
    {
        return rollDice(procedure.dice().count, side, purpose, unit);
    }
    /// Passes if one die and the modifier come to at most `need`.
    std::optional<bool> check(int side, const Phrase &purpose, int unit, int need, int modifier = 0);
    double chanceOf(int need) const;
    /// For a chit or a card, which nobody types.
    int draw(int count) { return drawBelow(run.cup.draws ? *run.cup.draws : at.dice, count); }
    /// These come next, in this order.
    void then(std::span<const Frame> frames) { at.agenda.insert(at.agenda.end(), frames.rbegin(), frames.rend()); }
    void then(std::initializer_list<Frame> frames) { then(std::span(frames.begin(), frames.size())); }
    /// The step for each of the units or hexes that passes the test, in their order.
    template <class Items, class Test>
    void thenEach(int step, const Items &items, Test test, int b = 0, int c = 0)
    {
        const size_t first = at.agenda.size();
        for (const int item : items) {
            if (test(item))
                at.agenda.push_back({step, item, b, c});
        }
        std::reverse(at.agenda.begin() + qsizetype(first), at.agenda.end());
    }
    void finish(const Verdict &verdict);

    Piece &piece(int unit) const { return at.pieces[unit]; }
    const Profile &profile(int unit) const { return field.profile(unit); }
    int sideOf(int unit) const { return profile(unit).side; }
    Stack stack(int hex) const { return {at, hex}; }
    bool hasEnemy(int side, int hex) const { return hex != none && at.plots[hex].occupier == 1 - side; }
    /// A leader cannot drive off even an enemy leader.
    bool isBarred(int unit, int hex) const
    {
        const int top = at.plots[hex].top;
        return top != none && sideOf(top) != sideOf(unit) &&
               (at.plots[hex].occupier != none || profile(unit).isLeader);
    }
    bool hasLeader(int hex) const
    {
        return std::ranges::any_of(stack(hex), [&](int unit) { return profile(unit).isLeader; });
    }
    /// Between the way that the unit faces and a side of its hex: 0 to 6.
    int hoursOff(int unit, int side) const { return field.hoursOff(piece(unit).facing, side); }
    bool isBesideEnemy(int side, int hex) const
    {
        return std::ranges::any_of(field.around(hex), [&](int next) { return hasEnemy(side, next); });
    }

    /// The side's enemies on the map, less leaders, that are no further from the hex, in their order.
    Party enemiesWithin(int side, int hex, int range) const;
    /// Those that may be within `margin` of a hex that the unit can reach with so many points.
    Party enemiesAround(int unit, int points, int margin) const
    {
        return enemiesWithin(sideOf(unit), piece(unit).isOnMap() ? piece(unit).hex : profile(unit).entry,
                             field.leastCost() == 0 ? INT_MAX : qMax(1, points) + margin);
    }
    /// As enemiesWithin(), but only the first of each stack.
    Party targetsWithin(int side, int hex, int range) const;
    /// On the map or due, and not held back.
    bool isFreeToMove(int unit) const;
    template <class Test>
    Party unitsThat(int side, Test test) const
    {
        Party units;
        std::ranges::copy_if(field.unitsOf(side), std::back_inserter(units), test);
        return units;
    }
    /// The combat units of a hex, from the top down.
    Party unitsIn(int hex) const;
    void clearFlags(quint32 flags)
    {
        for (Piece &each : at.pieces)
            each.flags &= ~flags;
    }

    /// To the bottom of the stack at the path's end. It comes to hold each hex on the way.
    void travel(int unit, MoveKind kind, std::span<const int> path);
    void travel(int unit, MoveKind kind, int hex) { travel(unit, kind, std::span(&hex, 1)); }
    /// The same, after the enemy's lone leaders on the way are lost or have fled.
    void march(int unit, MoveKind kind, std::span<const int> path);
    void march(int unit, MoveKind kind, int hex) { march(unit, kind, std::span(&hex, 1)); }
    /// The leaders whom the unit has left alone in that hex go after it.
    void escort(int unit, int from, MoveKind kind, std::span<const int> path);
    void turnTo(int unit, int facing);
    void raise(int unit);
    void setStatus(int unit, int status);
    void remove(int unit, Where where);
    /// Without an event.
    void put(int unit, int hex);

    /// Adds the ways that the unit could go to the decision's legs. `passage` takes a leg, a side of its hex and
    /// the hex beyond. A reinforcement pays `entry` for its first hex.
    template <class Rule>
    void explore(int unit, int allowance, Passage entry, Rule passage, bool isExtended = false);
    /// Offers the end of each way where the unit fits, the one found first for each hex, and the exits that it can
    /// pay for.
    template <class Test>
    void offerWays(int unit, int allowance, Test canStop);
    /// Carries such a choice out. Returns whether the unit is still on the map.
    bool follow(int unit, const Choice &choice);

    /// A cleared byte for each hex, for one search's own use.
    std::span<quint8> scratch() const;

    /// Null where there is no log.
    Event *record(EventKind kind, int side = none, int unit = none);
    void recordRoll(int side, const Phrase &purpose, int roll, int modifier = 0);
    /// In its text, %1 is the unit, %2 the side and %3 the detail.
    void recordNote(int side, const Phrase &note, int unit = none, const QString &detail = {});
    /// Says why each of the side's units that is due cannot enter, if it passes the test.
    template <class Test>
    void recordWaiting(int side, Test acts)
    {
        for (const int unit : field.unitsOf(side)) {
            if (piece(unit).where == Where::Due && acts(unit))
                recordWhyItWaits(unit);
        }
    }
    /// After a move that a unit which is due has not made: says so if it had no way onto the map.
    void recordIfNoWayIn(int unit);
    /// Before a defender leaves its hex to avoid these attackers.
    void recordEvasion(int unit, std::span<const int> attackers);
    Event *recordCombat(const AidLink &aid, std::span<const int> attackers, std::span<const int> defenders,
                        int hex, std::optional<int> roll, const QString &result);
    void witnessFight(std::span<const int> attackers, std::span<const int> defenders, int hex) const
    {
        if (run.witness)
            run.witness->fought(attackers, defenders, hex);
    }
    template <class Test>
    void recordActivation(int side, Test acts)
    {
        if (Event *event = record(EventKind::Activate, side))
            std::ranges::copy_if(field.unitsOf(side), std::back_inserter(event->units), acts);
    }

private:
    void open(int side, const Question &question, int unit, int hex);
    std::optional<int> rollDice(int count, int side, const Phrase &purpose, int unit);
    void recordWhyItWaits(int unit);
    void lift(int unit);
    /// By hex, the best leg so far. It is all `none` between searches.
    std::vector<int> &bestLegs() const;
};

template <class Rule>
void Moment::explore(int unit, int allowance, Passage entry, Rule passage, bool isExtended)
{
    std::vector<Leg> &legs = decision.legs;
    std::vector<int> &best = bestLegs();
    const int first = int(legs.size());
    legs.push_back({piece(unit).isOnMap() ? piece(unit).hex : none, 0, none, false, false, isExtended});
    if (!piece(unit).isOnMap()) {
        if (entry.cost == none || entry.cost > allowance)
            return;
        legs.push_back({profile(unit).entry, entry.cost, first, entry.stops, entry.harms, isExtended});
    }
    best[legs.back().hex] = int(legs.size()) - 1;
    for (int index = int(legs.size()) - 1; index < int(legs.size()); ++index) {
        const Leg leg = legs[index];
        const int soonest = leg.spent + field.leastCost();
        if (leg.stops || soonest > allowance || best[leg.hex] != index)
            continue;
        for (int side = 0; side < 6; ++side) {
            const int next = field.next(leg.hex, side);
            if (next == none || (best[next] != none && legs[best[next]].spent <= soonest) || isBarred(unit, next))
                continue;
            const Passage way = passage(leg, side, next);
            const int spent = leg.spent + way.cost;
            if (way.cost == none || spent > allowance || (best[next] != none && legs[best[next]].spent <= spent))
                continue;
            best[next] = int(legs.size());
            legs.push_back({next, spent, index, way.stops, leg.isHarmed || way.harms, isExtended});
        }
    }
    // Only the best way to each hex may end there.
    for (int index = int(legs.size()) - 1; index >= first; --index) {
        if (legs[index].hex != none && std::exchange(best[legs[index].hex], none) != index)
            legs[index].spent = none;
    }
}

template <class Test>
void Moment::offerWays(int unit, int allowance, Test canStop)
{
    std::vector<int> &offered = bestLegs();
    const std::vector<Leg> &legs = decision.legs;
    for (int index = 0; index < int(legs.size()); ++index) {
        const Leg &leg = legs[index];
        if (leg.hex == none || leg.spent == none || offered[leg.hex] != none)
            continue;
        offered[leg.hex] = index;
        if (leg.before != none && (at.plots[leg.hex].top == none || procedure.fits(at, unit, leg.hex)) &&
            canStop(leg))
            decision.choices.push_back({&verbs::to, none, leg.hex, {}, index});
        if (field.isExit(sideOf(unit), leg.hex) && !leg.stops && leg.spent < allowance)
            decision.choices.push_back({&verbs::exit, none, leg.hex, {}, index});
    }
    for (const Leg &leg : legs) {
        if (leg.hex != none)
            offered[leg.hex] = none;
    }
}

/// "withdrawn", "eliminated" and so on, or one of the game's statuses.
QString statusOf(const Battlefield &field, const Piece &piece);
} // namespace hexmuster
