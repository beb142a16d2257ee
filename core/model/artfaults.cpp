#include "model/artfaults.h"

#include "base/text.h"

#include <QColorSpace>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QtEndian>

namespace hexmuster {
namespace {
/// What Qt's renderer leaves out, or paints black.
QStringList undrawnFeatures(const QByteArray &svg)
{
    static const QRegularExpression newerColor(
        R"(\b(rgba|hsla?)\(|(?<!url\()#([0-9a-f]{8}|[0-9a-f]{4})(?![\w-])(?!\s*[{,]))",
        QRegularExpression::CaseInsensitiveOption);
    const QHash<QString, QString> byElement{
        {"clipPath", Tr::tr("clipping")},   {"mask", Tr::tr("masks")},
        {"pattern", Tr::tr("patterns")},    {"filter", Tr::tr("filters")},
        {"marker", Tr::tr("arrowheads")},   {"symbol", Tr::tr("symbol elements")},
        {"svg", Tr::tr("nested SVG")},      {"textPath", Tr::tr("text on a path")},
        {"flowRoot", Tr::tr("flowed text")}};
    const QStringList colored{"fill", "stroke", "color", "stop-color", "style"};
    QStringList found;
    QXmlStreamReader xml(svg);
    QString element;
    for (; !xml.atEnd(); xml.readNext()) {
        bool hasNewerColor =
            xml.isCharacters() && element == "style" && newerColor.match(xml.text().toString()).hasMatch();
        if (xml.isStartElement()) {
            if (const bool isRoot = std::exchange(element, xml.name().toString()).isEmpty(); !isRoot)
                found.append(byElement.value(element));
            if (element == "image" && xml.attributes().hasAttribute("href") &&
                !xml.attributes().hasAttribute("http://www.w3.org/1999/xlink", "href"))
                found.append(Tr::tr("pictures without xlink:href"));
            for (const QString &name : colored)
                hasNewerColor |= newerColor.match(xml.attributes().value(name).toString()).hasMatch();
        }
        if (hasNewerColor)
            found.append(Tr::tr("colours written as rgba(), hsl() or #rrggbbaa"));
    }
    found.removeDuplicates();
    found.removeAll({});
    return found;
}

bool hasUnreadProfile(const Art &art)
{
    const QByteArray head = art.bytes.left(art.isJpeg() ? 1 << 20 : art.bytes.indexOf("IDAT"));
    return head.contains(art.isJpeg() ? "ICC_PROFILE" : "iCCP") && !decodeBitmap(art.bytes).colorSpace().isValid();
}
} // namespace

bool isCutOff(const Art &art)
{
    if (!art.isJpeg())
        return false;
    // The segments before the first scan are passed by their lengths, since one may hold a whole thumbnail.
    const QByteArray &bytes = art.bytes;
    qsizetype at = 2;
    while (at + 4 <= bytes.size() && bytes.at(at) == '\xff' && bytes.at(at + 1) != '\xda')
        at += bytes.at(at + 1) == '\xff' ? 1 : 2 + qFromBigEndian<quint16>(bytes.constData() + at + 2);
    return bytes.indexOf("\xff\xd9", at) < 0;
}

QStringList faultsOf(const Art &art)
{
    QStringList faults;
    if (const QStringList features = art.isSvg() ? undrawnFeatures(art.bytes) : QStringList(); !features.isEmpty())
        faults.append(
            fill(Tr::tr("uses what is not drawn (%1); save it as a PNG to keep that"), features.join("; ")));
    if (isCutOff(art))
        faults.append(Tr::tr("is cut off, and partly grey"));
    if (!art.isSvg() && hasUnreadProfile(art))
        faults.append(Tr::tr("has a colour profile that cannot be applied; convert it to sRGB"));
    return faults;
}
} // namespace hexmuster
