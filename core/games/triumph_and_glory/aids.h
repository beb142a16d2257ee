#pragma once

#include "game/aidparts.h"
#include "games/triumph_and_glory/combat.h"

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
AidInput extraInput();
Term termFor(const QString &table, const QString &word);
} // namespace hexmuster::triumph
