#include "model/art.h"

#include "base/files.h"
#include "base/sizelimits.h"
#include "base/text.h"
#include "model/artfaults.h"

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
    const QSize size = isBitmap(bytes) ? QImageReader(&buffer).size() : QSize();
    if (qint64(size.width()) * size.height() > limits::imagePixels)
        return Error{
            fill(Tr::tr("The picture has more than the limit of %1 megapixels."), limits::imagePixels / 1'000'000),
            ErrorKind::PastLimit};
    return size.isEmpty() || decodeBitmap(bytes).isNull() ? notAPicture() : Status(Done{});
}

/// Illustrator names its namespaces and styles by entities. Those that are plain text, and cannot swell the
/// picture past its limit, are harmless.
bool areHarmless(const QXmlStreamEntityDeclarations &entities, const QByteArray &bytes)
{
    const qsizetype uses = entities.isEmpty() ? 0 : bytes.count('&');
    return std::ranges::all_of(entities, [&](const QXmlStreamEntityDeclaration &entity) {
        return entity.systemId().isEmpty() && entity.publicId().isEmpty() && !entity.value().contains(u'&') &&
               entity.value().size() * uses <= limits::imageBytes;
    });
}

/// Qt's renderer would read any local file that an SVG names, so each reference is looked at first.
Status checkSvg(const QByteArray &bytes)
{
    const Error refersOutside{Tr::tr(
        "The SVG refers to something outside itself. Embed its pictures and styles, and save it as plain SVG.")};
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.processingInstructionTarget() == u"xml-stylesheet" ||
            !areHarmless(xml.entityDeclarations(), bytes))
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

QImage decodeBitmap(QByteArray bytes)
{
    // A pixel may take eight bytes.
    [[maybe_unused]] static const bool isAllowed =
        (QImageReader::setAllocationLimit(int(8 * limits::imagePixels / limits::megabyte) + 1), true);
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    return reader.read();
}

QString Art::id() const
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16));
}

bool Art::isSvg() const
{
    return !isBitmap(bytes);
}

bool Art::isJpeg() const
{
    return bytes.startsWith("\xff\xd8\xff");
}

Status checkArt(const Art &art)
{
    if (art.bytes.size() > limits::imageBytes)
        return Error{
            fill(Tr::tr("The picture is larger than the limit of %1 MB."), limits::imageBytes / limits::megabyte),
            ErrorKind::PastLimit};
    return art.isSvg() ? checkSvg(art.bytes) : checkBitmap(art.bytes);
}

Result<Art> readArt(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, limits::imageBytes);
    if (!bytes)
        return bytes.error();
    Art art{QFileInfo(path).completeBaseName(), *bytes};
    const Status sound =
        isCutOff(art) ? Error{Tr::tr("The picture is cut off: the end of its file is missing.")} : checkArt(art);
    return sound ? Result<Art>(art) : inFile(path, sound.error());
}
} // namespace hexmuster
