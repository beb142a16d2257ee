#pragma once
#include "base/names.h"
#include "engine/field/specialrules.h"
#include "table/cell.h"
#include "table/rowid.h"

namespace hexmuster {
template <>
inline QStringList namesOf<RuleScope>()
{
    return {"each", "together", "formation"};
}
template <>
inline QStringList namesOf<RuleTime>()
{
    return {"always", "start", "turn-start", "turn-end", "step", "after-combat", "at-once", "umpire"};
}

inline constexpr QLatin1String specialRulesTableName("special-rules");

/// A row of the table special-rules. Its phrases are kept as they were typed, so that one with a slip is not lost.
struct SpecialRow {
    QString rule;
    QString when;
    QString side;
    QString units;
    QString conditions; ///< The column `if`.
    QString until;
    std::optional<RuleScope> scope;
    QString roll;
    std::optional<int> rise;
    QString plus;
    QString choice;
    std::optional<int> times;
    QString effects; ///< The column `then`.
    QString notes;
    Cells cells;
    RowId rowId = noRow;

    bool operator==(const SpecialRow &) const = default;
};

/// Hexes with a name, by which rules can speak of them.
struct Area {
    QString name;
    QList<Hex> hexes;
    QString notes;
    Cells cells;
    RowId rowId = noRow;

    bool operator==(const Area &) const = default;
};
} // namespace hexmuster
