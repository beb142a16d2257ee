#include "output/kit.h"

#include <QPainter>

namespace hexmuster {
namespace {
struct KitPage {
    std::shared_ptr<const Pages> part; ///< Null for a blank page.
    int page = 0;
    bool isUpsideDown = false; ///< A back that was laid out for the other flip edge.
};

void paintKitPage(QPainter &painter, const KitPage &source, QSizeF size, const QRectF &area)
{
    if (!source.part)
        return;
    QTransform turn = source.part->size == size ? QTransform() : QTransform(0, -1, 1, 0, 0, size.height());
    if (source.isUpsideDown)
        turn *= QTransform(-1, 0, 0, -1, size.width(), size.height());
    painter.save();
    painter.setWorldTransform(turn, true);
    source.part->paint(painter, source.page, turn.inverted().mapRect(area));
    painter.restore();
}
} // namespace

Result<Pages> playingKit(const Board &board, const ExportSettings &settings)
{
    ExportSettings shared = settings;
    if (!settings.keepsLayout) {
        shared.counters.settings.layout = SheetLayout::DuplexLong;
        shared.counters.settings.landscape = false;
    }
    shared.counters.sides = SheetSides::Both;
    shared.map = {.hexSize = settings.map.hexSize, .withUnits = false};
    shared.tiling = {.paper = settings.counters.settings.paper,
                     .mostSheets = settings.tiling ? settings.tiling->mostSheets : 0};

    QMap<int, const Export *> parts;
    for (const Export &kind : allExports()) {
        if (kind.placeInKit > 0 && !(kind.counterUse == CounterUse::Cut && board.scenario().units.isEmpty()))
            parts.insert(kind.placeInKit, &kind);
    }
    // One job has one flip edge, which the counters decide.
    Pages kit{.title = titleOf(board), .duplex = Duplex::LongEdge};
    QList<std::shared_ptr<const Pages>> laidOut;
    for (const Export *kind : std::as_const(parts)) {
        const Result<Pages> part = kind->layOut(board, shared);
        if (!part)
            return part.error();
        laidOut.append(std::make_shared<const Pages>(*part));
        if (kind->counterUse == CounterUse::Cut)
            kit.duplex = part->duplex;
    }

    QList<KitPage> order;
    for (const std::shared_ptr<const Pages> &part : std::as_const(laidOut)) {
        if (part->finishedCounters) {
            kit.finishedCounters = [part, first = int(order.size())](const QSet<int> &printed) {
                QSet<int> own;
                for (const int page : printed)
                    own.insert(page - first);
                return part->finishedCounters(own);
            };
        }
        for (int page = 0; page < part->count; ++page) {
            order.append({part, page,
                          page % 2 == 1 && kit.duplex != Duplex::None && part->duplex != Duplex::None &&
                              part->duplex != kit.duplex});
            if (kit.duplex != Duplex::None && order.size() % 2 == 1 &&
                (part->duplex == Duplex::None || page + 1 == part->count))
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
