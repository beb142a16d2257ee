#include "reference/blocks.h"

#include "base/markdown.h"
#include "reference/placeholders.h"

namespace hexmuster {

namespace {
QString asPlainText(const ShownTable &table)
{
    QList<QStringList> lines{table.headers};
    for (const QList<ShownCell> &row : table.rows) {
        lines.emplaceBack();
        for (const ShownCell &cell : row)
            lines.last().append(cell.text.simplified());
    }
    for (qsizetype column = 0; column + 1 < table.headers.size(); ++column) {
        const qsizetype width =
            std::ranges::max(lines, {}, [&](const QStringList &line) { return line.at(column).size(); })
                .at(column)
                .size();
        for (QStringList &line : lines)
            line[column] = line.at(column).leftJustified(qMin<qsizetype>(width, 60));
    }
    QStringList joined;
    for (const QStringList &line : std::as_const(lines))
        joined.append(line.join("  "));
    return joined.join('\n');
}

void addRun(const Ruleset &rules, const Span &span, QList<PageBlock> &blocks)
{
    const auto add = [&](const QString &part, bool isBold) {
        if (part.isEmpty())
            return;
        Span &added = blocks.last().spans.emplaceBack(span);
        added.text = part;
        added.isBold |= isBold;
    };
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : placeholder().globalMatch(span.text)) {
        add(span.text.mid(done, match.capturedStart() - done), false);
        done = match.capturedEnd();
        const QStringList words = wordsIn(rules, match.captured(1));
        if (words.first() == "find") {
            const bool followsTable = blocks.size() > 1 && blocks.last().text().isEmpty();
            blocks[blocks.size() - (followsTable ? 2 : 1)].cues += words.mid(1).join(' ');
        } else if (!canFill(rules, words)) {
            add(match.captured(), false);
        } else if (words.first() == "table" || words.first() == "diagram") {
            blocks.append(
                {{.kind = words.first() == "table" ? Paragraph::Kind::Table : Paragraph::Kind::Picture}, words});
            blocks.emplaceBack();
        } else {
            const ShownCell value = valueFor(rules, words);
            add(value.text, !value.isProse);
        }
    }
    add(span.text.mid(done), false);
}

/// A cell has room only for values.
Spans filledCell(const Ruleset &rules, const Spans &cell)
{
    QList<PageBlock> parts(1);
    for (const Span &span : cell)
        addRun(rules, span, parts);
    Spans filled;
    for (const PageBlock &part : std::as_const(parts))
        filled += part.spans;
    return filled;
}
} // namespace

Prose pageProse(const QString &markdown)
{
    Prose prose = readMarkdown(markdown);
    for (Paragraph &paragraph : prose) {
        if (paragraph.kind == Paragraph::Kind::Picture)
            paragraph = {paragraph.spans};
    }
    prose.removeIf(
        [](const Paragraph &paragraph) { return paragraph.spans.isEmpty() && paragraph.rows.isEmpty(); });
    return prose;
}

QList<PageBlock> blocksOf(const Ruleset &rules, const QString &markdown)
{
    QList<PageBlock> blocks;
    for (Paragraph paragraph : pageProse(markdown)) {
        for (QList<Spans> &row : paragraph.rows) {
            for (Spans &cell : row)
                cell = filledCell(rules, cell);
        }
        const Spans spans = std::exchange(paragraph.spans, {});
        blocks.append({paragraph});
        for (const Span &span : spans)
            addRun(rules, span, blocks);
    }
    blocks.removeIf([](const PageBlock &block) {
        return block.words.isEmpty() && block.rows.isEmpty() && block.text().isEmpty();
    });
    return blocks;
}

QList<PageBlock> blocksOf(const Ruleset &rules, const Topic &topic)
{
    QList<PageBlock> blocks = blocksOf(rules, topic.markdown);
    for (const Paragraph &paragraph : topic.prose)
        blocks.append({paragraph});
    return blocks;
}

QString pageText(const Ruleset &rules, const Topic &topic)
{
    using Kind = Paragraph::Kind;
    QString text;
    Kind before = Kind::Text;
    for (const PageBlock &block : blocksOf(rules, topic)) {
        if (block.kind == Kind::Picture && !block.words.isEmpty())
            continue;
        text += std::exchange(before, block.kind) == Kind::Item && block.kind == Kind::Item ? "\n" : "\n\n";
        if (block.kind == Kind::Item)
            text += QString("  ").repeated(block.level - 1) + (block.number > 0 ? block.mark() : "-") + ' ';
        if (block.isLiveTable())
            text += asPlainText(tableFor(rules, block.words));
        else
            text += block.kind == Kind::Table ? linesOf({block}).join('\n') : block.text();
    }
    return text.trimmed();
}

} // namespace hexmuster
