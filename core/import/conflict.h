#pragma once

#include "base/names.h"

#include <QHash>

namespace hexmuster {

/// Whose version of a conflict holds.
enum class Prefer { Scenario, Sheet };
template <>
inline QStringList namesOf<Prefer>()
{
    return {"scenario", "sheet"};
}

/// Something that both the scenario and its spreadsheet have changed, and not in the same way.
struct Conflict {
    QString key;   ///< The same each time that the merge is worked out.
    QString place; ///< The table, the row and the column.
    QString before;
    QString inScenario;
    QString inSheet;

    QString sentence() const;
};

struct Settlements {
    std::optional<Prefer> all;
    QHash<QString, Prefer> each; ///< By Conflict::key.

    std::optional<Prefer> of(const Conflict &conflict) const
    {
        return each.contains(conflict.key) ? std::optional(each.value(conflict.key)) : all;
    }
};

} // namespace hexmuster
