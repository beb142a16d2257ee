#include "output/kit.h"

#include "output/booklet.h"
#include "output/mappages.h"
#include "output/playeraid.h"
#include "output/poster.h"

#include <QPainter>

namespace hexmuster {
namespace {
struct KitPage {
    std::shared_ptr<const Pages> part; ///< Null for a blank page.
    int page = 0;
};

void paintKitPage(QPainter &painter, const KitPage &source, QSizeF size, const QRectF &area)
{
    if (!source.part)
        return;
    const QTransform turn = source.part->size == size ? QTransform() : QTransform(0, -1, 1, 0, 0, size.height());
    painter.save();
    painter.setWorldTransform(turn, true);
    source.part->paint(painter, source.page, turn.inverted().mapRect(area));
    painter.restore();
}
} // namespace

Result<Pages> playingKit(const Board &board, CounterJob counters, std::optional<Length> hexSize)
{
    // One job has one orientation and one flip edge.
    counters.settings.layout = SheetLayout::DuplexLong;
    counters.settings.landscape = false;
    counters.sides = SheetSides::Both;
    const Paper paper = counters.settings.paper;
    const Result<Pages> map =
        mapPage(board, {.hexSize = hexSize, .withUnits = false, .counterSize = counters.settings.counterSize});

    QList<Result<Pages>> parts{booklet(board, paper), playerAid(board, paper)};
    if (!board.scenario().units.isEmpty())
        parts.append(counterSheets(board, counters));
    parts.append(map ? tiled(*map, {paper}) : map);

    QList<KitPage> order;
    QStringList warnings;
    for (const Result<Pages> &part : std::as_const(parts)) {
        if (!part)
            return part.error();
        const auto shared = std::make_shared<const Pages>(*part);
        for (int page = 0; page < part->count; ++page) {
            order.append({shared, page});
            if (order.size() % 2 == 1 && (&part == &parts.constLast() || page + 1 == part->count))
                order.emplaceBack();
        }
        warnings += part->warnings;
    }
    const QSizeF size = parts.first()->size;
    return Pages{titleOf(board), size, int(order.size()),
                 [order, size](QPainter &painter, int page, const QRectF &area) {
                     paintKitPage(painter, order.at(page), size, area);
                 },
                 warnings};
}
} // namespace hexmuster
