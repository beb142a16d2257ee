#include "engine/players/appraisal.h"

namespace hexmuster {
namespace {
constexpr float withdrawnShare = 0.25F;
constexpr float largestPower = 6;
constexpr float largestFlip = 0.8F;

float averagePowerOf(const Field &field, const ByUnit<UnitTraits> &traits)
{
    float total = 0;
    int count = 0;
    for (const UnitId unit : field.units()) {
        if (field.profile(unit).entry && !field.profile(unit).isLeader) {
            total += traits[unit].power();
            ++count;
        }
    }
    return total > 0 ? total / float(count) : 1;
}

ByUnit<UnitTraits> scaled(const ScenarioGoals &goals, ByUnit<UnitTraits> traits, float average,
                          const WorthWeights &worth)
{
    const Field &field = goals.field();
    const float byPower = std::min(1.0F, worth.power);
    for (const UnitId unit : field.units()) {
        UnitTraits &each = traits[unit];
        for (UnitTraits::Face &face : each.faces) {
            face.attack = std::max(0.0F, face.attack / average);
            face.defense = std::max(0.0F, face.defense / average);
        }
        each.worth = 1 - byPower + byPower * std::min(each.power(), largestPower);
        if (field.profile(unit).isLeader)
            each.worth = worth.leader;
        else if (!each.closesIn())
            each.worth *= worth.shooter;
        each.bounty =
            worth.bounty * goals.bounty(unit) +
            (field.profile(unit).isLeader ? 0 : worth.head * goals.priceOfLoss(field.profile(unit).side));
    }
    return traits;
}
} // namespace

Appraisal::Appraisal(const ScenarioGoals &scenarioGoals, const WeightSource &source, ByUnit<UnitTraits> traits,
                     const GameStyle &gameStyle)
    : goals(scenarioGoals), field(scenarioGoals.field()), weights{source}, style(gameStyle),
      mAveragePower(averagePowerOf(field, traits)),
      mTraits(scaled(goals, std::move(traits), mAveragePower, weights.worth)),
      mInfluence(goals.routes(), mTraits, weights.place)
{
    for (const SideId side : bothSides)
        mPlans.emplace_back(goals, mTraits, weights.plan, side, style.moves);
}

void Appraisal::readClock()
{
    ++mClock;
    const float passed = float(state().turn()) / float(field.turns());
    mLateness = passed * passed;
    mFlip = std::min(largestFlip, weights.worth.flip) / (1 + weights.worth.lateFlip * mLateness * mLateness);
    mTempo = tempo();
    mEnemyAnswer = (state().turn() < field.turns() ? 1 : chanceOfAnswer()) *
                   (1 - std::min(1.0F, weights.worth.tempo) * mTempo);
}

float Appraisal::movesToTask(UnitId unit) const
{
    const float points = Plan::Course(planOf(unit), unit).from(state().placeOf(unit));
    return points >= 0.1F * noWay ? 0 : points / moveOf(unit);
}

float Appraisal::prizeOfGoalAt(SideId side, HexId hex) const
{
    const WorthWeights &worth = weights.worth;
    const GoalId id = goals.goalAt(hex);
    const Goal &goal = goals[id];
    const SideId holder = state().position().hexes[hex].holder;
    const bool isGained = holder == enemyOf(side) || (!holder && goal.worth[side] > 0);
    // Until the end, what is taken can be taken back.
    const bool isDecisive = state().turn() >= field.turns() || goal.endsBattle;
    const float peril = plan(side).peril(id);
    return std::min(goal.stake(), worth.largestStake) *
           (worth.prize + worth.latePrize * mLateness + (isDecisive ? worth.finalPrize : 0)) *
           (1 + (goals.hunt(side) > 0 ? 0 : worth.bloodless * mLateness)) *
           (isGained ? 1 : peril * peril * worth.keeping * mEnemyAnswer);
}

/// It has to be the end that is nearer to a place which the unit is to keep.
float Appraisal::worthOfGate(UnitId unit, HexId hex) const
{
    const Plan &own = planOf(unit);
    const Task &task = own.task(unit);
    if (!task.goal || own.isWanted(task.goal) || !task.maySally() || !mTraits[unit].closesIn())
        return 0;
    const Distances &toGoal = goals.toGoal(task.goal, unit);
    float nearness = 0;
    for (const int side : goals.routes().gatesOf(unit, hex)) {
        if (const HexId beyond = field.around(hex)[side]; toGoal[hex] < toGoal[beyond])
            nearness = std::max(nearness, 1 / std::max(1.0F, float(own.toEnemy(unit)[beyond]) / moveOf(unit)));
    }
    return weights.worth.gate * nearness * mEnemyAnswer;
}

float Appraisal::gateNear(UnitId unit) const
{
    const HexId here = state().hexOf(unit);
    const std::vector<HexId> &gates = goals.routes().gatesOf(unit);
    const int range = std::min(int(moveOf(unit)) / goals.routes().stride(unit), Surroundings::radius);
    const int furthest = (range + 1) * field.land().window().columns();
    float best = 0;
    for (auto gate = std::ranges::lower_bound(gates, HexId(here.index() - furthest));
         gate != gates.end() && gate->index() < here.index() + furthest; ++gate) {
        if (field.distance(here, *gate) <= range && !state().isOccupied(*gate))
            best = std::max(best, worthOfGate(unit, *gate));
    }
    return best > 0 ? std::max(0.0F, best - gateAt(unit, here) - prizeAt(state().sideOf(unit), here)) : 0;
}

float Appraisal::worthOf(const Piece &piece, UnitId unit) const
{
    if (piece.where == Where::Eliminated)
        return -bountyOn(unit);
    if (piece.isWithdrawn())
        return state().turn() < field.turns() - 1 ? mTraits[unit].worth * withdrawnShare : 0;
    const int steps = field.areStatusesSteps() ? piece.status.index() : int(field.isFlipped(piece.status));
    return mTraits[unit].worth - worthOfStep(unit) * (steps > 1 ? 1.5F : float(steps));
}

float Appraisal::scoreOf(const Expectation &expected, const Stances &attackers, HexId target) const
{
    const UnitId leading = attackers.first().unit;
    const SideId side = state().sideOf(leading);
    const Plan &own = plan(side);
    const WorthWeights &worth = weights.worth;
    // A blow tells more where others can follow it up, and a failure where the enemy can.
    const Influence::Cell cell = mInfluence.cellOf(target);
    const float friends = mInfluence.of(side).presence(cell);
    const float enemies =
        mInfluence.of(enemyOf(side)).presence(cell) - faceOf(state().topCombatUnit(target)).power();
    const float backing = state().isFlipped(state().topCombatUnit(target)) ? 0 : friends / (friends + worth.crowd);
    const float peril = mEnemyAnswer * std::max(0.0F, enemies) / (std::max(0.0F, enemies) + worth.crowd);
    float score =
        expected.harm * (1 + worth.followUp * backing * (1 + std::min(1.0F, worth.secondStrike) * mTempo)) -
        own.careOf(leading) * expected.cost * (1 + worth.counterAttack * peril) +
        expected.dislodges * (prizeAt(side, target) + gateAt(leading, target) + worth.ground * own.drive() -
                              (style.mustAdvance ? worth.overreach * peril : 0));
    // A garrison stakes its place.
    const float leaves = weights.worth.setback * expected.fails +
                         (style.mustAdvance ? weights.worth.desertion * expected.dislodges : 0);
    if (leaves == 0)
        return score;
    for (const Stance &attacker : attackers) {
        const float stake = prizeAt(side, attacker.hex) + gateAt(attacker.unit, attacker.hex);
        if (stake > 0 && field.distance(attacker.hex, target) == 1 &&
            std::ranges::find(attackers, attacker.hex, &Stance::hex) == &attacker)
            score -= leaves * stake;
    }
    return score;
}
} // namespace hexmuster
