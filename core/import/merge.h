#pragma once

#include "import/conflict.h"
#include "import/matching.h"

namespace hexmuster {
/// The table's rows with all that the sheet has changed since the ancestor. Conflicts that are not settled are
/// added to `open`, and stay as the scenario has them.
RowsToBe mergedRows(const SheetRows &sheet, const Ancestor &ancestor, const ImportChoices &choices,
                    const Settlements &settlements, QList<Conflict> &open);
} // namespace hexmuster
