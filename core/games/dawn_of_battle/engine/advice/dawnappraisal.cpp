#include "games/dawn_of_battle/engine/advice/dawnappraisal.h"

#include <cmath>

namespace hexmuster::dawn {
namespace {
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
      dawn{source.within("dawn")}, mCharts(play.charts()), mOdds(play), mFoes(field.unitCount())
{
    for (unsigned contacts = 0; contacts < mEasiestFacings.size(); ++contacts) {
        mEasiestFacings.at(contacts) = bestOf(field.facings(), [&](Direction facing) {
            int strain = 0;
            for (const int way : SideSet{contacts})
                strain += facing.hoursTo(field.hexsides()[way]) * facing.hoursTo(field.hexsides()[way]);
            return -strain;
        });
    }
}

float DawnAppraisal::stakeWithLeader(const Fighter &fighter) const
{
    const UnitId unit = fighter.stance.unit;
    if (!fighter.isLed)
        return lossIfRemoved(unit);
    const UnitId leader = state().leaderIn(state().hexOf(unit));
    return lossIfRemoved(unit) + (leader ? lossIfRemoved(leader) : weights.worth.leader);
}

DawnAppraisal::Foe &DawnAppraisal::foeOf(UnitId unit)
{
    Foe &foe = mFoes[unit];
    if (std::exchange(foe.look, looks()) == looks())
        return foe;
    const SideId side = state().sideOf(unit);
    foe.fighter = fighterAt(state().stanceOf(unit));
    foe.stake = stakeWithLeader(foe.fighter);
    foe.engaged = state().sidesWith(enemyOf(side), state().hexOf(unit)).bits &
                  sidesWhere([&](int way) { return play().faces(unit, field.hexsides()[way]); }).bits;
    foe.canStrike = canStrike(unit);
    const bool mayAct = !play().activity(unit).hasActed && Phase(state().position().phase) <= Phase::ActionCycle &&
                        play().actionPointsOf(side) > 0;
    foe.turns = mayAct ? std::min(1.0F, dawn.turns) : 0;
    foe.pinned = state().isFlipped(unit) || traits(unit).range > 0 ? dawn.pin : 0;
    foe.areBlowsKnown = false;
    return foe;
}

void DawnAppraisal::findBlows(Foe &foe)
{
    foe.areBlowsKnown = true;
    foe.attackers.clear();
    foe.blows.clear();
    const SideId enemy = enemyOf(state().sideOf(foe.fighter.stance.unit));
    const std::array<HexId, 6> &around = field.around(foe.fighter.stance.hex);
    for (const int way : state().sidesWith(enemy, foe.fighter.stance.hex)) {
        const Direction side = field.hexsides()[way];
        const UnitId other = state().topCombatUnit(around[way]);
        if (!canStrike(other) || !play().faces(other, side.opposite()))
            continue;
        foe.attackers.append(other);
        foe.blows.append(mOdds.blowOf(play(), fighterAt(state().stanceOf(other)), foe.fighter, side) *
                         std::min(1.0F, dawn.help));
    }
}

/// The deadliest blow is kept for the last, when the others may have disrupted the defender.
Expectation DawnAppraisal::expectationOf(UnitId defender, float stake, const Blows &blows) const
{
    float sound = state().isFlipped(defender) ? 0 : 1;
    float disrupted = 1 - sound;
    const auto strike = [&](const Blow &blow) {
        disrupted += sound * blow.disrupts - disrupted * blow.killsDisrupted;
        sound *= 1 - blow.disrupts - blow.killsSound;
    };
    Blow deadliest = blows.first();
    for (int index = 1; index < blows.size(); ++index)
        strike(blows[index].killsDisrupted > deadliest.killsDisrupted ? std::exchange(deadliest, blows[index])
                                                                      : blows[index]);
    strike(deadliest);
    const float dead = 1 - sound - disrupted;
    return {.harm = dead * stake + disrupted * lossIfFlipped(defender), .dislodges = dead};
}

Expectation DawnAppraisal::expectationOf(const Stances &attackers, const HexList &targets)
{
    const HexId target = targets.first();
    const Foe &foe = foeOf(state().topCombatUnit(target));
    Blows blows;
    for (const Stance &attacker : attackers)
        blows.append(
            mOdds.blowOf(play(), fighterAt(attacker), foe.fighter, field.hexsideTowards(target, attacker.hex)));
    return expectationOf(foe.fighter.stance.unit, foe.stake, blows);
}

float DawnAppraisal::killChanceOf(const Stance &attacker, HexId target)
{
    return mOdds
        .blowOf(play(), fighterAt(attacker), foeOf(state().topCombatUnit(target)).fighter,
                field.hexsideTowards(target, attacker.hex))
        .killsDisrupted;
}

Expectation DawnAppraisal::expectationAt(float odds, const Terrains &terrain, bool isSurrounded)
{
    if (barOfGround(mCharts, terrain))
        return {};
    int sum = int(std::lround(dawn.oddsToRows * std::log2(odds)));
    for (const TerrainId each : terrain)
        sum += mCharts.terrain[each].value;
    if (isSurrounded)
        sum += mCharts.vectors.at(std::size_t(Vector::Rear)).each.value;
    const Blow &blow = mOdds.blowAt(sum);
    const float flip = std::min(1.0F, weights.worth.flip);
    return {.harm = std::min(1.0F, odds) * (flip * blow.disrupts + (1 - flip) * blow.killsDisrupted)};
}

bool DawnAppraisal::canStrike(UnitId unit) const
{
    const Activity &done = play().activity(unit);
    return !done.hasShot && !done.hasAttacked && done.marker != Marker::Red;
}

/// What its attack through that side adds to those of its friends.
float DawnAppraisal::strikeScore(const Fighter &fighter, Direction side)
{
    const UnitId unit = fighter.stance.unit;
    const HexId target = field.next(fighter.stance.hex, side);
    const UnitId defender = state().topCombatUnit(target);
    Foe &foe = foeOf(defender);
    if (!foe.areBlowsKnown)
        findBlows(foe);
    Blows blows;
    for (int index = 0; index < foe.blows.size(); ++index) {
        if (foe.attackers[index] != unit)
            blows.append(foe.blows[index]);
    }
    const Expectation without = blows.isEmpty() ? Expectation() : expectationOf(defender, foe.stake, blows);
    blows.append(mOdds.blowOf(play(), fighter, foe.fighter, side.opposite()));
    Expectation added = expectationOf(defender, foe.stake, blows);
    added.add(without, -1);
    const bool mayWithdraw = isAllowed(withdrawalOf(play().typeOf(defender), play().typeOf(unit)));
    return scoreOf(added, {fighter.stance}, target) / (mayWithdraw ? 1 + dawn.slipsAway : 1);
}

float DawnAppraisal::contactScore(UnitId unit, HexId hex, std::optional<Direction> facing)
{
    const SideId enemySide = enemyOf(state().sideOf(unit));
    const std::array<HexId, 6> &around = field.around(hex);
    const SideSet contacts = state().sidesWith(enemySide, hex);
    if (contacts.isEmpty())
        return 0;
    const Fighter fighter = fighterAt({unit, hex, facing.value_or(mEasiestFacings[contacts.bits])});

    float best = 0;
    float pinned = 0;
    Blows taken;
    for (const int way : contacts) {
        const Direction side = field.hexsides()[way];
        const HexId next = around[way];
        const UnitId enemy = state().topCombatUnit(next);
        const Foe &foe = foeOf(enemy);
        if (vectorOf(fighter.stance.facing, side) <= Vector::FrontFlank && canStrike(unit) &&
            !state().barToCombat(Deed::Attack, unit, next))
            best = std::max(best, strikeScore(fighter, side));

        // An enemy that has others to fight gives this unit only part of its attention.
        const SideSet itself = field.sidesTowards(next, state().hexOf(unit));
        const int rivals = SideSet{foe.engaged & ~itself.bits}.size();
        const float chance =
            (play().faces(enemy, side.opposite()) ? 1 : foe.turns) / (1 + dawn.rivals * float(rivals));
        if (chance > 0 && foe.canStrike)
            taken.append(mOdds.blowOf(play(), foe.fighter, fighter, side) * chance);
        pinned += rivals == 0 ? foe.pinned : 0;
    }
    const float risk = taken.isEmpty() ? 0 : expectationOf(unit, stakeWithLeader(fighter), taken).harm;
    return dawn.strike * best + pinned - dawn.struck * planOf(unit).careOf(unit) * risk;
}

float DawnAppraisal::guessContact(SideId side, HexId hex) const
{
    int best = 0;
    int facing = 0;
    for (const int way : state().sidesWith(enemyOf(side), hex)) {
        const UnitId enemy = state().topCombatUnit(field.around(hex)[way]);
        const Vector vector = vectorOf(state().facingOf(enemy), field.hexsides()[way].opposite());
        best = std::max(best, int(vector) + 2 * int(state().isFlipped(enemy)));
        facing += int(vector <= Vector::FrontFlank);
    }
    return dawn.glance * float(best - facing);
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
