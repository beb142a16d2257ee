#include "base/markdown.h"

#include "base/markdownspans.h"
#include "base/replace.h"

// Blocks are found here, and not by md4c, since Markdown's own rules renumber lists and drop a table's surplus
// cells and every line that looks like a link's definition.
namespace hexmuster {

namespace {
using BlockKind = Paragraph::Kind;
constexpr int deepestLevel = 5;
/// No page is wider. The last takes all further cells.
constexpr int mostTableColumns = 24;

/// Between the bars that no backslash guards.
QStringList cellsIn(const QString &line)
{
    const QString row = line.trimmed();
    QStringList cells{QString()};
    for (qsizetype at = row.startsWith('|') ? 1 : 0; at < row.size(); ++at) {
        const bool isBar = row.at(at) == '|';
        if (isBar && at + 1 == row.size())
            break;
        if (isBar && cells.size() < mostTableColumns)
            cells.emplaceBack();
        else
            cells.last() += row.at(at) == '\\' ? row.mid(at++, 2) : row.mid(at, 1);
    }
    return cells;
}

bool hasBar(const QString &line)
{
    static const QRegularExpression bar(R"((?<!\\)\|)");
    return line.contains(bar);
}

class BlockReader {
public:
    explicit BlockReader(const QString &text) : mLines(text.split('\n')) {}

    Prose read()
    {
        for (; mNext < mLines.size(); ++mNext) {
            const QString &line = mLines.at(mNext);
            if (line.trimmed().isEmpty() || readItem(line))
                continue;
            if (!line.front().isSpace())
                mOpenLists.clear();
            if (!readFence(line) && !readTable(line) && !readPicture(line) && !readHeading(line))
                readText(line);
        }
        settleNumbers();
        return mProse;
    }

private:
    struct OpenList {
        qsizetype indent = 0;
        int typed = 0; ///< The number of its last item.
        int shown = 0;
    };

    void add(Paragraph paragraph, const QString &text)
    {
        const MarkdownLine line = readSpans(text);
        paragraph.spans = line.spans;
        if (!line.spans.isEmpty())
            mProse.append(paragraph);
        for (const QString &source : line.pictures)
            mProse.append({.kind = BlockKind::Picture, .source = source});
    }

    /// "+ 2 for guns" is a modifier, and so is "- 1 for woods" next to one.
    bool isModifier() const
    {
        static const QRegularExpression spaced(R"(^\s*[-+] \d)");
        static const QRegularExpression certain(R"(^\s*(\+ ?|[-–−])\d)");
        const auto isCertain = [&](int offset) { return mLines.value(mNext + offset).contains(certain); };
        return mLines.at(mNext).contains(spaced) && (isCertain(-1) || isCertain(0) || isCertain(1));
    }

    static bool isRule(const QString &line)
    {
        static const QRegularExpression rule(R"(^\s*+(?:(?:- *+){3,}+|(?:\* *+){3,}+|(?:_ *+){3,}+)\s*$)");
        return line.contains(rule);
    }

    bool readItem(const QString &line)
    {
        static const QRegularExpression item(R"(^([ \t]*)(?:[-*+]|([1-9][0-9]{0,8})([.)]))\s+(?=\S))");
        const QRegularExpressionMatch match = item.match(line);
        if (!match.hasMatch() || isModifier() || isRule(line))
            return false;
        const qsizetype indent = match.captured(1).replace('\t', "    ").size();
        while (mOpenLists.size() > 1 && indent < mOpenLists.last().indent)
            mOpenLists.removeLast();
        if (mOpenLists.isEmpty() || (indent >= mOpenLists.last().indent + 2 && mOpenLists.size() < deepestLevel))
            mOpenLists.append(OpenList{indent});
        OpenList &list = mOpenLists.last();
        const int typed = match.capturedView(2).toInt();
        // A list that has 1 before every item counts by itself.
        list = {list.indent, typed, typed == 1 && list.typed == 1 ? list.shown + 1 : typed};
        add({.kind = BlockKind::Item,
             .level = int(mOpenLists.size()),
             .number = list.shown,
             .stop = match.captured(3) == ")" ? u')' : u'.'},
            line.mid(match.capturedEnd()));
        return true;
    }

    bool readFence(const QString &line)
    {
        static const QRegularExpression fence(R"(^\s*```[^`]*$)");
        if (!line.contains(fence))
            return false;
        for (++mNext; mNext < mLines.size() && !mLines.at(mNext).contains(fence); ++mNext)
            mProse += plainProse({mLines.at(mNext)});
        return true;
    }

    bool readTable(const QString &header)
    {
        static const QRegularExpression dashes(R"(^\s*:?-+:?\s*$)");
        const QString under = mLines.value(mNext + 1);
        if (!hasBar(header) || !hasBar(under) || cellsIn(under).filter(dashes).size() < cellsIn(under).size())
            return false;
        Paragraph table{.kind = BlockKind::Table};
        for (const QString &cell : cellsIn(under)) {
            const bool isLeft = cell.trimmed().startsWith(':');
            table.alignments.append(!cell.trimmed().endsWith(':') ? Qt::AlignLeft
                                    : isLeft                      ? Qt::AlignHCenter
                                                                  : Qt::AlignRight);
        }
        const auto addRow = [&](const QString &line) {
            QList<Spans> &row = table.rows.emplaceBack();
            for (const QString &cell : cellsIn(line))
                row.append(readSpans(cell).spans);
            table.alignments.resize(qMax(table.alignments.size(), row.size()), Qt::AlignLeft);
        };
        const auto isRow = [&](const QString &line) {
            return header.trimmed().startsWith('|') ? line.trimmed().startsWith('|') : hasBar(line);
        };
        addRow(header);
        for (++mNext; isRow(mLines.value(mNext + 1)); ++mNext)
            addRow(mLines.at(mNext + 1));
        for (QList<Spans> &row : table.rows)
            row.resize(table.alignments.size());
        mProse.append(table);
        return true;
    }

    bool readPicture(const QString &line)
    {
        static const QRegularExpression picture(R"(^\s*!\[(.*)\]\(([^()]*)\)\s*$)");
        const QRegularExpressionMatch match = picture.match(line);
        if (match.hasMatch())
            mProse.append({.spans = readSpans(match.captured(1)).spans,
                           .kind = BlockKind::Picture,
                           .source = match.captured(2).trimmed()});
        return match.hasMatch();
    }

    bool readHeading(const QString &line)
    {
        static const QRegularExpression heading(R"(^\s*(#{1,6})\s)");
        static const QRegularExpression underline(R"(^\s*={3,}\s*$)");
        if (const QRegularExpressionMatch match = heading.match(line); match.hasMatch()) {
            add({.kind = BlockKind::Heading, .level = qMin(3, int(match.capturedLength(1)))},
                line.mid(match.capturedEnd()));
            return true;
        }
        if (!mLines.value(mNext + 1).contains(underline))
            return false;
        add({.kind = BlockKind::Heading, .level = 1}, line);
        ++mNext;
        return true;
    }

    void readText(const QString &line)
    {
        // "> 5 hexes" is a comparison.
        static const QRegularExpression quote(R"(^\s*>\s*+(?![\d=]))");
        if (isRule(line)) {
            mProse += plainProse({"* * *"});
            return;
        }
        const qsizetype first = mProse.size();
        const qsizetype mark = quote.match(line).capturedLength();
        add({}, line.mid(mark));
        if (mark > 0 && first < mProse.size()) {
            for (Span &span : mProse[first].spans)
                span.isItalic = !span.isItalic;
        }
    }

    /// A number that neither begins a list nor counts on with its neighbours is a date or a year.
    void settleNumbers()
    {
        for (int level = 1; level <= deepestLevel; ++level) {
            QList<Paragraph *> items;
            QList<int> numbers;
            for (Paragraph &paragraph : mProse) {
                if (paragraph.number > 0 && paragraph.level == level) {
                    items.append(&paragraph);
                    numbers.append(paragraph.number);
                }
            }
            for (qsizetype index = items.size() - 1; index >= 0; --index) {
                Paragraph &item = *items.at(index);
                const bool goesOn = numbers.value(index + 1) == item.number + 1;
                item.lastNumber = goesOn ? items.at(index + 1)->lastNumber : item.number;
                if (!goesOn && item.number != 1 && numbers.value(index - 1) != item.number - 1)
                    item = {Spans{Span{item.mark() + ' '}} + item.spans};
            }
        }
    }

    QStringList mLines;
    qsizetype mNext = 0;
    QList<OpenList> mOpenLists;
    Prose mProse;
};
} // namespace

Prose readMarkdown(const QString &text)
{
    return BlockReader(text).read();
}

QString escapedForMarkdown(const QString &plain)
{
    static const QRegularExpression anywhere(R"(([\\`*_\[\]<|~]|&(?=#?\w+;)))");
    static const QRegularExpression atStart(R"(^([0-9]+(?=[.)](?:\s|$))|(?=[-+=#>])))");
    QStringList lines = plain.split('\n');
    for (QString &line : lines)
        line = replaceEach(line.trimmed(), anywhere, [](const QRegularExpressionMatch &match) {
                   return '\\' + match.captured();
               }).replace(atStart, R"(\1\)");
    return lines.join('\n');
}

} // namespace hexmuster
