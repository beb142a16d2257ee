#pragma once

#include "import/guess.h"

namespace hexmuster {

/// A spreadsheet's file as it was read: a workbook's sheets, or else the text of CSV.
struct SourceFile {
    QString path;
    QString stamp;
    QList<Worksheet> sheets;
    QString text;

    /// As a stored import has it.
    QString absolutePath() const;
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
                                  QList<CellFault> *faults = nullptr, const MergeBasis &basis = {});
/// In one step. Headings may be chosen in any letter case.
Result<FileImport> importFile(const Board &board, const QString &table, const SourceFile &source,
                              ImportChoices choices, const MergeBasis &basis = {});
/// Names the file and, in a workbook, the sheet.
Error inSheet(const SourceFile &source, const QString &sheet, const Error &error);

} // namespace hexmuster
