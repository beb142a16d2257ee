#pragma once

#include "output/exports.h"

class QPrinter;
class QWidget;

namespace hexmuster {
/// What is sent to a printer.
struct PrintJob {
    Pages pages; ///< With the copies that the printer does not make itself.
    QStringList finishedCounters;
};

/// Has the printer's dialog start at what suits these pages. Returns whether the printer can turn them as needed.
bool suggest(QPrinter &printer, const Pages &pages);

/// Lays the export out for the paper and flip edge that the dialog left in the printer, and takes its range, order
/// and copies. `isDuplexChosen` is what suggest() returned.
Result<PrintJob> planPrint(QPrinter &printer, const Export &kind, const Board &board, ExportSettings settings,
                           bool isDuplexChosen);

/// Sends all of it, or nothing if the user cancels. Returns whether it was sent.
bool sendToPrinter(QWidget *parent, QPrinter &printer, const Pages &pages);
} // namespace hexmuster
