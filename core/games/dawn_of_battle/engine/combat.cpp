#include "games/dawn_of_battle/engine/combat.h"

namespace hexmuster::dawn {
const Charts::Shift *Charts::clash(TypeId attacker, TypeId defender) const
{
    const std::optional<int> column = types[attacker].column;
    const std::optional<int> row = types[defender].row;
    return column && row ? &clashes[*row][*column] : nullptr;
}

/// Melee results: m is a morale check, d disrupts, D disrupts or else eliminates, and E eliminates.
Effect effectOf(char letter, bool isDisrupted)
{
    switch (letter) {
    case 'm':
        return Effect::MoraleCheck;
    case 'd':
        return isDisrupted ? Effect::None : Effect::Disrupted;
    case 'D':
        return isDisrupted ? Effect::Eliminated : Effect::Disrupted;
    case 'E':
        return Effect::Eliminated;
    default:
        return Effect::None;
    }
}

int rowFor(const Charts &charts, int sum)
{
    // The cards have no rows past their ends, whatever the limits say.
    return std::clamp(std::max(charts.bottom.value, std::min(sum, charts.top.value)), -ladderEnd, ladderEnd);
}

TerrainId barOfGround(const Charts &charts, const Terrains &terrain)
{
    const auto bar = std::ranges::find_if(terrain, [&](TerrainId each) { return charts.terrain[each].isWord; });
    return bar == terrain.end() ? none : *bar;
}

/// Clash of Shields gives a shift, or eliminates outright. Assumed: the row is that shift, the difference of the
/// strengths, the vector and the terrain, added up.
Outcome resolve(const Charts &charts, const Melee &melee, const Ladder &card)
{
    Outcome outcome;
    outcome.clash = charts.clash(melee.attacker, melee.defender);
    outcome.barredBy = barOfGround(charts, melee.terrain);
    if (!outcome.isAllowed())
        return outcome;

    outcome.rung = {'E'};
    if (!outcome.clash->isWord) {
        Modifiers &sum = outcome.modifiers;
        sum.begin({"clash-of-shields", "shift", *outcome.clash});
        sum.begin({"melee", "attack", {melee.attack, Source::Assumed}});
        sum.begin({"melee", "defense", {-melee.defense, Source::Assumed}});
        sum.add(charts.vectors.at(std::size_t(melee.vector)));
        for (const TerrainId terrain : melee.terrain)
            sum.add({"terrain", "", charts.terrain[terrain], 1, terrain});
        sum.add({"melee", "shift", {melee.shift, Source::Assumed}});

        outcome.sum = sum.total;
        const int row = rowFor(charts, sum.total);
        sum.add({"melee", "held", {row - sum.total, std::max(charts.top.source, charts.bottom.source)}});
        outcome.rung = card.at(row + ladderEnd);
    }
    outcome.effect = effectOf(outcome.rung.letter, melee.isDisrupted);
    return outcome;
}

/// Withdrawal before combat: a light unit from a larger one, but not infantry from cavalry.
Withdrawal withdrawalOf(const Charts::Type &unit, const Charts::Type &enemy)
{
    if (unit.size != Size::Light)
        return Withdrawal::NotLight;
    if (enemy.size == Size::Light)
        return Withdrawal::FromLight;
    if (!enemy.isMounted)
        return Withdrawal::FromInfantry;
    return unit.isMounted ? Withdrawal::CavalryFromCavalry : Withdrawal::InfantryFromCavalry;
}

/// Elephant effects: one that balks gains a yellow marker, or turns it red. One that is frightened gains a red
/// one, and is disrupted if it had one.
Elephant after(Temper temper, Elephant elephant)
{
    if (temper == Temper::Balks)
        elephant.marker = elephant.marker == Marker::None ? Marker::Yellow : Marker::Red;
    else if (temper == Temper::Frightened)
        elephant = {Marker::Red, elephant.isDisrupted || elephant.marker == Marker::Red};
    return elephant;
}
} // namespace hexmuster::dawn
