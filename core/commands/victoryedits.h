#pragma once
#include "ruleset/victory.h"

namespace hexmuster {
// The victory table, a condition at a time. `condition` is an index into conditionsOf().

/// It goes before any that always holds, which would leave it unread.
Result<Edit> addCondition(const Board &board, const QString &side);
/// A further row that must hold as well.
Result<Edit> addClause(const Board &board, int condition);
Edit removeCondition(const Board &board, int condition);
/// The condition keeps its outcome, even if this row gave it.
Edit removeClause(const Board &board, int condition, int row);
/// `step` is -1 for up, or 1. Empty at that end.
Edit moveCondition(const Board &board, int condition, int step);
/// Gives it the side, result, time and level of `outcome`.
Edit setOutcome(const Board &board, int condition, const Condition &outcome);
} // namespace hexmuster
