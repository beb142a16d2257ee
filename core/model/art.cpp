#include "model/art.h"

#include "base/files.h"
#include "base/sizelimits.h"
#include "base/text.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QFileInfo>
#include <QImageReader>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace hexmuster {
namespace {
bool isBitmap(const QByteArray &bytes)
{
    return bytes.startsWith("\x89PNG") || bytes.startsWith("\xff\xd8\xff");
}

Error notAPicture()
{
    return {Tr::tr("This is not an SVG, PNG or JPEG picture, or it is damaged.")};
}

Status checkBitmap(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    const QSize size = isBitmap(bytes) ? reader.size() : QSize();
    if (qint64(size.width()) * size.height() > limits::imagePixels)
        return Error{fill(Tr::tr("The picture has more than the limit of %1 megapixels."),
                          limits::imagePixels / 1'000'000)};
    return size.isEmpty() || reader.read().isNull() ? notAPicture() : Status(Done{});
}

/// Qt's renderer would read any local file that an SVG names, so each reference is looked at first.
Status checkSvg(const QByteArray &bytes)
{
    const Error refersOutside{Tr::tr(
        "The SVG refers to something outside itself. Embed its pictures and styles, and save it as plain SVG.")};
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.processingInstructionTarget() == u"xml-stylesheet" || !xml.entityDeclarations().isEmpty())
            return refersOutside;
        for (const QXmlStreamAttribute &attribute : xml.attributes()) {
            const QStringView target = attribute.value().trimmed();
            if (attribute.name() != u"href" || xml.name() == u"a" ||
                (xml.name() != u"image" && target.startsWith('#')))
                continue;
            const qsizetype data = target.lastIndexOf(u"base64,");
            if (!target.startsWith(u"data:") || data < 0)
                return refersOutside;
            if (Status inner = checkBitmap(QByteArray::fromBase64(target.mid(data + 7).toLatin1())); !inner)
                return inner;
        }
    }
    return xml.hasError() || QSvgRenderer(bytes).viewBoxF().isEmpty() ? notAPicture() : Status(Done{});
}
} // namespace

QString Art::id() const
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16));
}

bool Art::isSvg() const
{
    return !isBitmap(bytes);
}

Status checkArt(const Art &art)
{
    if (art.bytes.size() > limits::imageBytes)
        return Error{
            fill(Tr::tr("The picture is larger than the limit of %1 MB."), limits::imageBytes / limits::megabyte)};
    return art.isSvg() ? checkSvg(art.bytes) : checkBitmap(art.bytes);
}

Result<Art> readArt(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, limits::imageBytes);
    if (!bytes)
        return bytes.error();
    Art art{QFileInfo(path).completeBaseName(), *bytes};
    const Status sound = checkArt(art);
    return sound ? Result<Art>(art) : inFile(path, sound.error());
}
} // namespace hexmuster
