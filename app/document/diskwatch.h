#pragma once

#include "document/document.h"

#include <QFileSystemWatcher>
#include <QLockFile>
#include <QTimer>

namespace hexmuster {
/// Of the file's content. Empty if it cannot be read.
QString stampOf(const QString &path);

/// Notices when another program changes or removes a document's file, or another window has it open.
class DiskWatch : public QObject {
    Q_OBJECT
public:
    /// `stamp` is of the file as the document read it.
    DiskWatch(Document &document, QString stamp);

    QString stamp() const { return mStamp; }
    void setStamp(const QString &stamp) { mStamp = mAnnounced = stamp; }
    /// Whether a save would overwrite something that the document has not seen.
    bool isChanged() const;
    bool isOpenElsewhere() const { return mLock && mLock->error() == QLockFile::LockFailedError; }
    /// Emits changedOnDisk() once for each change.
    void check();

signals:
    void changedOnDisk();

private:
    void claimFile();

    Document &mDocument;
    QString mStamp;
    QString mAnnounced;
    QFileSystemWatcher mWatcher;
    QTimer mPause;
    std::unique_ptr<QLockFile> mLock;
};
} // namespace hexmuster
