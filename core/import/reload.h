#pragma once

#include "import/allsheets.h"

namespace hexmuster {

/// The scenario's stored imports with this one, in place of those that it makes pointless.
Step storeImport(const Scenario &scenario, const StoredImport &record);
/// To follow the import's edit. If it `isLinked`, the workbook is watched and reloaded from now on. Otherwise only
/// what a later merge of the same export needs is kept.
Edit storeWorkbook(Scenario scenario, const WorkbookImport &import, bool isLinked);

/// Reads its file again, and merges what has changed there. The board shows its variant.
Result<FileImport> importAgain(const Board &board, const StoredImport &record,
                               const Settlements &settlements = {});
/// Runs those of the base's stored imports again. The edit is of the base, and the guesses are among the warnings.
Result<Imported> reloadImports(const Board &base, const QList<StoredImport> &records,
                               const Settlements &settlements = {});

} // namespace hexmuster
