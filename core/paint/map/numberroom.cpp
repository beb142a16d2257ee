#include "paint/map/numberroom.h"

namespace hexmuster {

NumberRoom::NumberRoom(const Map &map, double numberSize) : mGrid(map.grid), mSize(map.size())
{
    constexpr double air = 0.024;
    const double letters = double(map.numbering.label({mSize.columns, mSize.rows}).size());
    mBox.setSize({0.5 * letters * numberSize + 2 * air, 0.72 * numberSize + 2 * air});
    mBox.moveCenter(numberOffset(mGrid, numberSize));
}

bool NumberRoom::covers(QPointF point) const
{
    if (mBox.isNull())
        return false;
    const Hex hex = mGrid.hexAt(point - mBox.center());
    return mSize.contains(hex) && mBox.contains(point - mGrid.centre(hex));
}

QList<QLineF> NumberRoom::clearOf(const QList<QLineF> &lines) const
{
    constexpr int steps = 24;
    QList<QLineF> parts;
    for (const QLineF &line : lines) {
        bool isDrawing = false;
        for (int step = 0; step < steps; ++step) {
            const bool wasDrawing = std::exchange(isDrawing, !covers(line.pointAt((step + 0.5) / steps)));
            if (isDrawing && !wasDrawing)
                parts.append({line.pointAt(double(step) / steps), {}});
            if (isDrawing)
                parts.last().setP2(line.pointAt(double(step + 1) / steps));
        }
    }
    return parts;
}

} // namespace hexmuster
