#pragma once

#include "import/sheet.h"
#include "query/tablerows.h"

namespace hexmuster {
enum class ImportMode {
    Replace,
    Merge, ///< Matches rows by their key, changes only the columns that the file has, and adds new rows.
    Append,
};
template <>
inline QStringList namesOf<ImportMode>()
{
    return {"replace", "merge", "append"};
}

struct ImportChoices : SheetChoices {
    ImportMode mode = ImportMode::Replace;
    QString encoding;
    bool keepsSetUp = false; ///< Placed units that the file has stay where they are, whatever hexes it gives.
};

struct Imported {
    Edit edit;
    int rows = 0;
    QStringList warnings;
    QStringList losses; ///< What it removes or takes off the map, in sentences.
};

/// The columns that a file for this table can have.
TableSchema schemaForImport(const TableRows &view, ImportMode mode);
Result<RawSheet> openSheet(const TableRows &view, const QString &path, const ImportChoices &choices);
/// Works out the edit that imports a sheet into a table. One cell that cannot be read refuses it all.
Result<Imported> importSheet(const TableRows &view, const RawSheet &raw, const ImportChoices &choices,
                             QList<CellFault> *faults = nullptr);

// The same in one step.
Result<Imported> importCsv(const Board &board, const QString &tableName, const QString &text, ImportMode mode);
Result<Imported> importCsvFile(const Board &board, const QString &tableName, const QString &path,
                               const ImportChoices &choices);
} // namespace hexmuster
