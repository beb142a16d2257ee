#include "sheet/spreadsheetwatch.h"

#include "document/diskwatch.h"
#include "import/importfile.h"
#include "sheet/merging.h"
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
    if (changed.isEmpty())
        mBanner->hide();
    else
        announce(changed);
}

void SpreadsheetWatch::announce(const QList<StoredImport> &records)
{
    const QString files = namesOfFiles(records, false);
    // Until they are settled, the spreadsheet's side of the conflicts is what is new.
    const Result<Imported> done = reloadImports(mDocument.base(), records, {Prefer::Sheet});
    if (!done) {
        mBanner->showMessage(
            fill(Tr::tr("%1 has changed, and cannot be read. %2"), files, done.error().message.left(300)),
            Tone::Warning);
        return;
    }
    Board after = mDocument.base();
    after.apply(done->edit);
    QList<Differences> changes = differences(mDocument.base(), after);
    if (changes.isEmpty())
        return mBanner->hide();
    mBanner->showMessage(fill(Tr::tr("%1 has changed. %2"), files, summaryOf(changes)), Tone::Warning);
    if (!done->warnings.isEmpty())
        changes.append({Tr::tr("Please note"), done->warnings});
    mBanner->offer(Tr::tr("Show Changes"),
                   [this, changes] { showDifferences(mBanner, Tr::tr("Changes"), changes); });
    mBanner->offer(Tr::tr("Apply Changes"), [this, records] { reload(records); });
}

void SpreadsheetWatch::reload(const QList<StoredImport> &records)
{
    const Result<Imported> done = settleWithUser(mBanner, [&](const Settlements &settlements) {
        return reloadImports(mDocument.base(), records, settlements);
    });
    if (!done) {
        if (done.error().kind != ErrorKind::Cancelled)
            showError(mBanner, Tr::tr("Nothing was imported. Import the file again to mend this."), done.error());
        return;
    }
    if (mDocument.applyToBase(Tr::tr("Reload"), done->edit) && !done->warnings.isEmpty())
        mBanner->showMessage(done->warnings.join(' ').left(400), Tone::Warning);
}

} // namespace hexmuster
