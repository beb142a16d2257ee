#pragma once

#include "import/importfile.h"
#include "query/differences.h"

#include <QWidget>

namespace hexmuster {

/// An import with what it would do.
struct PlannedImport : FileImport {
    Board after;
    QList<Differences> changes;
};

Result<PlannedImport> planImport(const Board &board, const FileImport &import);
/// Previews the import. Nothing if the user cancels, whose choices are left in `choices` either way.
std::optional<PlannedImport> askToImport(QWidget *parent, const TableRows &view, const QString &path,
                                         ImportChoices &choices);

} // namespace hexmuster
