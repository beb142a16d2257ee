#include "paint/map/areamarks.h"

#include "base/colors.h"

namespace hexmuster {
namespace {
constexpr double areaNameSize = 0.19;

QList<Hex> takeJoined(const Grid &grid, QSet<Hex> &left, Hex first)
{
    QList<Hex> part{first};
    left.remove(first);
    for (qsizetype i = 0; i < part.size(); ++i) {
        for (const Direction side : grid.hexsides()) {
            if (const Hex next = grid.neighbour(part.at(i), side); left.remove(next))
                part.append(next);
        }
    }
    return part;
}

/// Along the foot of the hex nearest its middle that no counter covers, nor another name.
QPointF placeOfName(const Board &board, const QList<Hex> &part)
{
    const Grid &grid = board.map().grid;
    QPointF middle;
    for (const Hex hex : part)
        middle += grid.centre(hex) / double(part.size());
    const Hex best = std::ranges::min(part, {}, [&](Hex hex) {
        const bool isTaken = !board.unitsAt(hex).isEmpty() || !board.map().ground(hex).label.isEmpty();
        return QLineF(middle, grid.centre(hex)).length() + (isTaken ? 3 : 0);
    });
    return grid.centre(best) + QPointF(0, board.unitsAt(best).isEmpty() ? 0.12 : 0.47);
}
} // namespace

AreaMark markOf(const Board &board, const Area &area)
{
    // Dark enough for small type on any ground, and unlike the usual colours of the sides.
    static constexpr std::array<QColor, 4> inks{QColor(0x6a, 0x2c, 0x8c), QColor(0x0b, 0x5f, 0x5c),
                                                QColor(0x8a, 0x45, 0x00), QColor(0x8c, 0x1f, 0x5c)};
    const QList<Area> &all = board.scenario().areas;
    const auto index = std::size_t(std::ranges::find(all, area.rowId, &Area::rowId) - all.begin());
    AreaMark mark{area.name.simplified().left(60), inks.at(index % inks.size())};
    const Grid &grid = board.map().grid;
    QSet<Hex> hexes(area.hexes.begin(), area.hexes.end());
    hexes.removeIf([&](Hex hex) { return !board.map().size().contains(hex); });
    const double inset = 0.045 + 0.03 * double(index % 3);
    for (const Hex hex : area.hexes) {
        for (const Direction side : grid.hexsides()) {
            if (!hexes.contains(hex) || hexes.contains(grid.neighbour(hex, side)))
                continue;
            // Each end slides along the edge that it meets: into the hex at a corner of the area, and otherwise
            // between two of its hexes.
            const auto endAt = [&](int turn) {
                const bool goesOn = hexes.contains(grid.neighbour(hex, side.turned(2 * turn)));
                return grid.centre(hex) + unitVector(side.turned(turn)) * HexLayout::radius -
                       unitVector(side.turned(goesOn ? -turn : turn)) * inset / HexLayout::lineSpacing;
            };
            mark.outline.append({endAt(-1), endAt(1)});
        }
    }
    for (const Hex hex : area.hexes) {
        if (hexes.contains(hex))
            mark.names.append(placeOfName(board, takeJoined(grid, hexes, hex)));
    }
    return mark;
}

void paintArea(QPainter &painter, Typesetter &typesetter, const AreaMark &mark, const QRectF &shown,
               const NumberRoom &numbers)
{
    QList<QLineF> lines = mark.outline;
    lines.removeIf([&](const QLineF &line) { return !shown.adjusted(-1, -1, 1, 1).contains(line.p1()); });
    painter.setPen(QPen(withAlpha(mark.color, 200), 0.032, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(numbers.clearOf(lines));
    TextStyle style{areaNameSize, mark.color, true};
    style.outline = withAlpha(paperWhite, 225);
    style.outlineWidth = 0.22 * areaNameSize;
    const double half = typesetter.width(mark.name, style) / 2 + 0.2;
    for (const QPointF &centre : mark.names) {
        if (shown.adjusted(-half, -0.3, half, 0.3).contains(centre))
            typesetter.draw(painter, centre, mark.name, style);
    }
}
} // namespace hexmuster
