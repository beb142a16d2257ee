#pragma once
#include "ruleset/board.h"

namespace hexmuster {
/// The rows of the victory table that share an id, or one row without.
struct Condition {
    QList<int> rows;
    QString side;
    VictoryTime when = VictoryTime::End;
    VictoryResult result = VictoryResult::Win;
    QString level;
};

/// In the order of their first rows. Of the result, the time and the level, the first that a row gives counts.
QList<Condition> conditionsOf(const Scenario &scenario);
/// Those of that id, type or formation or, if there are none, of that arm, or else any other UNITS. Only an id or
/// a type names a leader.
Units unitsNamed(const Board &board, const Units &among, const QString &name);
/// The row's own side's or, if it is about eliminating them, the enemy's.
Units unitsInQuestion(const Board &board, const VictoryRow &row);
/// Those among them that the row counts.
Units unitsCounted(const Board &board, const VictoryRow &row);
/// As the map is drawn, whether it has labels or a name.
QList<Hex> hexesOf(const Board &board, const VictoryRow &row);
int countNeeded(const Board &board, const VictoryRow &row);
/// Assumed: an objective without points is worth one.
inline int worthOf(const Objective &objective)
{
    return objective.points.value_or(1);
}
} // namespace hexmuster
