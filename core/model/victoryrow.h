#pragma once
#include "base/names.h"
#include "table/cell.h"
#include "table/rowid.h"

namespace hexmuster {
enum class VictoryTest { Holds, Occupies, Eliminates, Exits, Scores, Leads, LosesFewer, Always };
template <>
inline QStringList namesOf<VictoryTest>()
{
    return {"holds", "occupies", "eliminates", "exits", "scores", "leads", "loses-fewer", "always"};
}

enum class VictoryTime { End, AnyTurn };
template <>
inline QStringList namesOf<VictoryTime>()
{
    return {"end", "any-turn"};
}

enum class VictoryResult { Win, Draw, Points };
template <>
inline QStringList namesOf<VictoryResult>()
{
    return {"win", "draw", "points"};
}

/// A row of the victory table; docs/scenario.md says how they are read.
struct VictoryRow {
    QString id; ///< Rows with one id must all hold.
    QString side;
    VictoryTest test = VictoryTest::Holds;
    QList<Hex> hexes;
    QString units; ///< Ids, types or formations, with semicolons between them.
    std::optional<int> count;
    std::optional<VictoryTime> when;
    std::optional<VictoryResult> result;
    std::optional<int> points;
    QString level;
    Cells cells;
    RowId rowId = noRow;

    bool takesHexes() const
    {
        return test == VictoryTest::Holds || test == VictoryTest::Occupies || test == VictoryTest::Exits;
    }
    bool takesUnits() const
    {
        return test == VictoryTest::Occupies || test == VictoryTest::Eliminates || test == VictoryTest::Exits;
    }
    bool testsScore() const { return test == VictoryTest::Scores || test == VictoryTest::Leads; }
    int countNeeded() const { return count.value_or(test == VictoryTest::Holds ? int(hexes.size()) : 1); }
    QStringList unitNames() const
    {
        QStringList names;
        for (const QString &name : units.split(';'))
            names.append(name.simplified());
        names.removeAll({});
        return names;
    }
    bool operator==(const VictoryRow &) const = default;
};
} // namespace hexmuster
