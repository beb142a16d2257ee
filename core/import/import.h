#pragma once

#include "import/conflict.h"
#include "import/sheet.h"
#include "query/tablerows.h"

namespace hexmuster {

struct Imported {
    Edit edit;
    int rows = 0;
    QStringList warnings;
    QStringList losses;        ///< What it removes or takes off the map, in sentences.
    QList<int> places;         ///< Of the file's rows in the table, afterwards.
    Ancestors ancestors;       ///< What the file said, for the next merge.
    QList<Conflict> conflicts; ///< Those that are not settled. The edit has the scenario's side of them.

    /// Adds what a later import did, but for its places.
    void append(const Imported &later);
};

/// With an ancestor for its table, an import is a three-way merge.
struct MergeBasis {
    Ancestors ancestors;
    Settlements settlements;
    bool keepsOtherColumns =
        false; ///< Without one: a row that is replaced keeps the cells for which the file has no column.
};

/// The columns that a file for this table can have.
TableSchema schemaForImport(const TableRows &view, ImportMode mode);

/// Works out the edit that imports a sheet into a table. One cell that cannot be read refuses it all.
Result<Imported> importSheet(const TableRows &view, const RawSheet &raw, const ImportChoices &choices,
                             QList<CellFault> *faults = nullptr, const MergeBasis &basis = {});

/// The same in one step.
Result<Imported> importCsv(const Board &board, const QString &tableName, const QString &text, ImportMode mode);

} // namespace hexmuster
