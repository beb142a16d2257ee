#include "output/documents/proseblocks.h"

#include "output/documents/bookstyle.h"
#include "output/documents/figures.h"
#include "paint/art/proof.h"
#include "paint/counters/symbols.h"

#include <QPainter>

namespace hexmuster {

namespace {
constexpr double bodySize = 3.25;
constexpr double leadingShare = 4.5 / bodySize;

void drawRuns(QPainter &painter, Typesetter &type, QPointF start, const QList<StyledRun> &runs)
{
    for (const StyledRun &run : runs) {
        const QPointF left = start + QPointF(run.left, 0);
        type.draw(painter, left, run.text, run.style);
        if (run.isStruck)
            painter.fillRect(QRectF(left + QPointF(0, 0.04 * run.style.size),
                                    QSizeF(type.width(run.text, run.style), 0.08 * run.style.size)),
                             run.style.color);
    }
}

/// How far to the right a line moves in a box of that width.
double offsetOf(Typesetter &type, const QList<StyledRun> &runs, double width, Qt::AlignmentFlag alignment)
{
    if (runs.isEmpty() || alignment == Qt::AlignLeft)
        return 0;
    const double spare = width - runs.last().left - type.width(runs.last().text, runs.last().style);
    return alignment == Qt::AlignRight ? spare : spare / 2;
}
} // namespace

TextStyle ProseSetter::bodyStyle(double size) const
{
    return {size, printInk, false, Qt::AlignLeft, textFontOf(house())};
}

Block ProseSetter::heading(const QString &text) const
{
    return {7.5,
            [&type = mType, &style = house(), text](QPainter &painter, const QRectF &box) {
                type.draw(painter, box.adjusted(0, 0, 0, -2), text, headingStyle(style, 5, style.accent));
                painter.fillRect(QRectF(box.left(), box.bottom() - 1.8, box.width(), 0.3), style.accent);
            },
            5, true};
}

QList<QList<StyledRun>> ProseSetter::wrap(const Spans &spans, double width, const TextStyle &style) const
{
    QList<StyledRun> runs;
    for (const Span &span : spans) {
        runs.append({span.text, style, 0, span.isStruck});
        runs.last().style.bold |= span.isBold;
        runs.last().style.italic = style.italic != span.isItalic;
    }
    return mType.wrap(runs, width);
}

QList<Block> ProseSetter::lines(const Spans &spans, const TextStyle &style, double indent, const QString &mark,
                                double markLeft) const
{
    const QList<QList<StyledRun>> wrapped = wrap(spans, mColumn.width() - indent, style);
    QList<Block> blocks;
    for (qsizetype i = 0; i < wrapped.size(); ++i) {
        blocks.append({style.size * leadingShare,
                       [=, &type = mType, accent = house().accent, runs = wrapped.at(i)](QPainter &painter,
                                                                                         const QRectF &box) {
                           const QPointF start(box.left(), box.center().y());
                           if (i == 0)
                               type.draw(painter, start + QPointF(markLeft, 0), mark,
                                         leftAligned(style.size, accent, true));
                           drawRuns(painter, type, start + QPointF(indent, 0), runs);
                       },
                       0, i + 1 < wrapped.size() && (i == 0 || i + 2 == wrapped.size())});
    }
    return blocks;
}

QList<Block> ProseSetter::subheading(const Paragraph &paragraph) const
{
    TextStyle style = bodyStyle(paragraph.level == 1 ? 4 : paragraph.level == 2 ? 3.5 : bodySize);
    style.bold = true;
    style.italic = paragraph.level > 2;
    style.color = paragraph.level == 1 ? house().accent : printInk;
    QList<Block> blocks = lines(paragraph.spans, style);
    for (qsizetype i = 0; i < qMin<qsizetype>(4, blocks.size()); ++i)
        blocks[i].keepsWithNext = true;
    return blocks;
}

QList<Block> ProseSetter::table(const Paragraph &paragraph) const
{
    const QList<QList<Spans>> &rows = paragraph.rows;
    const QList<Qt::AlignmentFlag> alignments = paragraph.alignments;
    constexpr double padding = 1.2;
    constexpr double leading = 3.6;
    const auto styleOf = [this](qsizetype row) {
        TextStyle style = bodyStyle(2.8);
        style.bold = row == 0;
        return style;
    };
    // The narrowest columns get all that they need, and the others share what is left.
    QList<double> widths(rows.value(0).size());
    for (qsizetype row = 0; row < rows.size(); ++row) {
        for (qsizetype column = 0; column < widths.size(); ++column)
            widths[column] =
                qMax(widths.at(column),
                     mType.width(textOf(rows.at(row).value(column)).left(80), styleOf(0)) + 2 * padding + 0.1);
    }
    QList<double> sorted = widths;
    std::ranges::sort(sorted);
    double left = mColumn.width();
    double most = left;
    for (qsizetype i = 0; i < sorted.size(); ++i) {
        most = left / double(sorted.size() - i);
        left -= qMin(most, sorted.at(i));
    }
    for (double &width : widths)
        width = qMin(width, most) + left / double(widths.size());

    QList<Block> blocks;
    std::shared_ptr<const Block> header;
    for (qsizetype row = 0; row < rows.size(); ++row) {
        QList<QList<QList<StyledRun>>> cells;
        qsizetype height = 1;
        for (qsizetype column = 0; column < widths.size(); ++column)
            height = qMax(
                height,
                cells.emplaceBack(wrap(rows.at(row).value(column), widths.at(column) - 2 * padding, styleOf(row)))
                    .size());
        // A row that is higher than a column is split.
        const qsizetype mostLines = qsizetype(mColumn.height() / 2 / leading);
        for (qsizetype first = 0; first < height; first += mostLines) {
            const qsizetype count = qMin(mostLines, height - first);
            blocks.append({leading * double(count) + 1.4,
                           [=, &type = mType, &style = house()](QPainter &painter, const QRectF &box) {
                               if (row == 0)
                                   painter.fillRect(box, tintOf(style));
                               painter.fillRect(QRectF(box.left(), box.bottom() - 0.15, box.width(), 0.15),
                                                row == 0 ? style.accent : bookRule);
                               double x = box.left() + padding;
                               for (qsizetype column = 0; column < cells.size(); x += widths.at(column++)) {
                                   for (qsizetype line = 0; line < count; ++line) {
                                       const QList<StyledRun> runs = cells.at(column).value(first + line);
                                       const double offset = offsetOf(type, runs, widths.at(column) - 2 * padding,
                                                                      alignments.at(column));
                                       drawRuns(painter, type,
                                                {x + offset, box.top() + 0.6 + leading * (double(line) + 0.5)},
                                                runs);
                                   }
                               }
                           },
                           0, row + 1 < rows.size() && (row == 0 || (rows.size() <= 8 && height < 4)), header});
        }
        if (row == 0 && height < 4)
            header = std::make_shared<const Block>(blocks.first());
    }
    return blocks;
}

QList<Block> ProseSetter::picture(const Paragraph &paragraph) const
{
    TextStyle style = bodyStyle(2.8);
    style.italic = true;

    QList<Block> blocks = lines(paragraph.spans, style);
    const Result<Pages> figure = figureOf(mBoard, paragraph.source);
    const QSizeF size =
        figure ? figure->size.scaled(mColumn.width(), 0.45 * mColumn.height(), Qt::KeepAspectRatio) : QSizeF(0, 0);
    blocks.prepend({size.height() + 1,
                    [figure, size](QPainter &painter, const QRectF &box) {
                        if (figure)
                            paintReduced(painter, fitInside(size, box.adjusted(0, 0, 0, -1)), *figure);
                        else if (Proof *proof = Proof::under(painter))
                            proof->note(figure.error().message);
                    },
                    0, !blocks.isEmpty()});
    return blocks;
}

QList<Block> ProseSetter::blocksOf(const Prose &prose) const
{
    using enum Paragraph::Kind;
    QList<Block> blocks;
    QList<double> indents; // Of the open lists' text.
    Paragraph::Kind before = Text;
    for (const Paragraph &paragraph : prose) {
        QList<Block> own;
        if (paragraph.kind == Item) {
            indents.resize(paragraph.level - 1);
            const double left = indents.isEmpty() ? 0 : indents.last();
            indents.append(left + (paragraph.number > 0 ? 1.4 + 1.7 * double(paragraph.longestMark()) : 3.5));
            own = lines(paragraph.spans, bodyStyle(bodySize), indents.last(), paragraph.mark(), left);
        } else {
            own = paragraph.kind == Heading   ? subheading(paragraph)
                  : paragraph.kind == Table   ? table(paragraph)
                  : paragraph.kind == Picture ? picture(paragraph)
                                              : lines(paragraph.spans, bodyStyle(bodySize));
        }
        const bool isTight = before == Heading || (paragraph.kind == Item && before == Item &&
                                                   (paragraph.level > 1 || paragraph.number == 0));
        if (!own.isEmpty() && !blocks.isEmpty())
            own.first().spaceBefore = paragraph.kind == Heading               ? 3.4
                                      : isTight                               ? 0.6
                                      : qMax(before, paragraph.kind) >= Table ? 2.8
                                                                              : 1.8;
        blocks += own;
        before = paragraph.kind;
    }
    // No column starts with the last line alone.
    if (blocks.size() > 1 && blocks.last().height < 6)
        blocks[blocks.size() - 2].keepsWithNext = true;
    return blocks;
}

} // namespace hexmuster
