#pragma once
#include "document/document.h"
#include "output/sheets/countersheets.h"

// What belongs to this computer and its printers, and so is not kept in the scenario.
namespace hexmuster {
/// The printer's name is empty for exported files.
BackOffset offsetOf(const QString &printer);
void rememberOffset(const QString &printer, BackOffset offset);

/// The fingerprints of the counters that have been printed or exported.
QStringList printedCounters(const Document &document);
void rememberPrinted(const Document &document, const QStringList &finished);
} // namespace hexmuster
