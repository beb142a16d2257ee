#pragma once

#include "output/exports.h"

class QWidget;

namespace hexmuster {
class Banner;

enum class Cancel { Offered, NotOffered };
/// Runs `work` on another thread behind a progress dialog, and shows its error if it fails. Returns whether it
/// finished.
bool runWithProgress(QWidget *parent, const QString &title, const std::function<Status(const Progress &)> &work,
                     Cancel cancel = Cancel::Offered);

/// Asks where to put it, and writes it. Nothing if no file was written.
std::optional<Exported> exportFromWindow(QWidget *parent, const Board &board, const QString &name,
                                         const Export &kind, const ExportSettings &settings);
/// "Exported" and where to.
QString newsOf(const Exported &exported);
/// The first of them, with a button for all. It hides if there are none.
void showWarnings(Banner &banner, const QStringList &warnings);
} // namespace hexmuster
