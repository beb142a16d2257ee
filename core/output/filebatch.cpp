#include "output/filebatch.h"

#include "base/text.h"
#include "file/exportfile.h"

#include <filesystem>

namespace hexmuster {
Status FileBatch::write(const QString &name, const std::function<Status(QIODevice &)> &write)
{
    const QString shown = QDir::toNativeSeparators(mFolder.filePath(name));
    if (!mStaging.isValid())
        return Error{fill(Tr::tr("Cannot write %1: %2."), shown, mStaging.errorString())};
    if (QFileInfo(mFolder.filePath(name)).isDir())
        return Error{fill(Tr::tr("Cannot write %1: it is a folder."), shown)};
    if (Status free = checkNotAScenario(mFolder.filePath(name)); !free)
        return free;
    mNames.append(name);
    return writeFile(mStaging.filePath(name), write);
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
            return Error{fill(Tr::tr("Cannot write %1: %2."), QDir::toNativeSeparators(paths.last()),
                              QString::fromStdString(fault.message()))};
    }
    return paths;
}
} // namespace hexmuster
