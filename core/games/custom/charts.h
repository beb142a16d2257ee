#pragma once
#include "games/custom/engine/charts.h"
#include "ruleset/ruleset.h"

namespace hexmuster::custom {
inline constexpr Check rollsCovered{
    "dice-range", Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "The results table should have a row for every roll of the dice.")};

/// In the order of Circumstance, from its second.
inline QStringList circumstanceWords()
{
    return {"flank",  "rear",   "leader", "defending-leader", "opposite-sides", "several-hexes",
            "ranged", "always", "never",  "overrun"};
}

/// In the order of Allows, from its second.
inline QStringList allowsWords()
{
    return {"nothing", "move", "attack", "move-attack", "set-up", "overrun"};
}

/// The engine's charts, read from the tables that they keep at hand for the words.
struct BoundCharts : Charts {
    explicit BoundCharts(const Ruleset &bound);

    const Ruleset &rules;
    QStringList columnNames; ///< By OddsId.
    QStringList tableNames;  ///< By ResultsId. The only one may have no name.
    QStringList marks;       ///< By MarkId.
    /// Columns that cannot be read, missing rows, and entries that name no effect. With any, there is no combat.
    QList<Problem> faults;

    const QString &nameOf(ResultsId table, int column) const
    {
        return columnNames.at(tables[table].columns.at(column).index());
    }

private:
    void readOptions();
    Effect effectOf(const SourcedRow &row);
    void readResults();
    void readTable(const QList<SourcedRow> &rows, bool isOneOfSeveral);
    void readHeadings(const TableSchema &schema);
    void complain(const QString &message, int row, const QString &column, const Check *check = &checks::tableGap);
};

/// Of a row of sequence-of-play.
Charts::Phase phaseOf(const SourcedRow &row);
/// The key of the combat aid's input that says which attackers are at a distance.
inline constexpr QLatin1String afarKey("attackers-afar");

/// `rules` must be this game's.
const BoundCharts &chartsOf(const Ruleset &rules);
/// The rolls that it has rows for. It must have no faults.
inline Range rowsOf(const Charts::Results &table)
{
    return {table.rows.begin()->first, table.rows.rbegin()->first};
}
/// The key of each modifier's tick in the combat aid.
QStringList tickKeys(const Ruleset &rules);
/// Its faults, and rolls that it has no row for.
QList<Problem> checkCombatTable(const BoundCharts &charts);
} // namespace hexmuster::custom
