#include "output/sheets/sheetgeometry.h"

#include <QtMath>

namespace hexmuster {
namespace {
constexpr double inch = 25.4;
/// Lengths are whole micrometres, so an exact fit must not be lost to rounding.
constexpr double slack = 1e-4;
constexpr double foldClearance = 3;
constexpr double rulerRoom = 106;

Status checkSettings(const PrintSettings &settings)
{
    if (settings.counterSize < Length::mm(5) || settings.counterSize > Length::mm(200))
        return Error{Tr::tr("The counter size must be from 5 to 200 mm.")};
    const QList<std::pair<QString, Length>> lengths{{Tr::tr("margin"), settings.margin},
                                                    {Tr::tr("gutter"), settings.gutter},
                                                    {Tr::tr("bleed"), settings.bleed},
                                                    {Tr::tr("corner radius"), settings.cornerRadius},
                                                    {Tr::tr("card thickness"), settings.cardThickness}};
    for (const auto &[name, length] : lengths) {
        if (length < Length())
            return Error{fill(Tr::tr("The %1 cannot be negative."), name)};
    }
    if (settings.cornerRadius * 2 > settings.counterSize)
        return Error{Tr::tr("The corner radius can be at most half the counter size.")};
    return Done{};
}

/// Where counters start along a length, in blocks of `perBlock` with `gap` between blocks.
QList<double> spaced(double length, double side, double gap, int perBlock = 1)
{
    QList<double> starts;
    for (double at = 0; at + side <= length + slack; at += side + (starts.size() % perBlock == 0 ? gap : 0))
        starts.append(at);
    return starts;
}

/// Moves the starts so that `share` of the spare room lies before them.
void alignIn(QList<double> &starts, double side, double from, double to, double share)
{
    const double offset = starts.isEmpty() ? 0 : from + (to - from - starts.last() - side) * share;
    for (double &start : starts)
        start += offset;
}

Status planDieCut(SheetGeometry &sheet)
{
    const QSizeF die(10.25 * inch, 7.75 * inch);
    const QSizeF spare = (sheet.page - die) / 2;
    if (qMin(spare.width(), spare.height()) < 6)
        return Error{Tr::tr("The die-cut sheet needs landscape Letter or A4, or larger paper. Change the paper or "
                            "the orientation.")};
    const int perBlock = qMax(1, qFloor(5 * inch / sheet.side + slack));
    sheet.lefts = spaced(die.width(), sheet.side, inch / 4, perBlock).mid(0, qsizetype(2) * perBlock);
    sheet.tops = spaced(die.height(), sheet.side, inch / 8, 2);
    alignIn(sheet.lefts, sheet.side, 0, sheet.page.width(), 0.5);
    alignIn(sheet.tops, sheet.side, 0, sheet.page.height(), 0.5);
    sheet.bleed = qMin(sheet.bleed, spare.height() - 5);
    sheet.footer = {spare.width(), sheet.page.height() - spare.height() + sheet.bleed + 0.3, die.width(), 4.4};
    sheet.hasRoomForMarks = false;
    if (spare.height() < 9)
        sheet.warnings.append(Tr::tr(
            "The die-cut sheet leaves little margin on this paper, so a home printer may cut off its ruler."));
    return Done{};
}

Status planGrid(SheetGeometry &sheet, const PrintSettings &settings)
{
    const double margin = settings.margin.toMm();
    const QRectF content = QRectF(QPointF(), sheet.page).adjusted(margin, margin, -margin, -margin);
    if (content.width() < rulerRoom)
        return Error{
            Tr::tr("The 4 inch ruler does not fit between the margins. Choose a smaller margin or wider paper.")};
    const double footerHeight = content.width() < 185 ? 11 : 6;
    sheet.footer = {content.left(), content.bottom() - footerHeight, content.width(), footerHeight};

    const double border = sheet.bleed + (settings.cutMarks == CutMarks::None ? 0 : cutMarkGap + cutMarkLength);
    QRectF area = content.adjusted(border, border, -border, -border - footerHeight - 1);
    if (sheet.isFolded)
        area.setRight(sheet.page.width() / 2 - qMax(sheet.bleed, foldClearance + settings.cardThickness.toMm()));
    sheet.lefts = spaced(area.width(), sheet.side, settings.gutter.toMm());
    sheet.tops = spaced(area.height(), sheet.side, settings.gutter.toMm());
    alignIn(sheet.lefts, sheet.side, area.left(), area.right(), sheet.isFolded ? 1 : 0.5);
    alignIn(sheet.tops, sheet.side, area.top(), area.bottom(), 0);
    if (settings.margin < Length::mm(5))
        sheet.warnings.append(
            Tr::tr("Most home printers cannot print within 5 mm of the edge; the margin is less than that."));
    return Done{};
}
} // namespace

Result<SheetGeometry> SheetGeometry::plan(const PrintSettings &settings)
{
    if (const Status sane = checkSettings(settings); !sane)
        return sane.error();
    SheetGeometry sheet{QSizeF(settings.paper.width.toMm(), settings.paper.height.toMm()),
                        settings.counterSize.toMm(), settings.bleed.toMm()};
    if (settings.landscape)
        sheet.page.transpose();
    sheet.isFolded = settings.layout == SheetLayout::Fold;
    const bool longEdgeIsUpright = sheet.page.height() >= sheet.page.width();
    if (settings.layout == SheetLayout::DuplexLong || settings.layout == SheetLayout::DuplexShort)
        sheet.flip = longEdgeIsUpright == (settings.layout == SheetLayout::DuplexLong) ? Flip::Sideways
                                                                                       : Flip::HeadOverHeels;
    else if (settings.layout == SheetLayout::DieCut)
        sheet.flip = Flip::Sideways;

    if (const Status planned =
            settings.layout == SheetLayout::DieCut ? planDieCut(sheet) : planGrid(sheet, settings);
        !planned)
        return planned.error();
    if (sheet.capacity() == 0)
        return Error{fill(Tr::tr("No counter of %1 fits on this paper. Choose a smaller counter size, margin or "
                                 "bleed, or larger paper."),
                          settings.counterSize.toText())};
    return sheet;
}

Slot SheetGeometry::front(int index, int filled) const
{
    const int columns = int(lefts.size());
    const int column = index % columns;
    const int row = index / columns;
    // Bleed stops half-way to a neighbour.
    const auto reach = [&](const QList<double> &starts, int from, int to, bool occupied) {
        return occupied ? qBound(0.0, (qAbs(starts.at(to) - starts.at(from)) - side) / 2, bleed) : bleed;
    };
    return {{lefts.at(column), tops.at(row), side, side},
            {reach(lefts, column, column - 1, column > 0), reach(tops, row, row - 1, row > 0),
             reach(lefts, column, column + 1, column + 1 < columns && index + 1 < filled),
             reach(tops, row, row + 1, index + columns < filled)}};
}

QPointF SheetGeometry::behind(QPointF point) const
{
    return flip == Flip::HeadOverHeels ? QPointF(point.x(), page.height() - point.y())
                                       : QPointF(page.width() - point.x(), point.y());
}

Slot SheetGeometry::back(int index, int filled) const
{
    Slot slot = front(index, filled);
    slot.square.moveCenter(behind(slot.square.center()));
    // However the sheet was flipped, the cut counter is turned over sideways.
    slot.bleed = {slot.bleed.right(), slot.bleed.top(), slot.bleed.left(), slot.bleed.bottom()};
    slot.upsideDown = flip == Flip::HeadOverHeels;
    return slot;
}

Duplex SheetGeometry::duplex() const
{
    if (flip == Flip::None)
        return Duplex::None;
    return (flip == Flip::Sideways) == (page.height() >= page.width()) ? Duplex::LongEdge : Duplex::ShortEdge;
}
} // namespace hexmuster
