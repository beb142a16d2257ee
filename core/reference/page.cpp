#include "reference/page.h"

#include "import/sheet.h"
#include "paint/colors.h"
#include "paint/diagrams.h"
#include "reference/showntable.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextTable>

#include <span>

namespace hexmuster {
namespace {
const QRegularExpression &placeholder()
{
    static const QRegularExpression pattern(R"(\{\{([^{}]+)\}\})");
    return pattern;
}

void readMarkdown(QTextDocument &document, const QString &markdown)
{
    document.setMarkdown(markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectCommonMark) |
                                       QTextDocument::MarkdownNoHTML);
    // A picture would be read from wherever the page's author points.
    for (QTextCursor found = document.find(QString(QChar::ObjectReplacementCharacter)); !found.isNull();
         found = document.find(QString(QChar::ObjectReplacementCharacter), found))
        found.removeSelectedText();
}

/// What stands between a placeholder's braces, with a table and its columns spelled as their keys.
QStringList wordsIn(const Ruleset &rules, const QString &inside)
{
    QStringList words = inside.simplified().split(' ');
    for (QString &word : std::span(words.data(), qMin<size_t>(2, words.size())))
        word = word.toLower();
    if (const SourcedTable *table = words.first() == "diagram" ? nullptr : rules.findTable(words.value(1))) {
        for (qsizetype i = words.first() == "value" ? 3 : 2; i < words.size(); ++i) {
            if (const int column = columnNamed(table->schema(), words.at(i)); column >= 0)
                words[i] = table->schema().columns.at(column).key;
        }
    }
    return words;
}

/// A user's own page may hold a slip, which then stays as it was typed.
bool canFill(const Ruleset &rules, const QStringList &words)
{
    const SourcedTable *table = rules.findTable(words.value(1));
    if (words.first() == "value")
        return table && words.size() > 2 && table->schema().column(words.value(3, "value")) >= 0;
    if (words.first() == "table")
        return table &&
               std::ranges::all_of(words.mid(2),
                                   [&](const QString &key) { return table->schema().column(key) >= 0; }) &&
               !showTable(rules, *table, words.mid(2)).headers.isEmpty();
    return words.first() == "diagram" && words.size() > 1;
}

ShownCell valueFor(const Ruleset &rules, const QStringList &words)
{
    return showValue(rules.table(words.at(1)), words.at(2), words.value(3, "value"));
}

ShownTable tableFor(const Ruleset &rules, const QStringList &words)
{
    return showTable(rules, rules.table(words.at(1)), words.mid(2));
}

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

void insertTable(QTextCursor &cursor, const ShownTable &shown, const PageStyle &style)
{
    QTextTableFormat format;
    format.setBorder(0);
    format.setCellSpacing(0);
    format.setCellPadding(style.em * 0.2);
    format.setBottomMargin(style.em * 0.4);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    QTextTable *table = cursor.insertTable(int(shown.rows.size()) + 1, int(shown.headers.size()), format);
    const auto fillCell = [&](int row, int column, const QString &text, bool isProse, const QColor &background) {
        QTextTableCell cell = table->cellAt(row, column);
        QTextTableCellFormat look;
        look.setBackground(background);
        look.setLeftPadding(style.em * 0.35);
        look.setRightPadding(style.em * 0.35);
        look.setVerticalAlignment(QTextCharFormat::AlignMiddle);
        cell.setFormat(look);
        QTextBlockFormat block;
        block.setAlignment(isProse ? Qt::AlignLeft : Qt::AlignHCenter);
        // Or a column of prose would squeeze "15 or more" into three lines.
        block.setNonBreakableLines(row > 0 && text.size() <= 12);
        QTextCharFormat letters;
        letters.setFontWeight(row == 0 || column == 0 ? QFont::Bold : QFont::Normal);
        letters.setFontFamilies(
            {style.width < 60 * style.em || shown.headers.size() > 5 ? condensedFamily() : textFamily()});
        letters.setForeground(style.text);
        QTextCursor inside = cell.firstCursorPosition();
        inside.setBlockFormat(block);
        inside.insertText(text, letters);
    };
    for (int column = 0; column < shown.headers.size(); ++column) {
        fillCell(0, column, shown.headers.at(column),
                 !shown.rows.isEmpty() && shown.rows.first().at(column).isProse,
                 mixed(style.paper, QColor(0x9a, 0x7b, 0x3c), 0.34));
        for (int row = 0; row < shown.rows.size(); ++row) {
            const ShownCell &cell = shown.rows.at(row).at(column);
            const QColor stripe = mixed(style.paper, QColor(0x9a, 0x7b, 0x3c), row % 2 == 0 ? 0.03 : 0.11);
            fillCell(row + 1, column, cell.text, cell.isProse,
                     cell.source == Source::Edited ? editedTint(style.paper)
                     : cell.shift != 0             ? shiftTint(style.paper, cell.shift)
                                                   : stripe);
        }
    }
    // The empty paragraphs on both sides of a table would each take a line.
    for (const int position : {table->firstPosition() - 1, table->lastPosition() + 1}) {
        QTextCursor beside(cursor.document()->findBlock(position));
        QTextBlockFormat flat;
        flat.setLineHeight(1, QTextBlockFormat::FixedHeight);
        beside.setBlockFormat(flat);
    }
}

void insertDiagram(QTextCursor &cursor, const Board &board, const QStringList &words, const PageStyle &style)
{
    const double width = qMin(style.width, style.em * (words.at(1) == "counter"                           ? 44
                                                       : words.at(1) == "facing" || words.at(1) == "zone" ? 21
                                                                                                          : 29));
    const QImage picture = drawDiagram(board, words.at(1), words.value(2), qRound(width * style.pictureRatio));
    if (picture.isNull())
        return;
    QTextImageFormat format;
    format.setName("diagram:" + words.join('-'));
    format.setWidth(width);
    format.setHeight(picture.height() / style.pictureRatio);
    cursor.document()->addResource(QTextDocument::ImageResource, format.name(), picture);
    cursor.insertImage(format);
}

void restyle(QTextDocument &document, const PageStyle &style)
{
    QList<std::pair<int, int>> links;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setTopMargin(format.headingLevel() > 1 ? style.em * 0.7 : 0);
        format.setBottomMargin(style.em * (block.textList() ? 0.25 : 0.5));
        QTextCursor(block).setBlockFormat(format);
        for (const QTextLayout::FormatRange &range : block.textFormats()) {
            if (range.format.isAnchor())
                links.append({block.position() + range.start, range.length});
        }
    }
    QTextCharFormat link;
    link.setForeground(style.link);
    link.setFontUnderline(style.link != style.text);
    for (const auto &[start, length] : std::as_const(links)) {
        QTextCursor cursor(&document);
        cursor.setPosition(start);
        cursor.setPosition(start + length, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(link);
    }
}
} // namespace

QColor shiftTint(const QColor &paper, int shift)
{
    return shift == 0 ? paper
                      : mixed(paper, shift > 0 ? QColor(0x3f, 0x9a, 0x4c) : QColor(0xd0, 0x45, 0x35),
                              0.08 + 0.1 * qMin(4, qAbs(shift)));
}

QColor editedTint(const QColor &paper)
{
    return mixed(paper, QColor(0x8a, 0x55, 0xd0), 0.32);
}

QString marksLegend(const Ruleset &rules)
{
    return rules.hasSources() ? Tr::tr("* assumed: our stand-in, not the publisher's     † edited: a house rule")
                              : QString();
}

std::unique_ptr<QTextDocument> buildPage(const Board &board, const Topic &topic, const PageStyle &style)
{
    auto document = std::make_unique<QTextDocument>();
    document->setUndoRedoEnabled(false);
    document->setDefaultFont(style.font);
    QTextOption wholeWords;
    wholeWords.setWrapMode(QTextOption::WordWrap);
    document->setDefaultTextOption(wholeWords);
    document->setIndentWidth(style.em * 1.3);
    readMarkdown(*document, (style.withTitle ? "## -\n\n" : QString()) + topic.markdown);
    restyle(*document, style);

    // All are found before any is filled, so that braces in a user's text stay as they are.
    QList<QTextCursor> places;
    for (QTextCursor found = document->find(placeholder()); !found.isNull();
         found = document->find(placeholder(), found))
        places.prepend(found);
    if (style.withTitle) {
        QTextCursor title(document.get());
        title.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        title.insertText(topic.title.simplified());
    }
    for (QTextCursor &cursor : places) {
        const QStringList words = wordsIn(board.rules(), cursor.selectedText().mid(2).chopped(2));
        if (!canFill(board.rules(), words))
            continue;
        QTextCharFormat letters = cursor.charFormat();
        cursor.removeSelectedText();
        if (words.first() == "table") {
            insertTable(cursor, tableFor(board.rules(), words), style);
        } else if (words.first() == "diagram") {
            insertDiagram(cursor, board, words, style);
        } else {
            const ShownCell value = valueFor(board.rules(), words);
            letters.setFontWeight(QFont::Bold);
            if (value.source == Source::Edited)
                letters.setBackground(editedTint(style.paper));
            cursor.insertText(value.text, letters);
        }
    }
    return document;
}

QString pageText(const Ruleset &rules, const Topic &topic, bool withTables)
{
    QTextDocument document;
    readMarkdown(document, topic.markdown);
    QString text;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const QString line = block.text();
        QString filled = block.textList() ? "- " : "";
        qsizetype done = 0;
        for (const QRegularExpressionMatch &match : placeholder().globalMatch(line)) {
            const QStringList words = wordsIn(rules, match.captured(1));
            filled += line.mid(done, match.capturedStart() - done);
            done = match.capturedEnd();
            if (!canFill(rules, words))
                filled += match.captured();
            else if (words.first() == "value")
                filled += valueFor(rules, words).text;
            else if (words.first() == "table" && withTables)
                filled += asPlainText(tableFor(rules, words));
        }
        filled += line.mid(done);
        if (!filled.isEmpty())
            text += filled + (block.textList() && block.next().textList() ? "\n" : "\n\n");
    }
    return text.trimmed();
}

QStringList tablesOn(const Topic &topic)
{
    QStringList names;
    for (const QRegularExpressionMatch &match : placeholder().globalMatch(topic.markdown)) {
        if (const QString inside = match.captured(1).simplified().toLower(); inside.startsWith("table "))
            names.append(inside.section(' ', 1, 1));
    }
    names.removeDuplicates();
    return names;
}
} // namespace hexmuster
