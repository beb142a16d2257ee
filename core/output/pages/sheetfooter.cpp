#include "output/pages/sheetfooter.h"

#include "base/colors.h"

#include <QPainter>

namespace hexmuster {
void paintSheetFooter(QPainter &painter, Typesetter &typesetter, const QRectF &footer, const QString &heading,
                      const QString &instruction)
{
    constexpr double inch = 25.4;
    constexpr double rulerWidth = 114;
    const bool isStacked = footer.height() > 8;
    const QPointF zero(footer.left(), isStacked ? footer.bottom() - 2.5 : footer.center().y());
    QList<QLineF> lines{{zero, zero + QPointF(4 * inch, 0)}};
    for (int mm = 0; mm <= 100; ++mm)
        lines.append({zero + QPointF(mm, 0), zero + QPointF(mm, mm % 10 == 0 ? -2 : mm % 5 == 0 ? -1.3 : -0.7)});
    for (int eighth = 0; eighth <= 32; ++eighth)
        lines.append(
            {zero + QPointF(eighth * inch / 8, 0), zero + QPointF(eighth * inch / 8, eighth % 8 == 0   ? 2
                                                                                     : eighth % 4 == 0 ? 1.3
                                                                                                       : 0.7)});
    painter.setPen(QPen(printInk, 0.3 * mmPerPoint, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(lines);

    TextStyle style{5.5 * mmPerPoint, printInk, false, Qt::AlignLeft};
    typesetter.draw(painter, zero + QPointF(100.6, -1.2), Tr::tr("100 mm"), style);
    typesetter.draw(painter, zero + QPointF(4 * inch + 0.6, 1.2), Tr::tr("4 in"), style);

    const QRectF text =
        isStacked ? QRectF(footer.topLeft(), QSizeF(footer.width(), 5.6)) : footer.adjusted(rulerWidth, 0, 0, 0);
    const QRectF upper = text.adjusted(0, 0, 0, -text.height() / 2);
    style = {6.5 * mmPerPoint, printInk, true, isStacked ? Qt::AlignLeft : Qt::AlignRight};
    typesetter.draw(painter, upper, heading, style);
    style.bold = false;
    typesetter.draw(painter, upper.translated(0, upper.height()), instruction, style);
}

QString printingInstruction(const SheetGeometry &sheet)
{
    const QString scale = Tr::tr("Print at 100% (actual size).") + ' ';
    if (sheet.flip == Flip::None)
        return scale + (sheet.isFolded ? Tr::tr("One-sided; fold on the dashed line.")
                                       : Tr::tr("One-sided; do not flip."));
    return scale + (sheet.duplex() == Duplex::LongEdge ? Tr::tr("Two-sided; flip on the long edge.")
                                                       : Tr::tr("Two-sided; flip on the short edge."));
}
} // namespace hexmuster
