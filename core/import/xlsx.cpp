#include "base/replace.h"
#include "base/sizelimits.h"
#include "base/text.h"
#include "import/numberformat.h"
#include "import/workbookparts.h"

#include <QDate>
#include <QDir>
#include <QRegularExpression>

namespace hexmuster {

namespace {
/// As many as a spreadsheet has room for.
constexpr int mostStyles = 65'536;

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

bool isTrue(QStringView value)
{
    return value == u"1" || value == u"true";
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
            QString link; ///< Empty for the sheet of a macro, which has no cells.
        };
        QList<Listed> sheets;
        mParts.read(book, [&](QXmlStreamReader &xml, QStringView name) {
            const QXmlStreamAttributes about = xml.attributes();
            if (name == u"sheet" && sheets.size() <= limits::sheets)
                sheets.append({unescaped(attributeOf(about, u"name").toString()),
                               attributeOf(about, u"state").endsWith(u"idden"),
                               attributeOf(about, u"id").toString()});
            else if (name == u"workbookPr")
                mCountsFrom1904 = isTrue(attributeOf(about, u"date1904"));
            else if (name == u"calcPr")
                mAwaitsCalculation = isTrue(attributeOf(about, u"fullCalcOnLoad"));
        });
        if (mParts.has(links.value("sharedStrings")))
            mParts.read(links.value("sharedStrings"), [&](QXmlStreamReader &xml, QStringView name) {
                if (name == u"si" && qint64(mStrings.size()) <= limits::csvCells)
                    mStrings.append(richText(xml));
            });
        if (mParts.has(links.value("styles")))
            readStyles(links.value("styles"));
        for (const auto &[name, isHidden, link] : std::as_const(sheets)) {
            mParts.addSheet(name, isHidden);
            if (!link.isEmpty())
                readCells(links.value('#' + link));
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
        QHash<int, NumberFormat> formats;
        mParts.read(part, [&](QXmlStreamReader &xml, QStringView name) {
            const QXmlStreamAttributes about = xml.attributes();
            if (name == u"cellStyleXfs" || name == u"dxfs")
                xml.skipCurrentElement();
            else if (name == u"numFmt" && formats.size() < mostStyles)
                formats.insert(attributeOf(about, u"numFmtId").toInt(),
                               NumberFormat(attributeOf(about, u"formatCode").toString()));
            else if (name == u"xf" && mStyles.size() < mostStyles)
                mStyles.append(formatWithId(formats, attributeOf(about, u"numFmtId").toInt()));
        });
    }

    static NumberFormat formatWithId(QHash<int, NumberFormat> &formats, int id)
    {
        if (!formats.contains(id))
            formats.insert(id, NumberFormat::builtIn(id));
        return formats.value(id);
    }

    void readCells(const QString &part)
    {
        int row = 0;
        int column = 0;
        bool isHidden = false;
        mParts.read(part, [&](QXmlStreamReader &xml, QStringView name) {
            if (name == u"c") {
                const QXmlStreamAttributes about = xml.attributes();
                const QStringView address = attributeOf(about, u"r");
                if (!address.isEmpty())
                    std::tie(row, column) = placeOf(address);
                readCell(xml, row, column, attributeOf(about, u"t"),
                         mStyles.value(attributeOf(about, u"s").toInt()));
                column = qMin(column, mostSheetColumns) + 1;
                if (isHidden)
                    mParts.hideRow(row);
            } else if (name == u"row") {
                const int given = attributeOf(xml.attributes(), u"r").toInt();
                row = given > 0 ? given : qMin(row, mostSheetRows) + 1;
                isHidden = isTrue(attributeOf(xml.attributes(), u"hidden"));
                column = 0;
            } else if (name == u"mergeCell") {
                const QString range = attributeOf(xml.attributes(), u"ref").toString();
                const auto [firstRow, firstColumn] = placeOf(range.section(':', 0, 0));
                mParts.merge(firstColumn, firstRow, placeOf(range.section(':', 1)).first);
            }
        });
    }

    void readCell(QXmlStreamReader &xml, int row, int column, QStringView type, const NumberFormat &format)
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
        // A program that cannot calculate stores 0, and asks the spreadsheet to do it.
        if (hasFormula && (!stored || (value.isEmpty() && type != u"str") || (mAwaitsCalculation && value == "0")))
            return mParts.putUncalculated(row, column);
        if (type == u"e")
            return mParts.putError(row, column, value);
        if (type == u"s" && !value.isEmpty() && value.toUInt() >= quint64(mStrings.size()))
            return mParts.failAsDamaged();
        if (value.isEmpty())
            return;
        if (type == u"s")
            mParts.put(row, column, mStrings.value(value.toUInt()));
        else if (type == u"str" || type == u"inlineStr")
            mParts.put(row, column, type == u"str" ? unescaped(value) : value);
        else if (type == u"b")
            mParts.put(row, column, value == "0" || value == "false" ? "FALSE" : "TRUE");
        else if (type == u"d")
            putMoment(row, column, value, format);
        else
            putNumber(row, column, value, format);
    }

    /// Invalid beyond the years that a spreadsheet shows.
    QDateTime momentOf(double days) const
    {
        if (!(days > -693'594 && days < 2'958'466))
            return {};
        // Excel counts a 29 February 1900, and other programs count back from what follows it.
        const bool isBeforeLeap = days >= 1 && days < 60;
        const QDate epoch = mCountsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, isBeforeLeap ? 31 : 30);
        return epoch.startOfDay(Qt::UTC).addSecs(qRound64(days * 86'400));
    }

    void putNumber(int row, int column, const QString &value, const NumberFormat &format)
    {
        const QString general = numberText(value);
        if (format.isGeneral())
            return mParts.put(row, column, general);
        const double number = value.toDouble();
        const QDateTime moment = format.showsDay() || format.showsTime() ? momentOf(number) : QDateTime();
        StoredValue stored{general};
        if (moment.isValid())
            stored = {number >= 0 && number < 1 ? timeOfDay(number) : momentText(moment), !format.showsTime()};
        mParts.putFormatted(row, column, format.show(number, general, moment), stored);
    }

    /// The strict form writes dates and times out.
    void putMoment(int row, int column, const QString &value, const NumberFormat &format)
    {
        if (!value.contains('-'))
            return mParts.put(row, column, value.section('T', -1).left(5));
        const QDateTime moment(QDate::fromString(value.left(10), Qt::ISODate),
                               QTime::fromString(value.mid(11, 8), Qt::ISODate), Qt::UTC);
        const QString plain = moment.isValid() ? momentText(moment) : value;
        const bool isFormatted = format.showsDay() || format.showsTime();
        mParts.putFormatted(row, column, isFormatted ? format.show(0, plain, moment) : plain,
                            {plain, !plain.contains(':')});
    }

    WorkbookParts &mParts;
    QStringList mStrings;
    QList<NumberFormat> mStyles;
    bool mCountsFrom1904 = false;
    bool mAwaitsCalculation = false;
};
} // namespace

void readXlsx(WorkbookParts &parts)
{
    XlsxReader(parts).read();
}

} // namespace hexmuster
