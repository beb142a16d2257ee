#pragma once

#include "ruleset/combat.h"

namespace hexmuster::custom {
inline constexpr Check rollsCovered{
    "dice-range", Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "The results table should have a row for every roll of the dice.")};

/// When a modifier applies, in the order of circumstanceWords().
enum class Circumstance {
    Asked = -1,
    Flank,
    Rear,
    Leader,
    DefendingLeader,
    OppositeSides,
    SeveralHexes,
    Ranged,
    Always,
    Never
};
inline QStringList circumstanceWords()
{
    return {"flank",  "rear",   "leader", "defending-leader", "opposite-sides", "several-hexes",
            "ranged", "always", "never"};
}

/// The tables as plain values.
struct Charts {
    struct Heading {
        QString name;
        /// The least odds for the column, as a fraction, or the least difference over 1.
        qint64 attack = 0;
        qint64 defense = 1;
    };
    /// Of a terrain or a row of combat-modifiers.
    struct Influence {
        int shift = 0;
        SourcedValue modifier;
        int defenseFactor = 1;
        bool barsAttack = false;
        Circumstance when = Circumstance::Asked;
    };

    explicit Charts(const Ruleset &bound);

    const Ruleset &rules;
    int dice = 1;
    Range faces;
    bool isByOdds = true;
    bool forbidsWorseOdds = false;
    QList<Heading> columns;        ///< From the worst.
    QMap<int, QList<int>> effects; ///< Rows of combat-effects, by roll and column.
    QList<Influence> terrain;
    QList<Influence> ticks;
    /// Columns that cannot be read, missing rows, and entries that name no effect. With any, there is no combat.
    QList<Problem> faults;

private:
    void readResults();
    void readHeadings(const TableSchema &schema);
    void complain(const QString &message, int row, const QString &column, const Check *check = &checks::tableGap);
};

/// `rules` must be this game's.
const Charts &chartsOf(const Ruleset &rules);
/// The key of each modifier's tick in the combat aid.
QStringList tickKeys(const Ruleset &rules);
/// Its faults, and rolls that it has no row for.
QList<Problem> checkCombatTable(const Charts &charts);
} // namespace hexmuster::custom
