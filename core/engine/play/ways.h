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
    const bool isConfined =
        kind != WayKind::Retreat && isRuled(unit, bitOf(Word::MayNotEnter) | bitOf(Word::MayNotLeave));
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
        const int soonest = leg.spent + ground.leastCost();
        if (leg.stops || soonest > allowance || least[leg.hex] != leg.spent)
            continue;
        const std::array<HexId, 6> &around = ground.around(leg.hex);
        for (const int across : sidesWhere([&](int each) { return least[around[each]] > soonest; })) {
            const Direction side = ground.hexsides()[across];
            const HexId next = around[across];
            if (isBarred(unit, next) || (isConfined && barToStep(unit, leg.hex, next)))
                continue;
            const Passage way = passage(leg, side, next);
            if (!way.cost)
                continue;
            if (const int spent = leg.spent + *way.cost; spent <= allowance && spent < least[next]) {
                least[next] = spent;
                legs.emplace_back(next, spent, LegId(index), way.stops, leg.isHarmed || way.harms, isExtended);
            }
        }
    }
    // The last leg into a hex is the cheapest.
    for (int index = int(legs.size()) - 1; index >= first && legs[index].hex; --index)
        legs[index].isBest = std::exchange(least[legs[index].hex], INT_MAX) != INT_MAX;
}

template <class Test>
void State::offerWays(UnitId unit, int allowance, Test canStop)
{
    ByHex<int> &offered = leastSpent();
    for (const LegId route : mDecision.routes()) {
        const Leg &leg = mDecision.leg(route);
        if (!leg.isBest || offered[leg.hex] != INT_MAX)
            continue;
        offered[leg.hex] = leg.spent;
        const bool hasRoom = !position().hexes[leg.hex].top || fits(unit, leg.hex);
        if (leg.before && hasRoom && canStop(leg))
            mDecision.offer(verbs::to, route);
        if (field().isExit(sideOf(unit), leg.hex) && !leg.stops && leg.spent < allowance &&
            may(unit, Deed::Exit) && !barToStep(unit, leg.hex, none))
            mDecision.offer(verbs::exit, route);
    }
    for (const Leg &leg : mDecision.legs) {
        if (leg.hex)
            offered[leg.hex] = INT_MAX;
    }
}
} // namespace hexmuster
