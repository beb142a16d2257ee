#include "import/sheet.h"

#include "base/sizelimits.h"

#include <QRegularExpression>

namespace hexmuster {

namespace {
constexpr int rowsSearchedForHeader = 200;

struct HeaderPlace {
    int row = -1;
    std::pair<qsizetype, qsizetype> score; ///< The columns that it names, or else its width.
};

/// The first row that names the most columns.
HeaderPlace findHeader(const CsvRows &rows, const TableSchema &schema, const SheetChoices &choices,
                       const HeadingTest &isHeading)
{
    QHash<QString, int> known = columnsByHeader(schema);
    int other = int(schema.columns.size());
    for (const QString &name : choices.matches.keys())
        known.insert(headerKey(name), other++);
    HeaderPlace best;
    for (int row = 0; row < qMin<qsizetype>(rows.size(), rowsSearchedForHeader); ++row) {
        const QStringList fields = rows.at(row).mid(0, limits::columns);
        QSet<int> found;
        for (const QString &field : fields) {
            const QString key = headerKey(field);
            if (isHeading && !known.contains(key))
                known.insert(key, isHeading(field) ? other++ : -1);
            found.insert(known.value(key, -1));
        }
        found.remove(-1);
        const qsizetype width = found.isEmpty() ? std::ranges::count_if(fields, std::not_fn(isBlank)) : 0;
        if (const std::pair score(found.size(), width); score > best.score)
            best = {row, score};
    }
    return best;
}

/// `numbers` may be empty, where no row is left out.
Result<RawSheet> fromHeaderOn(const CsvRows &rows, const QList<int> &numbers, int header,
                              const TableSchema &schema)
{
    if (header < 0)
        return Error{fill(Tr::tr("No header row was found. The %1 table has the columns: %2."), schema.name,
                          schema.columnKeys().join(", "))};
    RawSheet raw{.header = rows.at(header), .headerNumber = numbers.value(header, header + 1)};
    qsizetype width = 0;
    for (int i = header; i < rows.size(); ++i) {
        const QStringList &fields = rows.at(i);
        const qsizetype used = fields.rend() - std::find_if_not(fields.rbegin(), fields.rend(), isBlank);
        width = qMax(width, used);
        // Files that were joined, or printed in pages, repeat their header.
        if (used > 0 && fields != raw.header) {
            raw.rows.append(fields);
            raw.rowNumbers.append(numbers.value(i, i + 1));
        }
    }
    if (width > limits::columns + schema.columns.size() - schema.earlyColumnKeys().size())
        return tooManyColumns();
    if (width * raw.rows.size() > limits::csvCells)
        return Error{fill(Tr::tr("The file has more than the limit of %1 cells."), limits::csvCells),
                     ErrorKind::PastLimit};
    for (int field = 0; field < width; ++field) {
        const QString name = raw.header.value(field).simplified();
        raw.names.append(name.isEmpty() || raw.names.contains(name) ? '#' + asText(field + 1) : name);
    }
    return raw;
}
} // namespace

QStringList RawSheet::rowNames() const
{
    QStringList all;
    QHash<QString, int> seen;
    for (QStringList fields : rows) {
        fields.removeIf([](const QString &field) {
            return std::ranges::none_of(field, [](QChar c) { return c.isLetter(); });
        });
        const QString words = folded(fields.join('|'));
        all.append(words + '#' + asText(++seen[words]));
    }
    return all;
}

QString RawSheet::cellName(const QString &rowName, int row, int field) const
{
    return rowName + '\n' + names.at(field) + '\n' + rows.at(row).value(field);
}

Result<RawSheet> splitSheet(const QString &text, const TableSchema &schema, const SheetChoices &choices,
                            const HeadingTest &isHeading)
{
    static const QRegularExpression separatorLine("^\"?sep=([\t -~])\"?\\R",
                                                  QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch declared = separatorLine.match(text.left(10));
    const QStringView body = QStringView(text).mid(declared.capturedLength());
    // The separator is the one that shows the best header.
    HeaderPlace best;
    char chosen = ',';
    for (const char separator : declared.hasMatch() ? declared.captured(1).toUtf8() : QByteArray(",;\t")) {
        const Result<CsvRows> rows = splitCsv(body, separator, OpenQuote::Text, rowsSearchedForHeader);
        if (!rows)
            return rows.error();
        if (const HeaderPlace place = findHeader(*rows, schema, choices, isHeading); place.score > best.score) {
            best = place;
            chosen = separator;
        }
    }
    const Result<CsvRows> rows = splitCsv(body, chosen, OpenQuote::Refused);
    return rows ? fromHeaderOn(*rows, {}, best.row, schema) : rows.error();
}

Result<RawSheet> splitSheet(const Worksheet &sheet, const TableSchema &schema, const SheetChoices &choices,
                            const HeadingTest &isHeading)
{
    Result<RawSheet> raw =
        fromHeaderOn(sheet.rows, sheet.rowNumbers, findHeader(sheet.rows, schema, choices, isHeading).row, schema);
    if (raw) {
        raw->sheetName = sheet.name;
        raw->faults = sheet.faults;
    }
    return raw;
}

} // namespace hexmuster
