#pragma once

#include "import/guess.h"

namespace hexmuster {

/// A spreadsheet's file as it was read: a workbook's sheets, or else the text of CSV.
struct SourceFile {
    QString path;
    QString stamp;
    QList<Worksheet> sheets;
    QString text;
};
Result<SourceFile> readSource(const QString &path, const QString &encoding = {});
Result<SourceFile> sourceFrom(const QByteArray &bytes, const QString &path, const QString &encoding = {});
/// The sheet that is chosen, or else the one named like the table, or else the first visible one whose header
/// fits.
Result<RawSheet> pickSheet(const TableRows &view, const SourceFile &source, const ImportChoices &choices);

/// An import that has been worked out.
struct FileImport {
    Imported imported;
    StoredImport record; ///< With the guesses among its choices.
    QStringList guesses; ///< In sentences.
};
Result<FileImport> importGuessing(const TableRows &view, const SourceFile &source, const RawSheet &raw,
                                  const ImportChoices &chosen, const Guesses &guesses,
                                  QList<CellFault> *faults = nullptr);
/// In one step. Headings may be chosen in any letter case.
Result<FileImport> importFile(const Board &board, const QString &table, const SourceFile &source,
                              ImportChoices choices);
/// Each sheet that is named like a table replaces it, if it differs.
Result<Imported> importAllTables(const Board &board, const SourceFile &source, const SheetChoices &choices = {});

/// The scenario's stored imports with this one, in place of those that it makes pointless.
Step storeImport(const Scenario &scenario, const StoredImport &record);
/// Reads its file again, in a way that leaves the set-up alone and adds no row twice. The board shows its variant.
Result<FileImport> importAgain(const Board &board, const StoredImport &record);

struct Reloaded {
    Edit edit; ///< Of the base scenario.
    QStringList notes;
    QStringList losses;
};
/// Runs those of the base's stored imports again.
Result<Reloaded> reloadImports(const Board &base, const QList<StoredImport> &records);

} // namespace hexmuster
