#pragma once
#include "support/battles.h"

namespace hexmuster::test {
/// Imports the rows as CSV. One is written "Night / if turn 2+ / then sight 1": its name, and then each column
/// before its cell.
Board withRules(Board board, const QStringList &rows);
/// Red against Blue in the own game, for four turns. `units` has id, side, type, hex, formation and status.
Board ownSkirmish(const QString &units, const QStringList &rules = {}, const QStringList &tables = {});
/// The same in Triumph & Glory, with a facing after the hex. Red has the first initiative.
Board seriesSkirmish(const QString &units, const QStringList &rules = {}, const QStringList &tables = {});
/// For its `tables`: each side moves all its units in turn.
inline const QString simpleSequence = "settings:id,value|simple-sequence,1";

/// The message of each problem, a line for each.
QString problemsOf(const Board &board);
/// The ids of the units that may be picked to move, with spaces between them.
QString moversOf(const Bout &bout);

/// Adds areas, and so many rows that use every word of the game, chosen at random. Without `hasEvents` they are
/// standing rules that ask nothing of a battle's past.
Board withGeneratedRules(Board board, quint32 seed, int rows, bool hasEvents = true);
} // namespace hexmuster::test
