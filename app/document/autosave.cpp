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
    return recoveryFile(id, suffix);
}

void Recovery::discard() const
{
    QFile::remove(copyPath());
    QFile::remove(recoveryFile(id, "ini"));
}

QList<Recovery> recoveries()
{
    QList<Recovery> found;
    for (const QFileInfo &copy :
         recoveryFolder().entryInfoList({"*.muster", "*.battle"}, QDir::Files, QDir::Time)) {
        QLockFile lock(recoveryFile(copy.baseName(), "lock"));
        lock.setStaleLockTime(0);
        const QSettings about(recoveryFile(copy.baseName(), "ini"), QSettings::IniFormat);
        if (lock.tryLock(0))
            found.append({copy.baseName(), about.value("name").toString(), about.value("path").toString(),
                          about.value("stamp").toString(), copy.lastModified(), copy.suffix()});
    }
    return found;
}

Autosave::Autosave(Document &document, const DiskWatch &disk, const QString &id)
    : Autosave(document, {id}, [&document, &disk]() -> std::optional<Work> {
          if (!document.isModified())
              return std::nullopt;
          return Work{
              {{}, document.name(), document.path(), disk.stamp()},
              [board = document.baseWithDraft()](const QString &path) { return saveScenario(board, path); }};
      })
{
    connect(&document, &Document::changed, this, &Autosave::schedule);
    connect(&document, &Document::draftChanged, this, &Autosave::schedule);
    connect(&document, &Document::fileMissingChanged, this, &Autosave::schedule);
    connect(&document, &Document::saved, this, &Autosave::discard);
}

Autosave::Autosave(Document &document, const Recovery &copy,
                   const std::function<std::optional<Work>()> &unsavedWork)
    : mUnsavedWork(unsavedWork),
      mCopy{.id = copy.id.isEmpty() ? QUuid::createUuid().toString(QUuid::Id128) : copy.id, .suffix = copy.suffix},
      mLock(recoveryFile(mCopy.id, "lock"))
{
    recoveryFolder().mkpath(".");
    mLock.setStaleLockTime(0);
    mLock.tryLock(0);
    mDelay.setSingleShot(true);
    mDelay.setInterval(autosaveDelayMs);
    connect(&mDelay, &QTimer::timeout, this, &Autosave::write);
    connect(&mWriting, &QFutureWatcherBase::finished, this, [this, &document] {
        if (!mWriting.result().isEmpty())
            emit document.statusMessage(fill(Tr::tr("Autosave failed. %1"), mWriting.result()));
    });
}

void Autosave::schedule()
{
    // Not started again, or steady work would put it off for ever.
    if (!mDelay.isActive())
        mDelay.start();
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
    const std::optional<Work> work = mUnsavedWork();
    if (!work)
        return discard();
    QSettings about(recoveryFile(mCopy.id, "ini"), QSettings::IniFormat);
    about.setValue("name", work->about.name);
    about.setValue("path", work->about.path);
    about.setValue("stamp", work->about.stamp);
    about.sync();
    mWriting.setFuture(
        QtConcurrent::run([write = work->write, path = mCopy.copyPath()] { return write(path).error().message; }));
}
} // namespace hexmuster
