#pragma once
#include "game/board.h"

namespace hexmuster {
/// Units under one heading of an order of battle.
struct ForceGroup {
    QString heading;
    QColor color;
    QList<Units> rows; ///< The units of a row differ only in their ids and hexes.
};

/// By formation, the units of a side that are not reinforcements.
QList<ForceGroup> startingForces(const Board &board, const QString &side);
/// By turn and side.
QList<ForceGroup> arrivingForces(const Board &board);
/// By side and turn.
QList<ForceGroup> chosenForces(const Board &board, const Units &units);
/// The sides of the table, and then any others that units name.
QStringList sidesInPlay(const Board &board);
} // namespace hexmuster
