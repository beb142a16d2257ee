#include "import/workbookparts.h"

#include <QRegularExpression>
#include <QSet>

namespace hexmuster {

namespace {
/// A cell's paragraphs, without its comment or its drawings. Null if it has none.
QString paragraphsOf(QXmlStreamReader &xml)
{
    constexpr int mostSpaces = 20;
    QString text;
    bool isFirst = true;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        const QXmlStreamReader::TokenType token = xml.readNext();
        if (token == QXmlStreamReader::Characters && depth > 1)
            text += xml.text();
        depth -= int(token == QXmlStreamReader::EndElement);
        if (token != QXmlStreamReader::StartElement)
            continue;
        const QStringView name = localName(xml.qualifiedName());
        const bool isParagraph = name == u"p" || name == u"h";
        if (name == u"annotation" || (depth == 1 && !isParagraph)) {
            xml.skipCurrentElement();
            continue;
        }
        ++depth;
        if (isParagraph && std::exchange(isFirst, false))
            text = "";
        else if (isParagraph || name == u"line-break")
            text += '\n';
        else if (name == u"tab")
            text += '\t';
        else if (name == u"s")
            text += QString(qBound(1, attributeOf(xml.attributes(), u"c").toInt(), mostSpaces), u' ');
    }
    return text;
}

class OdsReader {
public:
    explicit OdsReader(WorkbookParts &parts) : mParts(parts) {}

    void read()
    {
        QString style;
        QSet<QString> hidingStyles;
        bool isSpreadsheet = false;
        mParts.read("content.xml", [&](QXmlStreamReader &xml, QStringView name) {
            const QXmlStreamAttributes about = xml.attributes();
            isSpreadsheet = isSpreadsheet || name == u"spreadsheet";
            if (name == u"table-row" && isSpreadsheet) {
                const QStringView visibility = attributeOf(about, u"visibility");
                readRow(xml, timesOf(about, u"number-rows-repeated"),
                        visibility == u"collapse" || visibility == u"filter");
            } else if (name == u"table" && isSpreadsheet) {
                finishSheet();
                mParts.addSheet(attributeOf(about, u"name").toString(),
                                hidingStyles.contains(attributeOf(about, u"style-name").toString()));
            } else if (name == u"shapes" || name == u"dde-links" || name == u"tracked-changes") {
                xml.skipCurrentElement();
            } else if (name == u"style") {
                style = attributeOf(about, u"name").toString();
            } else if (name == u"table-properties" && attributeOf(about, u"display") == u"false") {
                hidingStyles.insert(style);
            }
        });
        finishSheet();
    }

private:
    struct Cell {
        enum class Kind { Value, Error, Uncalculated };

        Kind kind = Kind::Value;
        QString text;
        std::optional<StoredValue> stored;
        int column = 0;
        int times = 1;
    };

    static int timesOf(const QXmlStreamAttributes &about, QStringView name)
    {
        return int(std::clamp<qint64>(attributeOf(about, name).toLongLong(), 1, mostSheetRows));
    }

    static Cell formatted(const QString &shown, const StoredValue &value)
    {
        // A column that is too narrow shows ###.
        const bool isShown = !shown.trimmed().isEmpty() && !shown.startsWith("##");
        return {.text = isShown ? shown.trimmed() : value.plain, .stored = value};
    }

    static Cell cellFrom(const QXmlStreamAttributes &about, const QString &shown)
    {
        static const QRegularExpression duration(R"(^P(?:\d+D)?T(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?)");
        static const QRegularExpression error(R"(^(#[A-Z/0]+[!?]|#N/A|Err:\d+)$)");
        const QStringView type = attributeOf(about, u"value-type");
        const bool hasFormula = !attributeOf(about, u"formula").isEmpty();
        if (hasFormula && (about.value("calcext:value-type") == u"error" || error.match(shown).hasMatch()))
            return {Cell::Kind::Error, shown};
        if (hasFormula && type.isEmpty() && shown.isNull())
            return {Cell::Kind::Uncalculated};
        if (type == u"float" || type == u"percentage" || type == u"currency")
            return formatted(shown, {numberText(attributeOf(about, u"value"))});
        if (type == u"boolean")
            return {.text = attributeOf(about, u"boolean-value").toString().toUpper()};
        if (type == u"date") {
            const QString value = attributeOf(about, u"date-value").toString();
            const QString plain = momentText({QDate::fromString(value.left(10), Qt::ISODate),
                                              QTime::fromString(value.mid(11, 8), Qt::ISODate), Qt::UTC});
            return formatted(shown, {plain.isEmpty() ? value : plain, !(plain + shown).contains(':')});
        }
        if (type != u"time")
            return {.text = shown.isEmpty() ? attributeOf(about, u"string-value").toString() : shown};
        const QRegularExpressionMatch time = duration.match(attributeOf(about, u"time-value").toString());
        const double minutes =
            60 * time.captured(1).toDouble() + time.captured(2).toDouble() + time.captured(3).toDouble() / 60;
        return formatted(shown, {time.hasMatch() ? timeOfDay(minutes / (24 * 60)) : shown});
    }

    void readRow(QXmlStreamReader &xml, int times, bool isHidden)
    {
        QList<Cell> cells;
        for (int column = 0; xml.readNextStartElement();) {
            const bool isCovered = localName(xml.qualifiedName()) != u"table-cell";
            const QXmlStreamAttributes about = xml.attributes();
            Cell cell = cellFrom(about, paragraphsOf(xml));
            cell.column = column;
            cell.times = timesOf(about, u"number-columns-repeated");
            column = qMin(column + cell.times, mostSheetColumns);
            if (isCovered || (cell.text.isEmpty() && cell.kind == Cell::Kind::Value))
                continue;
            if (cell.column >= mostSheetColumns)
                return mParts.failAsDamaged();
            cells.append(cell);
            if (const int rows = timesOf(about, u"number-rows-spanned"); rows > 1)
                mMerges.append({cell.column, mRow, mRow + rows - 1});
        }
        // Empty rows are only counted, however many are declared.
        for (int row = mRow; !cells.isEmpty() && row < mRow + times && !mParts.hasFailed(); ++row) {
            for (const Cell &cell : std::as_const(cells))
                put(row, cell);
            if (isHidden)
                mParts.hideRow(row);
        }
        mRow = qMin(mRow + times, mostSheetRows + 1);
    }

    void put(int row, const Cell &cell)
    {
        for (int column = cell.column; column < cell.column + cell.times && !mParts.hasFailed(); ++column) {
            if (cell.stored)
                mParts.putFormatted(row, column, cell.text, *cell.stored);
            else if (cell.kind == Cell::Kind::Value)
                mParts.put(row, column, cell.text);
            else if (cell.kind == Cell::Kind::Error)
                mParts.putError(row, column, cell.text);
            else
                mParts.putUncalculated(row, column);
        }
    }

    void finishSheet()
    {
        for (const auto &[column, firstRow, lastRow] : std::exchange(mMerges, {}))
            mParts.merge(column, firstRow, lastRow);
        mRow = 1;
    }

    WorkbookParts &mParts;
    int mRow = 1;
    QList<std::array<int, 3>> mMerges;
};
} // namespace

void readOds(WorkbookParts &parts)
{
    OdsReader(parts).read();
}

} // namespace hexmuster
