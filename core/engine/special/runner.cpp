// When the events of special rules happen: the tests, the choices and the rolls. effects.cpp has what they do.
#include "engine/special/runner.h"

#include <climits>

namespace hexmuster {
namespace {
constexpr Phrase ruleRoll{"rule", translatable("Tr", "Special rule")};
constexpr Phrase endedNote{"rule-ends", translatable("Tr", "The special rule “%3” ends.")};
constexpr Phrase endedForUnitNote{"rule-ends", translatable("Tr", "The special rule “%3” ends for %1.")};
constexpr Phrase limitNote{"rule-limit",
                           translatable("Tr", "The special rule “%3” has reached the limit of 20 rounds of rules "
                                              "that set each other off, so they stop here.")};
static_assert(mostRuleRounds == 20, "the note says so");

UnitId onlyUnitOf(const std::vector<UnitId> &group)
{
    return group.size() == 1 ? group.front() : none;
}
} // namespace

void RuleRunner::perform(const special::BeginPhase &step)
{
    mState.position().phase = step.phase;
    perform(special::OpenOccasion{RuleTime::Step});
}

bool RuleRunner::isOfOccasion(const RuleRow &row, RuleTime time) const
{
    return row.when == time && (time != RuleTime::Step || row.phase == mState.position().phase);
}

void RuleRunner::perform(const special::OpenOccasion &step)
{
    if (step.time == RuleTime::AtOnce && !isAnythingStirring()) {
        mRecord.latest = none;
        return;
    }
    testEndings();
    if (!mRules.has(step.time) && !mRecord.latest)
        return;
    for (const RuleRow &row : mRules.rows) {
        if (!isOfOccasion(row, step.time))
            continue;
        mRecord.rules[row.rule.index()].picks = 0;
        for (int group = 0; group < int(row.groups.size()); ++group) {
            RuleProgress &progress = mRecord.of(row, group);
            progress.isSpent = false;
            progress.isOn = progress.isOn && !row.lapses();
        }
    }
    if (step.time == RuleTime::AtOnce)
        mRecord.latest = none;
    else if (step.time != RuleTime::AfterCombat)
        mState.noteChange();
    perform(special::TestFrom{step.time});
}

void RuleRunner::testEndings()
{
    if (!mRules.hasUntil)
        return;
    const RuleReader reader = mState.special();
    for (const RuleRow &row : mRules.rows) {
        if (row.until.empty())
            continue;
        UnitList ended;
        int endings = 0;
        for (int group = 0; group < int(row.groups.size()); ++group) {
            RuleProgress &progress = mRecord.of(row, group);
            if (progress.isOver || !reader.allHold(row, row.until, group))
                continue;
            progress.isOver = true;
            ++endings;
            if (!row.groups[group].empty())
                ended.append(row.groups[group].front());
        }
        if (endings == 0)
            continue;
        mState.noteChange();
        // A standing rule counts as having happened once it has ended.
        mRecord.rules[row.rule.index()].hasHappened |= row.when == RuleTime::Always;
        if (endings == int(row.groups.size())) {
            mState.note(endedNote, row.side, none, row.rule);
            continue;
        }
        for (const UnitId unit : ended)
            mState.note(endedForUnitNote, mState.sideOf(unit), unit, row.rule);
    }
}

bool RuleRunner::concerns(const RuleRow &row, UnitId unit) const
{
    const Piece &piece = mState.piece(unit);
    if (piece.isOnMap())
        return !row.has(Word::Arrive) && (row.when != RuleTime::Step || mState.takesPartInPhase(unit));
    if (piece.isYetToArrive())
        return row.concernsWaiting;
    if (piece.where == Where::Left || piece.where == Where::Exited)
        return row.concernsLeft;
    // Those that have just fallen still belong to their combat.
    return row.concernsLost ||
           (piece.part != CombatPart::None &&
            anyOf(row.conditions, [](const RuleClause &condition) { return isCombatCondition(condition.word); }));
}

bool RuleRunner::concernsAny(const RuleRow &row, int group) const
{
    const std::vector<UnitId> &units = row.groups[group];
    return units.empty() || anyOf(units, [&](UnitId unit) { return concerns(row, unit); });
}

bool RuleRunner::hasUsesLeft(const RuleRow &row, int group) const
{
    const RuleProgress &progress = mRecord.of(row, group);
    return !progress.isOver && !(row.times && progress.times >= *row.times) &&
           !(row.when == RuleTime::AtOnce && progress.declinedOn == mState.turn());
}

bool RuleRunner::holds(const RuleRow &row, int group) const
{
    if (row.isOnlyInCombat && !mState.mayBeInCombat(row.groups[group].front()))
        return false;
    return mState.special().allHold(row, row.conditions, group) && concernsAny(row, group);
}

bool RuleRunner::isDue(const RuleRow &row, int group)
{
    RuleProgress &progress = mRecord.of(row, group);
    if (!hasUsesLeft(row, group))
        return false;
    if (!holds(row, group)) {
        // Another rule may make it hold anew on the same occasion.
        progress.isSpent = progress.isSpent && row.picks > 0;
        return false;
    }
    const auto hasNoRoom = [&](const RuleClause &effect) {
        return effect.word == Word::Arrive &&
               allOf(row.groups[group], [&](UnitId unit) { return roomFor(unit, effect.region).isEmpty(); });
    };
    return !progress.isSpent && !anyOf(row.effects, hasNoRoom);
}

void RuleRunner::perform(const special::TestFrom &step)
{
    for (int index = step.row.index(), group = step.group; index < mRules.rows.size(); ++index, group = 0) {
        const RuleRowId id(index);
        const RuleRow &row = mRules.rows[id];
        if (!isOfOccasion(row, step.time))
            continue;
        const bool isOnlyForFighters = row.isOnlyInCombat && !mState.declaresAttacks();
        for (const int groups = int(row.groups.size()); group < groups; ++group) {
            if ((isOnlyForFighters && mState.piece(row.groups[group].front()).part == CombatPart::None) ||
                !isDue(row, group))
                continue;
            if (row.picks > 0) {
                mState.thenSpecial(special::Pick{id});
                return mState.thenSpecial(special::TestFrom{step.time, step.round, id, int(row.groups.size())});
            }
            mState.thenSpecial(row.asks ? SpecialStep(special::AskWhether{id, group})
                                        : special::RollFor{id, group});
            return mState.thenSpecial(special::TestFrom{step.time, step.round, id, group + 1});
        }
    }
    closeRound(step.time, step.round);
}

/// Whatever has happened may set off a rule that is tested at once.
void RuleRunner::closeRound(RuleTime time, int round)
{
    // Those rules follow a combat in any case.
    if (!mRecord.latest || time == RuleTime::AfterCombat)
        return;
    if (time != RuleTime::AtOnce)
        return mState.thenSpecial(special::OpenOccasion{RuleTime::AtOnce});
    const RuleId latest = std::exchange(mRecord.latest, none);
    testEndings();
    if (!isAnythingStirring())
        return;
    if (round + 1 < mostRuleRounds)
        mState.thenSpecial(special::TestFrom{time, round + 1});
    else
        mState.note(limitNote, none, none, latest);
}

SideId RuleRunner::deciderOf(const RuleRow &row, int group) const
{
    const SideId side = mState.special().sideFor(row, group);
    return side ? side : mState.field().firstSide();
}

void RuleRunner::perform(const special::AskWhether &step)
{
    const RuleRow &row = mRules.rows[step.row];
    const UnitId unit = onlyUnitOf(row.groups[step.group]);
    const std::optional<bool> uses =
        mState.askWhether(deciderOf(row, step.group), unit ? questions::ruleForUnit : questions::rule, unit,
                          mState.isOnMap(unit) ? mState.hexOf(unit) : none);
    if (!uses)
        return mState.offers().askFor(step.row, step.group);
    if (*uses)
        return mState.thenSpecial(special::RollFor{step.row, step.group});
    mRecord.of(row, step.group).declinedOn = mState.turn();
}

bool RuleRunner::wasPicked(RuleId rule, UnitId unit) const
{
    return anyOf(mRules.rows, [&](const RuleRow &row) {
        return row.rule == rule && row.picks > 0 && row.groupOf[unit] >= 0 &&
               mRecord.of(row, row.groupOf[unit]).isSpent;
    });
}

/// The rows of one rule share the number, and pick a unit once.
void RuleRunner::perform(const special::Pick &step)
{
    const RuleRow &row = mRules.rows[step.row];
    int &picks = mRecord.rules[row.rule.index()].picks;
    if (picks >= row.picks)
        return;
    const std::optional<Choice> choice = mState.ask(deciderOf(row, 0), questions::rulePick, [&] {
        mState.offers().askFor(step.row, 0);
        mState.offers().figure = row.picks - picks;
        for (int group = 0; group < int(row.groups.size()); ++group) {
            const std::vector<UnitId> &units = row.groups[group];
            if (isDue(row, group) && !wasPicked(row.rule, units.front()))
                mState.offers().offer(units.size() > 1 ? verbs::pickFormation : verbs::select, units.front());
        }
        mState.offers().offer(verbs::done);
    });
    if (!choice)
        return;
    if (choice->unit) {
        ++picks;
        mState.thenSpecial(special::RollFor{step.row, row.groupOf[choice->unit]});
        return mState.thenSpecial(step);
    }
    for (int group = 0; group < int(row.groups.size()); ++group) {
        if (isDue(row, group))
            mRecord.of(row, group).declinedOn = mState.turn();
    }
}

/// A range that takes in the dice's highest or lowest roll takes in all beyond it. It widens upwards, unless it is
/// at the top.
Range RuleRunner::rollsFor(const RuleRow &row, int group) const
{
    const Dice &dice = mState.field().dice();
    Range rolls = row.roll.value_or(Range{INT_MIN, INT_MAX});
    const int rise = row.rise * mRecord.of(row, group).failures;
    if (rolls.lowest <= dice.count * dice.faces.lowest)
        rolls.lowest = INT_MIN;
    if (rolls.highest < dice.count * dice.faces.highest)
        return {rolls.lowest, rolls.highest + rise};
    return {rolls.lowest == INT_MIN ? INT_MIN : rolls.lowest - rise, INT_MAX};
}

void RuleRunner::perform(const special::RollFor &step)
{
    const RuleRow &row = mRules.rows[step.row];
    RuleNews news{.rule = row.rule, .hasHappened = true};
    if ((row.roll && !step.isCertain) || anyOf(row.effects, std::mem_fn(&RuleClause::isRolled))) {
        news.roll = mState.roll(deciderOf(row, step.group), ruleRoll, onlyUnitOf(row.groups[step.group]));
        if (!news.roll)
            return mState.offers().askFor(step.row, step.group);
        news.modifier = row.plus ? mState.special().countOf(row.plus, row, step.group) : 0;
        news.hasHappened = step.isCertain || rollsFor(row, step.group).contains(*news.roll + news.modifier);
    }
    tell(row, step.group, news);
    RuleProgress &progress = mRecord.of(row, step.group);
    progress.isSpent = true;
    progress.times += int(news.hasHappened || row.when == RuleTime::AtOnce);
    progress.failures = news.hasHappened ? 0 : std::min(progress.failures + 1, 9'999);
    if (!news.hasHappened)
        return;
    progress.isOn = true;
    progress.rolled = news.roll.value_or(0) + news.modifier;
    mRecord.rules[row.rule.index()].hasHappened = true;
    mRecord.latest = row.rule;
    mState.special().noteMattered(row.rule);
    mState.noteChange();
    mState.thenSpecial(special::CarryOut{step.row, step.group});
}

void RuleRunner::tell(const RuleRow &row, int group, RuleNews news) const
{
    news.side = mState.special().sideFor(row, group);
    news.units = unitsAmong(row.groups[group], [&](UnitId unit) { return concerns(row, unit); });
    mState.tell(&BattleObserver::ruleTested, news);
}

void RuleRunner::perform(const special::CloseCombat &)
{
    for (Piece &piece : mState.position().pieces)
        piece.part = CombatPart::None;
    mRecord.isCombatRanged = false;
}

std::optional<Refusal> RuleRunner::setOff(RuleId rule, UnitId unit)
{
    std::vector<SpecialStep> steps;
    bool hasRows = false;
    bool hasStandingRows = false;
    for (const RuleRowId id : mRules.rows.ids()) {
        const RuleRow &row = mRules.rows[id];
        if (row.rule != rule)
            continue;
        hasRows = true;
        for (int group = 0; group < int(row.groups.size()); ++group) {
            if (unit && !row.groups[group].empty() && row.groupOf[unit] != group)
                continue;
            const bool isStanding = row.when == RuleTime::Always;
            if (!isStanding &&
                !(concernsAny(row, group) &&
                  (unit || mState.special().allHold(row, row.conditions, group, RuleReader::Which::OnUnits))))
                continue;
            mRecord.of(row, group).isOver = false;
            hasStandingRows = hasStandingRows || isStanding;
            if (!isStanding)
                steps.emplace_back(special::RollFor{id, group, true});
        }
    }
    if (hasRows && !hasStandingRows && steps.empty())
        return refusal(translatable("Tr", "No unit meets the conditions of “%1”. Take one of its units in hand to "
                                          "set it off for that unit."),
                       rule);
    if (hasRows)
        mRecord.rules[rule.index()].isSetOff = hasStandingRows;
    mRecord.isAnySetOff = anyOf(mRecord.rules, std::mem_fn(&RuleHistory::isSetOff));
    mState.memory().calmAsOf.reset();
    mState.tell(&BattleObserver::ruleTested, RuleNews{.rule = rule, .hasHappened = true});
    // They go on top of the step that waits, so the last comes first.
    mState.thenSpecial(special::OpenOccasion{RuleTime::AtOnce});
    for (auto step = steps.rbegin(); step != steps.rend(); ++step)
        mState.thenSpecial(*step);
    return allowed;
}

void RuleRunner::end(RuleId rule, UnitId unit)
{
    for (const RuleRow &row : mRules.rows) {
        for (int group = 0; row.rule == rule && group < int(row.groups.size()); ++group) {
            if (unit && !row.groups[group].empty() && row.groupOf[unit] != group)
                continue;
            mRecord.of(row, group).isOver = true;
            mRecord.rules[rule.index()].hasHappened |= row.when == RuleTime::Always;
        }
    }
    mState.note(unit ? endedForUnitNote : endedNote, mState.sideOf(unit), unit, rule);
}

void RuleRunner::imagineStart()
{
    for (const RuleRow &row : mRules.rows) {
        if (row.when != RuleTime::Start || row.roll || row.asks || row.picks > 0 ||
            anyOf(row.effects, std::mem_fn(&RuleClause::isRolled)))
            continue;
        for (int group = 0; group < int(row.groups.size()); ++group) {
            if (!isDue(row, group))
                continue;
            mRecord.of(row, group).isOn = mRecord.rules[row.rule.index()].hasHappened = true;
            for (const RuleClause &effect : row.effects) {
                if (effect.word == Word::GroundBecomes || effect.word == Word::Add || effect.word == Word::Score)
                    affectBattle(row, effect, group);
                for (const UnitId unit : row.groups[group]) {
                    if (effect.word == Word::Mark || effect.word == Word::Unmark || effect.word == Word::Becomes)
                        affect(row, effect, unit);
                }
            }
        }
    }
}
} // namespace hexmuster
