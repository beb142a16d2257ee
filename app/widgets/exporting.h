#pragma once
#include "document/document.h"
#include "output/pages.h"

class QWidget;

namespace hexmuster {
/// Runs `work` on another thread behind a progress dialog that can cancel it, and shows its error if it
/// fails. Returns whether it finished.
bool runWithProgress(QWidget *parent, const QString &title, const std::function<Status(const Progress &)> &work);

/// Asks for a PDF, SVG or PNG file and writes the pages to it. Returns the path, or nothing if no file was
/// written.
QString exportPages(QWidget *parent, const Result<Pages> &pages, const QString &suggestedName,
                    std::optional<int> dpi = {});
using FileWriter = std::function<Result<QStringList>(const QString &path, const Progress &)>;
/// The same for any kind of file. `write` runs on another thread.
QString exportFile(QWidget *parent, const QString &suggestedName, const QStringList &filters,
                   const FileWriter &write);
} // namespace hexmuster
