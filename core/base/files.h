#pragma once
#include "base/result.h"

#include <QByteArray>

#include <functional>

class QIODevice;

namespace hexmuster {
/// Reads a whole file, unless it is larger than `mostBytes`.
Result<QByteArray> readFile(const QString &path, qint64 mostBytes);

/// Reads a file that is built into the program; empty if there is none of that name.
QByteArray readResource(const QString &path);

/// Replaces the file in one step, and only if `write` succeeds; otherwise the old file stays whole.
Status writeFile(const QString &path, const std::function<Status(QIODevice &)> &write);
Status writeFile(const QString &path, const QByteArray &bytes);

/// Puts the file's name in front of a message about its content.
Error inFile(const QString &path, const Error &error);
} // namespace hexmuster
