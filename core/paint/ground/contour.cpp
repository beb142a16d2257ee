#include "paint/ground/contour.h"

#include <QtMath>

namespace hexmuster {
namespace {
QPointF nudged(QPointF corner)
{
    // Corners lie on multiples of 1/2 one way and of radius/2 the other; this tells them apart and never rounds
    // near one.
    const auto step = [](double at) {
        const double halves = at * 2;
        return qAbs(halves - qRound(halves)) < 1e-6 ? qRound(halves) : qRound(halves / Grid::radius);
    };
    const quint32 noise = scramble({step(corner.x()), step(corner.y())});
    return corner + QPointF((noise & 0xff) / 255.0 - 0.5, (noise >> 8 & 0xff) / 255.0 - 0.5) * 0.21;
}

struct Turning {
    QPointF corner;
    bool isClockwise = false;
};

/// Corners that turn left and right by turns are drawn in, so that a row of hexes has a nearly straight edge.
void addLoop(QPainterPath &path, const Grid &grid, const QList<Hexside> &loop)
{
    const qsizetype count = loop.size();
    QList<Turning> turnings;
    for (qsizetype i = 0; i < count; ++i)
        turnings.append({grid.edge(loop.at(i)).p2(), loop.at((i + 1) % count).hex == loop.at(i).hex});
    QList<QPointF> corners(count);
    for (qsizetype i = 0; i < count; ++i) {
        const Turning &before = turnings.at((i + count - 1) % count);
        const Turning &here = turnings.at(i);
        const Turning &after = turnings.at((i + 1) % count);
        const int changes =
            int(before.isClockwise != here.isClockwise) + int(after.isClockwise != here.isClockwise);
        corners[i] = nudged(here.corner) +
                     ((before.corner + after.corner) / 2 - here.corner) * (changes == 2 ? 0.34 : 0.22 * changes);
    }
    path.moveTo((corners.last() + corners.first()) / 2);
    for (qsizetype i = 0; i < count; ++i)
        path.quadTo(corners.at(i), (corners.at(i) + corners.at((i + 1) % count)) / 2);
    path.closeSubpath();
}
} // namespace

quint32 scramble(Hex hex)
{
    quint32 bits = quint32(hex.column) * 0x9e3779b1U + quint32(hex.row) * 0x85ebca77U;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    return bits ^ bits >> 13;
}

double swellAt(QPointF place)
{
    const Hex cell{qFloor(place.x()), qFloor(place.y())};
    const auto at = [&](int right, int down) {
        return (scramble({cell.column + right, cell.row + down}) >> 8 & 0xff) / 127.5 - 1;
    };
    const auto eased = [](double share) { return share * share * (3 - 2 * share); };
    const double across = eased(place.x() - cell.column);
    return std::lerp(std::lerp(at(0, 0), at(1, 0), across), std::lerp(at(0, 1), at(1, 1), across),
                     eased(place.y() - cell.row));
}

QLineF roughEdge(const Grid &grid, Hexside side)
{
    const QLineF edge = grid.edge(side);
    return {nudged(edge.p1()), nudged(edge.p2())};
}

QList<QList<Hexside>> traceLoops(const Grid &grid, HexRange range, const std::function<bool(Hex)> &inside)
{
    constexpr quint8 isInside = 1 << 7; // The lower bits are the hexsides already traced.
    const MapSize size{range.last.column - range.first.column + 1, range.last.row - range.first.row + 1};
    std::vector<quint8> marks(size_t(size.columns) * size.rows);
    quint8 beyond = 0;
    const auto markOf = [&](Hex hex) -> quint8 & {
        const Hex local{hex.column - range.first.column + 1, hex.row - range.first.row + 1};
        return size.contains(local) ? marks[size_t(local.row - 1) * size.columns + local.column - 1] : beyond;
    };
    const auto bitOf = [](Direction direction) { return quint8(1 << direction.hour() % 12 / 2); };
    range.forEach([&](Hex hex) { markOf(hex) = inside(hex) ? isInside : 0; });

    QList<QList<Hexside>> loops;
    const auto trace = [&](Hexside side) {
        QList<Hexside> &loop = loops.emplaceBack();
        while (!(markOf(side.hex) & bitOf(side.direction))) {
            markOf(side.hex) |= bitOf(side.direction);
            const Hex ahead = grid.neighbour(side.hex, side.direction.turned(2));
            loop.append(side);
            side = markOf(ahead) ? Hexside{ahead, side.direction.turned(-2)}
                                 : Hexside{side.hex, side.direction.turned(2)};
        }
    };
    range.forEach([&](Hex hex) {
        if (!markOf(hex))
            return;
        for (const Direction direction : grid.hexsides()) {
            if (!(markOf(hex) & bitOf(direction)) && !markOf(grid.neighbour(hex, direction)))
                trace({hex, direction});
        }
    });
    return loops;
}

QPainterPath traceContour(const Grid &grid, HexRange range, const std::function<bool(Hex)> &inside)
{
    QPainterPath path;
    for (const QList<Hexside> &loop : traceLoops(grid, range, inside))
        addLoop(path, grid, loop);
    return path;
}
} // namespace hexmuster
