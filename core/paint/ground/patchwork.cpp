#include "paint/ground/patchwork.h"

#include "base/colors.h"
#include "paint/ground/contour.h"

#include <QPainter>
#include <QtMath>
#include <set>

namespace hexmuster {

namespace {
/// Crops, as tints of the terrain's own colour.
constexpr std::array cropTints{QColor(0xe8, 0xb8, 0x30, 84), QColor(0x9c, 0xb0, 0x40, 70),
                               QColor(0xff, 0xf0, 0x90, 110), QColor(0xc8, 0xb8, 0x38, 72),
                               QColor(0xf0, 0xd0, 0x48, 96)};

/// The fields' corners lie near the whole numbers of this skewed plane.
QTransform fromFieldPlane()
{
    return QTransform().rotate(-17).scale(0.46, 0.64);
}

void paintField(QPainter &painter, const MapInks &theme, const QPolygonF &corners, quint32 noise,
                double furrowWidth = 0.011)
{
    // A border would be taken for a hexside.
    painter.setPen(Qt::NoPen);
    painter.setBrush(cropTints.at(noise % cropTints.size()));
    if (!theme.isEngraved)
        painter.drawPolygon(corners);
    const int turn = int(noise >> 8 & 1);
    const QLineF head(corners.at(turn), corners.at(turn + 1));
    const QLineF foot(corners.at((turn + 3) % 4), corners.at(turn + 2));
    const int count = qRound(head.length() / 0.075);
    QList<QLineF> furrows;
    for (int furrow = 1; furrow < count; ++furrow) {
        const QLineF across(head.pointAt(double(furrow) / count), foot.pointAt(double(furrow) / count));
        furrows.append({across.pointAt(0.07), across.pointAt(0.93)});
    }
    painter.setPen(QPen(theme.isEngraved ? withAlpha(theme.grid, 95) : QColor(0x8a, 0x74, 0x30, 58), furrowWidth));
    painter.drawLines(furrows);
}
} // namespace

void paintPatchworkSample(QPainter &painter, const MapInks &theme, const QPolygonF &hex)
{
    for (int third = 0; third < 3; ++third) {
        const auto corner = [&](int step) { return hex.at((2 * third + step) % 6); };
        paintField(painter, theme, QPolygonF({hex.boundingRect().center(), corner(0), corner(1), corner(2)}),
                   third, 0.028);
    }
}

void paintPatchwork(QPainter &painter, const MapInks &theme, const Grid &grid, HexRange range,
                    const std::function<bool(Hex)> &isField)
{
    const QTransform toMap = fromFieldPlane();
    const auto cornerAt = [&](int column, int row) {
        const quint32 noise = scramble({column, row});
        return toMap.map(QPointF(column + 0.44 * (noise & 0xff) / 255, row + 0.44 * (noise >> 8 & 0xff) / 255));
    };
    // In order, so that neighbouring tiles of the map draw their fields alike.
    std::set<std::pair<int, int>> fields;
    range.forEach([&](Hex hex) {
        if (!isField(hex))
            return;
        const QRectF around =
            toMap.inverted().mapRect(QRectF(grid.centre(hex) - QPointF(0.7, 0.7), QSizeF(1.4, 1.4)));
        for (int row = qFloor(around.top() - 0.44); row <= qFloor(around.bottom()); ++row) {
            for (int column = qFloor(around.left() - 0.44); column <= qFloor(around.right()); ++column)
                fields.emplace(row, column);
        }
    });
    for (const auto &[row, column] : fields)
        paintField(painter, theme,
                   QPolygonF({cornerAt(column, row), cornerAt(column + 1, row), cornerAt(column + 1, row + 1),
                              cornerAt(column, row + 1)}),
                   scramble({row, column}));
}

} // namespace hexmuster
