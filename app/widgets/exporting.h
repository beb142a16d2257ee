#pragma once

#include "output/exports.h"

class QWidget;

namespace hexmuster {
class Banner;

enum class Cancel { Offered, NotOffered };
/// Does the work on another thread. If that takes a while, a dialog shows how far it is.
Status awaitWork(QWidget *parent, const QString &title, const std::function<Status(const Progress &)> &work,
                 Cancel cancel = Cancel::Offered);

/// The same for work that gives something.
template <class Value>
Result<Value> awaitResult(QWidget *parent, const QString &title,
                          const std::function<Result<Value>(const Progress &)> &work)
{
    Result<Value> result = cancelled();
    const Status done = awaitWork(parent, title, [&](const Progress &progress) -> Status {
        result = work(progress);
        return progress(1, 1) ? Status(Done{}) : cancelled();
    });
    return done ? result : done.error();
}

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
