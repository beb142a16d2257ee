#pragma once
#include "engine/play/state.h"
#include <climits>

// The search for the ways that a unit could go. It is a template, so that each game's rule of passage is inlined.
namespace hexmuster {
template <class Rule, class Entry>
void State::explore(UnitId unit, int allowance, WayKind kind, Rule passage, Entry entry)
{
    std::vector<Leg> &legs = mDecision.legs;
    ByHex<int> &least = leastSpent();
    const Field &ground = field();
    const bool isExtended = kind == WayKind::Extended;
    const bool isConfined = kind != WayKind::Retreat && isRuled(unit, confiningTopics);
    const SideId enemy = enemyOf(sideOf(unit));
    // The neighbours of a hex tell where enemy combat units stand, and those alone bar the way of troops.
    const bool isBarredByOthers = isLeader(unit) || !enemy;
    const int leastCost = ground.leastCost();
    const int first = int(legs.size());
    legs.push_back({.hex = isOnMap(unit) ? hexOf(unit) : none, .isExtended = isExtended});
    if (isOnMap(unit)) {
        least[hexOf(unit)] = 0;
    } else {
        for (const HexId hex : entriesOf(unit)) {
            if (const Passage way = entry(hex);
                way.cost && *way.cost <= allowance && !isBarred(unit, hex) && !barToStep(unit, none, hex)) {
                legs.push_back({hex, *way.cost, LegId(first), way.stops, way.harms, isExtended});
                least[hex] = *way.cost;
            }
        }
    }
    for (int index = first; index < int(legs.size()); ++index) {
        const Leg leg = legs[index];
        const int soonest = leg.spent + leastCost;
        if (leg.stops || soonest > allowance || least[leg.hex] != leg.spent)
            continue;
        const std::array<HexId, 6> &around = ground.around(leg.hex);
        const SideSet promising = sidesWhere([&](int each) { return least[around[each]] > soonest; });
        for (const int across : SideSet{promising.bits & ~sidesWith(enemy, leg.hex).bits}) {
            const HexId next = around[across];
            if ((isBarredByOthers && isBarred(unit, next)) || (isConfined && barToStep(unit, leg.hex, next)))
                continue;
            const Passage way = passage(leg, ground.hexsides()[across], next);
            if (const int spent = leg.spent + *way.cost; way.cost && spent <= allowance && spent < least[next]) {
                least[next] = spent;
                const Leg step{next, spent, LegId(index), way.stops, leg.isHarmed || way.harms, isExtended};
                legs.push_back(step);
            }
        }
    }
    // A hex that an earlier search has reached keeps that way. Of this one's, the last into a hex is the cheapest.
    for (int index = 0; index < first; ++index) {
        if (legs[index].hex)
            least[legs[index].hex] = INT_MAX;
    }
    for (int index = int(legs.size()) - 1; index >= first && legs[index].hex; --index)
        legs[index].isBest = std::exchange(least[legs[index].hex], INT_MAX) != INT_MAX;
}

template <class Test>
void State::offerWays(UnitId unit, int allowance, Test canStop)
{
    const SideId side = sideOf(unit);
    for (const LegId route : mDecision.routes()) {
        const Leg &leg = mDecision.leg(route);
        if (!leg.isBest)
            continue;
        if (leg.before && (!position().hexes[leg.hex].top || fits(unit, leg.hex)) && canStop(leg))
            mDecision.offer(verbs::to, route);
        if (field().isExit(side, leg.hex) && !leg.stops && leg.spent < allowance && may(unit, Deed::Exit) &&
            !barToStep(unit, leg.hex, none))
            mDecision.offer(verbs::exit, route);
    }
}
} // namespace hexmuster
