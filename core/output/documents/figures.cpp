#include "output/documents/figures.h"

#include "base/colors.h"
#include "model/artfaults.h"
#include "output/maps/mappages.h"
#include "paint/art/proof.h"
#include "paint/map/legend.h"
#include "paint/map/mappainter.h"

#include <QPainter>

namespace hexmuster {

namespace {
constexpr int mostHexesAsLines = 3000;

struct MapCut {
    explicit MapCut(Board shown) : board(std::move(shown)), painter(board) {}
    Board board;
    MapPainter painter;
};

Result<Pages> mapFigure(const Board &board, const QString &hexes)
{
    const Map &map = board.map();
    const std::optional<Hex> from = map.numbering.parse(hexes.section("..", 0, 0));
    const std::optional<Hex> to = map.numbering.parse(hexes.section("..", -1));
    if (!from || !to || !map.size().contains(*from) || !map.size().contains(*to))
        return Error{fill(Tr::tr("The figure %1 needs two hexes of the map, such as %2."), inQuotes(hexes),
                          board.label({1, 1}) + ".." + board.label({map.size().columns, map.size().rows}))};
    const QRectF centres = QRectF(map.grid.centre(*from), map.grid.centre(*to)).normalized();
    const QRectF asked = centres + (from == to ? QMarginsF(2.6, 1.9, 2.6, 1.9) : QMarginsF() + 0.6);
    const auto shown = std::make_shared<MapCut>(board);
    // The names of the hexes that it shows may reach a little further.
    QRectF cut = asked;
    for (const PlacedLabel &name : shown->painter.labels()) {
        if (asked.contains(map.grid.centre(name.label.hex)) && (asked + (QMarginsF() + 2)).contains(name.bounds()))
            cut |= name.bounds();
    }
    cut &= map.grid.bounds(map.size());

    constexpr double scale = 20;
    shown->painter.cut = cut;
    shown->painter.layers = printedLayers(board);
    shown->painter.lettersEntries = true;
    shown->painter.numberSize = qMax(usualNumberSize, cut.width() / 58);
    const Pages figure{{}, cut.size() * scale, 1, [shown, cut](QPainter &painter, int, const QRectF &area) {
                           // The whole map is proofread elsewhere.
                           if (Proof::under(painter))
                               return;
                           const QTransform toPage =
                               QTransform::fromScale(scale, scale).translate(-cut.left(), -cut.top());
                           painter.setWorldTransform(toPage, true);
                           shown->painter.paint(painter, toPage.inverted().mapRect(area));
                           painter.setBrush(Qt::NoBrush);
                           painter.setPen(QPen(printInk, cut.width() / 150));
                           painter.drawRect(cut);
                       }};
    return cut.width() * cut.height() > mostHexesAsLines
               ? flattened(figure, figure.size.scaled(130, 130, Qt::KeepAspectRatio))
               : figure;
}
} // namespace

Result<Pages> figureOf(const Board &board, const QString &source)
{
    if (source.startsWith("map:"))
        return mapFigure(board, source.mid(4));
    const Art art = board.scenario().booklet.pictures.value(source.section("picture:", 1));
    if (art.bytes.isEmpty())
        return Error{
            fill(Tr::tr("The picture %1 is not in the scenario. Add it on the Booklet page."), inQuotes(source))};
    const auto artist = std::make_shared<ArtPainter>(2400);
    const QSizeF size = artist->sizeOf(art).expandedTo({1, 1});
    Pages figure{{}, size, 1, [artist, art, size](QPainter &painter, int, const QRectF &) {
                     if (Proof *proof = Proof::under(painter)) {
                         for (const QString &fault : faultsOf(art))
                             proof->note(fill(Tr::tr("The picture %1 %2."), inQuotes(art.name), fault));
                         if (!art.isSvg())
                             proof->checkPicture(painter, art.name, 1);
                     } else {
                         artist->paint(painter, {QPointF(), size}, art);
                     }
                 }};
    figure.hasPhoto = art.isJpeg();
    return figure;
}

Pages setUpLegend(const Board &board, Typesetter &typesetter, double width)
{
    constexpr double step = 7;
    const QList<const Terrain *> terrains = terrainsOnMap(board).mid(0, 30);
    const int count = int(terrains.size());
    const int across = int(width / 25);
    const int rows = qMax(1, (count + across - 1) / across);
    return {{}, {width, step * rows}, 1, [=, &board, &typesetter](QPainter &painter, int, const QRectF &) {
                const double each = width / across;
                const double left = (width - each * qMin(across, count)) / 2;
                for (int i = 0; i < count; ++i)
                    paintLegendEntry(painter, {left + i % across * each, int(i / across) * step, each, 6.4}, board,
                                     typesetter, *terrains.at(i));
            }};
}

Pages setUpMap(const Board &board, QSizeF room, const QList<EntryArea> &entriesOfBase)
{
    const MapSize size = board.map().size();
    const QSizeF hexes = (board.map().grid.bounds(size) + (QMarginsF() + mapFrameWidth)).size();
    const QSizeF printed = hexes.scaled(room, Qt::KeepAspectRatio);
    const Pages map = *mapPage(
        board,
        {.isBare = true, .printedHexSize = printed.width() / hexes.width(), .entriesOfBase = entriesOfBase});
    Pages reduced = size.columns * size.rows > mostHexesAsLines ? flattened(map, printed) : map;
    return {map.title, printed, 1, [reduced, printed](QPainter &painter, int, const QRectF &) {
                paintReduced(painter, {QPointF(), printed}, reduced);
            }};
}

} // namespace hexmuster
