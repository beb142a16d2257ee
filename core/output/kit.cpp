#include "output/kit.h"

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

Result<Pages> playingKit(const Board &board, const ExportSettings &settings)
{
    ExportSettings shared = settings;
    // One job has one orientation and one flip edge.
    shared.counters.settings.layout = SheetLayout::DuplexLong;
    shared.counters.settings.landscape = false;
    shared.counters.sides = SheetSides::Both;
    shared.map = {.hexSize = settings.map.hexSize, .withUnits = false};
    shared.tiling = {settings.counters.settings.paper};

    QMap<int, const Export *> parts;
    for (const Export &kind : allExports()) {
        if (kind.placeInKit > 0 && !(kind.counterUse == CounterUse::Cut && board.scenario().units.isEmpty()))
            parts.insert(kind.placeInKit, &kind);
    }
    QList<KitPage> order;
    Pages kit{.title = titleOf(board), .duplex = Duplex::LongEdge};
    for (const Export *kind : std::as_const(parts)) {
        const Result<Pages> laidOut = kind->layOut(board, shared);
        if (!laidOut)
            return laidOut.error();
        const auto part = std::make_shared<const Pages>(*laidOut);
        if (part->finishedCounters) {
            kit.finishedCounters = [part, first = int(order.size())](const QSet<int> &printed) {
                QSet<int> own;
                for (const int page : printed)
                    own.insert(page - first);
                return part->finishedCounters(own);
            };
        }
        for (int page = 0; page < part->count; ++page) {
            order.append({part, page});
            if (order.size() % 2 == 1 && (part->duplex == Duplex::None || page + 1 == part->count))
                order.emplaceBack();
        }
        kit.warnings += part->warnings;
    }
    kit.size = order.first().part->size;
    kit.count = int(order.size());
    kit.paint = [order, size = kit.size](QPainter &painter, int page, const QRectF &area) {
        paintKitPage(painter, order.at(page), size, area);
    };
    return kit;
}
} // namespace hexmuster
