#pragma once
#include "model/records.h"

namespace hexmuster {
/// A row that only a variant has.
struct AddedRow {
    RowId id = noRow;
    Cells cells;
    /// The rows of the base that it stands between. Without `before` it comes last.
    RowId after = noRow;
    RowId before = noRow;

    bool operator==(const AddedRow &) const = default;
};

/// How one table of a variant differs from the base scenario's. Rows go by their ids, and cells by column, so that
/// whatever else changes in the base flows through.
struct TablePatch {
    QMap<RowId, Cells> changed; ///< An empty cell here empties the base's.
    QList<RowId> removed;
    QList<AddedRow> added;
    QList<RowId> order; ///< Of the base's rows, if it is another.
    QStringList addedColumns;
    QStringList removedColumns;

    bool operator==(const TablePatch &) const = default;
};

/// A named set of differences from the scenario.
struct Variant {
    QString name;
    QString notes;
    Cells cells;
    QMap<QString, TablePatch> patches; ///< By table.
    RowId rowId = noRow;

    bool operator==(const Variant &) const = default;
};
} // namespace hexmuster
