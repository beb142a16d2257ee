#pragma once
#include "ruleset/naming.h"

namespace hexmuster {
struct NamedTally {
    RuleTally::Kind kind = RuleTally::Kind::Own;
    QString name;       ///< Of one's own.
    NamedTroops troops; ///< Without a word, those whom the row is tested for.
};

/// A phrase with what its names stand for.
struct ReadPhrase {
    RuleClause clause; ///< All that needs no field.
    std::optional<NamedPlace> place;
    std::optional<NamedTroops> troops;
    std::optional<NamedTally> tally;
    QString side;
    QStringList words; ///< For each gap that is none of those, as a sentence has it.

    Word word() const { return clause.word; }
};

struct RuleFault {
    QString column;
    QString message;
};

/// A row of special-rules. With a fault, it is not played.
struct ReadRow {
    int index = 0;
    SpecialRow typed;
    RuleId rule;
    RuleTime when = RuleTime::Always;
    int phase = 0;
    QString side; ///< Also where only its units say so.
    QList<NamedTroops> named;
    QList<int> units; ///< Rows of their table, ascending.
    bool isAboutBattle = false;
    RuleScope scope = RuleScope::Each;
    QList<ReadPhrase> conditions;
    QList<ReadPhrase> until;
    QList<ReadPhrase> effects;
    std::optional<Range> roll;
    std::optional<NamedTally> plus;
    bool asks = false;
    int picks = 0;
    std::optional<int> times;
    QList<RuleFault> faults;

    bool hasEffect(Word word) const { return std::ranges::count(effects, word, &ReadPhrase::word) > 0; }
};

/// A row of plans.
struct ReadPlan {
    FormationPlan typed;
    /// Its formation, its `if` and its `until`, as those of a special rule. It has all the row's faults.
    ReadRow test;
    std::optional<NamedPlace> place;
};

/// Its cell `where`, as a rule would name that place.
QString whereOf(const Board &board, const FormationPlan &plan);

/// A scenario's special rules and plans, read once for the engine, the checks and the sentences. It is valid for
/// as long as the board's rules.
struct RuleBook {
    explicit RuleBook(const Board &board);

    QList<ReadRow> rows;
    QList<ReadPlan> plans;
    QStringList rules;   ///< By RuleId, in the order of their first rows.
    QStringList marks;   ///< By MarkId.
    QStringList tallies; ///< The designer's own.
};

/// The turns of "3", "3-5", "3+" or clock times.
Result<Range> readTurns(const Board &board, const QString &text);
/// The same for the results of a roll.
std::optional<Range> readRolls(const QString &text);
/// Stands for "and all above".
inline constexpr int openEnd = 999'999;
} // namespace hexmuster
