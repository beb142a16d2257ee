#pragma once
#include "game/ruleset.h"

namespace hexmuster::dawn {
Aid meleeAid(const Ruleset &rules);
Aid passThroughAid(const Ruleset &rules);
Aid withdrawAid(const Ruleset &rules);
Aid elephantAid(const Ruleset &rules);

/// Reads "KT vs PK" or "knights pikes", and answers with the shift.
QList<AidLink> clashAnswers(const Ruleset &rules, const QStringList &words);
/// Letter case matters only between d and D. The error says what is accepted.
Result<QString> readLadderResult(const QString &text);
/// The row of the vectors table for an attack through that side of the unit.
QString vectorOf(const Unit &defender, Direction side);
QList<AidChoice> typeChoices(const Ruleset &rules);
AidInput statusInput(const Ruleset &rules, const QString &key, const QString &label);
void paintActionCard(QPainter &painter, const Ruleset &rules);
} // namespace hexmuster::dawn
