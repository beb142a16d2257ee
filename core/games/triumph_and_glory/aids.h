#pragma once

#include "games/triumph_and_glory/combat.h"
#include "ruleset/aidchart.h"
#include "ruleset/aidparts.h"

namespace hexmuster::triumph {
Aid artilleryAid(const Charts &charts);
Aid shockAid(const Charts &charts);
Aid cohesionAid(const Charts &charts);

/// On how many faces of the die the check fails; on none if there is no check.
qint64 failures(const Charts &charts, const std::optional<CohesionCheck> &check, int cohesion);
/// The aid that makes the check.
AidLink checkLink(const QString &label, const CohesionCheck &check, const QString &cohesion);
/// The status, which `square=yes` is short for.
Result<Order> orderIn(const Ruleset &rules, const AidCall &call, const QString &key);
/// With the check that the unit then makes, on the face that is up by then.
Fate fateFrom(const Charts &charts, const Effect &effect, const Unit &unit);
AidInput extraInput();
/// The odds of two strengths.
QList<Reply> oddsReplies(const Charts &charts, const Inquiry &question);
Term termFor(const QString &table, const QString &word);
} // namespace hexmuster::triumph
