#include "output/documents/forceblocks.h"

#include "output/documents/bookstyle.h"
#include "paint/art/proof.h"
#include "paint/counters/counterpainter.h"

#include <QPainter>

namespace hexmuster {

namespace {
constexpr double forceLeading = 3.5;

Block groupHeading(CounterPainter &counters, const QString &title, const QString &shared, const QColor &mark,
                   double width)
{
    constexpr double titleHeight = 5;
    const QStringList lines = counters.typesetter().wrap(shared, width - 4.5, leftAligned(2.8));
    return {titleHeight + forceLeading * double(lines.size()),
            [=, &counters](QPainter &painter, const QRectF &box) {
                const HouseStyle &house = counters.board().scenario().booklet.style;
                painter.fillRect(box, tintOf(house));
                painter.setPen(QPen(mark.darker(135), 0.15));
                painter.setBrush(mark);
                painter.drawRect(QRectF(box.topLeft(), QSizeF(2, box.height())));
                counters.typesetter().draw(painter,
                                           QRectF(box.left() + 3.5, box.top(), box.width() - 4.5, titleHeight),
                                           title, headingStyle(house, 3.4, printInk));
                for (int i = 0; i < lines.size(); ++i)
                    counters.typesetter().draw(
                        painter, QPointF(box.left() + 3.5, box.top() + titleHeight + forceLeading * (i + 0.35)),
                        lines.at(i), leftAligned(2.8));
            },
            1.5, true};
}

Block unitRow(CounterPainter &counters, const Unit &unit, const ForceRow &row, double columnWidth)
{
    constexpr double side = 11;
    constexpr double textLeft = 2 * side + 3.5;
    const double width = columnWidth - textLeft;
    const TextStyle placeStyle = leftAligned(3.1, printInk, true);
    const QStringList details = counters.typesetter().wrap(row.particulars, width, leftAligned(2.8));
    const QStringList lines = details + counters.typesetter().wrap(row.places, width, placeStyle);

    const double textHeight = 4 + forceLeading * double(lines.size());
    return {qMax(side, textHeight) + 2,
            [=, &counters, counter = counterFor(counters.board(), unit)](QPainter &painter, const QRectF &box) {
                const bool hasNotes = counters.board().scenario().booklet.printsNotes;
                if (Proof *proof = Proof::under(painter);
                    proof && hasNotes && counter.unit->notes.size() > mostNoteLetters)
                    proof->noteCut(counter.unit->notes);
                const QRectF front(box.left(), box.top() + 1, side, side);
                counters.paintPiece(painter, front, counter, Face::Front);
                if (counter.hasBack())
                    counters.paintPiece(painter, front.translated(side + 1, 0), counter, Face::Back);
                Typesetter &type = counters.typesetter();
                const double top = box.center().y() - textHeight / 2;
                type.draw(painter, QRectF(box.left() + textLeft, top, width, 4), row.name,
                          leftAligned(3.5, printInk, true));
                for (int i = 0; i < lines.size(); ++i)
                    type.draw(painter, QPointF(box.left() + textLeft, top + 4 + forceLeading * (i + 0.5)),
                              lines.at(i), i < details.size() ? leftAligned(2.8) : placeStyle);
                painter.fillRect(QRectF(box.left(), box.bottom() - 0.1, box.width(), 0.15), bookRule);
            }};
}
} // namespace

QList<Block> forceBlocks(CounterPainter &counters, const Entries &entries, const QList<ForceGroup> &groups,
                         double width)
{
    QList<Block> blocks;
    for (const ForceGroup &group : groups) {
        const GroupText text = describeGroup(counters.board(), entries, group);
        std::shared_ptr<const Block> again;
        if (!group.heading.isEmpty()) {
            blocks.append(groupHeading(counters, group.heading, text.shared, group.color, width));
            again = std::make_shared<const Block>(
                groupHeading(counters, continued(group.heading), text.shared, group.color, width));
        }
        for (qsizetype i = 0; i < group.rows.size(); ++i) {
            Block row = unitRow(counters, *group.rows.at(i).first(), text.rows.at(i), width);
            // No unit is parted from the rest of its formation.
            row.keepsWithNext = i + 1 < group.rows.size() && (i == 0 || i + 2 == group.rows.size());
            row.runningHead = i > 0 ? again : nullptr;
            blocks.append(row);
        }
    }
    return blocks;
}

} // namespace hexmuster
