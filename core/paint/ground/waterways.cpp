#include "paint/ground/waterways.h"

#include "base/colors.h"
#include "paint/ground/contour.h"
#include "paint/ground/curves.h"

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

/// The sea or lake beside a hexside, if there is one.
struct Shore {
    QPainterPath outline;
    QColor color;
};

/// A short piece of a waterway that lies in open water, where it has no banks and fades to a faint current.
struct Current {
    QLineF line;
    QColor color;
    double width = 0;
    double depth = 0;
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
            const QList<Branch> joining = branches + onwards(reversed(side));
            water = !joining.isEmpty() && joining.first().water.isStream()
                        ? joining.first().water
                        : Water{TerrainSymbol::River, water.color};
        }
        // A river passes its tributaries by.
        const auto isStream = [](const Branch &branch) { return branch.water.isStream(); };
        if (!water.isStream() && !std::ranges::all_of(branches, isStream))
            branches.removeIf(isStream);
        water.width = !water.isStream() ? 190 : mLook.isFine ? streamWidth(side) : 55;

        const Shore shore = shoreAt(side);
        if (branches.isEmpty())
            addCurve(water, {edge.center(), edge.p2(), endOf(side)}, 1, shore);
        for (const Branch &branch : std::as_const(branches))
            addCurve(water, {edge.center(), edge.p2(), roughEdge(mMap.grid, branch.side).center()},
                     water.isStream() && branch.water.symbol == TerrainSymbol::River ? 1 : 0.5, shore);
    }

    void paint(QPainter &painter)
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
        std::ranges::stable_sort(mCurrents, {}, &Current::depth);
        for (const Current &current : mCurrents) {
            painter.setPen(QPen(current.color, current.width, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(current.line);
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

    bool isWet(Hex hex) const { return mLook.symbolAt(nearestOnMap(mMap.size(), hex)) == TerrainSymbol::Waves; }

    Shore shoreAt(Hexside side) const
    {
        for (const Hex hex : {ahead(side), side.hex, reversed(side).hex}) {
            if (isWet(hex))
                return {traceContour(mMap.grid, padded({side.hex, side.hex}, 3),
                                     std::bind_front(&Waterways::isWet, this)),
                        mLook.ofGround(mMap.terrainIndex(nearestOnMap(mMap.size(), hex))).color};
        }
        return {};
    }

    /// Where the water stops if no hexside takes it on. A shore may lie well inside its hex.
    QPointF endOf(Hexside side) const
    {
        const QPointF corner = roughEdge(mMap.grid, side).p2();
        if (isWet(ahead(side)))
            return QLineF(corner, mMap.grid.centre(ahead(side))).pointAt(0.65);
        return endsInside(side) ? corner : nearestExit(corner);
    }

    /// A stream runs into open water, and out of a pond of one hex.
    bool isOpenWater(Hex hex) const
    {
        const auto isWetOnMap = [this](Hex each) { return mMap.size().contains(each) && isWet(each); };
        return isWet(hex) && std::ranges::count_if(mMap.grid.within(hex, 1), isWetOnMap) > 1;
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

    void addCurve(const Water &water, const Bend &bend, double upTo, const Shore &shore)
    {
        const int steps = qRound(upTo * (mLook.isFine || shore.color.isValid() ? 16 : 4));
        QPainterPath &line = mLines[water];
        QPointF last;
        bool isDrawing = false;
        for (int step = 0; step <= steps; ++step) {
            const QPointF exact = bend.at(upTo * step / steps);
            const QPointF at = water.isStream() ? meandered(exact) : exact;
            const double width = water.width / 1000.0;
            const double depth = depthAt(shore, at, width / 2 + 0.03);
            if (depth < 0.6)
                isDrawing ? line.lineTo(at) : line.moveTo(at);
            isDrawing = depth < 0.6;
            if (step > 0 && depth > 0.4) {
                const double offShore = depthAt(shore, at, width + 0.12);
                // It covers the ends of the banks, and further out it dwindles.
                mCurrents.append({{last, at},
                                  mixed(water.color, shore.color, 0.85 * depth),
                                  depth < 0.6 ? width : (width + 0.03) * qMin(1.0, 3.2 - 3 * offShore),
                                  depth});
            }
            last = at;
        }
    }

    /// The share of a circle round the point that lies in open water.
    static double depthAt(const Shore &shore, QPointF at, double radius)
    {
        int wet = 0;
        for (int hour = 1; hour <= 12 && shore.color.isValid(); ++hour)
            wet += int(shore.outline.contains(at + radius * unitVector(Direction(hour))));
        return wet / 12.0;
    }

    const MapLook &mLook;
    const Map &mMap;
    std::map<Water, QPainterPath> mLines;
    QList<Current> mCurrents;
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
