#pragma once
#include "base/names.h"
#include "engine/field/planrules.h"
#include "table/cell.h"
#include "table/rowid.h"

namespace hexmuster {
template <>
inline QStringList namesOf<Posture>()
{
    return {"hold", "attack", "screen", "reserve", "withdraw", "free"};
}

inline constexpr QLatin1String plansTableName("plans");

/// A row of the table plans: what the designer wants a computer player to do with a formation.
struct FormationPlan {
    QString formation;
    QString side; ///< Only needed where both sides have a formation of that name.
    Posture posture = Posture::Hold;
    QList<Hex> hexes;
    QString where;      ///< In place of the hexes, where the cell has more than labels.
    QString conditions; ///< The column `if`.
    QString until;
    QString notes;
    Cells cells;
    RowId rowId = noRow;

    bool operator==(const FormationPlan &) const = default;
};
} // namespace hexmuster
