#pragma once
#include "engine/play/state.h"

// The search for the ways that a unit could go. It is a template, so that each game's rule of passage is inlined.
namespace hexmuster {
template <class Rule>
void State::explore(UnitId unit, int allowance, Passage entry, Rule passage, bool isExtended)
{
    std::vector<Leg> &legs = mDecision.legs;
    ByHex<LegId> &best = bestLegs();
    const auto add = [&](const Leg &leg) {
        best[leg.hex] = LegId(legs.size());
        legs.push_back(leg);
    };
    const auto isReachedFor = [&](HexId hex, int points) {
        return best[hex] && mDecision.leg(best[hex]).spent <= points;
    };

    const int first = int(legs.size());
    add({.hex = isOnMap(unit) ? hexOf(unit) : none, .isExtended = isExtended});
    if (!isOnMap(unit) && profile(unit).entry && entry.cost && *entry.cost <= allowance)
        add({profile(unit).entry, *entry.cost, LegId(first), entry.stops, entry.harms, isExtended});

    for (int index = int(legs.size()) - 1; index < int(legs.size()); ++index) {
        const Leg leg = legs[index];
        const int soonest = leg.spent + field().leastCost();
        if (leg.stops || soonest > allowance || best[leg.hex] != LegId(index))
            continue;
        for (const Direction side : field().hexsides()) {
            const HexId next = field().next(leg.hex, side);
            if (!next || isReachedFor(next, soonest) || isBarred(unit, next))
                continue;
            const Passage way = passage(leg, side, next);
            if (!way.cost)
                continue;
            if (const int spent = leg.spent + *way.cost; spent <= allowance && !isReachedFor(next, spent))
                add({next, spent, LegId(index), way.stops, leg.isHarmed || way.harms, isExtended});
        }
    }

    for (int index = int(legs.size()) - 1; index >= first; --index)
        legs[index].isBest = std::exchange(best[legs[index].hex], none) == LegId(index) && legs[index].hex;
}

template <class Test>
void State::offerWays(UnitId unit, int allowance, Test canStop)
{
    ByHex<LegId> &offered = bestLegs();
    for (const LegId route : mDecision.routes()) {
        const Leg &leg = mDecision.leg(route);
        if (!leg.isBest || offered[leg.hex])
            continue;
        offered[leg.hex] = route;
        const bool hasRoom = !position().hexes[leg.hex].top || fits(unit, leg.hex);
        if (leg.before && hasRoom && canStop(leg))
            mDecision.offer(verbs::to, route);
        if (field().isExit(sideOf(unit), leg.hex) && !leg.stops && leg.spent < allowance)
            mDecision.offer(verbs::exit, route);
    }
    for (const Leg &leg : mDecision.legs)
        offered[leg.hex] = none;
}
} // namespace hexmuster
