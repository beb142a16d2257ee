#pragma once

#include "game/aidparts.h"
#include "games/dawn_of_battle/combat.h"

namespace hexmuster::dawn {
Aid meleeAid(const Charts &charts);
Aid passThroughAid(const Ruleset &rules);
Aid withdrawAid(const Ruleset &rules);
Aid elephantAid(const Charts &charts);

/// "+2", with its source mark.
QString clashText(const Charts::Shift &clash);
AidLink clashLink(const Charts &charts, const UnitType &attacker, const UnitType &defender);
/// Reads "KT vs PK" or "knights pikes", and answers with the shift.
QList<AidLink> clashAnswers(const Charts &charts, const QStringList &words);
/// The type's best and worst opponents.
QString clashSummary(const Charts &charts, const UnitType &type);
/// Letter case matters only between d and D. The error says what is accepted.
Result<QString> readLadderResult(const QString &text);
void paintActionCard(QPainter &painter, const Ruleset &rules);
} // namespace hexmuster::dawn
