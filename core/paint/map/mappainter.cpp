#include "paint/map/mappainter.h"

#include "base/colors.h"
#include "model/artfaults.h"
#include "paint/art/proof.h"
#include "paint/ground/contour.h"
#include "paint/ground/curves.h"
#include "paint/ground/featurepainter.h"
#include "paint/ground/groundpainter.h"
#include "paint/ground/relief.h"
#include "paint/map/mappreflight.h"
#include "paint/map/victorymarks.h"
#include "ruleset/naming.h"
#include "ruleset/victory.h"

#include <QPaintEngine>
#include <QPainter>
#include <QtMath>

namespace hexmuster {
namespace {
constexpr double counterSide = 0.7;
/// A larger number goes into every second hex, or third.
constexpr double largestInEveryHex = 0.3;

// Pixels across a hex from which each kind of detail can be made out.
constexpr double gridFrom = 7;
constexpr double symbolsFrom = 11;
constexpr double counterFacesFrom = 18;
constexpr double numbersFrom = 34;

QColor objectiveColor(const Board &board, const Objective &objective)
{
    return objective.side.isEmpty() ? sharedObjectiveColor : board.sideColor(objective.side);
}

bool isAtTop(const Feature &feature)
{
    return feature.direction.hoursTo(Direction(12)) <= 1;
}

double pixelsPerHex(const QPainter &painter)
{
    return painter.paintEngine()->type() == QPaintEngine::Raster
               ? std::sqrt(qAbs(painter.deviceTransform().determinant()))
               : 1000;
}
} // namespace

Layers printedLayers(const Board &board)
{
    return Layers(allLayers).setFlag(Layer::Backdrop, board.scenario().backdrop.isPrinted);
}

Placement placeAlone(const Board &board, const Unit &unit, Hex hex, Lie lie)
{
    return {&unit, board.map().grid.centre(hex), counterSide,
            lie == Lie::Turned && board.rules().isFacing(unit) ? unit.facing->degrees() : 0};
}

QList<Placement> placementsAt(const Board &board, Hex hex, Lie lie, bool withArrivals)
{
    QList<Placement> troops;
    QList<Placement> leaders;
    for (const Unit *unit : withArrivals ? board.unitsAt(hex) : board.stackAt(hex))
        (board.rules().isLeader(*unit) ? leaders : troops).append(placeAlone(board, *unit, hex, lie));
    if (troops.isEmpty())
        troops.swap(leaders);

    const auto fan = [](QList<Placement> &pile, QPointF step) {
        const double last = double(pile.size() - 1);
        for (int i = 0; i < pile.size(); ++i)
            pile[i].centre += step * (i - last / 2) * qMin(1.0, 2.5 / qMax(1.0, last));
    };
    fan(troops, {0.09, -0.09});
    for (Placement &leader : leaders) {
        leader.side *= 0.58;
        leader.centre += QPointF(0.3, 0.24);
    }
    fan(leaders, {-0.06, 0.06});
    return troops + leaders;
}

QList<Placement> visiblePart(const QList<Placement> &pile)
{
    constexpr qsizetype most = 24;
    if (pile.size() <= most)
        return pile;
    // Leaders lie on top, and are smaller than the troops that show beside them.
    const auto leaders =
        std::ranges::find_if(pile, [&](const Placement &each) { return each.side != pile.first().side; });
    if (leaders != pile.end())
        return visiblePart({pile.begin(), leaders}) + visiblePart({leaders, pile.end()});
    QList<Placement> shown;
    for (qsizetype i = 0; i < most; ++i)
        shown.append(pile.at(i * (pile.size() - 1) / (most - 1)));
    return shown;
}

QList<QRectF> MapPainter::follow(const Change &change)
{
    mEntries.reset();
    // Their names stay where they are while units move, so that no tile is out of date.
    if (change.touches(Part::SpecialRules | Part::Victory | Part::Formations | Part::WholeMap | Part::Rules))
        mAreas.reset();
    if (change.touches(Part::Rules | Part::WholeMap | Part::Print))
        mStamps.clear();
    if (!mLabels || !mayMoveLabels(mBoard, *mLabels, change))
        return {};
    const QList<PlacedLabel> before = *mLabels;
    mLabels.reset();
    const QList<PlacedLabel> &after = labels();
    const auto looksAlike = [](const PlacedLabel &a, const PlacedLabel &b) {
        return std::tie(a.label, a.centre, a.degrees) == std::tie(b.label, b.centre, b.degrees);
    };
    const qsizetype shorter = qMin(before.size(), after.size());
    const qsizetype tail =
        std::mismatch(before.rbegin(), before.rbegin() + shorter, after.rbegin(), looksAlike).first -
        before.rbegin();
    QList<QRectF> areas;
    for (const QList<PlacedLabel> *names : {&before, &after}) {
        for (qsizetype i = 0; i < names->size() - tail; ++i) {
            if (i >= shorter - tail || !looksAlike(before.at(i), after.at(i)))
                areas.append(names->at(i).bounds());
        }
    }
    return areas;
}

const QList<PlacedLabel> &MapPainter::labels()
{
    // On a reduced map, names grow with the numbers.
    const double leastSize = numberSize > usualNumberSize ? qMin(numberSize, 0.45) : 0;
    return mLabels ? *mLabels : mLabels.emplace(placeLabels(mBoard, mCounters.typesetter(), leastSize));
}

bool MapPainter::showsNumbers(double pixelsPerHex) const
{
    return layers.testFlag(Layer::Grid) && pixelsPerHex * numberSize >= numbersFrom * usualNumberSize;
}

NumberRoom MapPainter::numberRoom(double pixelsPerHex) const
{
    return showsNumbers(pixelsPerHex) && numberSize <= largestInEveryHex ? NumberRoom(mBoard.map(), numberSize)
                                                                         : NumberRoom();
}

void MapPainter::paint(QPainter &painter, const QRectF &area)
{
    if (Proof *proof = Proof::under(painter)) {
        if (layers.testFlag(Layer::Backdrop) && mBoard.scenario().backdrop.exists() && !mBackdropFaults)
            mBackdropFaults = faultsOf(mBoard.scenario().backdrop.art);
        for (const QString &fault : mBackdropFaults.value_or(QStringList()))
            proof->note(fill(Tr::tr("The background picture %1."), fault));
        if (proof->isForPrint)
            preflightMap(painter, *proof, mBoard, numberSize, mBackdrop);
        return paintLabels(painter, area);
    }
    const Map &map = mBoard.map();
    const QRectF bounds = map.grid.bounds(map.size());
    const double pixels = pixelsPerHex(painter);
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (area.intersects(bounds)) {
        painter.save();
        painter.setClipRect(bounds & area.adjusted(-0.1, -0.1, 0.1, 0.1), Qt::IntersectClip);
        paintGround(painter, map.grid.hexesIn(area & bounds, map.size()), pixels);
        painter.restore();
    }
    if (layers.testFlag(Layer::Objectives)) {
        paintAreas(painter, area);
        paintVictoryHexes(painter, mBoard, area, numberRoom(pixels));
        paintObjectives(painter, area);
    }
    if (layers.testFlag(Layer::Labels) && pixels >= counterFacesFrom)
        paintLabels(painter, area);
    if (lettersEntries) {
        for (const EntryArea &entry : (mEntries ? *mEntries : mEntries.emplace(mBoard, entriesOfBase)).areas())
            paintEntry(painter, mBoard, mCounters.typesetter(), entry, area);
    }
    if (layers.testFlag(Layer::Units))
        paintUnits(painter, area);
    if (layers.testFlag(Layer::Objectives))
        paintStars(painter, area);
    painter.restore();
}

void MapPainter::paintUnits(QPainter &painter, const QRectF &area)
{
    const Grid &grid = mBoard.map().grid;
    const QRectF around = area.adjusted(-0.7, -0.7, 0.7, 0.7);
    // Not held to the map, so that a unit that has fallen off it can be seen and fetched back.
    HexRange{grid.hexAt(area.topLeft() - QPointF(1.5, 1.5)), grid.hexAt(area.bottomRight() + QPointF(1.5, 1.5))}
        .forEach([&](Hex hex) {
            for (const Placement &placement : visiblePart(placementsAt(mBoard, hex, lie, !lettersEntries))) {
                if (around.contains(placement.centre))
                    paintUnit(painter, placement);
            }
        });
}

void MapPainter::paintGround(QPainter &painter, HexRange range, double pixelsPerHex)
{
    MapLook look(mBoard);
    look.numbers = numberRoom(pixelsPerHex);
    look.leastLineWidth = leastLineWidth;
    look.hasSlopesOnContours =
        layers.testFlags(Layer::Elevation | Layer::Hexsides) && pixelsPerHex >= counterFacesFrom;
    GroundPainter ground(painter, look, mStamps, range);
    if (layers.testFlag(Layer::Terrain))
        ground.paintTerrain(pixelsPerHex >= symbolsFrom);
    else
        painter.fillRect(painter.clipBoundingRect(), paperWhite);
    if (layers.testFlag(Layer::Elevation))
        paintRelief(painter, look, range, pixelsPerHex >= counterFacesFrom);
    if (layers.testFlag(Layer::Terrain) && pixelsPerHex >= symbolsFrom)
        ground.paintSymbols();
    if (layers.testFlag(Layer::Backdrop) && mBoard.scenario().backdrop.exists())
        paintBackdrop(painter);
    if (layers.testFlag(Layer::Zones) && !mBoard.scenario().zones.isEmpty())
        paintZones(painter, look, range);
    if (layers.testFlag(Layer::Grid) && pixelsPerHex >= gridFrom)
        paintGrid(painter, range, pixelsPerHex);
    if (layers.testFlag(Layer::Hexsides))
        paintHexsides(painter, look, range);
    if (layers.testFlag(Layer::Paths))
        paintPaths(painter, look, range);
    if (layers.testFlag(Layer::Hexsides))
        paintCrossings(painter, look, range);
    if (showsNumbers(pixelsPerHex)) {
        paintNumbers(painter, look, range);
        if (mBoard.rules().hasCompass())
            paintCompass(painter);
    }
}

void MapPainter::paintNumbers(QPainter &painter, const MapLook &look, HexRange range)
{
    const Map &map = mBoard.map();
    Typesetter &typesetter = mCounters.typesetter();
    const int step = qCeil(numberSize / largestInEveryHex);
    const QPointF above = step > 1 ? QPointF() : numberOffset(map.grid, numberSize);
    QPainterPath levelMarks;
    padded(range, step - 1).forEach([&](Hex hex) {
        if (!map.size().contains(hex))
            return;
        const QPointF centre = map.grid.centre(hex);
        TextStyle style{numberSize, look.theme.grid};
        // A stream or a wall along the top of the hex, or a road across it, would strike its number through.
        if (look.isFine &&
            ((layers.testFlag(Layer::Hexsides) && std::ranges::any_of(mBoard.hexsidesAt(hex), isAtTop)) ||
             (layers.testFlag(Layer::Paths) && std::ranges::any_of(mBoard.pathsAt(hex), isAtTop)))) {
            style.outline = withAlpha(look.theme.paper, 215);
            style.outlineWidth = 0.11 * numberSize;
        }
        if ((hex.column - 1) % step == step / 2 && (hex.row - 1) % step == step / 2)
            typesetter.draw(painter, centre + above, mBoard.label(hex), style);
        const int level = layers.testFlag(Layer::Elevation) ? map.elevation(hex) : 0;
        if (level != 0 && (look.theme.numbersLevels || qAbs(level) > mostLevelMarks))
            typesetter.draw(painter, centre + QPointF(0, 0.16), signedText(level),
                            {qMax(0.13, qMin(numberSize, 0.25)), look.theme.ink, true});
        else
            addLevelMarks(levelMarks, centre + QPointF(0, 0.12), level, 0.08);
    });
    fillCurves(painter, levelMarks, withAlpha(look.theme.shade, 210));
}

void MapPainter::paintGrid(QPainter &painter, HexRange range, double pixelsPerHex)
{
    const Map &map = mBoard.map();
    QList<QLineF> lines;
    range.forEach([&](Hex hex) {
        for (const Direction direction : map.grid.hexsides()) {
            if (direction.degrees() < 180 || !map.size().contains(map.grid.neighbour(hex, direction)))
                lines.append(map.grid.edge({hex, direction}));
        }
    });
    painter.setPen(QPen(withAlpha(theme().grid, pixelsPerHex < numbersFrom ? 70 : 130),
                        std::max({0.011, leastLineWidth, 0.9 / pixelsPerHex}), Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(lines);
}

void MapPainter::paintBackdrop(QPainter &painter)
{
    const Backdrop &backdrop = mBoard.scenario().backdrop;
    const QSizeF size = mBackdrop.sizeOf(backdrop.art);
    painter.save();
    painter.setOpacity(backdrop.opacity / 100.0);
    painter.setWorldTransform(backdrop.transform(), true);
    mBackdrop.paint(painter, {QPointF(), size / size.width()}, backdrop.art);
    painter.restore();
}

void MapPainter::paintZones(QPainter &painter, const MapLook &look, HexRange range)
{
    const Grid &grid = mBoard.map().grid;
    range.forEach([&](Hex hex) {
        for (const QString &side : mBoard.zonesAt(hex)) {
            const QColor color = mBoard.sideColor(side);
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(color, 34));
            painter.drawPolygon(grid.outline(hex));
            painter.setPen(QPen(withAlpha(color, 210), 0.035, Qt::DotLine, Qt::RoundCap));
            for (const Direction direction : grid.hexsides()) {
                if (!mBoard.zonesAt(grid.neighbour(hex, direction)).contains(side))
                    painter.drawLines(look.numbers.clearOf(
                        {grid.edge({hex, direction}).translated(unitVector(direction) * -0.035)}));
            }
        }
    });
}

void MapPainter::paintAreas(QPainter &painter, const QRectF &area)
{
    if (!mAreas) {
        mAreas.emplace();
        for (const Area &each : areasInUse(mBoard))
            mAreas->append(markOf(mBoard, each));
    }
    for (const AreaMark &mark : std::as_const(*mAreas))
        paintArea(painter, mCounters.typesetter(), mark, area, numberRoom(pixelsPerHex(painter)));
}

void MapPainter::paintCompass(QPainter &painter)
{
    const Map &map = mBoard.map();
    const QPointF centre =
        map.grid.centre({(map.size().columns + 1) / 2, (map.size().rows + 1) / 2}) + QPointF(0, 0.04);
    for (int number = 1; const Direction direction : map.grid.hexsides()) {
        painter.setPen(Qt::NoPen);
        for (const int turn : {-1, 1}) {
            painter.setBrush(withAlpha(theme().grid, turn < 0 ? 90 : 200));
            painter.drawPolygon(QPolygonF({centre, centre + unitVector(direction) * 0.21,
                                           centre + unitVector(direction.turned(turn)) * 0.07}));
        }
        mCounters.typesetter().draw(painter, centre + unitVector(direction) * 0.3, asText(number++),
                                    {0.135, theme().grid, true});
    }
}

void MapPainter::paintObjectives(QPainter &painter, const QRectF &area)
{
    const QRectF around = area.adjusted(-1, -1, 1, 1);
    for (const Objective &objective : mBoard.scenario().objectives) {
        const QPointF centre = mBoard.map().grid.centre(objective.hex);
        if (!around.contains(centre))
            continue;
        const QColor color = objectiveColor(mBoard, objective);
        QPolygonF rim = mBoard.map().grid.outline(objective.hex);
        for (QPointF &corner : rim)
            corner = centre + (corner - centre) * 0.97;
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(color, 0.035, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        painter.drawPolygon(rim);
    }
}

void MapPainter::paintStars(QPainter &painter, const QRectF &area)
{
    const QRectF around = area.adjusted(-1, -1, 1, 1);
    for (const Objective &objective : mBoard.scenario().objectives) {
        const QPointF corner = mBoard.map().grid.centre(objective.hex) + starOffset(mBoard.map().grid);
        if (!around.contains(corner))
            continue;
        const QColor color = objectiveColor(mBoard, objective);
        const QPointF badge(qMax(0.21, corner.x()), qMax(0.23, corner.y()));
        painter.setBrush(color);
        painter.setPen(QPen(paperWhite, 0.018));
        painter.drawPolygon(starAt(badge, 0.21));
        mCounters.typesetter().draw(painter, QRectF(badge - QPointF(0.1, 0.075), QSizeF(0.2, 0.15)),
                                    asText(worthOf(objective)), {0.16, inkOn(color), true});
    }
}

void MapPainter::paintLabels(QPainter &painter, const QRectF &area)
{
    const QRectF frame = mBoard.map().grid.bounds(mBoard.map().size()) + (QMarginsF() + 0.1);
    Proof *proof = Proof::under(painter);
    for (const PlacedLabel &placed : labels()) {
        if (!(area + (QMarginsF() + placed.width / 2 + placed.size)).contains(placed.centre))
            continue;
        const QRectF letters = placed.transform().mapRect(placed.box());
        if (cut && !cut->contains(letters))
            continue;
        if (proof && !frame.contains(letters))
            proof->noteCut(placed.label.text);
        paintLabel(painter, theme(), mCounters.typesetter(), placed);
    }
}

void MapPainter::paintBadge(QPainter &painter, QPointF centre, const QString &text)
{
    const TextStyle style{0.13, Qt::white, true};
    const double half = mCounters.typesetter().width(text, style) / 2 + 0.05;
    painter.setPen(QPen(paperWhite, 0.012));
    painter.setBrush(printInk);
    painter.drawRoundedRect(QRectF(centre - QPointF(half, 0.085), QSizeF(2 * half, 0.17)), 0.05, 0.05);
    mCounters.typesetter().draw(painter, centre, text, style);
}

void MapPainter::paintFace(QPainter &painter, const Placement &placement)
{
    const Counter counter = counterFor(mBoard, *placement.unit);
    if (!pictures)
        return mCounters.paintPiece(painter, placement.square(), counter, faceShown(mBoard, counter));
    QImage &picture =
        pictures->byUnitAndStatus[{placement.unit->rowId, mBoard.rules().status(*placement.unit).id}];
    if (picture.isNull())
        picture = mCounters.picture(counter, faceShown(mBoard, counter), pictures->pixels);
    drawBitmap(painter, placement.square(), picture, true);
}

void MapPainter::paintUnit(QPainter &painter, const Placement &placement)
{
    const Unit &unit = *placement.unit;
    const Ruleset &rules = mBoard.rules();
    const QColor color = mBoard.sideColor(unit.side);
    const QTransform outer = painter.worldTransform();
    const bool showsFace = pixelsPerHex(painter) >= counterFacesFrom;
    painter.setWorldTransform(placement.transform() * outer);
    if (showsFace) {
        if (rules.isFacing(unit)) {
            // The mark stands on the edge of the square, in whichever direction it points.
            const int turn = unit.facing->degrees() - placement.degrees;
            const QPointF way = unitVector(Direction(turn / 30));
            const double top = -placement.side / 2 / qMax(qAbs(way.x()), qAbs(way.y()));
            const double sunk = turn % 90 == 0 ? 0 : 0.1;
            painter.setPen(QPen(paperWhite, 0.012));
            painter.setBrush(color.darker(130));
            painter.drawPolygon(QTransform().rotate(turn).map(QPolygonF(
                {{-0.13 - sunk / 2, top + sunk}, {0, top - 0.115 - sunk / 2}, {0.13 + sunk / 2, top + sunk}})));
        }
        paintFace(painter, placement);
        if (mBoard.turnOf(unit))
            painter.fillRect(placement.square(), withAlpha(paperWhite, 95));
    } else {
        painter.fillRect(placement.square(), color);
    }
    painter.setWorldTransform(outer);

    // The first two statuses are the counter's two faces; any other needs a marker, unless it is a step.
    const UnitStatus &status = rules.status(unit);
    if (showsFace && &status - rules.statuses().constData() > 1 && status.stepsLost == 0)
        paintBadge(painter, placement.centre, status.label.toUpper());
    if (showsFace && mBoard.turnOf(unit))
        paintBadge(painter, mBoard.map().grid.centre(mBoard.map().grid.hexAt(placement.centre)) + QPointF(0, 0.42),
                   fill(Tr::tr("Turn %1"), *mBoard.turnOf(unit)));
}
} // namespace hexmuster
