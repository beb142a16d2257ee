#pragma once
#include "paint/counters/counterpainter.h"
#include "paint/ground/stamps.h"
#include "paint/map/areamarks.h"
#include "paint/map/maplabels.h"
#include "query/entries.h"

namespace hexmuster {

enum class Layer {
    Terrain = 1 << 0,
    Elevation = 1 << 1,
    Hexsides = 1 << 2,
    Paths = 1 << 3,
    Grid = 1 << 4,
    Labels = 1 << 5,
    Objectives = 1 << 6,
    Units = 1 << 7,
    Zones = 1 << 8,
    Backdrop = 1 << 9,
};
Q_DECLARE_FLAGS(Layers, Layer)
Q_DECLARE_OPERATORS_FOR_FLAGS(Layers)
constexpr Layers allLayers = ~Layers();

/// All but a background that is only there to be traced.
Layers printedLayers(const Board &board);

/// Where a unit's counter lies on the map.
struct Placement {
    const Unit *unit = nullptr;
    QPointF centre;
    double side = 0;
    int degrees = 0;

    /// From a square round the origin to the map.
    QTransform transform() const { return QTransform::fromTranslate(centre.x(), centre.y()).rotate(degrees); }
    QRectF square() const { return {-side / 2, -side / 2, side, side}; }
    bool covers(QPointF point) const { return square().contains(transform().inverted().map(point)); }
};

/// How counters lie. An upright one shows its facing only by its mark.
enum class Lie { Turned, Upright };

/// The counters of one hex from the bottom up: offset, with leaders small and on top.
QList<Placement> placementsAt(const Board &board, Hex hex, Lie lie = Lie::Turned, bool withArrivals = true);
/// Of a pile so tall that most of it is hidden, a few from the bottom to the top.
QList<Placement> visiblePart(const QList<Placement> &pile);
/// A unit that is alone in that hex.
Placement placeAlone(const Board &board, const Unit &unit, Hex hex, Lie lie = Lie::Turned);

/// Counters as bitmaps, each made once, so that a document with many positions of one scenario stays small.
struct CounterPictures {
    int pixels = 96;
    QHash<std::pair<RowId, QString>, QImage> byUnitAndStatus;
};

/// Draws the map in map units, for the screen and for every export. Keep it, and use one in each thread.
class MapPainter {
public:
    /// The board must outlive the painter. It may change, if the painter is told.
    explicit MapPainter(const Board &board) : mBoard(board), mCounters(board) {}

    Layers layers = allLayers;
    Lie lie = Lie::Turned;
    bool lettersEntries = false;    ///< Arrows stand for the reinforcements.
    QList<EntryArea> entriesOfBase; ///< Whose letters they keep.
    /// For a reduced map. Numbers that are too large for every hex go to every second, or third.
    double numberSize = usualNumberSize;
    double leastLineWidth = 0;           ///< Likewise.
    std::optional<QRectF> cut;           ///< Of a figure. A name that it would sever is left out.
    CounterPictures *pictures = nullptr; ///< If there are any, counters are drawn from them.

    /// Returns the areas from which or to which names have moved.
    QList<QRectF> follow(const Change &change);
    const QList<PlacedLabel> &labels();

    /// Draws all that shows in `area`, and in no more detail than the painter's scale can show.
    void paint(QPainter &painter, const QRectF &area);
    void paintUnit(QPainter &painter, const Placement &placement);
    /// Only the counters, whatever the layers.
    void paintUnits(QPainter &painter, const QRectF &area);

private:
    void paintNumbers(QPainter &painter, const MapLook &look, HexRange range);
    void paintFace(QPainter &painter, const Placement &placement);
    void paintGround(QPainter &painter, HexRange range, double pixelsPerHex);
    void paintGrid(QPainter &painter, HexRange range, double pixelsPerHex);
    void paintBackdrop(QPainter &painter);
    void paintZones(QPainter &painter, const MapLook &look, HexRange range);
    void paintAreas(QPainter &painter, const QRectF &area);
    void paintCompass(QPainter &painter);
    void paintObjectives(QPainter &painter, const QRectF &area);
    void paintStars(QPainter &painter, const QRectF &area);
    void paintLabels(QPainter &painter, const QRectF &area);
    const MapInks &theme() const { return themeOf(mBoard.scenario().print.theme); }
    void paintBadge(QPainter &painter, QPointF centre, const QString &text);
    bool showsNumbers(double pixelsPerHex) const;
    NumberRoom numberRoom(double pixelsPerHex) const;

    const Board &mBoard;
    Stamps mStamps;
    std::optional<QList<PlacedLabel>> mLabels;
    std::optional<Entries> mEntries;
    std::optional<QList<AreaMark>> mAreas;
    CounterPainter mCounters;
    ArtPainter mBackdrop{8192};
    std::optional<QStringList> mBackdropFaults; ///< Found once, for all the sheets of a proof.
};

} // namespace hexmuster
