#include "document/diskwatch.h"

#include "base/files.h"
#include "base/sizelimits.h"

#include <QDir>
#include <QStandardPaths>

namespace hexmuster {
QString stampOf(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    return stampOfContent(file.size() <= limits::fileBytes ? file.readAll() : QByteArray());
}

DiskWatch::DiskWatch(QString path, QString stamp)
    : mPath(std::move(path)), mStamp(std::move(stamp)), mAnnounced(mStamp)
{
    // Other programs write a file in several steps.
    mPause.setSingleShot(true);
    mPause.setInterval(200);
    connect(&mPause, &QTimer::timeout, this, &DiskWatch::check);
    connect(&mWatcher, &QFileSystemWatcher::fileChanged, &mPause, qOverload<>(&QTimer::start));
    connect(&mWatcher, &QFileSystemWatcher::directoryChanged, &mPause, qOverload<>(&QTimer::start));
    claimFile();
}

void DiskWatch::follow(const QString &path)
{
    mPath = path;
    setStamp(stampOf(path));
    claimFile();
    if (std::exchange(mIsMissing, false))
        emit missingChanged();
}

void DiskWatch::claimFile()
{
    if (mPath.isEmpty())
        return;
    if (!mWatcher.files().isEmpty())
        mWatcher.removePaths(mWatcher.files());
    mWatcher.addPath(mPath);
    // Not beside the file, where it would litter the user's folder and their repository.
    const QDir locks(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/locks");
    locks.mkpath(".");
    mLock = std::make_unique<QLockFile>(locks.filePath(keyFor(QFileInfo(mPath).canonicalFilePath())));
    mLock->setStaleLockTime(0);
    mLock->tryLock(0);
}

bool DiskWatch::isChanged() const
{
    const QString current = stampOf(mPath);
    return !current.isEmpty() && current != mStamp;
}

void DiskWatch::check()
{
    if (mPath.isEmpty())
        return;
    const QString current = stampOf(mPath);
    if (std::exchange(mIsMissing, current.isEmpty()) != current.isEmpty())
        emit missingChanged();
    // Its folder tells when it is back.
    if (!mWatcher.directories().isEmpty())
        mWatcher.removePaths(mWatcher.directories());
    if (current.isEmpty()) {
        if (const QDir folder = QFileInfo(mPath).dir(); folder.exists())
            mWatcher.addPath(folder.path());
        return;
    }
    // A file that was replaced is no longer watched.
    if (mWatcher.files().isEmpty())
        mWatcher.addPath(mPath);
    if (std::exchange(mAnnounced, current) != current && current != mStamp)
        emit changedOnDisk();
}
} // namespace hexmuster
