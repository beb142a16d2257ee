#include "output/maps/mapsheets.h"

#include "output/maps/mappanel.h"

#include <QtMath>

namespace hexmuster {

namespace {
struct Sheets {
    Pages pages;
    int count = 0; ///< Without the key.
};

Result<Sheets> sheetsOf(const Board &board, const MapJob &job, const Tiling &tiling)
{
    const Result<Pages> map = mapPage(board, job);
    const Result<Pages> pages = map ? tiled(*map, tiling) : map;
    return pages ? Result<Sheets>({*pages, qMax(1, pages->count - 1)}) : pages.error();
}

/// It comes before the key.
Sheets withPanel(const Sheets &map, const Pages &panel)
{
    Sheets both{map.pages, map.count + 1};
    ++both.pages.count;
    both.pages.paint = [map, panel](QPainter &painter, int page, const QRectF &area) {
        page == map.count ? panel.paint(painter, 0, area) : map.pages.paint(painter, qMin(page, map.count), area);
    };
    return both;
}

Result<Sheets> fewestSheets(const Board &board, MapJob job, const Tiling &tiling, Length hexSize)
{
    job.hexSize = hexSize;
    Result<Sheets> best = sheetsOf(board, job, tiling);
    if (!best || job.isBare)
        return best;
    for (const double width : {1.0, 1.4, 1.8}) {
        job.panelBeside = width * MapPanel::leastWidth;
        if (const Result<Sheets> beside = sheetsOf(board, job, tiling); beside && beside->count < best->count)
            best = beside;
    }
    job.isBare = true;
    const Result<Sheets> bare = sheetsOf(board, job, tiling);
    const std::optional<Pages> panel = bare && bare->count + 1 < best->count
                                           ? panelPage(board, hexSize, bare->pages.size, tiling.margin)
                                           : std::nullopt;
    return panel ? withPanel(*bare, *panel) : best;
}
} // namespace

Result<Pages> mapSheets(const Board &board, const MapJob &job, const Tiling &tiling)
{
    const Length counter = job.counterSize.value_or(board.scenario().print.counterSize);
    const Length wanted = job.hexSize.value_or(fittingHexSize(counter));
    Result<Sheets> best = fewestSheets(board, job, tiling, wanted);
    if (!best || tiling.mostSheets == 0 || best->count <= tiling.mostSheets)
        return best ? Result<Pages>(best->pages) : best.error();

    // In tenths of a millimetre.
    int fits = qCeil(10 * leastHexForCounter * counter.toMm());
    int tooLarge = qCeil(10 * wanted.toMm());
    if (fits < tooLarge)
        best = fewestSheets(board, job, tiling, Length::mm(fits / 10.0));
    if (best && best->count > tiling.mostSheets)
        return Error{Tr::tr("With room for its counters the map needs %n sheets of this paper. Allow more, or "
                            "choose smaller counters.",
                            nullptr, best->count)};
    while (tooLarge - fits > 1) {
        const int middle = (fits + tooLarge) / 2;
        const Result<Sheets> tried = fewestSheets(board, job, tiling, Length::mm(middle / 10.0));
        const bool isFew = tried && tried->count <= tiling.mostSheets;
        (isFew ? fits : tooLarge) = middle;
        if (isFew)
            best = tried;
    }
    return best ? Result<Pages>(best->pages) : best.error();
}

} // namespace hexmuster
