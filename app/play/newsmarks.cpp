#include "play/newsmarks.h"

#include "base/colors.h"
#include "battle/wording.h"
#include "boardview/boardview.h"
#include "paint/map/battlemarks.h"

#include <QPainter>

namespace hexmuster {
namespace {
constexpr QColor resultCream(0xff, 0xf3, 0xc4);
/// The results of earlier combats would bury the counters, and are left to the pointer.
constexpr qsizetype resultsInWords = 3;

QSizeF tagSize(Typesetter &type, const QString &text, double size)
{
    return {type.width(text, {size, printInk, true}) + 0.7 * size, 1.35 * size};
}
} // namespace

void paintTag(QPainter &painter, Typesetter &type, QPointF centre, const QString &text, const QColor &color,
              double size)
{
    QRectF box({}, tagSize(type, text, size));
    box.moveCenter(centre);
    painter.setPen(screenPen(inkOn(color), 1));
    painter.setBrush(color);
    painter.drawRoundedRect(box, 0.3 * size, 0.3 * size);
    type.draw(painter, centre, text, {size, inkOn(color), true});
}

NewsMarks::NewsMarks(const Battle &battle, qsizetype first, qsizetype end)
    : mField(&battle.field()), mBefore(positionAfter(*mField, battle.events(), first).pieces),
      mEvents(battle.events().mid(first, end - first))
{
    for (qsizetype index = first; index < end; ++index) {
        const Event &event = battle.events().at(index);
        const Event before = battle.events().value(index - 1);
        std::optional<Fight> fight;
        if (event.kind == EventKind::Combat) {
            // Where a card is read, the die that picks its row comes just before.
            const bool rollsBefore = before.kind == EventKind::Check && !before.need && !before.unit;
            fight = {event.path.value(0), event.roll || !rollsBefore ? event.roll : before.roll,
                     resultText(*mField, event), event};
        } else if (event.kind == EventKind::Check && before.kind == EventKind::Note && before.unit == event.unit &&
                   before.defenders.size() == 1) {
            // A shot that is settled by a check.
            const HexId target =
                positionAfter(*mField, battle.events(), index).pieces[before.defenders.first()].hex;
            fight = {target, event.roll, event.passed ? Tr::tr("Hit") : Tr::tr("Miss"), event};
        }
        if (!fight || !fight->hex)
            continue;
        mFights.removeIf([&](const Fight &earlier) { return earlier.hex == fight->hex; });
        mFights.append(*fight);
    }
}

QString NewsMarks::textAt(HexId hex) const
{
    const auto fight = std::ranges::find(mFights, hex, &Fight::hex);
    return fight == mFights.end() ? QString() : eventText(*mField, fight->event, Audience::Player);
}

void NewsMarks::paint(QPainter &painter, Typesetter &type, double scale, bool isBrief) const
{
    if (!mField)
        return;
    painter.setOpacity(isBrief ? 0.45 : 1);
    paintEvents(painter, *mField, mBefore, mEvents);
    painter.setOpacity(1);

    const double size = qMax(0.19, 11 / scale);
    const QPointF toCorner(0.36, -0.36);
    for (const Fight &fight : mFights) {
        if (!fight.die)
            continue;
        QRectF die(0, 0, 1.5 * size, 1.5 * size);
        die.moveCenter(mField->centre(fight.hex) + toCorner);
        painter.setPen(screenPen(paperWhite, 1));
        painter.setBrush(attackInk);
        painter.drawRoundedRect(die, 0.3 * size, 0.3 * size);
        type.draw(painter, die.center(), asText(*fight.die), {1.1 * size, paperWhite, true});
    }

    QList<QRectF> taken;
    for (const Fight &fight : mFights.last(isBrief ? 0 : qMin(mFights.size(), resultsInWords))) {
        QRectF box({}, tagSize(type, fight.result, size));
        box.moveCenter(mField->centre(fight.hex) + QPointF(0, toCorner.y() - 0.75 * size - box.height() / 2));
        while (anyOf(taken, [&](const QRectF &other) { return other.intersects(box); }))
            box.translate(0, -box.height() / 2);
        taken.append(box);
        paintTag(painter, type, box.center(), fight.result, resultCream, size);
    }
}
} // namespace hexmuster
