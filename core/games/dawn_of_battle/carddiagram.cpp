#include "base/colors.h"
#include "games/dawn_of_battle/aids.h"
#include "paint/art/typesetter.h"

#include <QPainter>

namespace hexmuster::dawn {
void paintActionCard(QPainter &painter, const Ruleset &rules)
{
    const QList<SourcedRow> cards = rules.table("action-cards").rows();
    if (cards.isEmpty())
        return;
    const SourcedRow &card = cards.first();
    const QColor red(0xa8, 0x32, 0x2d);
    Typesetter type;
    painter.setPen(QPen(printInk, 0.4));
    painter.setBrush(QColor(0xf6, 0xed, 0xd2));
    painter.drawRoundedRect(QRectF(24, 2, 46, 66), 3, 3);
    for (int row = 6; row >= -6; --row) {
        const QRectF rung(27, 5 + (6 - row) * 4.6, 17, 4.6);
        painter.fillRect(rung, row % 2 == 0 ? paperWhite : QColor(0xe9, 0xdc, 0xb6));
        type.draw(painter, rung.center() - QPointF(4.5, 0), signedText(row), {3.3, red, true});
        type.draw(painter, rung.center() + QPointF(3.5, 0), card.text(signedText(row)), {3.5, printInk, true});
    }
    type.draw(painter, QRectF(47, 6, 20, 8),
              card.text("command_value") + "   " + signedText(card.value("command_modifier").value),
              {7, printInk, true});
    type.draw(painter, QRectF(47, 22, 20, 10), card.text("event"), {4.4, red, true});
    painter.setPen(QPen(printInk, 0.3));
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(QRectF(53, 43, 8, 8), 1.5, 1.5);
    painter.setBrush(Qt::NoBrush);
    painter.drawArc(QRectF(54, 57, 6, 6), 60 * 16, 300 * 16);
    painter.drawPolyline(QPolygonF({{58.6, 61}, {60, 59.6}, {61, 61.3}}));
    type.draw(painter, QPointF(57, 47), card.cell("die").isEmpty() ? "?" : card.text("die"), {5, printInk, true});

    const auto callOut = [&](double from, double to, double y, const QString &text) {
        painter.setPen(QPen(red, 0.25));
        painter.drawLine(QLineF(from, y, to, y));
        const bool isLeft = to < from;
        type.draw(painter, QRectF(isLeft ? 1 : to + 1, y - 4, isLeft ? to - 2 : 98 - to, 8), text,
                  {3.8, printInk, false, isLeft ? Qt::AlignRight : Qt::AlignLeft});
    };
    callOut(27, 21, 35, Tr::tr("Ladder of melee results"));
    callOut(67, 73, 10, Tr::tr("Command values"));
    callOut(68, 73, 27, Tr::tr("Event"));
    callOut(62, 73, 47, Tr::tr("Die roll"));
    callOut(62, 73, 60, Tr::tr("Reshuffle icon, on some cards"));
}
} // namespace hexmuster::dawn
