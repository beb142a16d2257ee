#include "paint/ground/roadcourse.h"

namespace hexmuster {

namespace {
QPointF ofLengthOne(QPointF way)
{
    return way / std::hypot(way.x(), way.y());
}

/// A hairpin, like a junction, goes by the hex's centre.
bool passesThrough(Direction one, Direction other)
{
    return QPointF::dotProduct(unitVector(one), unitVector(other)) < 0;
}

std::optional<Direction> otherExit(const Board &board, Hexside exit)
{
    const QList<SeenFeature> exits = board.pathsAt(exit.hex);
    if (exits.size() != 2 ||
        std::ranges::none_of(exits, [&](const Feature &each) { return each.direction == exit.direction; }))
        return std::nullopt;
    const Direction other = (exits.first().direction == exit.direction ? exits.last() : exits.first()).direction;
    return passesThrough(exit.direction, other) ? std::optional(other) : std::nullopt;
}

QPointF headingInHex(const Board &board, Hexside exit)
{
    const std::optional<Direction> other = otherExit(board, exit);
    return ofLengthOne(unitVector(exit.direction) - (other ? unitVector(*other) : QPointF()));
}
} // namespace

QPointF roadHeading(const Board &board, Hexside exit)
{
    const Hexside entry{board.map().grid.neighbour(exit.hex, exit.direction), exit.direction.turned(6)};
    return ofLengthOne(headingInHex(board, exit) - headingInHex(board, entry));
}

void addRoadCourse(QPainterPath &line, const Board &board, Hexside exit)
{
    constexpr double pull = 0.3;
    const QPointF centre = board.map().grid.centre(exit.hex);
    const QPointF gate = centre + unitVector(exit.direction) / 2;
    const QPointF inside = gate - roadHeading(board, exit) * pull;
    line.moveTo(gate);
    const std::optional<Direction> other = otherExit(board, exit);
    if (!other)
        return line.quadTo((gate + inside) / 2, centre);
    // The first half of the curve from one crossing to the other.
    const QPointF farGate = centre + unitVector(*other) / 2;
    const QPointF farInside = farGate - roadHeading(board, {exit.hex, *other}) * pull;
    line.cubicTo((gate + inside) / 2, (gate + 2 * inside + farInside) / 4,
                 (gate + 3 * inside + 3 * farInside + farGate) / 8);
}

QList<QLineF> roadChords(const QList<Direction> &exits)
{
    if (exits.size() == 2 && passesThrough(exits.first(), exits.last()))
        return {{unitVector(exits.first()) / 2, unitVector(exits.last()) / 2}};
    QList<QLineF> spokes;
    for (const Direction exit : exits)
        spokes.append({QPointF(), unitVector(exit) / 2});
    return spokes;
}

} // namespace hexmuster
