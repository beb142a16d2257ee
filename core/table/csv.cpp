#include "table/csv.h"

#include "base/sizelimits.h"

#include <QRegularExpression>
#include <QTextCodec>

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

/// Reads cells as spreadsheets do. CSV libraries take a cell such as "Black" Watch for one that is still open, or
/// refuse it.
class CellReader {
public:
    CellReader(QStringView text, QChar separator) : mText(text), mSeparator(separator) {}

    bool atEnd() const { return mAt >= mText.size(); }
    bool atBlankLine() const { return endsLine(skipSpaces(mAt)); }

    /// Nothing if it opens a quote that is never closed.
    std::optional<QString> cell()
    {
        const qsizetype start = skipSpaces(mAt);
        if (!isQuote(start))
            return plainCell(start);
        const qsizetype lone = loneQuote(start + 1);
        if (closes(lone))
            return quotedCell(start, lone);
        if (lone < 0 || lineEnd(start) < lone)
            return std::nullopt;

        // The quote is followed by more text: "Black" Watch, or "the "Black" Watch" with its quotes not doubled.
        const qsizetype end = cellEnd(lone);
        qsizetype close = loneQuote(lone + 1);
        if (!mText.at(lone - 1).isSpace() && mText.sliced(start, end - start).count(u'"') % 2 == 0 &&
            (close < end || !closes(close)))
            return plainCell(lone);
        constexpr int mostStrayQuotes = 100;
        for (int quotes = 0; close >= 0 && !closes(close) && quotes < mostStrayQuotes; ++quotes)
            close = loneQuote(close + 1);
        return closes(close) && close < lineEnd(start) ? quotedCell(start, close) : plainCell(lone);
    }

    /// All up to the first separator from `from` on, with any quotes.
    QString plainCell(qsizetype from = 0)
    {
        const qsizetype start = std::exchange(mAt, cellEnd(qMax(mAt, from)));
        const QStringView text = mText.sliced(start, mAt - start);
        return (mSeparator == u'\t' ? text : text.trimmed()).toString();
    }

    /// Passes what ends a cell, and returns whether another follows in the row.
    bool nextCell()
    {
        mAt = skipSpaces(mAt);
        const bool follows = !endsLine(mAt);
        mAt += mText.mid(mAt).startsWith(u"\r\n") ? 2 : 1;
        return follows;
    }

private:
    bool isQuote(qsizetype at) const { return at < mText.size() && mText.at(at) == u'"'; }
    bool endsLine(qsizetype at) const
    {
        return at >= mText.size() || mText.at(at) == u'\n' || mText.at(at) == u'\r';
    }
    bool endsCell(qsizetype at) const { return endsLine(at) || mText.at(at) == mSeparator; }
    bool closes(qsizetype quote) const { return quote >= 0 && endsCell(skipSpaces(quote + 1)); }

    /// Between tabs, a space is part of the cell.
    qsizetype skipSpaces(qsizetype at) const
    {
        while (mSeparator != u'\t' && !endsCell(at) && (mText.at(at) == u' ' || mText.at(at) == u'\t'))
            ++at;
        return at;
    }
    qsizetype cellEnd(qsizetype at) const
    {
        while (!endsCell(at))
            ++at;
        return at;
    }
    /// Remembered, so that a long line is searched once.
    qsizetype lineEnd(qsizetype at)
    {
        mLineEnd = qMax(mLineEnd, at);
        while (!endsLine(mLineEnd))
            ++mLineEnd;
        return mLineEnd;
    }
    /// The next quote that is not doubled, or -1.
    qsizetype loneQuote(qsizetype from) const
    {
        qsizetype quote = mText.indexOf(u'"', from);
        while (quote >= 0 && isQuote(quote + 1))
            quote = mText.indexOf(u'"', quote + 2);
        return quote;
    }
    QString quotedCell(qsizetype open, qsizetype close)
    {
        mAt = close + 1;
        return mText.sliced(open + 1, close - open - 1).toString().replace("\"\"", "\"");
    }

    QStringView mText;
    QChar mSeparator;
    qsizetype mAt = 0;
    qsizetype mLineEnd = 0;
};
} // namespace

Result<QString> decodeCsv(const QByteArray &bytes, const QString &encoding)
{
    const QString named = encoding.isEmpty() ? "UTF-8" : encoding;
    // QStringDecoder knows Excel's code pages only where Qt has ICU, which on Windows it has not.
    const QTextCodec *codec = QTextCodec::codecForUtfText(bytes, QTextCodec::codecForName(named.toUtf8()));
    if (!codec)
        return Error{
            fill(Tr::tr("There is no encoding called %1. Try UTF-8, windows-1252 or UTF-16."), inQuotes(named))};
    QTextCodec::ConverterState state;
    QString text = codec->toUnicode(bytes.constData(), int(bytes.size()), &state);
    if (state.invalidChars > 0 || state.remainingChars > 0 || text.contains(QChar::Null))
        return Error{fill(Tr::tr("This is not %1 text. Save it as \"CSV UTF-8\", or name its encoding, such as "
                                 "windows-1252 or UTF-16, in the import dialog or with --encoding."),
                          QString::fromLatin1(codec->name()))};
    return text;
}

Result<CsvRows> splitCsv(QStringView text, QChar separator, OpenQuote openQuote, std::optional<int> mostRows)
{
    CsvRows rows;
    qint64 cells = 0;
    for (CellReader reader(text, separator); !reader.atEnd() && rows.size() != mostRows; ++cells) {
        QStringList &row = rows.emplaceBack();
        const bool isBlank = reader.atBlankLine();
        do {
            const std::optional<QString> closed = reader.cell();
            if (!closed && openQuote == OpenQuote::Refused)
                return Error{fill(Tr::tr("Row %1 opens a quote that is never closed. The file may be cut short."),
                                  rows.size())};
            const QString cell = closed ? *closed : reader.plainCell();
            if (!isBlank)
                row.append(cell.startsWith('\'') && startsLikeFormula(cell) ? cell.mid(1) : cell);
            if (cells + row.size() >= limits::csvCells)
                return Error{fill(Tr::tr("The file has more than the limit of %1 cells."), limits::csvCells),
                             ErrorKind::PastLimit};
        } while (reader.nextCell());
        cells += row.size();
    }
    return rows;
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
