#pragma once

#include "query/rowstore.h"

namespace hexmuster {

// A table as its differences from the base scenario's, and back.

/// Which of a variant's own cells stay its own though the base has the same value.
enum class Kept {
    Unchanged, ///< One that the user sets to the base's value follows the base again.
    All,
};

/// `old` is the patch from which `now` was made, before any edits.
TablePatch patchBetween(const RowStore &store, const Scenario &base, const Scenario &now, const TablePatch &old,
                        Kept kept);
void applyPatch(const RowStore &store, Scenario &scenario, const TablePatch &patch);
/// A cell for which the table no longer has a column, or no longer one of its kind, is left out.
Row laidOver(Row row, const Cells &cells, const TableSchema &schema);

} // namespace hexmuster
