#pragma once
#include "base/result.h"

#include <QByteArray>

#include <functional>

class QIODevice;

namespace hexmuster {
/// Reads a whole file, unless it is larger than `mostBytes`.
Result<QByteArray> readFile(const QString &path, qint64 mostBytes);

/// Follows from a file's content alone, so that touching it is no change.
QString stampOfContent(const QByteArray &bytes);

/// Reads a file that is built into the program; empty if there is none of that name.
QByteArray readResource(const QString &path);

/// Replaces the file in one step, and only if `write` succeeds; otherwise the old file stays whole.
/// An error names `shownPath`, if there is one.
Status writeFile(const QString &path, const std::function<Status(QIODevice &)> &write,
                 const QString &shownPath = {});
Status writeFile(const QString &path, const QByteArray &bytes);
/// For a file in the temporary folder, which is not worth waiting for the disk.
Status writeTemporaryFile(const QString &path, const std::function<Status(QIODevice &)> &write);
Error cannotWrite(const QString &path, const QString &cause);
/// Makes a write past the system's limit on file sizes fail like any other, where it would end the program.
void surviveFileSizeLimit();

/// Puts the file's name in front of a message about its content.
Error inFile(const QString &path, const Error &error);
} // namespace hexmuster
