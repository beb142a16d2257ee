#include "base/replace.h"
#include "base/sizelimits.h"
#include "base/text.h"
#include "import/workbookparts.h"

#include <QDate>
#include <QDir>
#include <QRegularExpression>

namespace hexmuster {

namespace {
enum class NumberStyle { Plain, Time, Date };

NumberStyle styleOfFormat(QString code)
{
    static const QRegularExpression literal(R"("[^"]*"|\\.|[_*].|\[(?![hms]+\])[^\]]*\]|general)",
                                            QRegularExpression::CaseInsensitiveOption);
    code = code.left(200).remove(literal).toLower();
    return code.contains('d') || code.contains('y') ? NumberStyle::Date
           : code.contains('h')                     ? NumberStyle::Time
                                                    : NumberStyle::Plain;
}

/// Characters that XML cannot hold are written as _x000D_.
QString unescaped(const QString &text)
{
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x"))
        return text;
    return replaceEach(text, escape, [](const QRegularExpressionMatch &match) {
        return QChar(match.capturedView(1).toUShort(nullptr, 16));
    });
}

/// The runs of a shared or an inline string, without their readings.
QString richText(QXmlStreamReader &xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        const QXmlStreamReader::TokenType token = xml.readNext();
        const QStringView name =
            token == QXmlStreamReader::StartElement ? localName(xml.qualifiedName()) : QStringView();
        if (name == u"t")
            text += xml.readElementText(QXmlStreamReader::SkipChildElements);
        else if (name == u"rPh")
            xml.skipCurrentElement();
        else
            depth += int(token == QXmlStreamReader::StartElement) - int(token == QXmlStreamReader::EndElement);
    }
    return unescaped(text);
}

/// The row and the column of "B7".
std::pair<int, int> placeOf(QStringView address)
{
    int column = 0;
    qsizetype letters = 0;
    for (; letters < qMin<qsizetype>(address.size(), 4) && address.at(letters).isLetter(); ++letters)
        column = 26 * column + address.at(letters).toUpper().toLatin1() - 'A' + 1;
    return {address.sliced(letters).toInt(), column - 1};
}

class XlsxReader {
public:
    explicit XlsxReader(WorkbookParts &parts) : mParts(parts) {}

    void read()
    {
        const QString book = linksOf({}).value("officeDocument");
        const QHash<QString, QString> links = linksOf(book);
        struct Listed {
            QString name;
            bool isHidden = false;
            QString part;
        };
        QList<Listed> sheets;
        mParts.read(book, [&](QXmlStreamReader &xml, QStringView name) {
            const QXmlStreamAttributes about = xml.attributes();
            if (name == u"sheet" && sheets.size() <= limits::sheets)
                sheets.append({unescaped(attributeOf(about, u"name").toString()),
                               attributeOf(about, u"state").endsWith(u"idden"),
                               links.value('#' + attributeOf(about, u"id").toString())});
            else if (name == u"workbookPr" &&
                     (attributeOf(about, u"date1904") == u"1" || attributeOf(about, u"date1904") == u"true"))
                mEpoch = {1904, 1, 1};
        });
        if (mParts.has(links.value("sharedStrings")))
            mParts.read(links.value("sharedStrings"), [&](QXmlStreamReader &xml, QStringView name) {
                if (name == u"si" && qint64(mStrings.size()) <= limits::csvCells)
                    mStrings.append(richText(xml));
            });
        if (mParts.has(links.value("styles")))
            readStyles(links.value("styles"));
        for (const auto &[name, isHidden, part] : std::as_const(sheets)) {
            mParts.addSheet(name, isHidden);
            readCells(part);
        }
    }

private:
    /// The parts that one refers to, by the last word of their kind and by # and their id.
    QHash<QString, QString> linksOf(const QString &part)
    {
        const QString folder = part.left(part.lastIndexOf('/') + 1);
        QHash<QString, QString> links;
        if (const QString list = folder + "_rels/" + part.mid(folder.size()) + ".rels"; mParts.has(list))
            mParts.read(list, [&](QXmlStreamReader &xml, QStringView) {
                const QXmlStreamAttributes about = xml.attributes();
                const QString target = attributeOf(about, u"Target").toString();
                const QString path = QDir::cleanPath(target.startsWith('/') ? target.mid(1) : folder + target);
                links.insert(attributeOf(about, u"Type").toString().section('/', -1), path);
                links.insert('#' + attributeOf(about, u"Id").toString(), path);
            });
        return links;
    }

    void readStyles(const QString &part)
    {
        // The formats that every workbook has without listing them.
        QHash<int, NumberStyle> formats{{14, NumberStyle::Date}, {15, NumberStyle::Date}, {16, NumberStyle::Date},
                                        {17, NumberStyle::Date}, {18, NumberStyle::Time}, {19, NumberStyle::Time},
                                        {20, NumberStyle::Time}, {21, NumberStyle::Time}, {22, NumberStyle::Date},
                                        {46, NumberStyle::Time}};
        mParts.read(part, [&](QXmlStreamReader &xml, QStringView name) {
            const QXmlStreamAttributes about = xml.attributes();
            if (name == u"cellStyleXfs" || name == u"dxfs")
                xml.skipCurrentElement();
            else if (name == u"numFmt")
                formats.insert(attributeOf(about, u"numFmtId").toInt(),
                               styleOfFormat(attributeOf(about, u"formatCode").toString()));
            else if (name == u"xf")
                mStyles.append(formats.value(attributeOf(about, u"numFmtId").toInt()));
        });
    }

    void readCells(const QString &part)
    {
        int row = 0;
        int column = 0;
        mParts.read(part, [&](QXmlStreamReader &xml, QStringView name) {
            if (name == u"c") {
                const QXmlStreamAttributes about = xml.attributes();
                const QStringView address = attributeOf(about, u"r");
                if (!address.isEmpty())
                    std::tie(row, column) = placeOf(address);
                readCell(xml, row, column, attributeOf(about, u"t"),
                         mStyles.value(attributeOf(about, u"s").toInt()));
                column = qMin(column, mostSheetColumns) + 1;
            } else if (name == u"row") {
                const int given = attributeOf(xml.attributes(), u"r").toInt();
                row = given > 0 ? given : qMin(row, mostSheetRows) + 1;
                column = 0;
            } else if (name == u"mergeCell") {
                const QString range = attributeOf(xml.attributes(), u"ref").toString();
                const auto [firstRow, firstColumn] = placeOf(range.section(':', 0, 0));
                mParts.merge(firstColumn, firstRow, placeOf(range.section(':', 1)).first);
            }
        });
    }

    void readCell(QXmlStreamReader &xml, int row, int column, QStringView type, NumberStyle style)
    {
        std::optional<QString> stored;
        bool hasFormula = false;
        while (xml.readNextStartElement()) {
            const QStringView name = localName(xml.qualifiedName());
            hasFormula = hasFormula || name == u"f";
            if (name == u"v")
                stored = xml.readElementText(QXmlStreamReader::SkipChildElements);
            else if (name == u"is")
                stored = richText(xml);
            else
                xml.skipCurrentElement();
        }
        const QString value = stored.value_or(QString());
        if (hasFormula && (!stored || (value.isEmpty() && type != u"str")))
            return mParts.putUncalculated(row, column);
        if (type == u"e")
            return mParts.putError(row, column, value);
        if (type == u"s" && !value.isEmpty() && value.toUInt() >= quint64(mStrings.size()))
            return mParts.failAsDamaged();
        if (!value.isEmpty())
            mParts.put(row, column, textOf(value, type, style));
    }

    QString textOf(const QString &value, QStringView type, NumberStyle style) const
    {
        if (type == u"s")
            return mStrings.value(value.toUInt());
        if (type == u"str" || type == u"inlineStr")
            return type == u"str" ? unescaped(value) : value;
        if (type == u"b")
            return value == "0" || value == "false" ? "FALSE" : "TRUE";
        if (type == u"d")
            return style == NumberStyle::Time || !value.contains('-') ? value.section('T', -1).left(5)
                                                                      : value.left(10);
        constexpr double lastDay = 3e6;
        const double days = style == NumberStyle::Plain ? -1 : value.toDouble();
        if (!(days >= 0 && days < lastDay))
            return numberText(value);
        return style == NumberStyle::Time || days < 1 ? timeOfDay(days)
                                                      : mEpoch.addDays(qint64(days)).toString(Qt::ISODate);
    }

    WorkbookParts &mParts;
    QStringList mStrings;
    QList<NumberStyle> mStyles;
    QDate mEpoch{1899, 12, 30};
};
} // namespace

void readXlsx(WorkbookParts &parts)
{
    XlsxReader(parts).read();
}

} // namespace hexmuster
