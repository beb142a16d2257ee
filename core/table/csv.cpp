#include "table/csv.h"

#include "base/sizelimits.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QStringDecoder>

#include <csv.h>

namespace hexmuster {
namespace {
/// Also true behind any number of guards, so that text which itself starts with '= comes back whole.
bool startsLikeFormula(const QString &text)
{
    const auto first = std::ranges::find_if(text, [](QChar c) { return c != '\''; });
    return first != text.end() && QLatin1String("=+-@\t\r").contains(*first);
}

QString csvField(QString text, bool isText, QChar separator = u',')
{
    static const QRegularExpression inFiles("[\",;\t\r\n]");
    static const QRegularExpression onClipboard("^\"|[\t\r\n]");
    const QRegularExpression &needsQuotes = separator == u'\t' ? onClipboard : inFiles;
    if (isText && startsLikeFormula(text))
        text.prepend('\'');
    return text.contains(needsQuotes) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

/// Gathers what libcsv hands to its two callbacks.
struct Collector {
    CsvRows rows;
    QStringList row;
    qint64 cells = 0;
    int lastLineEnd = 0;

    static void addField(auto *bytes, size_t size, auto *collector)
    {
        auto &self = *static_cast<Collector *>(collector);
        const QString text =
            size ? QString::fromUtf8(static_cast<const char *>(bytes), qsizetype(size)) : QString();
        self.row.append(text.startsWith('\'') && startsLikeFormula(text) ? text.mid(1) : text);
        ++self.cells;
    }

    static void endRow(int lineEnd, auto *collector)
    {
        auto &self = *static_cast<Collector *>(collector);
        if (lineEnd != '\n' || self.lastLineEnd != '\r' || !self.row.isEmpty()) {
            self.rows.append(std::exchange(self.row, {}));
            ++self.cells;
        }
        self.lastLineEnd = lineEnd;
    }
};
} // namespace

Result<QString> decodeCsv(const QByteArray &bytes, const QString &encoding)
{
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xd0\xcf\x11\xe0"))
        return Error{Tr::tr("This is a spreadsheet's own file (.xlsx, .xls or .ods), not CSV. Open it and save it "
                            "as \"CSV UTF-8\".")};
    const QString name = encoding.isEmpty() ? "UTF-8" : encoding;
    QStringDecoder decoder(name.toUtf8().constData(), QStringDecoder::Flag::Stateless);
    if (!decoder.isValid())
        return Error{
            fill(Tr::tr("There is no encoding called %1. Try UTF-8, windows-1252 or UTF-16."), inQuotes(name))};
    QString text = decoder.decode(bytes);
    if (decoder.hasError() || text.contains(QChar::Null))
        return Error{fill(Tr::tr("This is not %1 text. Save it as \"CSV UTF-8\", or name its encoding, such as "
                                 "windows-1252 or UTF-16, in the import dialog or with --encoding."),
                          name)};
    return text;
}

Result<CsvRows> splitCsv(const QByteArray &utf8, char separator, std::optional<int> mostRows)
{
    csv_parser parser{};
    // Lenient about a quote inside a field, as spreadsheets are; strict about one that is never closed.
    csv_init(&parser, CSV_REPALL_NL | CSV_STRICT_FINI);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    // Spaces are trimmed later. libcsv would trim tabs too, and take a quote after a space to open a field.
    if (separator == '\t')
        csv_set_space_func(&parser, [](unsigned char) { return 0; });
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    constexpr qsizetype piece = 16384;
    csv_set_blk_size(&parser, limits::megabyte);

    Collector found;
    for (qsizetype start = 0; start < utf8.size(); start += piece) {
        csv_parse(&parser, utf8.constData() + start, qMin(piece, utf8.size() - start), Collector::addField,
                  Collector::endRow, &found);
        if (mostRows && found.rows.size() >= *mostRows)
            return found.rows.first(*mostRows);
        if (found.cells > limits::csvCells)
            return Error{fill(Tr::tr("The file has more than the limit of %1 cells."), limits::csvCells)};
    }
    csv_set_opts(&parser, CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&parser, Collector::addField, Collector::endRow, &found) != 0 && !mostRows)
        return Error{fill(Tr::tr("Row %1 opens a quote that is never closed. The file may be cut short."),
                          found.rows.size() + 1)};
    return found.rows;
}

QString csvLine(const Row &row, const Numbering &numbering, QChar separator)
{
    QStringList fields;
    for (const Cell &cell : row)
        fields.append(csvField(plainText(cell, numbering), !cell.number(), separator));
    return fields.join(separator) + '\n';
}

QString toCsv(const Table &table, const Numbering &numbering)
{
    QStringList fields;
    for (const Column &column : table.schema.columns)
        fields.append(csvField(column.key, column.isUsers));
    QString text = fields.join(',') + '\n';
    for (const Row &row : table.rows)
        text += csvLine(row, numbering, u',');
    return text;
}
} // namespace hexmuster
