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
    QString suffix = "muster";

    QString copyPath() const;
    void discard() const;
};

/// The newest first, less those of windows that are still open.
QList<Recovery> recoveries();

/// Keeps a copy of a document or a battle for as long as it has unsaved changes. The user's own file is never
/// touched.
class Autosave : public QObject {
public:
    /// What there is to keep.
    struct Work {
        Recovery about;
        std::function<Status(const QString &path)> write; ///< Runs on another thread.
    };

    /// With the id of a recovered copy, it takes that copy over. The document reports a failure.
    Autosave(Document &document, const DiskWatch &disk, const QString &id = {});
    /// `unsavedWork` gives nothing while all is saved.
    Autosave(Document &document, const Recovery &copy, const std::function<std::optional<Work>()> &unsavedWork);
    ~Autosave() override;

    void schedule();
    void discard();

private:
    void write();

    std::function<std::optional<Work>()> mUnsavedWork;
    Recovery mCopy;
    QLockFile mLock;
    QTimer mDelay;
    QFutureWatcher<QString> mWriting; ///< Yields the error, if there is one.
};
} // namespace hexmuster
