#include "map/unitpreview.h"

#include "base/colors.h"
#include "commands/deployment.h"
#include "map/mapview.h"

#include <QPainter>

namespace hexmuster {
void paintPreview(QPainter &painter, MapView &view, const Board &board, const QList<Unit> &units)
{
    const Grid &grid = board.map().grid;
    const QRectF area = view.visibleArea().adjusted(-1, -1, 1, 1);
    painter.setOpacity(0.85);
    QMap<Hex, const Unit *> topmost;
    for (const Unit &unit : units) {
        if (area.contains(grid.centre(*unit.hex)))
            topmost.insert(*unit.hex, &unit);
    }
    for (const Unit *unit : std::as_const(topmost))
        view.mapPainter().paintUnit(painter, placeAlone(board, *unit, *unit->hex, view.lie()));
    painter.setOpacity(1);
    const QMap<Hex, QString> faults = placementFaults(board, units);
    for (const Hex hex : faults.keys()) {
        outlineHex(painter, grid, hex, mapAlarm, 3, withAlpha(mapAlarm, 70));
        for (const QPointF arm : {QPointF(0.28, 0.28), QPointF(0.28, -0.28)})
            painter.drawLine(grid.centre(hex) - arm, grid.centre(hex) + arm);
    }
    if (!faults.isEmpty())
        view.paintCaption(painter, faults.first());
}

QList<RowId> keysOf(const QList<Unit> &units)
{
    QList<RowId> keys;
    for (const Unit &unit : units)
        keys.append(unit.rowId);
    return keys;
}
} // namespace hexmuster
