#pragma once
#include "base/result.h"

#include <QTemporaryDir>

#include <functional>

namespace hexmuster {
/// Several files that appear in a folder together, or not at all.
class FileBatch {
public:
    explicit FileBatch(const QString &folder) : mFolder(folder), mStaging(mFolder.filePath(".hexmuster-XXXXXX")) {}

    Status write(const QString &name, const std::function<Status(QIODevice &)> &write);
    /// Returns their paths.
    Result<QStringList> commit();

private:
    QDir mFolder;
    QTemporaryDir mStaging;
    QStringList mNames;
};
} // namespace hexmuster
