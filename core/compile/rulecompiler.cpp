#include "compile/rulecompiler.h"

namespace hexmuster {
namespace {
bool asks(const RuleRow &row, UnitTest test)
{
    return anyOf(row.conditions, [test](const RuleClause &condition) {
        return condition.word == Word::Is && condition.test == test && !condition.isNegated;
    });
}

void settleWhomItConcerns(RuleRow &row, const ById<TallyId, RuleTally> &tallies)
{
    const auto needsNoPlace = [](const RuleClause &effect) {
        return isStandingEffect(effect.word) || (effect.word >= Word::Mark && effect.word <= Word::Remove);
    };
    const auto needsPlace = [](const RuleClause &condition) { return isPlaceCondition(condition.word); };
    const bool isUnconditional = !row.roll && !row.asks && row.picks == 0 && !anyOf(row.conditions, needsPlace);
    row.concernsWaiting = row.has(Word::Arrive) || asks(row, UnitTest::Waiting) ||
                          (isUnconditional && allOf(row.effects, needsNoPlace));
    // A formation's losses still count once the last of it has gone.
    const bool onlyCounts =
        anyOf(row.conditions,
              [&](const RuleClause &condition) {
                  return condition.tally && tallies[condition.tally].kind > RuleTally::Kind::Score &&
                         tallies[condition.tally].units.empty();
              }) &&

        !anyOf(row.effects, [](const RuleClause &effect) { return isUnitEffect(effect.word); });
    row.concernsLost = row.has(Word::Arrive) || asks(row, UnitTest::Lost) || onlyCounts;
    row.concernsLeft = asks(row, UnitTest::Left) || onlyCounts;
}

/// Whether only the turn, the rules that have happened, the unit and the enemies near it bear on the condition.
bool isLocal(const RuleClause &condition, const Region &region)
{
    if (condition.word == Word::In || condition.word == Word::Within)
        return condition.region && region.filter == Region::Filter::Any && !region.tracingTo;
    return condition.word == Word::Turn || condition.word == Word::After || condition.word == Word::Is ||
           condition.word == Word::EnemyWithin;
}

std::optional<int> reachOf(const RuleRow &row, const ById<RegionId, Region> &regions)
{
    const bool isEvent = row.when == RuleTime::AtOnce;
    if (isEvent && row.has(Word::Arrive))
        return std::nullopt;
    int reach = 0;
    for (const std::vector<RuleClause> *conditions : {&row.until, &row.conditions}) {
        for (const RuleClause &condition : *conditions) {
            if (conditions == &row.conditions && !isEvent)
                break;
            if (!isLocal(condition, regions[condition.region]))
                return std::nullopt;
            reach = std::max(reach, condition.word == Word::EnemyWithin ? condition.number : 0);
        }
    }
    return reach;
}

StandingRow glanceAt(RuleRowId id, const RuleRow &row, RuleScope scope)
{
    StandingRow standing{.id = id, .isPlain = row.when == RuleTime::Always};
    for (const RuleClause &effect : row.effects) {
        standing.topics |= effect.topics;
        standing.isPlain = standing.isPlain && !effect.isRolled;
    }
    for (const RuleClause &condition : row.conditions) {
        const bool counts = row.when == RuleTime::Always && !condition.isNegated;
        if (counts && condition.word == Word::Turn && standing.turns.highest == INT_MAX &&
            standing.turns.lowest == 0)
            standing.turns = condition.turns;
        else if (counts && condition.mark && scope == RuleScope::Each)
            standing.marks |= 1U << condition.mark.index();
        else
            standing.isPlain = standing.isPlain && isCombatCondition(condition.word);
    }
    return standing;
}
} // namespace

RegionId RuleCompiler::regionNamed(const QString &text)
{
    if (!mRegions.contains(text)) {
        const Result<NamedPlace> place = placeNamed(mBoard, text);
        mRegions.insert(text, place && !text.isEmpty() ? regionOf(*place) : none);
    }
    return mRegions.value(text);
}

RegionId RuleCompiler::regionOf(const NamedPlace &place)
{
    Region region{.terrain = place.terrain ? place.terrain->id() : none,
                  .isHere = place.isHere,
                  .filter = place.filter,
                  .tracingTo = place.tracingTo ? regionOf(*place.tracingTo) : none};
    for (const Hex hex : place.hexes)
        region.hexes.push_back(mLand.idOf(hex));
    for (const Hexside &side : place.hexsides) {
        if (const HexId hex = mLand.idOf(side.hex))
            region.borders.push_back({hex, side.direction});
    }
    return mPlan.regions.append(region);
}

std::vector<UnitId> RuleCompiler::unitsOf(const QList<int> &rows) const
{
    std::vector<UnitId> units;
    for (const int row : rows) {
        if (const auto found = std::ranges::lower_bound(mRows, row);
            found != mRows.end() && *found == row && mPlan.units[UnitId(found - mRows.begin())].side)
            units.emplace_back(found - mRows.begin());
    }
    return units;
}

TallyId RuleCompiler::tallyOf(const NamedTally &tally)
{
    const auto isSame = [&](const NamedTally &other) {
        return other.kind == tally.kind && other.name == tally.name && other.troops.word == tally.troops.word &&
               other.troops.rows == tally.troops.rows;
    };
    if (const auto known = std::ranges::find_if(mTallies, isSame); known != mTallies.end())
        return TallyId(known - mTallies.begin());
    RuleTally compiled{.kind = tally.kind, .units = unitsOf(tally.troops.rows)};
    if (tally.troops.kind == NamedTroops::Kind::Side)
        compiled.side = mSideNamed(tally.troops.word);
    else if (tally.kind == RuleTally::Kind::Score && !compiled.units.empty())
        compiled.side = mPlan.units[compiled.units.front()].side;
    // Nobody's losses are not those of the row's own units.
    if (compiled.units.empty() && !tally.troops.word.isEmpty())
        compiled.units.emplace_back(none);
    mTallies.append(tally);
    return mRules.tallies.append(compiled);
}

std::vector<RuleClause> RuleCompiler::clausesOf(const QList<ReadPhrase> &phrases)
{
    std::vector<RuleClause> clauses;
    for (const ReadPhrase &phrase : phrases) {
        RuleClause &clause = clauses.emplace_back(phrase.clause);
        clause.region = phrase.place ? regionOf(*phrase.place) : none;
        clause.tally = phrase.tally ? tallyOf(*phrase.tally) : none;
        clause.side = phrase.side.isEmpty() ? none : mSideNamed(phrase.side);
        if (phrase.troops)
            clause.units = unitsOf(phrase.troops->rows);
    }
    return clauses;
}

/// By formation, a unit goes with the smallest that it is in, unless the row names one that it is a part of.
std::vector<std::vector<UnitId>> RuleCompiler::groupsOf(const ReadRow &row) const
{
    if (row.isAboutBattle)
        return {{}};
    std::vector<std::vector<UnitId>> groups;
    QHash<QString, std::size_t> places;
    for (const UnitId id : unitsOf(row.units)) {
        const int index = mRows.at(id.index());
        const Unit &unit = mBoard.scenario().units.at(index);
        QString key = row.scope == RuleScope::Each ? asText(index) : QString();
        if (row.scope == RuleScope::Formation) {
            const auto named = std::ranges::find_if(row.named, [&](const NamedTroops &troops) {
                return row.named.size() > 1 && troops.kind == NamedTroops::Kind::Formation &&
                       std::ranges::binary_search(troops.rows, index);
            });
            key = folded(unit.side + '/' + (named == row.named.end() ? unit.formation : named->word));
        }
        if (!places.contains(key)) {
            places.insert(key, groups.size());
            groups.emplace_back();
        }
        groups.at(places.value(key)).push_back(id);
    }
    return groups;
}

RuleRow RuleCompiler::rowOf(const ReadRow &read)
{
    RuleRow row{.rule = read.rule,
                .when = read.when,
                .phase = read.phase,
                .side = read.side.isEmpty() ? none : mSideNamed(read.side),
                .groups = groupsOf(read),
                .groupOf = ByUnit<int>(mPlan.units.size(), -1),
                .firstProgress = mRules.progressCount,
                .conditions = clausesOf(read.conditions),
                .until = clausesOf(read.until),
                .effects = clausesOf(read.effects),
                .roll = read.roll,
                .rise = read.typed.rise.value_or(0),
                .plus = read.plus ? tallyOf(*read.plus) : none,
                .asks = read.asks,
                .picks = read.picks,
                .times = read.times};
    for (std::vector<RuleClause> *conditions : {&row.conditions, &row.until})
        std::ranges::stable_sort(*conditions, {}, &RuleClause::word);
    for (int group = 0; group < int(row.groups.size()); ++group) {
        for (const UnitId unit : row.groups[group])
            row.groupOf[unit] = group;
    }
    settleWhomItConcerns(row, mRules.tallies);
    row.isOnlyInCombat = read.scope == RuleScope::Each && anyOf(row.conditions, [](const RuleClause &condition) {
                             return isCombatCondition(condition.word) && !condition.isNegated;
                         });
    row.reach = reachOf(row, mPlan.regions);
    return row;
}

QList<int> RuleCompiler::compile(const RuleBook &book, int ruleCount,
                                 const std::function<bool(const ReadRow &)> &isPlayed)
{
    QList<int> played;
    mRules = {.ruleCount = ruleCount, .markCount = int(qMin<qsizetype>(book.marks.size(), mostMarks))};
    mRules.standingRows.assign(book.rows.isEmpty() ? 0 : mPlan.units.size(), {});
    for (const ReadRow &read : book.rows) {
        if (!read.faults.isEmpty() || !isPlayed(read))
            continue;
        played.append(read.index);
        const RuleRowId id = mRules.rows.append(rowOf(read));
        const RuleRow &row = mRules.rows[id];
        mRules.progressCount += int(row.groups.size());
        mRules.times |= 1U << int(row.when);
        mRules.hasUntil = mRules.hasUntil || !row.until.empty();
        if (row.when == RuleTime::AtOnce || !row.until.empty())
            mRules.watched.push_back(id);
        if (std::ranges::count(row.conditions, Word::Traces, &RuleClause::word) > 0)
            mRules.tracing.push_back(id);
        const StandingRow standing = glanceAt(id, row, read.scope);
        mRules.topics |= standing.topics;
        mRules.topicsOfTurn.resize(turnRange.highest + 2);
        for (int turn = 0; turn < int(mRules.topicsOfTurn.size()); ++turn)
            mRules.topicsOfTurn[turn].*(row.when == RuleTime::Always && row.isOnlyInCombat
                                            ? &TurnTopics::inCombat
                                            : &TurnTopics::anyTime) |=
                standing.turns.contains(turn) ? standing.topics : 0;
        for (const UnitId unit : mPlan.units.ids()) {
            if (standing.topics == 0 || row.groupOf[unit] < 0)
                continue;
            mPlan.units[unit].ruleTopics |= standing.topics;
            mRules.standingRows[unit].push_back(standing);
        }
    }
    for (const ReadPlan &plan : book.plans) {
        if (!plan.test.faults.isEmpty() || unitsOf(plan.test.units).empty())
            continue;
        mPlan.plans.push_back({plan.typed.posture, plan.place ? regionOf(*plan.place) : none, rowOf(plan.test)});
    }
    mPlan.specialRules = std::make_shared<const SpecialRules>(std::move(mRules));
    return played;
}

bool needsOnlyCounters(const ReadRow &row)
{
    const auto isOfTurn = [](const ReadPhrase &phrase) { return phrase.word() == Word::Turn; };
    const auto isKnown = [&](const ReadPhrase &phrase) {
        return isOfTurn(phrase) || (isCombatCondition(phrase.word()) && phrase.word() != Word::Ranged) ||
               (phrase.word() == Word::Is && phrase.clause.test == UnitTest::Status &&
                row.scope == RuleScope::Each);
    };
    return row.when == RuleTime::Always && std::ranges::all_of(row.conditions, isKnown) &&
           std::ranges::all_of(row.until, isOfTurn);
}

bool needsWholeMap(const RuleBook &book)
{
    const auto looksAfar = [](const ReadPhrase &phrase) {
        const Word word = phrase.word();
        return (word >= Word::Holds && word <= Word::After) || (word > Word::In && isCondition(word)) ||
               (phrase.place && phrase.place->tracingTo);
    };
    return std::ranges::any_of(book.rows, [&](const ReadRow &row) {
        const bool isShared = row.scope != RuleScope::Each && !(row.conditions + row.until).isEmpty();
        return row.when <= RuleTime::Start &&
               (isShared || std::ranges::any_of(row.conditions + row.until + row.effects, looksAfar));
    });
}
} // namespace hexmuster
