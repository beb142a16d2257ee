#include "reference/blocks.h"

#include "reference/placeholders.h"

#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>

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

void addRun(const Ruleset &rules, const QTextFragment &fragment, QList<PageBlock> &blocks)
{
    const QTextCharFormat format = fragment.charFormat();
    const QString text = fragment.text();
    const auto add = [&](const QString &part, bool isBold) {
        if (!part.isEmpty())
            blocks.last().runs.append(
                {part, isBold || format.fontWeight() > QFont::Normal, format.fontItalic(), format.anchorHref()});
    };
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : placeholder().globalMatch(text)) {
        add(text.mid(done, match.capturedStart() - done), false);
        done = match.capturedEnd();
        const QStringList words = wordsIn(rules, match.captured(1));
        if (words.first() == "find") {
            const bool followsTable = blocks.size() > 1 && blocks.last().text().isEmpty();
            blocks[blocks.size() - (followsTable ? 2 : 1)].cues += words.mid(1).join(' ');
        } else if (!canFill(rules, words)) {
            add(match.captured(), false);
        } else if (words.first() == "table" || words.first() == "diagram") {
            blocks.append({.kind = words.first() == "table" ? PageBlock::Kind::Table : PageBlock::Kind::Diagram,
                           .words = words});
            blocks.emplaceBack();
        } else {
            const ShownCell value = valueFor(rules, words);
            add(value.text, !value.isProse);
        }
    }
    add(text.mid(done), false);
}
} // namespace

QString PageBlock::text() const
{
    QString whole;
    for (const TextRun &run : runs)
        whole += run.text;
    return whole.trimmed();
}

QList<PageBlock> blocksOf(const Ruleset &rules, const QString &markdown)
{
    QTextDocument document;
    readMarkdown(document, markdown);
    QList<PageBlock> blocks;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        PageBlock &added = blocks.emplaceBack();
        if (const QTextList *list = block.textList()) {
            added.kind = PageBlock::Kind::Item;
            added.number =
                list->format().style() == QTextListFormat::ListDecimal ? list->itemNumber(block) + 1 : 0;
        } else if (block.blockFormat().headingLevel() > 0) {
            added.kind = PageBlock::Kind::Heading;
        }
        for (auto part = block.begin(); !part.atEnd(); ++part)
            addRun(rules, part.fragment(), blocks);
    }
    blocks.removeIf([](const PageBlock &block) { return block.words.isEmpty() && block.text().isEmpty(); });
    return blocks;
}

QList<PageBlock> blocksOf(const Ruleset &rules, const Topic &topic)
{
    QList<PageBlock> blocks = blocksOf(rules, topic.markdown);
    for (const QString &paragraph : topic.paragraphs)
        blocks.append({.runs = {{paragraph}}});
    return blocks;
}

QString pageText(const Ruleset &rules, const Topic &topic)
{
    using Kind = PageBlock::Kind;
    QString text;
    Kind before = Kind::Paragraph;
    for (const PageBlock &block : blocksOf(rules, topic)) {
        if (block.kind == Kind::Diagram)
            continue;
        text += std::exchange(before, block.kind) == Kind::Item && block.kind == Kind::Item ? "\n" : "\n\n";
        if (block.kind == Kind::Item)
            text += block.number > 0 ? asText(block.number) + ". " : QString("- ");
        text += block.kind == Kind::Table ? asPlainText(tableFor(rules, block.words)) : block.text();
    }
    return text.trimmed();
}

} // namespace hexmuster
