#pragma once

#include "paint/charts/charts.h"
#include "playtest/playedgames.h"

namespace hexmuster {

/// The side's colour, or grey for none.
QColor colorOfResult(const Battlefield &field, SideId side);
void paintWins(ChartPainter &charts, QPainter &painter, const QRectF &box, const Forecast &forecast);
/// Strength, score and the ends of games by turn, side by side.
void paintCourse(ChartPainter &charts, QPainter &painter, const QRectF &box, const Forecast &forecast);

/// The largest part of `box`, at its top and centred, that has the shape of the map.
QRectF mapBoxIn(const QRectF &box, const Battlefield &field);
/// The map without its units, paled, as the ground for paintFighting().
void paintPaleMap(QPainter &painter, const QRectF &mapBox, const Battlefield &field);
/// Where units are attacked, and where they start. The `marked` hexes are greyed.
void paintFighting(QPainter &painter, const QRectF &mapBox, const Forecast &forecast, const QList<HexId> &marked);
QString fightingCaption();
/// Over paintFighting(): the ways that the formations took in people's games, and where those fought.
void paintPlayedGames(QPainter &painter, const QRectF &mapBox, const Battlefield &field, const PlayedGames &games);
QString playedGamesCaption();

} // namespace hexmuster
