#pragma once
#include "query/entries.h"
#include "ruleset/board.h"

namespace hexmuster {
/// Units under one heading of an order of battle.
struct ForceGroup {
    QString heading;
    QColor color;
    QList<Units> rows; ///< The units of a row differ only in their ids and hexes.
};

/// By formation, the units of a side that are not reinforcements.
QList<ForceGroup> startingForces(const Board &board, const QString &side);
/// By turn, side and formation.
QList<ForceGroup> arrivingForces(const Board &board);
/// By side and turn.
QList<ForceGroup> chosenForces(const Board &board, const Units &units);
/// The sides of the table, and then any others that units name.
QStringList sidesInPlay(const Board &board);
constexpr int mostNoteLetters = 400;

/// A row of a ForceGroup in words.
struct ForceRow {
    QString name;
    QString particulars;
    QString places;
};
struct GroupText {
    QString
        shared; ///< What all the rows have in common, such as their facing and their entry, which they then omit.
    QList<ForceRow> rows;
};
GroupText describeGroup(const Board &board, const Entries &entries, const ForceGroup &group);

/// A side's units by formation, each in a row of its own, for a chart to lay the counters on.
QList<ForceGroup> chartForces(const Board &board, const QString &side);
/// What such a chart says under a counter: its hex, or its turn and where it enters.
QString chartCaption(const Board &board, const Entries &entries, const Unit &unit);

} // namespace hexmuster
