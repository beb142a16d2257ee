#include "widgets/oddsbar.h"

#include "paint/colors.h"

#include <QPainter>

namespace hexmuster {
OddsBar::OddsBar()
{
    setAccessibleName(Tr::tr("Odds"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void OddsBar::setChances(const QList<Chance> &odds, const QList<Chance> &consequences)
{
    mOdds = odds;
    mConsequences = consequences;
    QStringList lines;
    for (const Chance &chance : odds + consequences)
        lines.append(chance.label + ' ' + chance.percent());
    setAccessibleDescription(lines.join(", "));
    setVisible(!odds.isEmpty());
    updateGeometry();
    update();
}

QSize OddsBar::sizeHint() const
{
    return {240, (fontMetrics().height() + 2) * (2 + int(qMax(mOdds.size(), mConsequences.size())))};
}

void OddsBar::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const double line = fontMetrics().height() + 2;
    const double columnWidth = mConsequences.isEmpty() ? width() : width() / 2.0;
    const auto caption = [&](const Chance &chance, double left, int row) {
        const double numberWidth = fontMetrics().horizontalAdvance("100%");
        const QRectF box(left, line * (1.8 + row), columnWidth - line, line);
        painter.setPen(palette().color(chance.ways == 0 ? QPalette::PlaceholderText : QPalette::WindowText));
        painter.drawText(QRectF(box.topLeft(), QSizeF(numberWidth, line)),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, chance.percent());
        painter.drawText(box.adjusted(numberWidth + 5, 0, line, 0), Qt::AlignVCenter,
                         fontMetrics().elidedText(chance.label, Qt::ElideRight, int(box.width() - numberWidth)));
    };
    double left = 0;
    for (int i = 0; i < mOdds.size(); ++i) {
        // From light to dark, so that the order shows without colour too.
        const QColor color =
            mixed(QColor(0xe6, 0xd5, 0xa3), QColor(0x7a, 0x22, 0x1d), i / qMax(1.0, double(mOdds.size() - 1)));
        const QRectF share(left, 0, width() * mOdds.at(i).probability(), line * 1.5);
        left = share.right();
        painter.fillRect(share.adjusted(0, 0, share.width() > 2 ? -1 : 0, 0), color);
        painter.setPen(inkOn(color));
        if (share.width() > fontMetrics().horizontalAdvance(mOdds.at(i).percent()) + 2)
            painter.drawText(share, Qt::AlignCenter, mOdds.at(i).percent());
        painter.fillRect(QRectF(0, line * (2 + i), line * 0.6, line * 0.6), color);
        caption(mOdds.at(i), line * 0.7, i);
    }
    for (int i = 0; i < mConsequences.size(); ++i)
        caption(mConsequences.at(i), columnWidth, i);
}
} // namespace hexmuster
