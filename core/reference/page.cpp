#include "reference/page.h"

#include "base/colors.h"
#include "paint/charts/diagrams.h"
#include "reference/blocks.h"
#include "reference/placeholders.h"
#include "reference/printedtable.h"

#include <QTextBlock>
#include <QTextCursor>
#include <QTextList>
#include <QTextTable>

namespace hexmuster {
namespace {
QTextTable *insertTable(QTextCursor &cursor, const ShownTable &shown, const PageStyle &style)
{
    QTextTableFormat format;
    format.setBorder(0);
    format.setCellSpacing(0);
    format.setCellPadding(style.em * (style.isCompact ? 0.07 : 0.2));
    format.setBottomMargin(style.em * 0.4);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    const int top = shown.across.isEmpty() ? 0 : 1;
    QTextTable *table = cursor.insertTable(int(shown.rows.size()) + 1 + top, int(shown.headers.size()), format);
    const auto fillCell = [&](int row, int column, const QString &text, bool isProse, const QColor &background) {
        QTextTableCell cell = table->cellAt(row + top, column);
        QTextTableCellFormat look;
        look.setBackground(background);
        look.setLeftPadding(style.em * 0.35);
        look.setRightPadding(style.em * 0.35);
        look.setVerticalAlignment(QTextCharFormat::AlignMiddle);
        cell.setFormat(look);
        QTextBlockFormat block;
        block.setAlignment(isProse ? Qt::AlignLeft : Qt::AlignHCenter);
        // Or a column of prose would squeeze "15 or more" into three lines.
        block.setNonBreakableLines(row > 0 && (text.size() <= 12 || (column == 0 && !shown.across.isEmpty())));
        QTextCharFormat letters;
        letters.setFontWeight(row <= 0 || column == 0 ? QFont::Bold : QFont::Normal);
        letters.setFontFamilies(
            {style.width < 60 * style.em || shown.headers.size() > 5 ? condensedFamily() : textFamily()});
        letters.setForeground(style.text);
        QTextCursor inside = cell.firstCursorPosition();
        inside.setBlockFormat(block);
        inside.insertText(text, letters);
    };
    const QColor heading = mixed(style.paper, QColor(0x9a, 0x7b, 0x3c), 0.34);
    if (top > 0) {
        table->mergeCells(0, 1, 1, int(shown.headers.size()) - 1);
        fillCell(-1, 0, {}, true, heading);
        fillCell(-1, 1, shown.across, false, heading);
    }
    for (int column = 0; column < shown.headers.size(); ++column) {
        fillCell(0, column, shown.headers.at(column),
                 !shown.rows.isEmpty() && shown.rows.first().at(column).isProse, heading);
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
    return table;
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

void insertSpans(QTextCursor &cursor, const Spans &spans, const QTextCharFormat &usual, const PageStyle &style)
{
    for (const Span &span : spans) {
        QTextCharFormat letters = usual;
        if (span.isBold)
            letters.setFontWeight(QFont::Bold);
        letters.setFontItalic(span.isItalic);
        letters.setFontStrikeOut(span.isStruck);
        if (!span.link.isEmpty()) {
            letters.setAnchor(true);
            letters.setAnchorHref(span.link);
            letters.setForeground(style.link);
            letters.setFontUnderline(style.link != style.text);
        }
        cursor.insertText(span.text, letters);
    }
}

/// It looks like a live one.
void insertTypedTable(QTextCursor &cursor, const Paragraph &typed, const PageStyle &style)
{
    ShownTable blank{QStringList(typed.alignments.size())};
    blank.rows.fill(QList<ShownCell>(typed.alignments.size()), typed.rows.size() - 1);
    const QTextTable *table = insertTable(cursor, blank, style);
    for (int row = 0; row < table->rows(); ++row) {
        QTextCharFormat letters;
        letters.setFontWeight(row == 0 ? QFont::Bold : QFont::Normal);
        for (int column = 0; column < table->columns(); ++column) {
            QTextCursor inside = table->cellAt(row, column).firstCursorPosition();
            QTextBlockFormat block;
            block.setAlignment(typed.alignments.at(column));
            inside.setBlockFormat(block);
            insertSpans(inside, typed.rows.at(row).at(column), letters, style);
        }
    }
}

void appendProse(QTextDocument &document, const Prose &prose, const PageStyle &style)
{
    using enum Paragraph::Kind;
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    for (const Paragraph &paragraph : prose) {
        QTextBlockFormat block;
        QTextCharFormat letters;
        block.setBottomMargin(style.em * (paragraph.kind == Item ? 0.25 : 0.5));
        if (paragraph.kind == Heading) {
            block.setHeadingLevel(paragraph.level);
            block.setTopMargin(paragraph.level > 1 ? style.em * 0.7 : 0);
            letters.setProperty(QTextFormat::FontSizeAdjustment, 4 - paragraph.level);
            letters.setFontWeight(QFont::Bold);
        } else if (paragraph.number > 0) {
            // Qt's own lists always count from 1.
            const double hang = style.em * (0.3 + 0.5 * double(paragraph.longestMark()));
            block.setLeftMargin((paragraph.level - 1) * document.indentWidth() + hang);
            block.setTextIndent(-hang);
            block.setTabPositions({QTextOption::Tab(hang, QTextOption::LeftTab)});
        }
        cursor.movePosition(QTextCursor::End);
        if (document.isEmpty())
            cursor.setBlockFormat(block);
        else
            cursor.insertBlock(block, {});
        if (paragraph.number > 0) {
            cursor.insertText(paragraph.mark() + '\t', letters);
        } else if (paragraph.kind == Item) {
            QTextListFormat bullet;
            bullet.setStyle(QTextListFormat::ListDisc);
            bullet.setIndent(paragraph.level);
            cursor.createList(bullet);
        } else if (paragraph.kind == Table) {
            insertTypedTable(cursor, paragraph, style);
        }
        insertSpans(cursor, paragraph.spans, letters, style);
    }
    cursor.endEditBlock();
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
    appendProse(*document, pageProse((style.withTitle ? "## -\n" : QString()) + topic.markdown), style);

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
            insertTable(cursor,
                        style.printedFor ? printedTable(board.rules(), words, *style.printedFor)
                                         : tableFor(board.rules(), words),
                        style);
        } else if (words.first() == "diagram") {
            insertDiagram(cursor, board, words, style);
        } else {
            const ShownCell value = valueFor(board.rules(), words);
            letters.setFontWeight(value.isProse ? QFont::Normal : QFont::Bold);
            if (value.source == Source::Edited)
                letters.setBackground(editedTint(style.paper));
            cursor.insertText(value.text, letters);
        }
    }
    // After the placeholders, so that none is read in them.
    constexpr int mostParagraphs = 1000;
    appendProse(*document, topic.prose.mid(0, mostParagraphs), style);
    return document;
}

} // namespace hexmuster
