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

Error isAFolder(const QString &path)
{
    return {fill(Tr::tr("Cannot write %1: it is a folder."), QDir::toNativeSeparators(path)),
            ErrorKind::FileAccess};
}

/// Renamings that are taken back, last first, unless they are kept.
class Renamings {
public:
    Renamings() = default;
    Q_DISABLE_COPY_MOVE(Renamings)
    ~Renamings()
    {
        while (!mDone.isEmpty()) {
            const auto [from, to] = mDone.takeLast();
            rename(to, from);
        }
    }

    /// An error names `shownPath`.
    Status add(const QString &from, const QString &to, const QString &shownPath)
    {
        if (const std::error_code fault = rename(from, to))
            return cannotWrite(shownPath, QString::fromLocal8Bit(fault.message().c_str()));
        mDone.append({from, to});
        return Done{};
    }
    void keep() { mDone.clear(); }

private:
    /// QFile::rename() would copy a file that cannot be moved.
    static std::error_code rename(const QString &from, const QString &to)
    {
        std::error_code fault;
        std::filesystem::rename(from.toStdU16String(), to.toStdU16String(), fault);
        return fault;
    }

    QList<std::pair<QString, QString>> mDone;
};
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
        return isAFolder(target);
    if (Status free = checkNotAScenario(target); !free)
        return free;
    mNames.append(name);
    return writeFile(mStaging.filePath(name), write, target);
}

Result<QStringList> FileBatch::commit()
{
    // Windows moves no file that is open in a viewer, so the old files are kept until all the new are in place.
    Renamings renamings;
    QStringList paths;
    mNames.removeDuplicates();
    for (const QString &name : std::as_const(mNames)) {
        const QString path = QDir::cleanPath(mFolder.filePath(name));
        const QFileInfo old(path);
        if (old.isDir())
            return isAFolder(path);
        Status moved =
            old.exists() ? renamings.add(path, mStaging.filePath(fill(".old-%1", paths.size())), path) : Done{};
        if (moved)
            moved = renamings.add(mStaging.filePath(name), path, path);
        if (!moved)
            return moved.error();
        paths.append(path);
    }
    renamings.keep();
    return paths;
}
} // namespace hexmuster
