#include "paint/waterways.h"

#include "base/colors.h"
#include "paint/contour.h"
#include "paint/curves.h"

#include <QPainter>
#include <map>

namespace hexmuster {

namespace {
struct Water {
    TerrainSymbol symbol = TerrainSymbol::Stream;
    QRgb color = 0;
    int width = 0; ///< In thousandths of a hex.

    bool isStream() const { return symbol == TerrainSymbol::Stream; }
    auto operator<=>(const Water &) const = default;
};

/// Water that goes on from the clockwise end of a hexside.
struct Branch {
    Hexside side; ///< Its own clockwise end is the further one.
    Water water;
};

class Waterways {
public:
    explicit Waterways(const MapLook &look) : mLook(look), mMap(look.board.map()) {}

    std::optional<Water> waterOn(Hexside side) const
    {
        std::optional<Water> found;
        for (const SeenFeature &feature : mLook.board.hexsidesAt(side.hex)) {
            const TerrainLook &look = mLook.of(feature.rules);
            if (feature.direction != side.direction || !look.symbol || !isWaterway(look.symbol))
                continue;
            if (const Water water{*look.symbol, look.color.rgb()}; !found || water < *found)
                found = water;
        }
        return found;
    }

    /// Adds the water from the middle of a hexside to its clockwise end, bending into what flows on from there.
    void add(Hexside side, Water water)
    {
        const QLineF edge = roughEdge(mMap.grid, side);
        QList<Branch> branches = onwards(side);
        // A ford or a bridge is as wide as the water that it crosses.
        if (water.symbol > TerrainSymbol::River) {
            const QList<Branch> near = branches + onwards(reversed(side));
            water = !near.isEmpty() && near.first().water.isStream() ? near.first().water
                                                                     : Water{TerrainSymbol::River, water.color};
        }
        // A river passes its tributaries by.
        const auto isStream = [](const Branch &branch) { return branch.water.isStream(); };
        if (!water.isStream() && !std::ranges::all_of(branches, isStream))
            branches.removeIf(isStream);
        water.width = !water.isStream() ? 190 : mLook.isFine ? streamWidth(side) : 55;

        if (branches.isEmpty())
            addCurve(water, {edge.center(), edge.p2(), endsInside(side) ? edge.p2() : nearestExit(edge.p2())}, 1);
        for (const Branch &branch : std::as_const(branches))
            addCurve(water, {edge.center(), edge.p2(), roughEdge(mMap.grid, branch.side).center()},
                     water.isStream() && branch.water.symbol == TerrainSymbol::River ? 1 : 0.5);
    }

    void paint(QPainter &painter) const
    {
        for (const bool banks : {true, false}) {
            for (const auto &[water, line] : mLines) {
                const QColor bank = mLook.theme.isEngraved ? mixed(water.color, mLook.theme.ink, 0.7)
                                                           : QColor(water.color).darker(130);
                strokeCurves(painter, line,
                             QPen(banks ? bank : water.color, water.width / 1000.0 + (banks ? 0.026 : 0),
                                  Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            }
        }
    }

private:
    Hexside reversed(Hexside side) const
    {
        return {mMap.grid.neighbour(side.hex, side.direction), side.direction.opposite()};
    }
    Hex ahead(Hexside side) const { return mMap.grid.neighbour(side.hex, side.direction.turned(2)); }

    QList<Branch> onwards(Hexside side) const
    {
        QList<Branch> branches;
        for (const Hexside next :
             {Hexside{side.hex, side.direction.turned(2)}, Hexside{ahead(side), side.direction.turned(-2)}}) {
            if (const std::optional<Water> water = waterOn(next))
                branches.append({next, *water});
        }
        return branches;
    }

    /// At the rim of the grid there are no more hexsides, but the water flows on off the map.
    bool endsInside(Hexside side) const
    {
        return mMap.size().contains(ahead(side)) && mMap.size().contains(side.hex) &&
               mMap.size().contains(reversed(side).hex);
    }

    QPointF nearestExit(QPointF end) const
    {
        const QRectF bounds = mMap.grid.bounds(mMap.size());
        const QList<QPointF> exits{
            {end.x(), -0.2}, {end.x(), bounds.bottom() + 0.2}, {-0.2, end.y()}, {bounds.right() + 0.2, end.y()}};
        return std::ranges::min(exits, {}, [&](QPointF exit) { return QLineF(end, exit).length(); });
    }

    /// A stream runs into open water, and out of a pond of one hex.
    bool isOpenWater(Hex hex) const
    {
        return std::ranges::count_if(mMap.grid.within(hex, 1),
                                     [this](Hex each) {
                                         return mMap.size().contains(each) &&
                                                mLook.symbolAt(each) == TerrainSymbol::Waves;
                                     }) > 1 &&
               mLook.symbolAt(hex) == TerrainSymbol::Waves;
    }

    /// Below 0 near a spring, and above near a mouth.
    int widening(Hexside side) const
    {
        for (int left = wideningSides; left > 0; --left) {
            const QList<Branch> branches = onwards(side);
            if (branches.isEmpty())
                return !endsInside(side) ? 0 : isOpenWater(ahead(side)) ? left : -left;
            if (std::ranges::any_of(
                    branches, [](const Branch &branch) { return branch.water.symbol == TerrainSymbol::River; }))
                return left;
            if (branches.size() > 1)
                return 0;
            side = branches.first().side;
        }
        return 0;
    }

    int streamWidth(Hexside side) const { return qMax(12, 62 + 5 * (widening(side) + widening(reversed(side)))); }

    /// It depends on the place alone, so the pieces of a stream still join.
    static QPointF meandered(QPointF at)
    {
        return at + 0.034 * QPointF(std::sin(8.3 * at.y() + 3 * std::sin(1.9 * at.x() + at.y())),
                                    std::sin(7.1 * at.x() + 3.4 * std::sin(1.3 * at.x() + 2.3 * at.y())));
    }

    void addCurve(const Water &water, const Bend &bend, double upTo)
    {
        const int steps = qRound(upTo * (mLook.isFine ? 16 : 4));
        QPainterPath &line = mLines[water];
        for (int step = 0; step <= steps; ++step) {
            const QPointF exact = bend.at(upTo * step / steps);
            const QPointF at = water.isStream() ? meandered(exact) : exact;
            step == 0 ? line.moveTo(at) : line.lineTo(at);
        }
    }

    const MapLook &mLook;
    const Map &mMap;
    std::map<Water, QPainterPath> mLines;
};
} // namespace

bool isWaterway(std::optional<TerrainSymbol> symbol)
{
    return symbol >= TerrainSymbol::Stream && symbol <= TerrainSymbol::Bridge;
}

void paintWaterways(QPainter &painter, const MapLook &look, HexRange range)
{
    Waterways waterways(look);
    padded(range, 1).forEach([&](Hex hex) {
        if (look.board.hexsidesAt(hex).isEmpty())
            return;
        for (const Direction direction : look.board.map().grid.hexsides()) {
            if (const std::optional<Water> water = waterways.waterOn({hex, direction}))
                waterways.add({hex, direction}, *water);
        }
    });
    waterways.paint(painter);
}

} // namespace hexmuster
