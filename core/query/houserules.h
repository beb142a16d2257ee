#pragma once

#include "base/prose.h"
#include "ruleset/board.h"

namespace hexmuster {

/// How the scenario's rules differ from the published ones, as sentences for players. How things are drawn, and
/// how many men make a point, are no rules.
Prose houseRulesProse(const Board &board);

/// "Infantry MP is 3 in place of 2". Either value may be empty.
QString changeClause(const QString &what, const QString &old, const QString &now);
/// "For Woods, this and that."
QString changesSentence(const QString &subject, const QStringList &clauses);

} // namespace hexmuster
