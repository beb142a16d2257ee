#pragma once

#include "import/sheet.h"
#include "query/tablerows.h"

namespace hexmuster {

struct Imported {
    Edit edit;
    int rows = 0;
    QStringList warnings;
    QStringList losses; ///< What it removes or takes off the map, in sentences.
    QList<int> places;  ///< Of the file's rows in the table, afterwards.
};

/// The columns that a file for this table can have.
TableSchema schemaForImport(const TableRows &view, ImportMode mode);

/// Works out the edit that imports a sheet into a table. One cell that cannot be read refuses it all.
Result<Imported> importSheet(const TableRows &view, const RawSheet &raw, const ImportChoices &choices,
                             QList<CellFault> *faults = nullptr);

/// The same in one step.
Result<Imported> importCsv(const Board &board, const QString &tableName, const QString &text, ImportMode mode);

} // namespace hexmuster
