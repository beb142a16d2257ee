#pragma once
#include "model/records.h"

namespace hexmuster {
/// How one table of a variant differs from the base scenario's. Rows go by their key cells, and cells by column,
/// so that whatever else changes in the base flows through.
struct TablePatch {
    QMap<QString, Cells> changed; ///< An empty cell here empties the base's.
    QStringList removed;
    QList<Cells> added; ///< Each takes the place of any row of the base with its key.
    QStringList order;  ///< Of all rows; empty if the added ones simply come last.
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
    QList<UnitKey> addedUnits;         ///< So that they stay the same units while the scenario is open.

    bool operator==(const Variant &) const = default;
};
} // namespace hexmuster
