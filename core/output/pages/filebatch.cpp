#include "output/pages/filebatch.h"

#include "base/text.h"
#include "file/exportfile.h"
#include "output/pages/pages.h"

#include <QDateTime>

#include <filesystem>

namespace hexmuster {
namespace {
constexpr QLatin1String stagingPrefix(".hexmuster-");
constexpr QLatin1String stagingLock(".lock");

void removeAbandoned(const QDir &folder)
{
    for (const QFileInfo &entry :
         folder.entryInfoList({stagingPrefix + "??????"}, QDir::Dirs | QDir::Hidden | QDir::NoSymLinks)) {
        QDir staging(entry.filePath());
        // Another program may have made its folder, and be about to lock it.
        if (!staging.exists(stagingLock) && entry.lastModified().secsTo(QDateTime::currentDateTime()) < 3600)
            continue;
        QLockFile lock(staging.filePath(stagingLock));
        lock.setStaleLockTime(0);
        if (lock.tryLock(0)) {
            lock.unlock();
            staging.removeRecursively();
        }
    }
}
} // namespace

FileBatch::FileBatch(const QString &folder, Folder policy)
    : mFolder(folder), mMadeFolder(policy == Folder::MadeIfMissing && QDir().mkdir(folder)),
      mStaging(mFolder.filePath(stagingPrefix + "XXXXXX")),
      mLock(mStaging.isValid() ? mStaging.filePath(stagingLock) : QString())
{
    if (mStaging.isValid() && mLock.tryLock(0))
        removeAbandoned(mFolder);
}

FileBatch::~FileBatch()
{
    mLock.unlock();
    mStaging.remove();
    // This removes the folder only if it is still empty.
    if (mMadeFolder)
        QDir().rmdir(mFolder.path());
}

Status FileBatch::write(const QString &name, const std::function<Status(QIODevice &)> &write)
{
    const QString target = mFolder.filePath(name);
    if (DeferredInterruption::isPending())
        return cancelled();
    if (!mStaging.isValid())
        return cannotWrite(target, mStaging.errorString());
    if (QFileInfo(target).isDir())
        return Error{fill(Tr::tr("Cannot write %1: it is a folder."), QDir::toNativeSeparators(target)),
                     ErrorKind::FileAccess};
    if (Status free = checkNotAScenario(target); !free)
        return free;
    mNames.append(name);
    return writeFile(mStaging.filePath(name), write, target);
}

Result<QStringList> FileBatch::commit()
{
    QStringList paths;
    for (const QString &name : std::as_const(mNames)) {
        paths.append(QDir::cleanPath(mFolder.filePath(name)));
        // Unlike QFile::rename(), this replaces an old file in one step.
        std::error_code fault;
        std::filesystem::rename(mStaging.filePath(name).toStdU16String(), paths.last().toStdU16String(), fault);
        if (fault)
            return cannotWrite(paths.last(), QString::fromStdString(fault.message()));
    }
    return paths;
}
} // namespace hexmuster
