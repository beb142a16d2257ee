#pragma once

#include "document/importmemory.h"
#include "query/differences.h"

class QWidget;

namespace hexmuster {
/// An import that has been worked out, and not yet applied.
struct PlannedImport {
    Imported imported;
    QList<Differences> changes;
};

Result<PlannedImport> planImport(const TableRows &view, const RawSheet &sheet, const ImportChoices &choices,
                                 QList<CellFault> *faults = nullptr);
/// Previews the import, and leaves the user's choices in `source`. Nothing if they cancel.
std::optional<PlannedImport> askToImport(QWidget *parent, const TableRows &view, ImportSource &source);
} // namespace hexmuster
