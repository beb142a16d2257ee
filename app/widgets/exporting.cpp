#include "widgets/exporting.h"

#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/differencesview.h"

#include <QFileDialog>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QSemaphore>
#include <QTimer>
#include <QtConcurrentRun>

namespace hexmuster {
Status awaitWork(QWidget *parent, const QString &title, const std::function<Status(const Progress &)> &work,
                 Cancel cancel)
{
    constexpr int steps = 1000;
    std::atomic<int> reached = 0;
    std::atomic<bool> isCancelled = false;
    Status outcome = Done{};
    QSemaphore ended;

    QProgressDialog dialog(title, cancel == Cancel::Offered ? Tr::tr("Cancel") : QString(), 0, steps + 1, parent);
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(dialog.fontMetrics().averageCharWidth() * 56);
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
        ended.release();
    }));
    // Short work would only make the dialog flash.
    constexpr int patienceMs = 150;
    if (!ended.tryAcquire(1, patienceMs))
        isCancelled = dialog.exec() != QDialog::Accepted && cancel == Cancel::Offered;
    ticker.stop();
    watcher.waitForFinished();
    return outcome;
}

bool runWithProgress(QWidget *parent, const QString &title, const std::function<Status(const Progress &)> &work,
                     Cancel cancel)
{
    const Status outcome = awaitWork(parent, title, work, cancel);

    if (!outcome && outcome.error().kind != ErrorKind::Cancelled)
        showError(parent, Tr::tr("Nothing was written."), outcome.error());
    return bool(outcome);
}

std::optional<Exported> exportFromWindow(QWidget *parent, const Board &board, const QString &name,
                                         const Export &kind, const ExportSettings &settings)
{
    if (const Result<Pages> pages = kind.layOut ? kind.layOut(board, settings) : Pages(); !pages) {
        showError(parent, Tr::tr("There is nothing to export."), pages.error());
        return std::nullopt;
    }
    QStringList filters;
    for (const FileType &type : kind.fileTypes)
        filters.append(type.filter);
    const QString stem = name + (kind.fileWord.isEmpty() ? QString() : '-' + kind.fileWord);
    const QString path = filters.isEmpty()
                             ? QFileDialog::getExistingDirectory(parent, Tr::tr("Folder for the Images"))
                             : askToSave(parent, Tr::tr("Export"), stem, filters);
    Result<Exported> exported = Error{};
    const auto work = [&, copy = board](const Progress &progress) {
        exported = runExport(kind, copy, settings, path, progress);
        return exported ? Status(Done{}) : exported.error();
    };
    if (path.isEmpty() || !runWithProgress(parent, Tr::tr("Exporting…"), work))
        return std::nullopt;
    return *exported;
}

QString newsOf(const Exported &exported)
{
    const QString first = QDir::toNativeSeparators(exported.files.first());
    return fill(Tr::tr("Exported %1"),
                exported.files.size() == 1
                    ? first
                    : fill(Tr::tr("%1 and %n more", nullptr, int(exported.files.size() - 1)), first));
}

void showWarnings(Banner &banner, const QStringList &warnings)
{
    banner.showMessage(warnings.value(0), Tone::Warning);
    if (warnings.size() > 1) {
        banner.offer(fill(Tr::tr("Show All %1 Warnings"), warnings.size()), [&banner, warnings] {
            showDifferences(&banner, Tr::tr("Print Checks"), {{Tr::tr("Please note"), warnings}});
        });
    }
}
} // namespace hexmuster
