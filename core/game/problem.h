#pragma once
#include "model/records.h"

namespace hexmuster {
enum class Severity { Error, Warning };
template <>
inline QStringList namesOf<Severity>()
{
    return {"error", "warning"};
}

enum class Rule {
    OffMap,
    Stacking,
    EnemyStack,
    Facing,
    ProhibitedTerrain,
    Status,
    ValueRange,
    RangeOrder,
    DuplicateId,
    UnknownReference,
    TableGap,
    // The rest are warnings.
    BackStronger,
    CounterMix,
    Unplaced,
    Unreachable,
    DiceRange,
};
template <>
inline QStringList namesOf<Rule>()
{
    return {"off-map",   "stacking",      "enemy-stack", "facing",       "prohibited-terrain",
            "status",    "value-range",   "range-order", "duplicate-id", "unknown-reference",
            "table-gap", "back-stronger", "counter-mix", "unplaced",     "unreachable",
            "dice-range"};
}

/// A cell of one of the scenario's or the game's tables.
struct CellAddress {
    QString table;
    int row = -1; ///< Left out for a unit, whose row may move: the problem has its key.
    QString column;

    bool operator==(const CellAddress &) const = default;
};

struct Problem {
    Rule rule = Rule::OffMap;
    QString message;
    QList<Hex> hexes;
    QList<UnitKey> units;
    QStringList unitIds;
    std::optional<CellAddress> cell; ///< Where it is mended, if not on the map.
    bool waived = false;
    QString waiverReason;
    QStringList rowKey; ///< Of the cell's row, as a waiver names it.

    Severity severity() const { return rule < Rule::BackStronger ? Severity::Error : Severity::Warning; }
    bool operator==(const Problem &) const = default;
};

/// What the rule asks for, in one sentence.
QString explain(Rule rule);
/// The waiver that covers this problem, without a reason.
Waiver waiverFor(const Problem &problem);

using Units = QList<const Unit *>;

/// A problem with these units, at their hexes. With a column, it is mended in that cell of the first.
Problem problemWith(const Units &units, Rule rule, const QString &message, const QString &column = {});

/// "R01 (Equites)".
QString describe(const Unit &unit);
} // namespace hexmuster
