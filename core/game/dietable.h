#pragma once
#include "game/ruleset.h"

namespace hexmuster {
/// Reads a results table with a die and the answer's sum. It counts the odds of every result and lists the
/// table. If the call has a roll, it marks the row, sets the headline and returns the result.
Result<QString> readDieTable(const Ruleset &rules, const QString &tableName, Range die, const AidCall &call,
                             AidAnswer &answer);

/// On how many faces of the die that result comes up.
qint64 waysOf(const AidAnswer &answer, const QString &result);
} // namespace hexmuster
