#include "paint/ground/relief.h"

#include "base/colors.h"
#include "paint/ground/curves.h"
#include "paint/ground/levelline.h"

#include <QPainter>

namespace hexmuster {

namespace {
int shadedLevelOf(const Map &map, Hex hex)
{
    return qBound(shadedLevels.lowest, map.elevation(nearestOnMap(map.size(), hex)), shadedLevels.highest);
}

double steepnessOf(std::optional<TerrainSymbol> symbol)
{
    return symbol == TerrainSymbol::Cliff ? 1 : symbol == TerrainSymbol::Slope ? 0.55 : 0;
}

/// From -1 for a slope that faces the light, which is in the north-west, to 1 for one that faces away.
double shadeOf(QPointF down)
{
    return (down.x() + down.y()) / M_SQRT2;
}

/// A stroke down the slope, which thins towards its foot.
void addHachure(QPainterPath &strokes, QPointF top, QPointF down, double length, double width)
{
    const QPointF half = QPointF(down.y(), -down.x()) * width / 2;
    strokes.moveTo(top - half);
    strokes.lineTo(top + half);
    strokes.lineTo(top + down * length + half * 0.35);
    strokes.lineTo(top + down * length - half * 0.35);
    strokes.closeSubpath();
}

/// How far a slope reaches there, from 0.6 to 1.4 times the usual. An even width would look like a rim.
double spreadAt(QPointF place)
{
    return 1 + 0.4 * swellAt(place * 1.7);
}

double steepHachureWidth(double steepness)
{
    return 0.016 + 0.012 * steepness;
}

/// The slopes at the rim of one level.
class SlopePainter {
public:
    SlopePainter(QPainter &painter, const MapLook &look, int level)
        : mPainter(painter), mLook(look), mDownhill(level > 0 ? 1 : -1),
          mShown(painter.clipBoundingRect() + (QMarginsF() + 1))
    {
    }

    void add(const LevelLine &line, bool withHachures)
    {
        const int steps = mLook.isFine ? 8 : 2;
        bool isRunning = false;
        for (qsizetype side = 0; side < line.sides().size(); ++side) {
            const bool wasRunning = std::exchange(
                isRunning, mShown.contains(mLook.board.map().grid.centre(line.sides().at(side).hexside.hex)));
            if (!isRunning)
                continue;
            if (!wasRunning)
                mRuns.append({slopeAt(line, side, 0)});
            for (int step = 1; step <= steps; ++step)
                mRuns.last().append(slopeAt(line, side, double(step) / steps));
            if (withHachures)
                addHachures(line, side);
        }
    }

    /// Bands of thin colour, one over another, which widen as the slope turns from the light or towards it.
    void paintShading()
    {
        const int bands = mLook.isFine ? 7 : 1;
        for (int band = 1; band <= bands; ++band) {
            const double share = (band - 0.3) / (bands + (mLook.isFine ? 0 : 0.4));
            fillBand(withAlpha(mLook.theme.shade, mLook.isFine ? 10 : 48), [&](double shade) {
                const double depth = qMax(0.0, shade + 0.5) / 1.5;
                return std::pair(0.36 * share * depth, 0.36 * share * (0.4 + 0.6 * depth));
            });
        }
        for (int band = 1; band <= 4 && mLook.isFine; ++band) {
            fillBand(withAlpha(mLook.theme.paper, 17),
                     [&](double shade) { return std::pair(0.095 * band * qMax(0.0, -shade), 0.0); });
        }
    }

    void paintLines()
    {
        const MapInks &theme = mLook.theme;
        fillCurves(mPainter, mGentle, withAlpha(theme.contour, theme.hasHachures ? theme.contour.alpha() : 120));
        QPainterPath contour;
        for (const QList<Slope> &run : std::as_const(mRuns)) {
            for (qsizetype i = 1; i < run.size(); ++i) {
                for (const QLineF &part : clearOfNumbers({run.at(i - 1).at, run.at(i).at})) {
                    if (contour.isEmpty() || contour.currentPosition() != part.p1())
                        contour.moveTo(part.p1());
                    contour.lineTo(part.p2());
                }
            }
        }
        strokeCurves(mPainter, contour,
                     QPen(theme.contour, qMax(mLook.leastLineWidth, theme.hasHachures ? 0.011 : 0.016),
                          Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
        fillCurves(mPainter, mSteep, withAlpha(theme.shade, 215));
        strokeCurves(mPainter, mBrink, QPen(theme.shade, 0.03, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }

private:
    struct Slope {
        QPointF at;
        QPointF down;
        double spread = 1;
    };

    Slope slopeAt(const LevelLine &line, qsizetype side, double share) const
    {
        const LevelLine::Point point = line.pointAt(side, share);
        return {point.at, point.outwards * mDownhill, spreadAt(point.at)};
    }

    QList<QLineF> clearOfNumbers(const QLineF &line) const
    {
        const NumberRoom &numbers = mLook.numbers;
        const bool meetsOne =
            numbers.covers(line.p1()) || numbers.covers(line.p2()) || numbers.covers(line.center());
        return meetsOne ? numbers.clearOf({line}) : QList{line};
    }

    /// `reachFor` a shade gives how far the band reaches up the slope, and how far down.
    void fillBand(const QColor &color, const std::function<std::pair<double, double>(double)> &reachFor)
    {
        QPainterPath band;
        band.setFillRule(Qt::WindingFill);
        for (const QList<Slope> &run : std::as_const(mRuns)) {
            QPolygonF outline(2 * run.size());
            for (qsizetype i = 0; i < run.size(); ++i) {
                const auto [up, down] = reachFor(shadeOf(run.at(i).down));
                outline[i] = run.at(i).at + run.at(i).down * down * run.at(i).spread;
                outline[outline.size() - 1 - i] = run.at(i).at - run.at(i).down * up * (2 - run.at(i).spread);
            }
            band.addPolygon(outline);
        }
        fillCurves(mPainter, band, color);
    }

    /// Rows of strokes, each broken from the one above and lighter than it, as on an engraved map.
    void addHachures(const LevelLine &line, qsizetype index)
    {
        const LevelLine::Side &side = line.sides().at(index);
        const bool isSteep = side.steepness > 0;
        const bool isEngraved = mLook.theme.hasHachures;
        if (!isSteep && !mLook.isFine && !isEngraved)
            return;
        // The next line down has the rest of the slope.
        const int rows = side.linesBelow > 0 || !mLook.isFine ? 1 : 2;
        const double spacing = isSteep ? 0.046 : mLook.isFine ? 0.056 : 0.11;
        const double stretch = QLineF(line.pointAt(index, 0).at, line.pointAt(index, 1).at).length();
        const int count = qMax(1, qRound(stretch / spacing));
        for (int stroke = 0; stroke < count; ++stroke) {
            for (int row = 0; row < rows; ++row) {
                const Slope slope = slopeAt(line, index, (stroke + 0.25 + 0.5 * row) / count);
                const double length = side.linesBelow > 0 ? 0.085 : (isEngraved ? 0.14 : 0.115) * slope.spread;
                const QPointF top = slope.at + slope.down * (length + 0.02) * row;
                const double width = (isSteep      ? steepHachureWidth(side.steepness)
                                      : isEngraved ? 0.017
                                                   : 0.013) *
                                     (1 + 0.3 * shadeOf(slope.down)) * (1 - 0.4 * row);
                if (!mLook.numbers.covers(top) && !mLook.numbers.covers(top + slope.down * length))
                    addHachure(isSteep ? mSteep : mGentle, top, slope.down, length, width);
            }
            const QLineF brink(line.pointAt(index, double(stroke) / count).at,
                               line.pointAt(index, double(stroke + 1) / count).at);
            if (side.steepness == 1 && !mLook.numbers.covers(brink.center()) &&
                swellAt(brink.center() * 9) > -0.45) {
                mBrink.moveTo(brink.p1());
                mBrink.lineTo(brink.p2());
            }
        }
    }

    QPainter &mPainter;
    const MapLook &mLook;
    double mDownhill;
    QRectF mShown;
    QList<QList<Slope>> mRuns; ///< The stretches that are in sight.
    QPainterPath mGentle;
    QPainterPath mSteep;
    QPainterPath mBrink; ///< The top of a cliff.
};

LevelLine levelLine(const MapLook &look, const QList<Hexside> &loop, int level)
{
    const Map &map = look.board.map();
    QList<LevelLine::Side> sides;
    for (const Hexside &hexside : loop) {
        const int outside = shadedLevelOf(map, map.grid.neighbour(hexside.hex, hexside.direction));
        // A hollow's lines are counted like a hill's, from level 0.
        const int between = level > 0 ? level - 1 - qMax(0, outside) : qMin(0, outside) - level - 1;
        LevelLine::Side side{hexside, 0, qMax(0, between)};
        for (const SeenFeature &feature :
             look.hasSlopesOnContours ? look.board.hexsidesAt(hexside.hex) : QList<SeenFeature>()) {
            if (feature.direction == hexside.direction)
                side.steepness = qMax(side.steepness, steepnessOf(look.of(feature.rules).symbol));
        }
        sides.append(side);
    }
    return {map.grid, sides};
}
} // namespace

void paintRelief(QPainter &painter, const MapLook &look, HexRange range, bool withSlopes)
{
    const Map &map = look.board.map();
    Range levels;
    padded(range).forEach([&](Hex hex) {
        levels = {qMin(levels.lowest, shadedLevelOf(map, hex)), qMax(levels.highest, shadedLevelOf(map, hex))};
    });

    for (int level = levels.lowest; level <= levels.highest; ++level) {
        if (level == 0)
            continue;
        const auto isWithin = [&](Hex hex) {
            return level > 0 ? shadedLevelOf(map, hex) >= level : shadedLevelOf(map, hex) <= level;
        };
        QPainterPath ground;
        SlopePainter slope(painter, look, level);
        for (const QList<Hexside> &loop : traceLoops(map.grid, padded(range, LevelLine::reach + 1), isWithin)) {
            const LevelLine line = levelLine(look, loop, level);
            line.addTo(ground);
            slope.add(line, withSlopes);
        }
        fillCurves(painter, ground, look.theme.tintOf(level));
        if (withSlopes && !look.theme.hasHachures)
            slope.paintShading();
        slope.paintLines();
    }
}

bool isOnContour(const Map &map, Hexside side)
{
    return shadedLevelOf(map, side.hex) != shadedLevelOf(map, map.grid.neighbour(side.hex, side.direction));
}

void paintLoneSlope(QPainter &painter, const MapLook &look, const QLineF &edge, QPointF down, TerrainSymbol symbol)
{
    constexpr int strokes = 13;
    const double steepness = steepnessOf(symbol);
    QPainterPath wedges;
    for (int stroke = 0; stroke < strokes; ++stroke) {
        const QPointF top = edge.pointAt((stroke + 0.5) / strokes);
        addHachure(wedges, top, down, (0.1 + 0.08 * steepness) * spreadAt(top), steepHachureWidth(steepness));
    }
    fillCurves(painter, wedges, look.theme.shade);
    painter.setPen(QPen(look.theme.shade, 0.016, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(edge);
}

void addLevelMarks(QPainterPath &marks, QPointF centre, int level, double size)
{
    const int count = qMin(qAbs(level), mostLevelMarks);
    const double up = level > 0 ? -0.43 * size : 0.43 * size;
    for (int mark = 0; mark < count; ++mark) {
        const QPointF middle = centre + QPointF((mark - (count - 1) / 2.0) * 1.15 * size, 0);
        marks.addPolygon(QPolygonF({{-size / 2, -up}, {0, up}, {size / 2, -up}}).translated(middle));
        marks.closeSubpath();
    }
}

} // namespace hexmuster
