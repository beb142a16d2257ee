// The special rules, the areas, and every other cell that takes a WHERE.
#include "check/checks.h"
#include "ruleset/rulebook.h"
#include <bitset>

namespace hexmuster {
namespace {
bool isSame(const ReadPhrase &one, const ReadPhrase &other)
{
    const auto essence = [](const ReadPhrase &phrase) {
        const RuleClause &clause = phrase.clause;
        return std::tuple(
            clause.word, clause.topics, clause.turns, clause.number, clause.test, clause.status, clause.mark,
            clause.rule, clause.through, phrase.side, phrase.place ? phrase.place->hexes : QList<Hex>(),
            phrase.place && phrase.place->isFixed(), phrase.troops ? phrase.troops->rows : QList<int>(),
            phrase.tally ? phrase.tally->name + phrase.tally->troops.word + asText(int(phrase.tally->kind))
                         : QString());
    };
    return essence(one) == essence(other);
}

bool overlap(const QList<Hex> &one, const QList<Hex> &other)
{
    const QSet<Hex> all(one.begin(), one.end());
    return std::ranges::any_of(other, [&](Hex hex) { return all.contains(hex); });
}

/// For one unit at one moment.
bool exclude(const ReadPhrase &one, const ReadPhrase &other)
{
    const RuleClause &a = one.clause;
    const RuleClause &b = other.clause;
    if (a.isNegated || b.isNegated) {
        const bool isNearer =
            a.word == Word::EnemyWithin && b.word == a.word && !a.isNegated && a.number <= b.number;
        return a.isNegated != b.isNegated && (isSame(one, other) || isNearer);
    }
    if (a.word == Word::Attacking && b.word == Word::Defending)
        return true;
    if (a.word != b.word)
        return false;
    if (a.word == Word::Is)
        return a.test != UnitTest::Mark && b.test != UnitTest::Mark &&
               (a.test == b.test ? a.status != b.status
                                 : a.test != UnitTest::Status && b.test != UnitTest::Status);
    if (a.word == Word::In)
        return one.place->isFixed() && other.place->isFixed() && !one.place->terrain && !other.place->terrain &&
               (one.place->hexsides + other.place->hexsides).isEmpty() &&
               !overlap(one.place->hexes, other.place->hexes);
    return a.word == Word::Step && a.number != b.number;
}

bool anyExclude(const QList<ReadPhrase> &some, const QList<ReadPhrase> &others)
{
    return std::ranges::any_of(some, [&](const ReadPhrase &one) {
        return std::ranges::any_of(
            others, [&](const ReadPhrase &other) { return exclude(one, other) || exclude(other, one); });
    });
}

bool clash(const ReadPhrase &one, const ReadPhrase &other)
{
    const RuleClause &a = one.clause;
    const RuleClause &b = other.clause;
    if (a.word == Word::MustAdvance)
        return b.topics == bitOf(Deed::Advance);
    if (a.word == Word::HasOrders)
        return b.topics == bitOf(Deed::ReceiveOrders);
    if (a.word == Word::Arrive)
        return b.word == Word::MayNotEnter &&
               std::ranges::all_of(one.place->hexes, [&](Hex hex) { return other.place->hexes.contains(hex); });
    const bool setsNumber = a.word == Word::ValueIs || a.word == Word::Stacking || a.word == Word::Sight ||
                            a.word == Word::Chits || a.word == Word::Table ||
                            (a.word == Word::CountsAs && a.result == b.result);
    return setsNumber && a.word == b.word && (a.topics & b.topics) != 0 && a.number != b.number;
}

class RuleCheck {
public:
    explicit RuleCheck(const Board &board) : mBoard(board), mBook(board) {}

    QList<Problem> problems()
    {
        for (const ReadRow &row : mBook.rows) {
            for (const RuleFault &fault : row.faults)
                report(&checks::badRule, row, fault);
            if (!row.faults.isEmpty())
                continue;
            if (const std::optional<RuleFault> doubt = doubtAbout(row))
                report(&checks::oddRule, row, *doubt);
        }
        for (const ReadPlan &plan : mBook.plans) {
            for (const RuleFault &fault : plan.test.faults)
                report(&checks::badPlan, plan, fault);
            if (const std::optional<RuleFault> doubt =
                    plan.test.faults.isEmpty() ? doubtAbout(plan) : std::nullopt)
                report(&checks::oddPlan, plan, *doubt);
        }
        return mProblems;
    }

private:
    void report(const Check *check, const ReadRow &row, const RuleFault &fault)
    {
        mProblems.append({.check = check,
                          .message = fill(Tr::tr("Special rules, row %1 (%2), %3: %4"), row.index + 1,
                                          row.typed.rule.simplified().left(60), fault.column, fault.message),
                          .cell = CellAddress{specialRulesTableName, row.index, fault.column},
                          .row = row.typed.rowId});
    }

    void report(const Check *check, const ReadPlan &plan, const RuleFault &fault)
    {
        mProblems.append({.check = check,
                          .message = fill(Tr::tr("Plans, row %1 (%2), %3: %4"), plan.test.index + 1,
                                          plan.typed.formation.simplified().left(60), fault.column, fault.message),
                          .cell = CellAddress{plansTableName, plan.test.index, fault.column},
                          .row = plan.typed.rowId});
    }

    std::optional<RuleFault> doubtAbout(const ReadPlan &plan) const
    {
        const ReadRow &test = plan.test;
        // A variant may leave a formation out.
        if (test.units.isEmpty() && mBoard.scenario().shownVariant.isEmpty())
            return RuleFault{"formation", Tr::tr("It names nobody.")};
        if (test.units.isEmpty())
            return std::nullopt;
        if (const std::optional<RuleFault> never = whyNever(test))
            return RuleFault{never->column, Tr::tr("It can never hold.") + ' ' + never->message};
        for (const ReadPlan &earlier : mBook.plans.first(test.index)) {
            if (earlier.test.faults.isEmpty() && (earlier.test.conditions + earlier.test.until).isEmpty() &&
                std::ranges::includes(earlier.test.units, test.units))
                return RuleFault{"formation", fill(Tr::tr("It never comes up, since row %1 always applies."),
                                                   earlier.test.index + 1)};
        }
        return std::nullopt;
    }

    std::optional<RuleFault> doubtAbout(const ReadRow &row) const
    {
        const auto nobody = [](const QString &word) { return fill(Tr::tr("%1 names nobody."), inQuotes(word)); };
        // A rule set brings its rules before there are units.
        if (mBoard.scenario().units.isEmpty() && !row.isAboutBattle)
            return std::nullopt;
        for (const NamedTroops &troops : row.named) {
            if (troops.rows.isEmpty())
                return RuleFault{"units", nobody(troops.word)};
        }
        if (!row.isAboutBattle && row.units.isEmpty())
            return RuleFault{"units", Tr::tr("It names nobody.")};
        for (const auto &[column, phrases] :
             {std::pair("if", &row.conditions), {"until", &row.until}, {"then", &row.effects}}) {
            for (const ReadPhrase &phrase : *phrases) {
                const std::optional<NamedTroops> troops = phrase.tally ? phrase.tally->troops : phrase.troops;
                if (troops && troops->rows.isEmpty() && !troops->word.isEmpty())
                    return RuleFault{column, nobody(troops->word)};
                if (phrase.place && isNowhere(*phrase.place))
                    return RuleFault{column, fill(Tr::tr("%1 is nowhere on the map."),
                                                  inQuotes(phrase.place->words.join(", ")))};
            }
        }
        if (std::optional<RuleFault> never = whyNever(row))
            return RuleFault{never->column, Tr::tr("It can never hold.") + ' ' + never->message};
        for (const ReadRow &earlier : mBook.rows.first(row.index)) {
            if (earlier.faults.isEmpty() && contradicts(row, earlier))
                return RuleFault{
                    "then",
                    fill(Tr::tr("It contradicts row %1 (%2), which can hold for the same unit at the same time."),
                         earlier.index + 1, earlier.typed.rule.simplified().left(60))};
        }
        return std::nullopt;
    }

    bool isNowhere(const NamedPlace &place) const
    {
        const auto makesIt = [&](const ReadRow &row) {
            return place.terrain && std::ranges::any_of(row.effects, [&](const ReadPhrase &effect) {
                       return effect.clause.terrain == place.terrain->id();
                   });
        };
        return place.hexes.isEmpty() && !place.words.isEmpty() && std::ranges::none_of(mBook.rows, makesIt);
    }

    /// As far as its time, its conditions and its end say.
    std::bitset<turnRange.highest + 1> turnsOf(const ReadRow &row) const
    {
        const int turns = mBoard.scenario().briefing.turns;
        const int last =
            row.when == RuleTime::Start ? 1 : (turns > 0 ? qMin(turns, turnRange.highest) : turnRange.highest);
        std::bitset<turnRange.highest + 1> all;
        for (int turn = 1; turn <= last; ++turn) {
            const auto holds = [turn](const ReadPhrase &phrase) {
                return phrase.word() == Word::Turn &&
                       phrase.clause.turns.contains(turn) != phrase.clause.isNegated;
            };
            if (!row.until.isEmpty() && std::ranges::all_of(row.until, holds))
                break;
            all[turn] = std::ranges::all_of(row.conditions, [&](const ReadPhrase &phrase) {
                return phrase.word() != Word::Turn || holds(phrase);
            });
        }
        return all;
    }

    /// Whether any row of the rule can happen without waiting, in the end, for itself.
    bool canHappen(RuleId rule, QSet<int> &asked) const
    {
        if (asked.contains(rule.index()))
            return false;
        asked.insert(rule.index());
        const bool can = std::ranges::any_of(mBook.rows, [&](const ReadRow &row) {
            const auto isMet = [&](const ReadPhrase &phrase) {
                return phrase.word() != Word::After || phrase.clause.isNegated ||
                       mPossible.contains(phrase.clause.rule.index()) || canHappen(phrase.clause.rule, asked);
            };
            return row.rule == rule &&
                   (!row.faults.isEmpty() ||
                    (row.when == RuleTime::Always ? !row.until.isEmpty()
                                                  : std::ranges::all_of(row.conditions, isMet)));
        });
        if (can)
            mPossible.insert(rule.index());
        return can;
    }

    std::optional<RuleFault> whyNever(const ReadRow &row) const
    {
        if (turnsOf(row).none())
            return RuleFault{"if", Tr::tr("The battle has no such turn.")};
        if ((row.scope == RuleScope::Each || row.units.size() == 1) && anyExclude(row.conditions, row.conditions))
            return RuleFault{"if", Tr::tr("Its conditions rule each other out.")};
        const Dice dice = mBoard.rules().dice();
        const Range rolls{dice.count * dice.faces.lowest, dice.count * dice.faces.highest};
        if (row.roll && !row.plus && row.typed.rise <= 0 &&
            (row.roll->lowest > rolls.highest || row.roll->highest < rolls.lowest))
            return RuleFault{"roll", fill(Tr::tr("The dice show %1 to %2."), rolls.lowest, rolls.highest)};
        const bool isOutsideCombat = row.when == RuleTime::Start || row.when == RuleTime::TurnStart ||
                                     row.when == RuleTime::TurnEnd || row.when == RuleTime::Step;
        const auto asksForWaiting = [](const ReadPhrase &phrase) {
            return phrase.word() == Word::Is && phrase.clause.test == UnitTest::Waiting &&
                   !phrase.clause.isNegated;
        };
        if (std::ranges::any_of(row.conditions, asksForWaiting) && std::ranges::all_of(row.units, [&](int unit) {
                return mBoard.isDeployed(mBoard.scenario().units.at(unit));
            }))
            return RuleFault{"units",
                             Tr::tr("All its units start on the map. Take their hexes away, so that they wait.")};
        for (const ReadPhrase &phrase : row.conditions) {
            const RuleClause &clause = phrase.clause;
            if (clause.isNegated)
                continue;
            if (isOutsideCombat && isCombatCondition(clause.word))
                return RuleFault{"when", Tr::tr("Nobody is in combat at that time.")};
            if (clause.word == Word::Step && row.when == RuleTime::Step && clause.number != row.phase)
                return RuleFault{"if", Tr::tr("Its conditions rule each other out.")};
            if (QSet<int> asked; clause.word == Word::After && !canHappen(clause.rule, asked))
                return RuleFault{"if",
                                 fill(Tr::tr("%1 never happens."), inQuotes(mBook.rules.at(clause.rule.index())))};
            const auto addsToIt = [&](const ReadRow &other) {
                return std::ranges::any_of(other.effects, [&](const ReadPhrase &effect) {
                    return effect.tally && effect.tally->troops.word == phrase.tally->troops.word;
                });
            };
            if (clause.word == Word::AtLeast && phrase.tally->kind == RuleTally::Kind::UnitsLost &&
                !phrase.tally->troops.word.isEmpty() && clause.number > phrase.tally->troops.rows.size() &&
                std::ranges::none_of(mBook.rows, addsToIt))
                return RuleFault{"if", Tr::tr("There are not so many units.")};
        }
        return std::nullopt;
    }

    bool contradicts(const ReadRow &row, const ReadRow &other) const
    {
        const auto clashesWith = [&](const ReadPhrase &effect) {
            return std::ranges::any_of(
                other.effects, [&](const ReadPhrase &each) { return clash(effect, each) || clash(each, effect); });
        };
        const bool bothHaveInitiative = row.hasEffect(Word::HasInitiative) &&
                                        other.hasEffect(Word::HasInitiative) && !sameName(row.side, other.side);
        const auto sharesUnits = [&] {
            return std::ranges::any_of(row.units,
                                       [&](int unit) { return std::ranges::binary_search(other.units, unit); });
        };
        const auto isSure = [](const ReadRow &each) {
            return each.when == RuleTime::Always || each.hasEffect(Word::Arrive);
        };
        return isSure(row) && isSure(other) &&
               (bothHaveInitiative || (std::ranges::any_of(row.effects, clashesWith) && sharesUnits())) &&
               (turnsOf(row) & turnsOf(other)).any() && !anyExclude(row.conditions, other.conditions);
    }

    const Board &mBoard;
    RuleBook mBook;
    QList<Problem> mProblems;
    mutable QSet<int> mPossible; ///< The rules that are known to be able to happen.
};

QList<Problem> checkAreas(const Board &board)
{
    QList<Problem> problems;
    QSet<QString> names;
    for (int row = 0; const Area &area : board.scenario().areas) {
        const QString subject = fill(Tr::tr("The area %1"), inQuotes(area.name));
        if (const auto outside =
                std::ranges::find_if(area.hexes, [&](Hex hex) { return !board.map().size().contains(hex); });
            outside != area.hexes.end())
            problems.append({.check = &checks::offMap,
                             .message = offMapMessage(board, subject, *outside),
                             .cell = CellAddress{"areas", row, "hexes"},
                             .row = area.rowId});
        if (names.contains(folded(area.name)))
            problems.append({.check = &checks::duplicateId,
                             .message = fill(Tr::tr("Two areas are called %1; each needs a name of its own."),
                                             inQuotes(area.name)),
                             .cell = CellAddress{"areas", row, "name"},
                             .row = area.rowId});
        names.insert(folded(area.name));
        ++row;
    }
    return problems;
}

/// Empty if nothing is wrong.
QString faultOfPlace(const Board &board, const QString &text)
{
    const Result<NamedPlace> place = placeNamed(board, text);
    if (!place)
        return place.error().message;
    return place->isHere || place->hexes.isEmpty() ? fill(Tr::tr("%1 is nowhere on the map."), inQuotes(text))
                                                   : QString();
}

QList<Problem> checkPlacesOfForces(const Board &board)
{
    QList<Problem> problems;
    QHash<QString, QString> faults{{{}, {}}};
    const auto faultOf = [&](const Cells &cells, const QString &column) {
        const QString text = cells.value(column).text();
        if (!faults.contains(text))
            faults.insert(text, faultOfPlace(board, text));
        return faults.value(text);
    };
    for (int row = 0; const Formation &formation : board.scenario().formations) {
        for (const QString column : {"enters", "sets_up"}) {
            if (const QString fault = faultOf(formation.cells, column); !fault.isEmpty())
                problems.append({.check = &checks::unknownReference,
                                 .message = fill("%1, %2: %3", formation.name, column, fault),
                                 .cell = CellAddress{"formations", row, column},
                                 .row = formation.rowId});
        }
        ++row;
    }
    for (const Unit &unit : board.scenario().units) {
        if (const QString fault = unit.cells.isEmpty() || indexOfColumn(board.rules().extraColumns(), "enters") < 0
                                      ? QString()
                                      : faultOf(unit.cells, "enters");
            !fault.isEmpty())
            problems.append(problemWith({&unit}, &checks::unknownReference,
                                        fill("%1, %2: %3", describe(unit), "enters", fault), "enters"));
    }
    for (int row = 0; const VictoryRow &condition : board.scenario().victory) {
        if (const Result<NamedPlace> place = placeNamed(board, condition.where); !place || place->isHere)
            problems.append({.check = &checks::unknownReference,
                             .message = fill(Tr::tr("Victory condition %1 (%2): %3"), row + 1, condition.side,
                                             faultOfPlace(board, condition.where)),
                             .cell = CellAddress{"victory", row, "hexes"},
                             .row = condition.rowId});
        ++row;
    }
    return problems;
}

} // namespace

QList<Problem> checkSpecialRules(const Board &board)
{
    return RuleCheck(board).problems() + checkAreas(board) + checkPlacesOfForces(board);
}
} // namespace hexmuster
