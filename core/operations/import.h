#pragma once
#include "game/board.h"

namespace hexmuster {
enum class ImportMode {
    Replace,
    Merge, ///< Matches rows by their key, changes only the columns that the file has, and adds new rows.
    Append,
};

struct Imported {
    Edit edit;
    int rows = 0;
    QStringList warnings;
};

/// Works out the edit that imports CSV text into a table. One cell that cannot be read refuses it all.
Result<Imported> importCsv(const Board &board, const QString &tableName, const QString &text, ImportMode mode);
Result<Imported> importCsvFile(const Board &board, const QString &tableName, const QString &path, ImportMode mode,
                               const QString &encoding = {});
} // namespace hexmuster
