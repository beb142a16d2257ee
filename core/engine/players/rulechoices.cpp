#include "engine/players/rulechoices.h"

#include "engine/play/victory.h"

#include <cmath>

namespace hexmuster {
namespace {
constexpr float worthOfVictory = 50;
/// A designer gives a side a choice so that it can use it, so one whose worth cannot be told is taken.
constexpr float benefitOfDoubt = 0.05F;
/// Of a rule that only sets another off, which may in its turn set off a third.
constexpr int mostLinks = 2;

float signOf(int number)
{
    return float(int(number > 0) - int(number < 0));
}

/// As a share of the unit's worth.
float shareOf(const RuleRow &row, const RuleClause &effect)
{
    const bool isDefending = anyOf(row.conditions, [](const RuleClause &condition) {
        return condition.word == (condition.isNegated ? Word::Attacking : Word::Defending);
    });
    switch (effect.word) {
    case Word::ValuePlus:
        return 0.1F * float(std::clamp(effect.number, -5, 5));
    case Word::ValueTimes:
        return 0.3F * signOf(effect.number - effect.divisor);
    case Word::Die:
    case Word::Shift:
        return 0.1F * float(std::clamp(effect.number, -5, 5)) * (isDefending ? -1.0F : 1.0F);
    case Word::MayNot:
        return (effect.topics & (bitOf(Deed::BeFiredAt) | bitOf(Deed::BeAttacked))) != 0 ? 0.2F : -0.4F;
    case Word::NoZone:
    case Word::MayNotEnter:
    case Word::MayNotLeave:
        return -0.15F;
    case Word::HasOrders:
    case Word::HasInitiative:
        return 0.3F;
    case Word::Chits:
        return 0.3F * float(effect.number - 2);
    default:
        return 0;
    }
}

/// 1 if the conditions ask for what passes the test, -1 if they ask for its opposite, and otherwise 0.
template <class Test>
float demandIn(const std::vector<RuleClause> &conditions, Test test)
{
    for (const RuleClause &condition : conditions) {
        if (test(condition))
            return condition.isNegated ? -1 : 1;
    }
    return 0;
}
} // namespace

float RuleWorth::ofChoosing(const RuleRow &row, int group) const
{
    return benefitOfDoubt + worthOfRow(row, group, mostLinks);
}

Lifelines RuleWorth::lifelinesOf(UnitId unit) const
{
    Lifelines lines;
    const float sign = state().sideOf(unit) == mJudge.decider() ? 1 : -1;
    for (const RuleRowId id : mField.specialRules().tracing) {
        const RuleRow &row = mField.specialRules().rows[id];
        for (const RuleClause &condition : row.conditions) {
            if (condition.word != Word::Traces || row.groupOf[unit] < 0)
                continue;
            float worth = 0;
            for (const RuleClause &effect : row.effects)
                worth += isUnitEffect(effect.word) ? sign * worthToUnit(row, effect, unit, mostLinks) : 0;
            if (worth != 0)
                lines.append({&condition, condition.isNegated ? -worth : worth});
        }
    }
    return lines;
}

float RuleWorth::worthOfRow(const RuleRow &row, int group, int links) const
{
    float total = 0;
    for (const RuleClause &effect : row.effects) {
        if (!isUnitEffect(effect.word)) {
            total += worthToBattle(row, effect, group, links);
            continue;
        }
        for (const UnitId unit : row.groups[group])
            total += worthToUnit(row, effect, unit, links);
    }
    if (row.when == RuleTime::Always)
        return total;
    return total + worthOfSequels(none, links, [&](const RuleClause &condition) {
               return condition.word == Word::After && condition.rule == row.rule &&
                      !state().position().rules.rules[row.rule.index()].hasHappened;
           });
}

/// Of the rows that begin or end when a condition that passes the test comes to hold: for one unit, or with none
/// for all.
template <class Test>
float RuleWorth::worthOfSequels(UnitId unit, int links, Test test) const
{
    float total = 0;
    if (links == 0)
        return total;
    for (const RuleRow &row : mField.specialRules().rows) {
        const float demand = demandIn(row.conditions, test) - demandIn(row.until, test);
        for (int group = 0; demand != 0 && group < int(row.groups.size()); ++group) {
            if ((!unit || row.groupOf[unit] == group) && !state().position().rules.of(row, group).isOver)
                total += demand * worthOfRow(row, group, links - 1) / float(unit ? row.groups[group].size() : 1);
        }
    }
    return total;
}

float RuleWorth::worthToUnit(const RuleRow &row, const RuleClause &effect, UnitId unit, int links) const
{
    const Piece &piece = state().piece(unit);
    const float sign = state().sideOf(unit) == mJudge.decider() ? 1 : -1;
    const float stepWorth = mJudge.worthOfStep(unit);
    // What is near the enemy tells sooner.
    const float nearness = piece.isOnMap() ? 0.6F + 1 / float(2 + mJudge.hexesToEnemy(unit)) : 0.5F;
    if (effect.word == Word::Arrive)
        return piece.isOnMap() ? 0 : sign * mJudge.traits(unit).worth;
    if (piece.where >= Where::Withdrawn)
        return 0;
    switch (effect.word) {
    case Word::Mark:
    case Word::Unmark: {
        const float change = float(int(effect.word == Word::Mark) - int(piece.has(effect.mark)));
        return change * worthOfSequels(unit, links, [&](const RuleClause &condition) {
                   return condition.word == Word::Is && condition.mark == effect.mark;
               });
    }
    case Word::Remove:
        return -sign * mJudge.traits(unit).worth;
    case Word::Eliminate:
        return -sign * mJudge.lossIfRemoved(unit);
    case Word::Restore:
    case Word::Becomes: {
        const bool flips = effect.word == Word::Becomes && mField.isFlipped(effect.status);
        return sign * nearness * stepWorth * float(int(state().isFlipped(unit)) - int(flips));
    }
    case Word::Retreat:
        return -sign * 0.03F;
    default:
        return sign * nearness * mJudge.traits(unit).worth * shareOf(row, effect);
    }
}

float RuleWorth::worthToBattle(const RuleRow &row, const RuleClause &effect, int group, int links) const
{
    const SideId own = mJudge.decider();
    const RuleTally &tally = mField.specialRules().tallies[effect.tally];
    const SideId side = tally.side ? tally.side : state().special().sideFor(row, group);
    const float sign = side == own ? 1 : -1;
    const auto standing = [&] {
        const SideId leader =
            VictoryJudge(state(), VictoryJudge::Time::Final).verdict().value_or(Verdict()).winner;
        return leader ? float(2 * int(leader == own) - 1) : 0.0F;
    };
    switch (effect.word) {
    case Word::Win:
        return sign * worthOfVictory;
    case Word::Draw:
        return -standing() - 2 * benefitOfDoubt;
    case Word::End:
        return worthOfVictory * standing() - 2 * benefitOfDoubt;
    case Word::GroundBecomes:
        return worthOfGround(effect, row.groups[group].empty() ? none : row.groups[group].front());
    default:
        break;
    }
    if (effect.word == Word::Score || tally.kind == RuleTally::Kind::Score)
        return sign * float(effect.number) * mGoals.worthOfPoint();
    if (tally.kind != RuleTally::Kind::Own)
        return -sign * 0.5F * float(effect.number);
    return 0.3F * signOf(effect.number) * worthOfSequels(none, links, [&](const RuleClause &condition) {
               return condition.word == Word::AtLeast && condition.tally == effect.tally;
           });
}

/// By how much longer it makes the enemy's ways to the goals than the side's own.
float RuleWorth::worthOfGround(const RuleClause &effect, UnitId witness) const
{
    const RuleReader reader = state().special();
    std::vector<GroundChange> changes = state().position().rules.ground;
    for (const Border border : reader.bordersOf(effect.region, witness))
        changes.push_back({border.hex, border.side, effect.terrain});
    if (mField.region(effect.region).borders.empty() &&
        mField.land().chart().terrain[effect.terrain].kind == TerrainKind::Hex) {
        for (const HexId hex : reader.hexesOf(effect.region, mJudge.decider(), witness))
            changes.push_back({hex, std::nullopt, effect.terrain});
    }
    const std::shared_ptr<const Field> changed = state().fieldAtStart().changedBy(changes);
    const ScenarioGoals after(*changed);
    constexpr int longestDetour = 40;
    float total = 0;
    for (const UnitId unit : mField.units()) {
        const HexId hex = state().placeOf(unit);
        if (!hex || state().isLeader(unit) || state().piece(unit).where >= Where::Withdrawn)
            continue;
        const float sign = state().sideOf(unit) == mJudge.decider() ? -1 : 1;
        for (const GoalId goal : mGoals.all().ids()) {
            const int longer = std::clamp(after.toGoal(goal, unit)[hex] - mGoals.toGoal(goal, unit)[hex],
                                          -longestDetour, longestDetour);
            total += sign * 0.05F * float(longer) * mJudge.traits(unit).worth / float(mGoals.all().size());
        }
    }
    return total;
}
} // namespace hexmuster
