#include "output/reports/battlechart.h"

#include "output/documents/bookstyle.h"

#include <QPainter>

namespace hexmuster {

namespace {
/// As much of a formation as stands in one row.
struct ChartPart {
    const ForceGroup *group = nullptr;
    int column = 0;
    QList<Units> rows;
};
} // namespace

QList<Block> chartRows(CounterPainter &counters, const Entries &entries, const QList<ForceGroup> &groups,
                       double width)
{
    constexpr double heading = 4.6;
    const double side = qMin(counters.printedSize().toMm(), width / 2);
    const int across = int((width + 2) / (side + 2));
    const double step = (width - side) / (across - 1);

    QList<QList<ChartPart>> lines;
    int column = across;
    for (const ForceGroup &group : groups) {
        for (qsizetype done = 0; done < group.rows.size(); done += across) {
            const QList<Units> rows = group.rows.mid(done, across);
            if (column + rows.size() > across) {
                lines.emplaceBack();
                column = 0;
            }
            lines.last().append({&group, column, rows});
            column += int(rows.size());
        }
    }

    QList<Block> blocks;
    for (const QList<ChartPart> &line : std::as_const(lines)) {
        QList<std::pair<int, ForceGroup>> parts;
        for (const ChartPart &part : line)
            parts.append({part.column, {part.group->heading, part.group->color, part.rows}});
        blocks.append(
            {heading + side + 5,
             [=, &counters, &entries](QPainter &painter, const QRectF &box) {
                 Typesetter &type = counters.typesetter();
                 for (const auto &[first, group] : parts) {
                     const QRectF bar(box.left() + first * step, box.top(),
                                      double(group.rows.size() - 1) * step + side, heading);
                     painter.fillRect(bar, group.color);
                     type.draw(painter, bar.adjusted(1, 0, -1, 0), group.heading,
                               leftAligned(3.2, inkOn(group.color), true));
                     QRectF square(bar.left(), bar.bottom() + 1, side, side);
                     for (const Units &row : group.rows) {
                         counters.paint(painter, square, counterFor(counters.board(), *row.first()), Face::Front);
                         painter.setBrush(withAlpha(Qt::white, 120));
                         painter.setPen(QPen(printInk, 0.15));
                         painter.drawRect(square);
                         type.draw(painter, QRectF(square.bottomLeft(), QSizeF(side, 4)),
                                   chartCaption(counters.board(), entries, *row.first()), {2.8, printInk, true});
                         square.translate(step, 0);
                     }
                 }
             },
             1.5});
    }
    return blocks;
}

} // namespace hexmuster
