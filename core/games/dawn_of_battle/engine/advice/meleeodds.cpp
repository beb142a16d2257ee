#include "games/dawn_of_battle/engine/advice/meleeodds.h"

#include "engine/base/mixing.h"

#include <map>

namespace hexmuster::dawn {
namespace {
constexpr int widestSum = 30;
constexpr int bitsOfBlowsKept = 14;
constexpr RuleTopics meleeTopics = bitOf(CounterValue::Strength) | bitOf(Word::Die) | bitOf(Word::Shift);

/// What each row that bears on melees makes of the unit: as one that it is about, and as an opponent.
std::vector<int> rolesInRules(const SpecialRules &rules, UnitId unit)
{
    constexpr int byItself = -2;
    std::vector<int> roles;
    for (const RuleRow &row : rules.rows) {
        if (!anyOf(row.effects, [](const RuleClause &effect) { return (effect.topics & meleeTopics) != 0; }))
            continue;
        const int group = row.groupOf[unit];
        roles.push_back(group < 0 || row.groups[group].size() > 1 ? group : byItself);
        for (const RuleClause &condition : row.conditions) {
            if (condition.word == Word::Against)
                roles.push_back(int(std::ranges::binary_search(condition.units, unit)));
        }
    }
    return roles;
}
} // namespace

MeleeOdds::MeleeOdds(const Play &play)
    : mCharts(play.charts()), mKinds(play.field().unitCount()), mBlows(1 << bitsOfBlowsKept),
      mRules(play.field().unitCount())
{
    for (int sum = -widestSum; sum <= widestSum; ++sum)
        mChances.push_back(chancesAt(sum));
    std::map<std::tuple<TypeId, int, int, std::vector<int>>, int> kinds;
    for (const UnitId unit : play.field().units()) {
        const Setup::Counter &counter = play.counter(unit);
        mKinds[unit] = kinds
                           .try_emplace({counter.type, counter.strength.front, counter.strength.back,
                                         rolesInRules(play.field().specialRules(), unit)},
                                        unit.index())
                           .first->second;
    }
}

MeleeOdds::RowChances MeleeOdds::chancesAt(int sum) const
{
    const std::array<int, 6> shifts = mCharts.cards.size() == 1 ? mCharts.rowShifts : std::array<int, 6>{};
    RowChances chances;
    for (const Charts::Card &card : mCharts.cards) {
        for (const int shift : shifts) {
            const float chance = 1 / float(mCharts.cards.size() * shifts.size());
            const char letter = card.ladder.at(rowFor(mCharts, sum + shift) + ladderEnd).letter;
            const Effect onSound = effectOf(letter, false);
            chances.blow.killsSound += onSound == Effect::Eliminated ? chance : 0;
            chances.blow.killsDisrupted += effectOf(letter, true) == Effect::Eliminated ? chance : 0;
            chances.blow.disrupts += onSound == Effect::Disrupted ? chance : 0;
            chances.checks += onSound == Effect::MoraleCheck ? chance : 0;
        }
    }
    return chances;
}

const MeleeOdds::RowChances &MeleeOdds::chancesOf(int sum) const
{
    return mChances[std::clamp(sum, -widestSum, widestSum) + widestSum];
}

Fighter MeleeOdds::fighterAt(const Play &play, const Stance &stance, std::int64_t look)
{
    const UnitId unit = stance.unit;
    const HexId from = play.isOnMap(unit) ? play.hexOf(unit) : none;
    const bool isLed = play.commanderIn(stance.hex) || (from != stance.hex && play.commanderIn(from));
    auto &[asOf, rows] = mRules[unit];
    if ((play.profile(unit).ruleTopics & meleeTopics) != 0 && std::exchange(asOf, look) != look)
        rows = play.special().rowsBeforeCombat(unit, meleeTopics);
    if (!rows)
        return {stance, isLed};
    return {stance, isLed,
            std::uint64_t(*rows) << 32 | std::uint64_t(mKinds[unit] + 1) << 2 |
                std::uint64_t(play.isFlipped(unit)) << 1 | std::uint64_t(isLed)};
}

Blow MeleeOdds::readBlow(const Play &play, const Fighter &attacker, const Fighter &defender) const
{
    const auto comesAlong = [&](const Fighter &fighter) {
        return int(fighter.isLed && !play.commanderIn(fighter.stance.hex));
    };
    Melee melee = play.readMelee(attacker.stance, defender.stance);
    melee.shift += mCharts.leaderShift * (comesAlong(attacker) - comesAlong(defender));
    const Outcome outcome = resolve(mCharts, melee, {});
    if (!outcome.isAllowed())
        return {};
    if (outcome.clash->isWord)
        return {0, 1, 1};
    const RowChances &chances = chancesOf(outcome.sum);
    if (melee.isDisrupted)
        return {.killsDisrupted = chances.blow.killsDisrupted};
    const Situation::InCombat ruled(play, [&] { return CombatScene{{attacker.stance}, {defender.stance}}; });
    const Faces strength = play.counter(defender.stance.unit).strength;
    return {chances.blow.disrupts + chances.checks * (1 - chanceOf(play.needToPassMorale(defender.stance.unit))),
            chances.blow.killsSound, chancesOf(outcome.sum + strength.front - strength.back).blow.killsDisrupted};
}

Blow MeleeOdds::blowOf(const Play &play, const Fighter &attacker, const Fighter &defender, Direction side)
{
    if (attacker.kind == 0 || defender.kind == 0)
        return readBlow(play, attacker, defender);
    const int setting = play.field().encounter(defender.stance.hex, side).index() << 2 |
                        int(vectorOf(defender.stance.facing, side));
    KnownBlow &known = mBlows[mixed(attacker.kind, defender.kind, setting) >> (64 - bitsOfBlowsKept)];
    if (known.attacker != attacker.kind || known.defender != defender.kind || known.setting != setting)
        known = {attacker.kind, defender.kind, setting, readBlow(play, attacker, defender)};
    return known.blow;
}
} // namespace hexmuster::dawn
