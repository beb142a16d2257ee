#pragma once

#include "document/document.h"

#include <QFileSystemWatcher>
#include <QLockFile>
#include <QTimer>

namespace hexmuster {
/// Of the file's content. Empty if it cannot be read.
QString stampOf(const QString &path);

/// Notices when another program changes or removes an open file, or another window has it open.
class DiskWatch : public QObject {
    Q_OBJECT
public:
    /// `path` is empty for work that has never been saved. `stamp` is of the file as it was read.
    DiskWatch(QString path, QString stamp);

    /// The work has just been saved there.
    void follow(const QString &path);
    bool isMissing() const { return mIsMissing; }
    QString stamp() const { return mStamp; }
    void setStamp(const QString &stamp) { mStamp = mAnnounced = stamp; }
    /// Whether a save would overwrite something that the window has not seen.
    bool isChanged() const;
    bool isOpenElsewhere() const { return mLock && mLock->error() == QLockFile::LockFailedError; }
    /// Emits changedOnDisk() once for each change.
    void check();

signals:
    void changedOnDisk();
    void missingChanged();

private:
    void claimFile();

    QString mPath;
    bool mIsMissing = false;
    QString mStamp;
    QString mAnnounced;
    QFileSystemWatcher mWatcher;
    QTimer mPause;
    std::unique_ptr<QLockFile> mLock;
};
} // namespace hexmuster
