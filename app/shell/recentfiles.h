#pragma once
#include <QStringList>

namespace hexmuster {
/// The newest first, less those that are gone.
QStringList recentFiles();
void rememberFile(const QString &path);
} // namespace hexmuster
