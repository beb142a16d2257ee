#include "sheet/spreadsheetwatch.h"

#include "document/diskwatch.h"
#include "import/importfile.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/differencesview.h"

#include <QDir>

namespace hexmuster {

namespace {
QString namesOfFiles(const QList<StoredImport> &records, bool withFolders)
{
    QStringList names;
    for (const StoredImport &record : records)
        names.append(withFolders ? QDir::toNativeSeparators(record.path) : QFileInfo(record.path).fileName());
    names.removeDuplicates();
    return shortList(names);
}
} // namespace

SpreadsheetWatch::SpreadsheetWatch(Document &document, Banner *banner)
    : QObject(banner), mDocument(document), mBanner(banner)
{
    // Spreadsheet programs write a file in several steps.
    mPause.setSingleShot(true);
    mPause.setInterval(300);
    connect(&mPause, &QTimer::timeout, this, &SpreadsheetWatch::check);
    connect(&mWatcher, &QFileSystemWatcher::fileChanged, &mPause, qOverload<>(&QTimer::start));
    connect(&mWatcher, &QFileSystemWatcher::directoryChanged, &mPause, qOverload<>(&QTimer::start));
    connect(&document, &Document::changed, this, [this](const Change &change) {
        if (!change.touches(Part::Imports))
            return;
        mBanner->hide();
        mAnnounced.clear();
        check();
    });
    offerToRead();
    check();
}

void SpreadsheetWatch::offerToRead()
{
    QList<StoredImport> unasked = mDocument.scenario().imports;
    unasked.removeIf([this](const StoredImport &record) { return mDocument.imports().mayRead(record.path); });
    if (unasked.isEmpty())
        return;
    mBanner->showMessage(
        fill(Tr::tr("This scenario was imported from %1. Nothing is read from there until you ask."),
             namesOfFiles(unasked, true)),
        Tone::Muted);
    mBanner->offer(Tr::tr("Watch for Changes"), [this, unasked] {
        QList<StoredImport> missing;
        for (const StoredImport &record : unasked) {
            mDocument.imports().allow(record.path);
            if (!QFileInfo(record.path).isFile())
                missing.append(record);
        }
        mBanner->showMessage(missing.isEmpty() ? QString()
                                               : fill(Tr::tr("Not found: %1"), namesOfFiles(missing, true)),
                             Tone::Warning);
        check();
    });
}

void SpreadsheetWatch::check()
{
    if (const QStringList watched = mWatcher.files() + mWatcher.directories(); !watched.isEmpty())
        mWatcher.removePaths(watched);
    QList<StoredImport> changed;
    QStringList stamps;
    for (const StoredImport &record : mDocument.scenario().imports) {
        if (!mDocument.imports().mayRead(record.path))
            continue;
        const QString stamp = stampOf(record.path);
        // Its folder tells when it is back.
        if (const QString path = stamp.isEmpty() ? QFileInfo(record.path).path() : record.path;
            QFileInfo::exists(path))
            mWatcher.addPath(path);
        if (!stamp.isEmpty() && stamp != record.stamp) {
            changed.append(record);
            stamps.append(stamp);
        }
    }
    if (std::exchange(mAnnounced, stamps) == stamps)
        return;
    mBanner->showMessage(changed.isEmpty()
                             ? QString()
                             : fill(Tr::tr("%1 has changed since it was imported."), namesOfFiles(changed, false)),
                         Tone::Warning);
    mBanner->offer(Tr::tr("Show Changes"), [this, changed] { reload(changed, false); });
    mBanner->offer(Tr::tr("Apply Changes"), [this, changed] { reload(changed, true); });
}

void SpreadsheetWatch::reload(const QList<StoredImport> &records, bool applies)
{
    const Result<Reloaded> done = reloadImports(mDocument.base(), records);
    if (!done)
        return showError(mBanner, Tr::tr("Nothing was imported. Import the file again to mend this."),
                         done.error());
    if (!applies) {
        Board after = mDocument.base();
        after.apply(done->edit);
        QList<Differences> parts = differences(mDocument.base(), after);
        if (!done->notes.isEmpty())
            parts.append({Tr::tr("Please note"), done->notes});
        return showDifferences(mBanner, Tr::tr("Changes"), parts);
    }
    if (!done->losses.isEmpty() &&
        !confirm(mBanner, done->losses.join('\n') + "\n\n" + Tr::tr("Reload it anyway?"), Tr::tr("Reload")))
        return;
    if (mDocument.applyToBase(Tr::tr("Reload"), done->edit) && !done->notes.isEmpty())
        mBanner->showMessage(done->notes.join(' ').left(400), Tone::Warning);
}

} // namespace hexmuster
