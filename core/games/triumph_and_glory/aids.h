#pragma once

#include "games/triumph_and_glory/charts.h"
#include "ruleset/aidchart.h"
#include "ruleset/aidparts.h"

namespace hexmuster::triumph {
Aid artilleryAid(const BoundCharts &charts);
Aid shockAid(const BoundCharts &charts);
Aid cohesionAid(const BoundCharts &charts);

/// On how many faces of the die the check fails; on none if there is no check.
qint64 failures(const BoundCharts &charts, const std::optional<CohesionCheck> &check, int cohesion);
/// The aid that makes the check.
AidLink checkLink(const QString &label, const CohesionCheck &check, const QString &cohesion);
/// The status, which `square=yes` is short for.
Result<Order> orderIn(const Ruleset &rules, const AidCall &call, const QString &key);
/// With the check that the unit then makes, on the face that is up by then.
UnitChange changeFrom(const BoundCharts &charts, const Effect &effect, const Unit &unit);
AidInput extraInput();
/// The odds of two strengths.
QList<Reply> oddsReplies(const BoundCharts &charts, const Inquiry &question);
Term termFor(const QString &table, const QString &word);
} // namespace hexmuster::triumph
