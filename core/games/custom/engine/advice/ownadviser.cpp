#include "games/custom/engine/advice/ownadviser.h"

namespace hexmuster::custom {
OwnAdviser::OwnAdviser(const ScenarioGoals &scenarioGoals, const Play &play, const WeightSource &source)
    : Adviser(std::make_unique<OwnAppraisal>(scenarioGoals, play, source)),
      mJudge(static_cast<OwnAppraisal &>(appraisal()))
{
}

Adviser::Effort OwnAdviser::effortAt(const State &now) const
{
    const auto &battle = static_cast<const Play &>(now);
    if (std::holds_alternative<steps::ChooseMover>(battle.askingStep()))
        return {battle.isOverrunStep() || battle.limits().along ? 0.2F : 0.8F};
    return {std::holds_alternative<steps::ChooseAttack>(battle.askingStep()) ? 0.3F : 0, true};
}

/// The moves and the attacks that follow them.
bool OwnAdviser::isSameTurn(const State &start, const State &now) const
{
    return now.activations() <= start.activations() + 1 && now.turn() == start.turn();
}

/// Up to the same side's next move.
bool OwnAdviser::hasSeenEnough(const State &start, const State &now) const
{
    if (now.turn() != start.turn() + 1)
        return now.turn() > start.turn();
    const auto *moves = std::get_if<steps::ChooseMover>(&static_cast<const Play &>(now).askingStep());
    return moves && moves->side == start.decision().side;
}

void OwnAdviser::forgetActivation()
{
    mAttackPlan.clear();
    mNextAssault.reset();
}

/// The strongest pick their hexes first.
void OwnAdviser::rate(const steps::ChooseToSetUp &)
{
    rateEach([&](const Choice &choice) { return choice.unit ? 1 + mJudge.power(choice.unit) : 0; });
}

/// An overrun waits until all who could join it have moved.
void OwnAdviser::rate(const steps::ChooseMover &)
{
    if (rateMovers() || (play().isOverrunStep() && beginVoluntaryAttack()))
        return;
    take([](const Choice &choice) { return choice.is(verbs::done); });
}

void OwnAdviser::rate(const steps::Move &)
{
    rateMove();
}

void OwnAdviser::rate(const steps::Face &)
{
    rateFacings(2);
}

void OwnAdviser::renewAttackPlan(const AttackDuties &duties)
{
    std::erase_if(mAttackPlan, [&](const PlannedAttack &each) { return !duties.isOneCombat(each.attack); });
    if (anyOf(mAttackPlan, [&](const PlannedAttack &each) {
            return play().activity(each.attack.attackers.first()).wasCalledOff;
        }))
        mAttackPlan.clear();
    if (!mAttackPlan.empty() && duties.allows(mAttackPlan.front().attack))
        return;
    mAttackPlan = planAttacks(play(), duties, [&](const AttackGroup &attack) {
        return mJudge.scoreOf(mJudge.expectationOf(attack), attack);
    });
}

std::vector<AttackGroup> OwnAdviser::proposeAttacks(const State &now)
{
    lookAt(now);
    std::vector<AttackGroup> attacks;
    if (!std::holds_alternative<steps::ChooseAttack>(play().askingStep()))
        return attacks;
    mAttackPlan.clear();
    renewAttackPlan(AttackDuties(play(), decision().side));
    for (const PlannedAttack &each : mAttackPlan)
        attacks.push_back(each.attack);
    return attacks;
}

bool OwnAdviser::goTowards(const AttackGroup &attack)
{
    const std::optional<Choice> next = play().choiceTowards(attack);
    return next && take([&](const Choice &choice) { return choice == next; },
                        next->is(goVerb) ? mJudge.expectationOf(attack).gain() : 0);
}

void OwnAdviser::rate(const steps::ChooseAttack &step)
{
    if (hasDuties())
        renewAttackPlan(AttackDuties(play(), step.side));
    const bool attacks =
        hasDuties() ? !mAttackPlan.empty() && goTowards(mAttackPlan.front().attack) : beginVoluntaryAttack();
    if (!attacks)
        take([](const Choice &choice) { return choice.is(verbs::done); });
}

/// All are planned at once. Each is looked at again when its turn comes, and what is left when all are fought.
bool OwnAdviser::beginVoluntaryAttack()
{
    for (;;) {
        if (!mNextAssault) {
            placement.survey(decision().side);
            assaults.clear();
            for (const Choice &choice : decision().choices) {
                if (choice.is(verbs::attack) && !play().activity(choice.unit).wasCalledOff)
                    assaults.addAttacker(choice.unit, choice.hex);
            }
            assaults.plan();
            mNextAssault = 0;
            mHasLaunched = false;
        }
        if (*mNextAssault == int(assaults.assaults().size())) {
            if (!mHasLaunched)
                return false;
            mNextAssault.reset();
            continue;
        }
        const Assault assault = assaults.launch((*mNextAssault)++);
        mAttackInHand = {{}, {assault.target}};
        for (const Stance &attacker : assault.attackers)
            mAttackInHand.attackers.append(attacker.unit);
        if (take([&](const Choice &choice) {
                return choice.is(verbs::attack) && choice.hex == assault.target &&
                       mAttackInHand.attackers.contains(choice.unit);
            })) {
            mHasLaunched = true;
            return true;
        }
    }
}

void OwnAdviser::rate(const steps::JoinAttack &step)
{
    const AttackGroup begun = play().attackInHand(step.side, step.hex);
    if (!hasDuties()) {
        // A player who takes over in the middle of an attack makes it as it is.
        goTowards(mAttackInHand.hexes == begun.hexes ? mAttackInHand : begun);
        return;
    }
    const AttackDuties duties(play(), step.side, begun);
    renewAttackPlan(duties);
    const auto continuesIt = [&](const PlannedAttack &each) {
        return allOf(begun.attackers, [&](UnitId unit) { return each.attack.attackers.contains(unit); }) &&
               allOf(begun.hexes, [&](HexId hex) { return each.attack.hexes.contains(hex); }) &&
               duties.allows(each.attack);
    };
    const auto planned = std::ranges::find_if(mAttackPlan, continuesIt);
    goTowards(planned == mAttackPlan.end() ? duties.completed(begun).value_or(begun) : planned->attack);
}

/// The best odds first, whose advance may cut off the others' retreat.
void OwnAdviser::rate(const steps::ChooseDeclared &step)
{
    rateEach([&](const Choice &choice) {
        return mJudge.expectationOf(play().declaredAttack(step.side, play().activity(choice.unit).declaredIn))
            .dislodges;
    });
}

void OwnAdviser::rateFights(const steps::Fight &fight)
{
    // Only for a real gain.
    constexpr float forLowering = 0.01F;
    const AttackGroup attack = play().attackInHand(fight.side, fight.hex);
    rateEach([&](const Choice &choice) {
        const Expectation expected = mJudge.expectationOf(attack, play().combatOf(fight.after(choice)).combat);
        if (expected.harm == 0 && choice.is(lowerVerb))
            return ruledOut;
        return mJudge.scoreOf(expected, attack) - (choice.is(lowerVerb) ? forLowering : 0);
    });
}

/// In some games the enemy chooses.
float OwnAdviser::signOfHarmTo(SideId side) const
{
    return side == decision().side ? -1 : 1;
}

/// A step that pays only part of what is owed is reckoned at its price for the whole.
void OwnAdviser::rate(const steps::MatchLosses &step)
{
    const float sign = signOfHarmTo(step.side);
    rateEach([&](const Choice &choice) {
        const StatusId status = state().piece(choice.unit).status;
        int paid = play().printedStrength(choice.unit, status, step.withTerrain);
        if (play().stepsOf(choice.unit) > 1)
            paid -= play().printedStrength(choice.unit, StatusId(status.index() + 1), step.withTerrain);
        const int times = (decision().figure + std::max(1, paid) - 1) / std::max(1, paid);
        return sign * mJudge.lossOfStep(choice.unit) * float(times);
    });
}

void OwnAdviser::rate(const steps::Displace &step)
{
    const float sign = signOfHarmTo(state().sideOf(step.unit));
    rateEach([&](const Choice &choice) { return sign * mJudge.power(choice.unit); });
}

void OwnAdviser::rate(const steps::TakeLosses &step)
{
    const float sign = signOfHarmTo(step.side);
    rateEach([&](const Choice &choice) { return sign * mJudge.lossOfStep(choice.unit); });
}

void OwnAdviser::rate(const steps::Retreat &step)
{
    rateWays();
    if (state().sideOf(step.unit) == decision().side)
        return;
    for (Option &option : options())
        option.score = -option.score;
}

std::unique_ptr<Adviser> Play::adviser(const ScenarioGoals &goals, const WeightSource &weights) const
{
    return std::make_unique<OwnAdviser>(goals, *this, weights);
}
} // namespace hexmuster::custom
