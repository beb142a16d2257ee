#pragma once
#include "engine/base/modifiers.h"
#include "ruleset/ruleset.h"

// From an aid's values to a situation, and from its outcome to words.

namespace hexmuster {
/// Of the input `terrain`.
Terrains terrainIn(const Ruleset &rules, const AidCall &call);
/// As that input takes it.
QString terrainValue(const Ruleset &rules, const Terrains &terrain);
/// Of a table of from, to and result.
ResultBands bandsOf(const SourcedTable &table);
AidInput statusInput(const Ruleset &rules, const QString &key, const QString &label);
/// Leaders are never offered.
QList<AidChoice> typeChoices(const Ruleset &rules, const std::function<bool(const UnitType &)> &isOffered = {});
QList<AidStep> stepsOf(const Ruleset &rules, const Modifiers &modifiers);

/// Counts the odds of every result of a table, and lists it. If the call has a roll, it marks the row and sets the
/// headline.
Status showDieTable(const Ruleset &rules, const QString &tableName, Range die, const AidCall &call,
                    AidAnswer &answer, const std::function<const ResultBand *(int roll)> &bandFor);
/// Calls those results of the table by what they come to in this case.
void relabel(const Ruleset &rules, const QString &tableName, const QStringList &results, const QString &name,
             AidAnswer &answer);

} // namespace hexmuster
