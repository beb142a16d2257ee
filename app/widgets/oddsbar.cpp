#include "widgets/oddsbar.h"

#include "base/colors.h"

#include <QPainter>

namespace hexmuster {
namespace {
/// From light to dark, so that the order shows without colour too.
QColor shadeAt(double place)
{
    static constexpr std::array<QRgb, 5> stops{0xefe3b8, 0xe3ac45, 0xc45f33, 0x86283a, 0x553468};
    const double scaled = place * (stops.size() - 1);
    const size_t below = qMin(size_t(scaled), stops.size() - 2);
    return mixed(QColor(stops.at(below)), QColor(stops.at(below + 1)), scaled - double(below));
}
} // namespace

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
    return {240, (fontMetrics().height() + 2) *
                     ((mConsequences.isEmpty() ? 2 : 3) + int(qMax(mOdds.size(), mConsequences.size())))};
}

void OddsBar::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const double line = fontMetrics().height() + 2;
    const double columnWidth = mConsequences.isEmpty() ? width() : width() / 2.0;
    const double top = line * (mConsequences.isEmpty() ? 1.8 : 2.8);
    double numberWidth = 0;
    for (const Chance &chance : mOdds + mConsequences)
        numberWidth = qMax<double>(numberWidth, fontMetrics().horizontalAdvance(chance.percent()));
    if (!mConsequences.isEmpty()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(QRectF(0, top - line, columnWidth, line), Qt::AlignVCenter, Tr::tr("This result"));
        painter.drawText(QRectF(columnWidth, top - line, columnWidth, line), Qt::AlignVCenter,
                         Tr::tr("In the end"));
    }
    const auto caption = [&](const Chance &chance, double left, int row) {
        const QRectF box(left, top + line * row, columnWidth - line, line);
        painter.setPen(palette().color(chance.ways == 0 ? QPalette::PlaceholderText : QPalette::WindowText));
        painter.drawText(QRectF(box.topLeft(), QSizeF(numberWidth, line)),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, chance.percent());
        painter.drawText(box.adjusted(numberWidth + 5, 0, line, 0), Qt::AlignVCenter,
                         fontMetrics().elidedText(chance.label, Qt::ElideRight, int(box.width() - numberWidth)));
    };
    double left = 0;
    for (int i = 0; i < mOdds.size(); ++i) {
        const QColor color = shadeAt(i / qMax(1.0, double(mOdds.size() - 1)));
        const QRectF share(left, 0, width() * mOdds.at(i).probability(), line * 1.5);
        left = share.right();
        painter.fillRect(share.adjusted(0, 0, share.width() > 2 ? -1 : 0, 0), color);
        painter.setPen(inkOn(color));
        if (share.width() > fontMetrics().horizontalAdvance(mOdds.at(i).percent()) + 2)
            painter.drawText(share, Qt::AlignCenter, mOdds.at(i).percent());
        painter.fillRect(QRectF(0, top + line * (0.2 + i), line * 0.6, line * 0.6), color);
        caption(mOdds.at(i), line * 0.9, i);
    }
    for (int i = 0; i < mConsequences.size(); ++i)
        caption(mConsequences.at(i), columnWidth, i);
}
} // namespace hexmuster
