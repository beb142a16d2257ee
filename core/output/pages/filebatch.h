#pragma once

#include "base/interruption.h"
#include "base/result.h"

#include <QDir>
#include <QLockFile>
#include <QTemporaryDir>

#include <functional>

namespace hexmuster {
/// Several files that appear in a folder together, or not at all. They wait in a hidden folder, which goes when
/// the work fails or is interrupted. One that a killed program left is removed by the next batch there.
class FileBatch {
public:
    enum class Folder { MustExist, MadeIfMissing };

    explicit FileBatch(const QString &folder, Folder policy = Folder::MustExist);
    ~FileBatch();
    Q_DISABLE_COPY_MOVE(FileBatch)

    Status write(const QString &name, const std::function<Status(QIODevice &)> &write);
    /// Returns their paths.
    Result<QStringList> commit();

private:
    DeferredInterruption mDeferral; ///< First, so that it goes last.
    QDir mFolder;
    bool mMadeFolder;
    QTemporaryDir mStaging;
    QLockFile mLock;
    QStringList mNames;
};
} // namespace hexmuster
