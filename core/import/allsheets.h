#pragma once

#include "import/importfile.h"

namespace hexmuster {

/// The import of a whole workbook.
struct WorkbookImport {
    Imported imported;
    StoredImport record;        ///< Of the sheets that are named like tables.
    QList<StoredImport> armies; ///< Of other sheets that are lists of units.
    QStringList guesses;
    bool isForeign = false; ///< It was exported from another scenario.
};

/// Those that are read are stored as imports of their own, and reloaded as such.
enum class ArmySheets { Read, Left };

/// Merges each sheet that is named like a table into it, if the workbook was exported from this scenario or has
/// been imported before. Otherwise the sheet replaces the table. With `choices.guesses`, any other list of units
/// is added.
Result<WorkbookImport> importAllSheets(const Board &board, const SourceFile &source,
                                       const ImportChoices &choices = {}, const Settlements &settlements = {},
                                       ArmySheets armies = ArmySheets::Read);
/// How many of its sheets are named like tables.
int sheetsNamedLikeTables(const Board &board, const SourceFile &source);

} // namespace hexmuster
