#pragma once

#include "document/diskwatch.h"

#include <QDateTime>
#include <QFutureWatcher>

namespace hexmuster {
/// Unsaved work that a crash left behind.
struct Recovery {
    QString id;
    QString name;
    QString path;  ///< Of its own file; empty if it was never saved.
    QString stamp; ///< Of that file.
    QDateTime time;

    QString copyPath() const;
    void discard() const;
};

/// The newest first, less those of windows that are still open.
QList<Recovery> recoveries();

/// Keeps a copy of a document for as long as it has unsaved changes. The user's own file is never touched.
class Autosave : public QObject {
public:
    /// With the id of a recovered copy, it takes that copy over.
    Autosave(Document &document, const DiskWatch &disk, const QString &id = {});
    ~Autosave() override;

private:
    void write();
    void discard();

    Document &mDocument;
    const DiskWatch &mDisk;
    Recovery mCopy;
    QLockFile mLock;
    QTimer mDelay;
    QFutureWatcher<QString> mWriting; ///< Yields the error, if there is one.
};
} // namespace hexmuster
