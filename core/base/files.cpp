#include "base/files.h"

#include "base/sizelimits.h"
#include "base/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QSaveFile>

#include <csignal>

namespace hexmuster {
namespace {
/// When the disk fills up during a large write, Qt takes the part that fitted for the whole, and its next call
/// forgets the cause.
template <class File>
class WholeFile : public File {
public:
    using File::File;

    QString firstFault;

    /// Returns whether all is written.
    bool finish()
    {
        // Qt 6.4's commit() does not notice when its own last flush fails.
        if (firstFault.isEmpty() && !this->flush())
            noteFault();
        if constexpr (std::is_same_v<File, QSaveFile>)
            return firstFault.isEmpty() && this->commit();
        return firstFault.isEmpty();
    }

protected:
    qint64 writeData(const char *data, qint64 size) override
    {
        for (qint64 done = 0; done < size && firstFault.isEmpty();) {
            const qint64 written = File::writeData(data + done, size - done);
            if (written <= 0)
                noteFault();
            done += written;
        }
        return firstFault.isEmpty() ? size : -1;
    }

private:
    void noteFault()
    {
        // A flush that wrote a part gives no cause. The next one writes nothing, and does.
        this->flush();
        firstFault = this->errorString();
    }
};

/// Windows ends its reasons with a full stop, and so do the sentences that quote them.
QString asClause(const QString &cause)
{
    return cause.endsWith('.') ? cause.chopped(1) : cause;
}

template <class File>
Status writeWhole(const QString &path, const std::function<Status(QIODevice &)> &write, const QString &shownPath)
{
    WholeFile<File> file(path);
    if (file.open(QIODevice::WriteOnly)) {
        Status written = write(file);
        if (!written && file.firstFault.isEmpty())
            return written;
        if (file.finish())
            return Done{};
    }
    return cannotWrite(shownPath, file.firstFault.isEmpty() ? file.errorString() : file.firstFault);
}
} // namespace

Result<QByteArray> readFile(const QString &path, qint64 mostBytes)
{
    QFile file(path);
    const QString name = QDir::toNativeSeparators(path);
    if (QFileInfo(path).isDir())
        return Error{fill(Tr::tr("Cannot read %1: it is a folder."), name), ErrorKind::FileAccess};
    if (!file.open(QIODevice::ReadOnly))
        return Error{fill(Tr::tr("Cannot read %1: %2."), name, asClause(file.errorString())),
                     ErrorKind::FileAccess};

    // In pieces, since a pipe does not tell its size.
    QByteArray bytes;
    while (qMax(file.size(), bytes.size()) <= mostBytes) {
        const QByteArray piece = file.read(limits::megabyte);
        if (file.error() != QFile::NoError)
            return Error{fill(Tr::tr("Cannot read %1: %2."), name, asClause(file.errorString())),
                         ErrorKind::FileAccess};
        if (piece.isEmpty())
            return bytes;
        bytes += piece;
    }
    return Error{fill(Tr::tr("%1 is larger than the limit of %2 MB."), name, mostBytes / limits::megabyte),
                 ErrorKind::PastLimit};
}

QString stampOfContent(const QByteArray &bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex());
}

QByteArray readResource(const QString &path)
{
    QFile file(":/" + path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Error cannotWrite(const QString &path, const QString &cause)
{
    return {fill(Tr::tr("Cannot write %1: %2."), QDir::toNativeSeparators(path), asClause(cause)),
            ErrorKind::FileAccess};
}

Status writeFile(const QString &path, const std::function<Status(QIODevice &)> &write, const QString &shownPath)
{
    return writeWhole<QSaveFile>(path, write, shownPath.isEmpty() ? path : shownPath);
}

Status writeTemporaryFile(const QString &path, const std::function<Status(QIODevice &)> &write)
{
    return writeWhole<QFile>(path, write, QDir::tempPath());
}

Status writeFile(const QString &path, const QByteArray &bytes)
{
    return writeFile(path, [&](QIODevice &file) -> Status {
        file.write(bytes);
        return Done{};
    });
}

Error inFile(const QString &path, const Error &error)
{
    return {QDir::toNativeSeparators(path) + ": " + error.message, error.kind};
}

void surviveFileSizeLimit()
{
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}
} // namespace hexmuster
