#include "paint/map/maplabels.h"

#include "base/colors.h"
#include "paint/art/proof.h"
#include "paint/ground/waterways.h"

#include <QPainter>
#include <QtMath>

namespace hexmuster {

namespace {
constexpr int mostLabelLetters = 60;
constexpr int mostAvoidingLabels = 300;

LabelKind kindOf(const Label &label)
{
    return label.kind.value_or(LabelKind::Place);
}

TextStyle styleOf(const MapInks &theme, const Label &label)
{
    const LabelKind kind = kindOf(label);
    static constexpr std::array sizes{0.27, 0.25, 0.26, 0.2};
    const double size = sizes.at(size_t(kind)) * qBound(0.3, label.size.value_or(1), 8.0);
    return {.size = size,
            .color = kind == LabelKind::Water  ? theme.waterNames
                     : kind == LabelKind::Area ? theme.areaNames
                                               : theme.ink,
            .bold = kind == LabelKind::Place || kind == LabelKind::Area,
            .family = theme.font,
            .italic = kind == LabelKind::Water,
            .outline = withAlpha(theme.paper, 200),
            .outlineWidth = 0.024,
            .spacing = kind == LabelKind::Area    ? 30
                       : kind == LabelKind::Water ? 7
                                                  : 0};
}

/// Finds the cheapest place for one name, among places in rows along its own direction.
class LabelPlacer {
public:
    LabelPlacer(const MapLook &look, const QList<PlacedLabel> &placed)
        : mLook(look), mGrid(look.board.map().grid), mPlaced(placed)
    {
    }

    void place(PlacedLabel &label)
    {
        const LabelKind kind = kindOf(label.label);
        const bool followsLine = (kind == LabelKind::Water || kind == LabelKind::Road) && alignWithLine(label);
        const bool liesOver = kind != LabelKind::Place && !followsLine;
        mToLocal = label.transform().inverted();
        mObstacles.clear();
        findObstacles(label, liesOver);

        const QTransform toMap = label.transform();
        const QRectF inside = mGrid.bounds(mLook.board.map().size()) - (QMarginsF() + 0.06);
        std::pair best(std::numeric_limits<double>::max(), QPointF());
        for (int across = -5; across <= 5; ++across) {
            for (int down = -18; down <= 18; ++down) {
                const QPointF offset(across * (label.width / 2 + 0.62) / 5, down * 0.06);
                const QRectF box = label.box().translated(offset);
                const QRectF onMap = toMap.mapRect(box);
                const double outside =
                    std::max({0.0, inside.left() - onMap.left(), onMap.right() - inside.right()}) +
                    std::max({0.0, inside.top() - onMap.top(), onMap.bottom() - inside.bottom()});
                const double gap =
                    std::hypot(liesOver ? offset.x() : qMax(0.0, qAbs(offset.x()) - label.width / 2), offset.y());
                double cost = 0.12 * gap * gap + 0.02 * qAbs(offset.x()) - 0.002 * offset.y() + 20 * outside;
                for (qsizetype i = 0; cost < best.first && i < mObstacles.size(); ++i) {
                    const QRectF shared = box & mObstacles.at(i).first;
                    cost += mObstacles.at(i).second * shared.width() * shared.height();
                }
                if (cost < best.first)
                    best = {cost, offset};
            }
        }
        label.centre = toMap.map(best.second);
    }

private:
    /// Where water or a road passes that hex's sides.
    QList<QPointF> linePoints(Hex hex, LabelKind kind) const
    {
        QList<QPointF> points;
        for (const SeenFeature &feature :
             kind == LabelKind::Road ? mLook.board.pathsAt(hex) : mLook.board.hexsidesAt(hex)) {
            if (kind == LabelKind::Road || isWaterway(mLook.of(feature.rules).symbol))
                points.append(mGrid.edge(feature.hexside()).center());
        }
        for (const SeenFeature &feature :
             kind == LabelKind::Road ? mLook.board.hexsidesAt(hex) : QList<SeenFeature>()) {
            if (mLook.of(feature.rules).symbol == TerrainSymbol::Sunken)
                points.append(mGrid.edge(feature.hexside()).center());
        }
        return points;
    }

    /// Moves it onto the straight line that best fits the water or the road nearby. False if there is none.
    bool alignWithLine(PlacedLabel &label) const
    {
        const LabelKind kind = kindOf(label.label);
        if (kind == LabelKind::Water && mLook.symbolAt(label.label.hex) == TerrainSymbol::Waves)
            return false;
        QList<QPointF> points;
        for (const Hex hex : mGrid.within(label.label.hex, 1))
            points += linePoints(hex, kind);
        if (points.size() < 3)
            return false;
        const QPointF middle = std::accumulate(points.begin(), points.end(), QPointF()) / double(points.size());
        QPointF spread;
        for (const QPointF point : std::as_const(points)) {
            const QPointF away = point - middle;
            spread += QPointF(away.x() * away.x() - away.y() * away.y(), 2 * away.x() * away.y());
        }
        const double degrees = qRadiansToDegrees(std::atan2(spread.y(), spread.x())) / 2;
        // What is nearly upright reads from the bottom.
        label.degrees = label.label.angle.value_or(degrees > 80 ? degrees - 180 : degrees);
        label.centre = middle;
        return true;
    }

    void avoid(QPointF centre, QSizeF size, double weight)
    {
        mObstacles.append(
            {mToLocal.mapRect(QRectF(centre - QPointF(size.width(), size.height()) / 2, size)), weight});
    }

    void findObstacles(const PlacedLabel &label, bool liesOver)
    {
        const Board &board = mLook.board;
        const QRectF reach = label.transform().mapRect(
            label.box().marginsAdded({label.width / 2 + 1, 1.5, label.width / 2 + 1, 1.5}));
        mGrid.hexesIn(reach, board.map().size()).forEach([&](Hex hex) {
            const QPointF centre = mGrid.centre(hex);
            avoid(centre + numberOffset(mGrid), {0.3, 0.14}, 12);
            if (!board.unitsAt(hex).isEmpty())
                avoid(centre, {0.86, 0.9}, 16);
            if (liesOver && board.map().terrainIndex(hex) != board.map().terrainIndex(label.label.hex))
                avoid(centre, {0.9, 0.9}, 0.6);
            if (mLook.symbolAt(hex) >= TerrainSymbol::Houses)
                avoid(centre, {0.7, 0.66}, 4);
            else if (!liesOver && mLook.symbolAt(hex) == TerrainSymbol::Trees)
                avoid(centre, {0.86, 0.86}, 0.1);
            for (const QPointF point : linePoints(hex, LabelKind::Water))
                avoid(point, {0.34, 0.34}, 1.5);
            for (const QPointF point : linePoints(hex, LabelKind::Road)) {
                avoid(point, {0.16, 0.16}, 1.5);
                avoid((point + centre) / 2, {0.2, 0.2}, 2);
            }
        });
        for (const Objective &objective : board.scenario().objectives) {
            if (reach.contains(mGrid.centre(objective.hex)))
                avoid(mGrid.centre(objective.hex) + starOffset(mGrid), {0.42, 0.42}, 16);
        }
        for (const PlacedLabel &other : mPlaced) {
            const int parts = other.bounds().intersects(reach) ? qCeil(other.width / other.size) + 1 : 0;
            for (int part = 0; part < parts; ++part)
                avoid(other.transform().map(QPointF(other.width * (part / (parts - 1.0) - 0.5), 0)),
                      QSizeF(1.25, 1.25) * other.size, 30);
        }
    }

    const MapLook &mLook;
    const Grid &mGrid;
    const QList<PlacedLabel> &mPlaced;
    QTransform mToLocal;
    QList<std::pair<QRectF, double>> mObstacles; ///< Each with the cost of covering a unit of its area.
};
} // namespace

QList<PlacedLabel> placeLabels(const Board &board, Typesetter &typesetter, double leastSize)
{
    const Map &map = board.map();
    QList<PlacedLabel> wanted;
    for (const auto &[hex, ground] : map.details().asKeyValueRange())
        wanted.append(PlacedLabel{{ground.label, hex}});
    for (int row = 0; const Label &label : board.scenario().labels)
        wanted.append({label, row++});
    wanted.removeIf([&](const PlacedLabel &each) {
        return each.label.text.trimmed().isEmpty() || !map.size().contains(each.label.hex);
    });
    const auto isFixed = [](const PlacedLabel &each) { return each.label.dx || each.label.dy; };
    std::ranges::stable_partition(wanted, isFixed);

    const MapLook look(board);
    QList<PlacedLabel> placed;
    LabelPlacer placer(look, placed);
    for (PlacedLabel each : std::as_const(wanted)) {
        const Label &label = each.label;
        TextStyle style = styleOf(look.theme, label);
        style.size = qMax(style.size, leastSize);
        each.text =
            label.text.size() > mostLabelLetters ? label.text.left(mostLabelLetters - 1) + "…" : label.text;
        each.text = (kindOf(label) == LabelKind::Area ? each.text.toUpper() : each.text).simplified();
        each.size = style.size;
        each.width = qMax(0.05, typesetter.width(each.text, style));
        each.degrees = label.angle.value_or(0);
        each.centre = map.grid.centre(label.hex) + QPointF(label.dx.value_or(0), label.dy.value_or(0));
        if (!isFixed(each) && wanted.size() <= mostAvoidingLabels)
            placer.place(each);
        else if (!isFixed(each))
            each.centre = {
                qMax(each.width / 2, qMin(each.centre.x(), map.grid.bounds(map.size()).right() - each.width / 2)),
                each.centre.y() + 0.37};
        placed.append(each);
    }
    return placed;
}

bool mayMoveLabels(const Board &board, const QList<PlacedLabel> &placed, const Change &change)
{
    if (change.touches(Part::Labels | Part::Rules | Part::WholeMap | Part::Print))
        return true;
    QHash<Hex, QString> named;
    for (const PlacedLabel &each : placed) {
        if (each.row < 0 && change.hexes.contains(each.label.hex))
            named.insert(each.label.hex, each.label.text);
        const auto isNear = [&](Hex hex) {
            return board.map().grid.distance(hex, each.label.hex) < 1.5 * each.width + 6;
        };
        if (placed.size() <= mostAvoidingLabels && std::ranges::any_of(change.hexes, isNear))
            return true;
    }
    return std::ranges::any_of(
        change.hexes, [&](Hex hex) { return board.map().details().value(hex).label != named.value(hex); });
}

void paintLabel(QPainter &painter, const MapInks &theme, Typesetter &typesetter, const PlacedLabel &placed)
{
    if (Proof *proof = Proof::under(painter); proof && placed.label.text.size() > mostLabelLetters)
        proof->noteCut(placed.label.text);
    const QTransform outer = painter.worldTransform();
    painter.setWorldTransform(placed.transform(), true);
    TextStyle style = styleOf(theme, placed.label);
    style.size = placed.size;
    typesetter.draw(painter, QPointF(), placed.text, style);
    painter.setWorldTransform(outer);
}

} // namespace hexmuster
