#pragma once

#include "games/dawn_of_battle/charts.h"
#include "ruleset/aidchart.h"
#include "ruleset/aidparts.h"

namespace hexmuster::dawn {
Aid meleeAid(const BoundCharts &charts);
Aid passThroughAid(const Ruleset &rules);
Aid withdrawAid(const BoundCharts &charts);
Aid elephantAid(const BoundCharts &charts);
/// The direction in which an elephant that panics runs.
Aid panicAid(const Ruleset &rules);

/// "+2", with its source mark.
QString clashText(const Charts::Shift &clash);
AidLink clashLink(const BoundCharts &charts, const UnitType &attacker, const UnitType &defender);
/// For one kind of unit: how far it shoots or moves, or how strong it is.
QList<Reply> valueReplies(const Ruleset &rules, const Inquiry &question);
/// For two kinds of unit: the shift, or whether the first may pass through the second or withdraw from it.
QList<Reply> pairReplies(const BoundCharts &charts, const Inquiry &question);
/// The type's best and worst opponents.
QString clashSummary(const BoundCharts &charts, const UnitType &type);
/// Letter case matters only between d and D. The error says what is accepted.
Result<QString> readLadderResult(const QString &text);
void paintActionCard(QPainter &painter, const Ruleset &rules);
} // namespace hexmuster::dawn
