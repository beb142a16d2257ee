// What a combat is worth to a computer player.
#include "arena/frozen/ownadviser.h"

namespace hexmuster::frozen::own {
using namespace custom;

namespace {
/// So many steps count as all.
constexpr int crippling = 4;
/// Of an attack that achieves nothing.
constexpr float wastedEffort = 0.1F;
} // namespace

void OwnAdviser::ExpectedHarm::add(const Charts::PartyEffect &effect, const Charts::PartyEffect &others,
                                   float chance)
{
    if (effect.losses >= crippling) {
        destroyed += chance;
        return;
    }
    steps += chance * float(effect.losses);
    retreats += effect.retreat > 0 ? chance : 0;
    marks += effect.mark ? chance : 0;
    if (effect.matches && (others.matches || others.losses >= crippling))
        matchesAll += chance;
    else if (effect.matches)
        matchesStep += chance * float(others.losses);
}

const OwnAdviser::CombatChances &OwnAdviser::chancesOf(ResultsId table, const Outcome &outcome)
{
    const auto [entry, isNew] = mChances.try_emplace({table, outcome.column, outcome.modifier});
    CombatChances &chances = entry->second;
    for (int total = 0; isNew && total < int(mRollChances.size()); ++total) {
        const int roll = mCharts.dice.count * mCharts.dice.faces.lowest + total + outcome.modifier;
        const Charts::Effect &effect = mCharts.effects[mCharts.tables[table].effectOf(roll, outcome.column)];
        if (effect.isAsked)
            continue;
        chances.attackers.add(effect.attackers, effect.defenders, mRollChances[total]);
        chances.defenders.add(effect.defenders, effect.attackers, mRollChances[total]);
    }
    return chances;
}

float OwnAdviser::lossOfStep(UnitId unit) const
{
    const int steps = play().stepsOf(unit);
    if (steps == 1)
        return lossIfRemoved(unit);
    return state().isFlipped(unit) ? lossIfRemoved(unit) / float(steps) : lossIfFlipped(unit);
}

void OwnAdviser::include(Stake &stake, UnitId unit, bool isCutOff) const
{
    stake.step = stake.all == 0 ? lossOfStep(unit) : std::min(stake.step, lossOfStep(unit));
    stake.all += lossIfRemoved(unit);
    if (isCutOff)
        stake.cutOff += mCharts.retreatZones == RetreatZones::Step ? lossOfStep(unit) : lossIfRemoved(unit);
}

/// By a glance at the six hexes around it, with an enemy thought of as in `from`.
bool OwnAdviser::isCutOff(UnitId defender, HexId hex, HexId from) const
{
    const SideId side = state().sideOf(defender);
    return !anyOf(field.hexsides(), [&](Direction way) {
        const HexId next = field.next(hex, way);
        if (!field.canCross(defender, hex, way) || state().hasEnemy(side, next) || next == from)
            return false;
        return mCharts.zones == Charts::Zones::None ||
               (mCharts.retreatZones == RetreatZones::Friends && state().hasFriend(side, next)) ||
               (field.distance(next, from) != 1 && !state().isBesideEnemy(side, next));
    });
}

Expectation OwnAdviser::expectationOf(const Combat &combat, const Stake &attackers, const Stake &defenders)
{
    const Outcome outcome = resolve(mCharts, combat, 0);
    if (outcome.isTooWeak && mCharts.mustAttack != MustAttack::No)
        return {.cost = wastedEffort + attackers.all};
    if (outcome.barredBy || outcome.isTooWeak || outcome.hasNoEffect || combat.attack <= 0)
        return {.cost = wastedEffort};
    const auto lossOf = [](const ExpectedHarm &harm, const Stake &stake, const Stake &others) {
        constexpr float lostGround = 0.05F;
        constexpr float shareOfMark = 0.15F;
        // Counters seldom add up to exactly what is owed.
        const auto toMatch = [&](float loss) {
            return loss > 0 ? std::min(stake.all, std::max(stake.step, 1.15F * loss)) : 0;
        };
        return std::min(stake.all,
                        harm.steps * stake.step + (harm.destroyed + harm.marks * shareOfMark) * stake.all +
                            harm.retreats * std::max(0.8F * stake.cutOff, lostGround) +
                            harm.matchesAll * toMatch(others.all) + harm.matchesStep * toMatch(others.step));
    };
    const CombatChances &chances = chancesOf(combat.table, outcome);
    return {lossOf(chances.defenders, defenders, attackers), lossOf(chances.attackers, attackers, defenders),
            chances.defenders.retreats + chances.defenders.destroyed};
}

Expectation OwnAdviser::bestExpectationOf(Combat combat, const Stake &attackers, const Stake &defenders)
{
    Expectation best = expectationOf(combat, attackers, defenders);
    if (!mCharts.choosesTable)
        return best;
    for (const ResultsId table : mCharts.tables.ids()) {
        combat.table = table;
        if (const Expectation other = expectationOf(combat, attackers, defenders);
            other.harm - other.cost > best.harm - best.cost)
            best = other;
    }
    return best;
}

Expectation OwnAdviser::expectationOf(const ImaginedAttack &attack)
{
    Stake ours;
    include(ours, attack.attacker.unit, false);
    ours.all += attack.help;

    const Stances defenders = stackWith(attack.defender);
    const bool isTrapped = isCutOff(attack.defender.unit, attack.defender.hex, attack.attacker.hex);
    Stake theirs;
    for (const Stance &defender : defenders)
        include(theirs, defender.unit, isTrapped);

    if (!isTrapped && attack.mayBeClosed && mCharts.zones == Charts::Zones::All &&
        mCharts.retreatZones != RetreatZones::Step)
        theirs.cutOff = 0.4F * theirs.all;

    Combat combat = play().readCombat({attack.attacker}, defenders);
    combat.attack += combat.multiple * int(std::lround(attack.help * averagePower()));
    return bestExpectationOf(combat, ours, theirs);
}

Expectation OwnAdviser::expectationOf(const AttackGroup &attack, const std::optional<Combat> &combat)
{
    const HexId target = attack.hexes.first();
    Stake ours;
    for (const UnitId unit : attack.attackers) {
        if (!play().isAfar(unit, target))
            include(ours, unit, isCutOff(unit, state().hexOf(unit), target));
    }
    const UnitList defenders = play().defendersOf(attack.hexes);
    Stake theirs;
    for (const UnitId unit : defenders)
        include(theirs, unit, isCutOff(unit, state().hexOf(unit), state().hexOf(attack.attackers.first())));
    if (combat)
        return expectationOf(*combat, ours, theirs);
    const Combat read = play().readCombat(play().stancesOf(attack.attackers), play().stancesOf(defenders));
    const bool isFixed = mCharts.choosesTable && play().combatOf(attack).hasRuledTable();
    return isFixed ? expectationOf(read, ours, theirs) : bestExpectationOf(read, ours, theirs);
}

float OwnAdviser::coverOf(HexId hex, Direction side)
{
    const int strength = std::max(1, int(std::lround(averagePower())));
    const auto gainIn = [&](const Terrains &terrain) {
        const Expectation expected = expectationOf({2 * strength, strength, terrain}, {0.5F, 2}, {0.5F, 1});
        return expected.harm - expected.cost;
    };
    return std::clamp(2 * (gainIn({}) - gainIn(field.terrainThrough(hex, side))), -1.0F, 1.0F);
}

Rating OwnAdviser::attackBy(const UnitList &attackers, HexId target)
{
    const Expectation expected = expectationOf(AttackGroup{attackers, {target}});
    return expected.harm > 0 ? ratingOf(expected, target) : Rating{ruledOut};
}

Rating OwnAdviser::bestAttack(UnitList &party, int fixed, HexId target)
{
    Rating best = attackBy(party, target);
    // Those that add nothing are kept for another attack, the weakest first.
    std::sort(party.begin() + fixed, party.end(), [&](UnitId one, UnitId other) {
        return std::pair(play().attackOf(one), one) > std::pair(play().attackOf(other), other);
    });
    for (int index = party.size() - 1; index >= fixed && party.size() > 1; --index) {
        const UnitList fewer = unitsAmong(party, [&](UnitId unit) { return unit != party[index]; });
        if (const Rating rating = attackBy(fewer, target); rating.score >= best.score) {
            best = rating;
            party = fewer;
        }
    }
    return best;
}
} // namespace hexmuster::frozen::own
