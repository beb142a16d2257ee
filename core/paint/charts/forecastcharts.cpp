#include "paint/charts/forecastcharts.h"

#include "base/colors.h"
#include "paint/map/battlemarks.h"
#include "paint/map/mappainter.h"
#include "playtest/forecasttext.h"

#include <QPainter>
#include <cmath>

namespace hexmuster {

namespace {
QRectF boundsOfMap(const Battlefield &field)
{
    return field.board().map().grid.bounds(field.board().map().size());
}

void enterMap(QPainter &painter, const QRectF &mapBox, const Battlefield &field)
{
    const QRectF bounds = boundsOfMap(field);
    painter.translate(mapBox.topLeft());
    painter.scale(mapBox.width() / bounds.width(), mapBox.width() / bounds.width());
    painter.translate(-bounds.topLeft());
    painter.setClipRect(bounds, Qt::IntersectClip);
}
} // namespace

QColor colorOfResult(const Battlefield &field, SideId side)
{
    return side == none ? QColor(0x8c, 0x88, 0x80) : field.board().sideColor(field.sideName(side));
}

void paintWins(ChartPainter &charts, QPainter &painter, const QRectF &box, const Forecast &forecast)
{
    QList<ChartPainter::Estimate> estimates;
    for (const SideId side : allResults) {
        const Share wins = forecast.wins(side);
        estimates.append({resultName(forecast.field(), side), colorOfResult(forecast.field(), side), wins.rate(),
                          wins.interval(), wins.text(), wins.intervalText()});
    }
    charts.paintEstimates(painter, box, estimates);
}

void paintCourse(ChartPainter &charts, QPainter &painter, const QRectF &box, const Forecast &forecast)
{
    const auto seriesOf = [&](std::span<const SideId> sides, const auto &sumOf) {
        QList<ChartPainter::Series> all;
        for (const SideId side : sides) {
            all.append({resultName(forecast.field(), side), colorOfResult(forecast.field(), side)});
            for (const Forecast::Turn &turn : forecast.turns())
                all.last().values.append(double(sumOf(turn, side)) / qMax(1, forecast.games()));
        }
        return all;
    };
    const auto third = [&](int index) {
        return QRectF(box.left() + index * 0.35 * box.width(), box.top(), 0.3 * box.width(), box.height());
    };
    using Turn = Forecast::Turn;
    constexpr std::array sides{sideOne, sideTwo};
    charts.paintLines(painter, third(0), Tr::tr("Strength on the map, by turn"),
                      seriesOf(sides, [](const Turn &turn, SideId side) { return turn.strength[side]; }));
    charts.paintLines(painter, third(1), Tr::tr("Score, by turn"),
                      seriesOf(sides, [](const Turn &turn, SideId side) { return turn.score[side]; }));
    charts.paintColumns(painter, third(2), Tr::tr("Games that end, by turn"),
                        seriesOf(allResults, [](const Turn &turn, SideId side) { return 100 * turn.ends[side]; }));
}

QRectF mapBoxIn(const QRectF &box, const Battlefield &field)
{
    const QSizeF size = boundsOfMap(field).size().scaled(box.size(), Qt::KeepAspectRatio);
    return {QPointF(box.center().x() - size.width() / 2, box.top()), size};
}

void paintPaleMap(QPainter &painter, const QRectF &mapBox, const Battlefield &field)
{
    painter.save();
    enterMap(painter, mapBox, field);
    MapPainter ground(field.board());
    ground.layers = printedLayers(field.board()) & ~(Layer::Zones | Layer::Units);
    ground.paint(painter, boundsOfMap(field));
    painter.fillRect(boundsOfMap(field), withAlpha(Qt::white, 60));
    painter.restore();
}

void paintFighting(QPainter &painter, const QRectF &mapBox, const Forecast &forecast, const QList<HexId> &marked)
{
    const Battlefield &field = forecast.field();
    const Grid &grid = field.board().map().grid;
    painter.save();
    enterMap(painter, mapBox, field);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(printInk, 55));
    for (const HexId hex : marked)
        painter.drawPolygon(grid.outline(field.hexAt(hex)));
    const qint64 most = std::ranges::max(forecast.ground(), {}, &Forecast::Ground::fights).fights;
    for (const HexId hex : field.hexes()) {
        // The area of a disc is in proportion to the fights.
        const double share = std::sqrt(double(forecast.ground()[hex].fights) / double(qMax<qint64>(1, most)));
        painter.setBrush(withAlpha(mixed(QColor(0xf0, 0x8a, 0x1c), attackInk, share), 190));
        if (share > 0.08)
            painter.drawEllipse(field.centre(hex), 0.5 * share, 0.5 * share);
    }
    painter.setPen(QPen(paperWhite, 0.035));
    for (const UnitId unit : field.units()) {
        const Profile &profile = field.profile(unit);
        painter.setBrush(colorOfResult(field, profile.side));
        if (field.board().isDeployed(field.unit(unit)) && !profile.isLeader)
            painter.drawRect(QRectF(field.centre(profile.entry) - QPointF(0.13, 0.13), QSizeF(0.26, 0.26)));
    }
    painter.restore();
}

void paintPlayedGames(QPainter &painter, const QRectF &mapBox, const Battlefield &field, const PlayedGames &games)
{
    painter.save();
    enterMap(painter, mapBox, field);
    QSet<Hex> fights;
    for (const PlayedGame &game : games) {
        for (const FormationPath &path : pathsOf(game.battle))
            paintArrow(painter, path.points,
                       withAlpha(field.board().sideColor(path.side), games.size() > 3 ? 150 : 220), 0.1);
        for (const Event &event : game.battle.events()) {
            if (event.kind == EventKind::Combat)
                fights.insert(game.battle.field().hexAt(event.path.value(0)));
        }
    }
    painter.setPen(QPen(printInk, 0.06, Qt::SolidLine, Qt::RoundCap));
    for (const HexId hex : field.hexes()) {
        if (!fights.contains(field.hexAt(hex)))
            continue;
        for (const QPointF arm : {QPointF(0.13, 0.13), QPointF(0.13, -0.13)})
            painter.drawLine(field.centre(hex) - arm, field.centre(hex) + arm);
    }
    painter.restore();
}

QString playedGamesCaption()
{
    return Tr::tr("An arrow follows the middle of a formation from turn to turn in one of these games, and a "
                  "cross marks a combat. "
                  "The discs are the forecast's fighting.");
}

QString fightingCaption()
{
    return Tr::tr("The larger a disc, the more often a unit is attacked there. Squares are the set-up, and unused "
                  "ground is grey.");
}

} // namespace hexmuster
