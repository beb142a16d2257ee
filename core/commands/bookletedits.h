#pragma once

#include "ruleset/board.h"

namespace hexmuster {

/// Stores the plan with any picture that it gains, less those that no text shows any more. Refused past the
/// limits.
Result<Edit> storeBooklet(const Board &base, BookletPlan plan, const std::optional<Art> &added = {});

/// The plan with the house style of another, and its logo.
BookletPlan withStyleOf(BookletPlan plan, const BookletPlan &other);

} // namespace hexmuster
