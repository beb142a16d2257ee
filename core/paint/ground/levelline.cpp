#include "paint/ground/levelline.h"

namespace hexmuster {

namespace {
/// Weighs a corner and those on both sides of it. It takes out waves that are two to four hexsides long, which are
/// the grid's own, and keeps longer ones, which are the hill's.
constexpr std::array smoothing{0.407, 0.287, 0.105, -0.037, -0.0585};
/// Little more than half the way from a corner to the centres round it.
constexpr double mostShift = 0.33;
constexpr double wander = 0.17;
constexpr double lineSpacing = 0.11;

double lengthOf(QPointF way)
{
    return std::hypot(way.x(), way.y());
}
} // namespace

LevelLine::LevelLine(const Grid &grid, QList<Side> sides) : mSides(std::move(sides))
{
    const qsizetype count = mSides.size();
    QList<QPointF> rough;
    for (const Side &side : std::as_const(mSides))
        rough.append((grid.edge(side.hexside).p2() + roughEdge(grid, side.hexside).p2()) / 2);
    for (qsizetype i = 0; i < count; ++i) {
        QPointF shift = rough.at(i) * (smoothing.front() - 1);
        for (qsizetype away = 1; away < qsizetype(smoothing.size()); ++away)
            shift += (rough.at((i + away) % count) + rough.at((i + count - away) % count)) * smoothing.at(away);
        const Side &before = mSides.at(i);
        const Side &after = mSides.at((i + 1) % count);
        // A knoll of a hex or two is all grid, and would shrink to a dot.
        const double freedom =
            qMin(1.0, double(count - 6) / 10) * (1 - 0.4 * qMax(before.steepness, after.steepness));
        // Spurs and hollows, since no hill has a straight side.
        const QPointF here = rough.at(i) + shift;
        shift = shift * freedom + QPointF(swellAt(here * 0.9), swellAt(here * 0.9 + QPointF(40.5, 17.5))) *
                                      (count > 12 ? wander : wander / 3);
        shift *= qMin(1.0, mostShift / qMax(1e-9, lengthOf(shift)));
        const QPointF outwards = unitVector(before.hexside.direction) + unitVector(after.hexside.direction);
        const double inset = lineSpacing * qMin(2.0, (before.linesBelow + after.linesBelow) / 2.0);
        mCorners.append(rough.at(i) + shift - outwards * inset / lengthOf(outwards));
    }
}

std::array<QPointF, 4> LevelLine::controlsOf(qsizetype side) const
{
    const qsizetype count = mCorners.size();
    const auto corner = [&](qsizetype step) { return mCorners.at((side + count + step) % count); };
    // A uniform cubic B-spline, as a Bézier curve.
    return {(corner(-2) + 4 * corner(-1) + corner(0)) / 6, (2 * corner(-1) + corner(0)) / 3,
            (corner(-1) + 2 * corner(0)) / 3, (corner(-1) + 4 * corner(0) + corner(1)) / 6};
}

LevelLine::Point LevelLine::pointAt(qsizetype side, double share) const
{
    const auto [from, pull, push, to] = controlsOf(side);
    const double rest = 1 - share;
    const QPointF along =
        (pull - from) * rest * rest + (push - pull) * 2 * rest * share + (to - push) * share * share;
    return {from * rest * rest * rest + pull * 3 * rest * rest * share + push * 3 * rest * share * share +
                to * share * share * share,
            QPointF(along.y(), -along.x()) / qMax(1e-9, lengthOf(along))};
}

void LevelLine::addTo(QPainterPath &path) const
{
    path.moveTo(controlsOf(0).front());
    for (qsizetype side = 0; side < mSides.size(); ++side) {
        const auto [from, pull, push, to] = controlsOf(side);
        path.cubicTo(pull, push, to);
    }
    path.closeSubpath();
}

} // namespace hexmuster
