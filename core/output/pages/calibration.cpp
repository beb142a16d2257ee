#include "output/pages/calibration.h"

#include "base/colors.h"
#include "output/pages/sheetfooter.h"

#include <QPainter>

namespace hexmuster {
namespace {
constexpr double scaleReach = 10;
/// The scales lie this far from the middle of a target, so that the cross's arms cut them.
constexpr double scaleDistance = 13;

void paintCross(QPainter &painter, QPointF at)
{
    painter.setPen(QPen(Qt::black, 0.6 * mmPerPoint, Qt::SolidLine, Qt::FlatCap));
    for (const QPointF arm : {QPointF(26, 0), QPointF(0, 26)})
        painter.drawLine(at - arm, at + arm);
}

void paintScales(QPainter &painter, Typesetter &type, QPointF at)
{
    for (const bool isDown : {false, true}) {
        const auto place = [&](double along, double out) {
            return at + (isDown ? QPointF(scaleDistance + out, along) : QPointF(along, scaleDistance + out));
        };
        for (int halves = -20; halves <= 20; ++halves) {
            painter.setPen(QPen(Qt::black, 0.25 * mmPerPoint, Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(place(halves / 2.0, 0), place(halves / 2.0, halves % 4 == 0   ? 3
                                                                         : halves % 2 == 0 ? 2.2
                                                                                           : 1.3));
            if (halves % 4 == 0 && qAbs(halves) < 20)
                type.draw(painter, place(halves / 2.0, 4.5), asText(halves / 2), {5 * mmPerPoint, Qt::black});
        }
        type.draw(painter, place(isDown ? -scaleReach - 2.5 : -scaleReach - 5, 2),
                  isDown ? Tr::tr("down") : Tr::tr("right"), {7 * mmPerPoint, Qt::black, true});
    }
}

void paintCalibration(QPainter &painter, const SheetGeometry &sheet, bool isBack)
{
    Typesetter type;
    const QPointF middle(sheet.page.width() / 2, sheet.page.height() / 2);
    const QPointF towardsCorner = middle - QPointF(38, 52);
    for (const QPointF target : {middle, middle - towardsCorner, middle + towardsCorner})
        isBack ? paintScales(painter, type, sheet.behind(target)) : paintCross(painter, target);

    const QStringList front{Tr::tr("Calibration: front"), Tr::tr("Print both sides, as you would your counters.")};
    const QStringList back{Tr::tr("Calibration: back"),
                           Tr::tr("Hold this side towards you and upright, against a light."),
                           Tr::tr("Read where the arms of the middle cross cut its two scales."),
                           Tr::tr("Type those numbers in as the back offset: right and down, in mm."),
                           Tr::tr("If the corners read otherwise, the paper was fed askew.")};
    for (int line = 0; const QString &text : isBack ? back : front) {
        type.draw(painter, middle + QPointF(0, -54 + 5.0 * line), text,
                  {line == 0 ? 5 : 3.4, printInk, line == 0});
        ++line;
    }
    paintSheetFooter(painter, type, sheet.footer, isBack ? back.first() : front.first(),
                     printingInstruction(sheet));
}
} // namespace

Result<Pages> calibrationSheet(const PrintSettings &settings)
{
    const Result<SheetGeometry> sheet = SheetGeometry::plan(settings);
    if (!sheet)
        return sheet.error();
    if (sheet->flip == Flip::None)
        return Error{Tr::tr("Only a two-sided layout needs calibrating. Change the layout.")};
    return Pages{Tr::tr("Calibration"),
                 sheet->page,
                 2,
                 [geometry = *sheet](QPainter &painter, int page, const QRectF &) {
                     paintCalibration(painter, geometry, page == 1);
                 },
                 {},
                 sheet->duplex()};
}
} // namespace hexmuster
