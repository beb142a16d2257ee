#pragma once
#include "base/names.h"
#include "engine/field/victoryrules.h"
#include "table/cell.h"
#include "table/rowid.h"

namespace hexmuster {
template <>
inline QStringList namesOf<VictoryTest>()
{
    return {"holds", "occupies", "eliminates", "exits", "scores", "leads", "loses-fewer", "always"};
}

template <>
inline QStringList namesOf<VictoryTime>()
{
    return {"end", "any-turn"};
}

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
    QString where; ///< In place of the hexes, where the cell has more than labels.

    bool takesHexes() const { return hexmuster::takesHexes(test); }
    bool takesUnits() const { return hexmuster::takesUnits(test); }
    bool testsScore() const { return hexmuster::testsScore(test); }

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
