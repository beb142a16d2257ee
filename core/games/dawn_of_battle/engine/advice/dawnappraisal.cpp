#include "games/dawn_of_battle/engine/advice/dawnappraisal.h"

#include <cmath>

namespace hexmuster::dawn {
namespace {
constexpr int widestSum = 30;
constexpr int bitsOfBlowsKept = 11;
constexpr RuleTopics meleeTopics = bitOf(CounterValue::Strength) | bitOf(Word::Die) | bitOf(Word::Shift);

ByUnit<UnitTraits> traitsOf(const Play &play)
{
    ByUnit<UnitTraits> all;
    for (const UnitId unit : play.field().units()) {
        const Setup::Counter &counter = play.counter(unit);
        UnitTraits traits{.range = counter.missileAttack ? counter.missileRange : 0};
        if (traits.range >= 2 && play.typeOf(unit).size == Size::Light)
            traits.kind = TroopKind::Shooter;
        else if (play.typeOf(unit).isMounted)
            traits.kind = TroopKind::Horse;
        for (const StatusId status : {faceUp, faceDown}) {
            const auto strength = float(counter.strength.showing(status == faceDown));
            const int movement = std::max(0, play.profile(unit).movement.in(status));
            traits.faces.at(status.index()) = {strength, strength, 0, movement};
        }
        all.append(traits);
    }
    return all;
}
} // namespace

DawnAppraisal::DawnAppraisal(const ScenarioGoals &scenarioGoals, const Play &play, const WeightSource &source)
    : Appraisal(scenarioGoals, source, traitsOf(play), {.combines = false, .slipsAlongZones = false}),
      dawn{source.within("dawn")}, mCharts(play.charts()), mKinds(field.unitCount()), mBlows(1 << bitsOfBlowsKept)
{
    for (int sum = -widestSum; sum <= widestSum; ++sum)
        mChances.push_back(chancesAt(sum));
    std::map<std::tuple<TypeId, int, int>, int> kinds;
    for (const UnitId unit : field.units()) {
        const Setup::Counter &counter = play.counter(unit);
        mKinds[unit] =
            kinds.try_emplace({counter.type, counter.strength.front, counter.strength.back}, unit.index())
                .first->second;
    }
}

DawnAppraisal::RowChances DawnAppraisal::chancesAt(int sum) const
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

const DawnAppraisal::RowChances &DawnAppraisal::chancesOf(int sum) const
{
    return mChances[std::clamp(sum, -widestSum, widestSum) + widestSum];
}

bool DawnAppraisal::isLed(const Stance &stance) const
{
    const HexId from = state().isOnMap(stance.unit) ? state().hexOf(stance.unit) : none;
    return state().commanderIn(stance.hex) || (from != stance.hex && state().commanderIn(from));
}

/// `leaders` is what those that have yet to come along add to the row.
DawnAppraisal::Blow DawnAppraisal::readBlow(const Stance &attacker, const Stance &defender, int leaders) const
{
    Melee melee = play().readMelee(attacker, defender);
    melee.shift += leaders;
    const Outcome outcome = resolve(mCharts, melee, {});
    if (!outcome.isAllowed())
        return {};
    if (outcome.clash->isWord)
        return {0, 1, 1};
    const RowChances &chances = chancesOf(outcome.sum);
    if (melee.isDisrupted)
        return {.killsDisrupted = chances.blow.killsDisrupted};
    const Faces strength = play().counter(defender.unit).strength;
    return {chances.blow.disrupts + chances.checks * (1 - chanceOf(play().needToPassMorale(defender.unit))),
            chances.blow.killsSound, chancesOf(outcome.sum + strength.front - strength.back).blow.killsDisrupted};
}

/// `side` is of the defender's hex.
DawnAppraisal::Blow DawnAppraisal::blowOf(const Stance &attacker, const Stance &defender, Direction side)
{
    const bool isAttackerLed = isLed(attacker);
    const bool isDefenderLed = isLed(defender);
    const auto read = [&] {
        const auto comesAlong = [&](const Stance &stance, bool hasLeader) {
            return int(hasLeader && !state().commanderIn(stance.hex));
        };
        return readBlow(attacker, defender,
                        mCharts.leaderShift *
                            (comesAlong(attacker, isAttackerLed) - comesAlong(defender, isDefenderLed)));
    };
    if (((field.profile(attacker.unit).ruleTopics | field.profile(defender.unit).ruleTopics) & meleeTopics) != 0)
        return read();

    // Without special rules, a melee depends on no more than this.
    const auto keyOf = [&](const Stance &stance, bool hasLeader) {
        return std::uint64_t(mKinds[stance.unit]) << 2 | std::uint64_t(state().isFlipped(stance.unit)) << 1 |
               std::uint64_t(hasLeader);
    };
    const std::uint64_t key = 1 | std::uint64_t(vectorOf(defender.facing, side)) << 1 |
                              keyOf(attacker, isAttackerLed) << 3 | keyOf(defender, isDefenderLed) << 23 |
                              std::uint64_t(field.encounter(defender.hex, side).index()) << 43;
    KnownBlow &known = mBlows[key * 0x9e3779b97f4a7c15 >> (64 - bitsOfBlowsKept)];
    if (known.key != key)
        known = {key, read()};
    return known.blow;
}

/// The deadliest blow is kept for the last, when the others may have disrupted the defender.
Expectation DawnAppraisal::expectationOf(UnitId defender, bool isDefenderLed, Blows blows) const
{
    if (blows.size() > 1)
        std::iter_swap(std::ranges::max_element(blows, {}, &Blow::killsDisrupted), blows.end() - 1);
    const bool wasDisrupted = state().isFlipped(defender);
    float sound = wasDisrupted ? 0 : 1;
    float disrupted = 1 - sound;
    for (const Blow &blow : blows) {
        disrupted += sound * blow.disrupts - disrupted * blow.killsDisrupted;
        sound *= 1 - blow.disrupts - blow.killsSound;
    }
    const float dead = 1 - sound - disrupted;
    float stake = lossIfRemoved(defender);
    if (isDefenderLed) {
        const UnitId leader = state().leaderIn(state().hexOf(defender));
        stake += leader ? lossIfRemoved(leader) : weights.worth.leader;
    }
    return {.harm = dead * stake + disrupted * lossIfFlipped(defender), .dislodges = dead};
}

Expectation DawnAppraisal::expectationOf(const Stances &attackers, const HexList &targets)
{
    const HexId target = targets.first();
    const Stance defender = state().stanceOf(state().topCombatUnit(target));
    Blows blows;
    for (const Stance &attacker : attackers)
        blows.append(blowOf(attacker, defender, field.hexsideTowards(target, attacker.hex)));
    return expectationOf(defender.unit, isLed(defender), blows);
}

float DawnAppraisal::killChanceOf(const Stance &attacker, HexId target)
{
    const Stance defender = state().stanceOf(state().topCombatUnit(target));
    return blowOf(attacker, defender, field.hexsideTowards(target, attacker.hex)).killsDisrupted;
}

Expectation DawnAppraisal::expectationAt(float odds, const Terrains &terrain, bool isSurrounded)
{
    int sum = int(std::lround(dawn.oddsToRows * std::log2(odds)));
    for (const TerrainId each : terrain) {
        if (mCharts.terrain[each].isWord)
            return {};
        sum += mCharts.terrain[each].value;
    }
    if (isSurrounded)
        sum += mCharts.vectors.at(std::size_t(Vector::Rear)).each.value;
    const Blow &blow = chancesOf(sum).blow;
    const float flip = std::min(1.0F, weights.worth.flip);
    return {.harm = std::min(1.0F, odds) * (flip * blow.disrupts + (1 - flip) * blow.killsDisrupted)};
}

bool DawnAppraisal::canStrike(UnitId unit) const
{
    const Activity &done = play().activity(unit);
    return !done.hasShot && !done.hasAttacked && done.marker != Marker::Red;
}

/// What its attack through that side adds to those of its friends.
float DawnAppraisal::strikeScore(const Stance &stance, Direction side)
{
    const HexId target = field.next(stance.hex, side);
    const Stance defender = state().stanceOf(state().topCombatUnit(target));
    Blows blows;
    for (const Direction way : field.hexsides()) {
        const HexId next = field.next(target, way);
        if (!state().hasFriend(state().sideOf(stance.unit), next))
            continue;
        if (const UnitId other = state().topCombatUnit(next);
            other != stance.unit && canStrike(other) && play().faces(other, way.opposite()))
            blows.append(blowOf(state().stanceOf(other), defender, way) * std::min(1.0F, dawn.help));
    }
    const bool isDefenderLed = isLed(defender);
    const Expectation without =
        blows.isEmpty() ? Expectation() : expectationOf(defender.unit, isDefenderLed, blows);
    blows.append(blowOf(stance, defender, side.opposite()));
    Expectation added = expectationOf(defender.unit, isDefenderLed, blows);
    added.add(without, -1);
    const bool mayWithdraw = isAllowed(withdrawalOf(play().typeOf(defender.unit), play().typeOf(stance.unit)));
    return scoreOf(added, {stance}, target) / (mayWithdraw ? 1 + dawn.slipsAway : 1);
}

float DawnAppraisal::contactScore(UnitId unit, HexId hex, std::optional<Direction> facing)
{
    const SideId own = state().sideOf(unit);
    SmallList<Direction, 6> contacts;
    for (const Direction side : field.hexsides()) {
        if (state().hasEnemy(own, field.next(hex, side)))
            contacts.append(side);
    }
    if (contacts.isEmpty())
        return 0;
    const auto ease = [&](Direction candidate) {
        int strain = 0;
        for (const Direction side : contacts)
            strain += candidate.hoursTo(side) * candidate.hoursTo(side);
        return -strain;
    };
    if (!facing)
        facing = contacts.size() == 1 ? contacts.first() : bestOf(field.facings(), ease);
    const Stance stance{unit, hex, *facing};

    float best = 0;
    float pinned = 0;
    Blows taken;
    for (const Direction side : contacts) {
        const HexId next = field.next(hex, side);
        if (vectorOf(*facing, side) <= Vector::FrontFlank && canStrike(unit) &&
            !state().barToCombat(Deed::Attack, unit, next))
            best = std::max(best, strikeScore(stance, side));

        // An enemy that has others to fight gives this unit only part of its attention.
        const UnitId enemy = state().topCombatUnit(next);
        const int rivals = countOf(field.hexsides(), [&](Direction way) {
            const HexId other = field.next(next, way);
            return state().hasFriend(own, other) && other != state().hexOf(unit) && play().faces(enemy, way);
        });
        const bool mayAct = !play().activity(enemy).hasActed &&
                            Phase(state().position().phase) <= Phase::ActionCycle &&
                            play().actionPointsOf(enemyOf(own)) > 0;
        float chance = play().faces(enemy, side.opposite()) ? 1 : mayAct ? std::min(1.0F, dawn.turns) : 0;
        chance /= 1 + dawn.rivals * float(rivals);
        if (chance > 0 && canStrike(enemy))
            taken.append(blowOf(state().stanceOf(enemy), stance, side) * chance);
        if (rivals == 0 && (state().isFlipped(enemy) || traits(enemy).range > 0))
            pinned += dawn.pin;
    }
    const float risk = taken.isEmpty() ? 0 : expectationOf(unit, isLed(stance), taken).harm;
    return dawn.strike * best + pinned - dawn.struck * planOf(unit).careOf(unit) * risk;
}

float DawnAppraisal::prospectsAt(UnitId unit, HexId hex, const UnitList &enemies)
{
    if (state().isBesideEnemy(state().sideOf(unit), hex))
        return contactScore(unit, hex);
    float best = 0;
    const int range = play().rangeOf(unit);
    for (const UnitId enemy : enemies) {
        const HexId target = state().hexOf(enemy);
        if (field.distance(hex, target) <= range && harmOfShot(unit, enemy) > best &&
            state().sees(unit, hex, target))
            best = harmOfShot(unit, enemy);
    }
    return dawn.shot * best;
}
} // namespace hexmuster::dawn
