#include "shell/recentfiles.h"

#include <QFileInfo>
#include <QSettings>

namespace hexmuster {
QStringList recentFiles()
{
    QStringList paths = QSettings().value("recentFiles").toStringList();
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return paths;
}

void rememberFile(const QString &path)
{
    QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    paths.removeDuplicates();
    QSettings().setValue("recentFiles", paths.mid(0, 8));
}
} // namespace hexmuster
