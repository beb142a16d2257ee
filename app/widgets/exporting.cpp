#include "widgets/exporting.h"

#include "output/mappages.h"
#include "widgets/controls.h"

#include <QFutureWatcher>
#include <QProgressDialog>
#include <QTimer>
#include <QtConcurrentRun>

namespace hexmuster {
bool runWithProgress(QWidget *parent, const QString &title, const std::function<Status(const Progress &)> &work)
{
    constexpr int steps = 1000;
    std::atomic<int> reached = 0;
    std::atomic<bool> isCancelled = false;
    Status outcome = Done{};

    QProgressDialog dialog(title, Tr::tr("Cancel"), 0, steps + 1, parent);
    dialog.setWindowTitle(title);
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, &dialog, [&] { dialog.setValue(reached); });
    ticker.start(50);
    QFutureWatcher<void> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &dialog, &QDialog::accept);
    watcher.setFuture(QtConcurrent::run([&] {
        outcome = work([&](qint64 done, qint64 total) {
            reached = int(done * steps / qMax<qint64>(1, total));
            return !isCancelled;
        });
    }));
    isCancelled = dialog.exec() != QDialog::Accepted;
    ticker.stop();
    watcher.waitForFinished();

    if (!outcome && !isCancelled)
        showError(parent, Tr::tr("Nothing was written."), outcome.error());
    return bool(outcome);
}

QString exportPages(QWidget *parent, const Result<Pages> &pages, const QString &suggestedName,
                    std::optional<int> dpi)
{
    if (!pages) {
        showError(parent, Tr::tr("There is nothing to export."), pages.error());
        return {};
    }
    return exportFile(
        parent, suggestedName,
        {Tr::tr("PDF document (*.pdf)"), Tr::tr("PNG picture (*.png)"), Tr::tr("SVG drawing (*.svg)")},
        [&](const QString &path, const Progress &progress) {
            return writePages(*pages, path, dpi.value_or(fittingDpi(*pages)), progress);
        });
}

QString exportFile(QWidget *parent, const QString &suggestedName, const QStringList &filters,
                   const FileWriter &write)
{
    const QString path = askToSave(parent, Tr::tr("Export"), suggestedName, filters);
    const auto work = [&](const Progress &progress) -> Status {
        const Result<QStringList> files = write(path, progress);
        return files ? Status(Done{}) : files.error();
    };
    return !path.isEmpty() && runWithProgress(parent, Tr::tr("Exporting…"), work) ? path : QString();
}
} // namespace hexmuster
