#pragma once
#include "ruleset/board.h"

namespace hexmuster {
struct Tally {
    int counters = 0;
    qint64 strength = 0;
};

/// One side's forces, added up.
struct Muster {
    Tally total;
    QMap<QString, Tally> byType; ///< By code.
    QMap<int, Tally> byTurn;     ///< 0 is the set-up.
    /// For each type that fights, the unit of middling strength, in the order of the types' table.
    QList<Unit> typical;
};

Muster musterOf(const Board &board, const QString &side);

/// How each attacker fares against each defender: in good order, alone, face to face on open ground.
/// None where it cannot attack.
QList<QList<std::optional<Outlook>>> matchups(const Board &board, const QList<Unit> &attackers,
                                              const QList<Unit> &defenders);

/// The reinforcements of each turn.
QMap<int, Units> arrivals(const Board &board);
/// The scenario's length, or the last turn on which something arrives if that is later.
int turnsOnTrack(const Board &board);
} // namespace hexmuster
