#include "document/autosave.h"

#include "file/scenariofile.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>
#include <QtConcurrentRun>

namespace hexmuster {
namespace {
constexpr int autosaveDelayMs = 2000;

QDir recoveryFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery"};
}

QString recoveryFile(const QString &id, const QString &suffix)
{
    return recoveryFolder().filePath(id + '.' + suffix);
}
} // namespace

QString Recovery::copyPath() const
{
    return recoveryFile(id, "muster");
}

void Recovery::discard() const
{
    QFile::remove(copyPath());
    QFile::remove(recoveryFile(id, "ini"));
}

QList<Recovery> recoveries()
{
    QList<Recovery> found;
    for (const QFileInfo &copy : recoveryFolder().entryInfoList({"*.muster"}, QDir::Files, QDir::Time)) {
        QLockFile lock(recoveryFile(copy.baseName(), "lock"));
        lock.setStaleLockTime(0);
        const QSettings about(recoveryFile(copy.baseName(), "ini"), QSettings::IniFormat);
        if (lock.tryLock(0))
            found.append({copy.baseName(), about.value("name").toString(), about.value("path").toString(),
                          about.value("stamp").toString(), copy.lastModified()});
    }
    return found;
}

Autosave::Autosave(Document &document, const DiskWatch &disk, const QString &id)
    : mDocument(document), mDisk(disk), mCopy{id.isEmpty() ? QUuid::createUuid().toString(QUuid::Id128) : id},
      mLock(recoveryFile(mCopy.id, "lock"))
{
    recoveryFolder().mkpath(".");
    mLock.setStaleLockTime(0);
    mLock.tryLock(0);
    mDelay.setSingleShot(true);
    mDelay.setInterval(autosaveDelayMs);
    connect(&mDelay, &QTimer::timeout, this, &Autosave::write);
    const auto schedule = [this] {
        // Not started again, or steady work would put it off for ever.
        if (!mDelay.isActive())
            mDelay.start();
    };
    connect(&document, &Document::changed, this, schedule);
    connect(&document, &Document::fileMissingChanged, this, schedule);
    connect(&document, &Document::saved, this, &Autosave::discard);
    connect(&mWriting, &QFutureWatcherBase::finished, this, [this] {
        if (!mWriting.result().isEmpty())
            emit mDocument.statusMessage(fill(Tr::tr("Autosave failed. %1"), mWriting.result()));
    });
}

Autosave::~Autosave()
{
    discard();
}

void Autosave::discard()
{
    mWriting.waitForFinished();
    mCopy.discard();
}

void Autosave::write()
{
    if (mWriting.isRunning())
        return mDelay.start();
    if (!mDocument.isModified())
        return discard();
    QSettings about(recoveryFile(mCopy.id, "ini"), QSettings::IniFormat);
    about.setValue("name", mDocument.name());
    about.setValue("path", mDocument.path());
    about.setValue("stamp", mDisk.stamp());
    about.sync();
    mWriting.setFuture(QtConcurrent::run([board = mDocument.base(), path = mCopy.copyPath()] {
        return saveScenario(board, path).error().message;
    }));
}
} // namespace hexmuster
