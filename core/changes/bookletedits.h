#pragma once

#include "game/board.h"

namespace hexmuster {

/// Stores the plan with any picture that it gains, less those that no text shows any more. Refused past the
/// limits.
Result<Edit> storeBooklet(const Board &base, BookletPlan plan, const std::optional<Art> &added = {});
/// Turns the briefing's plain texts into Markdown that prints the same, in every variant.
Edit formatBriefing(const Board &base);

} // namespace hexmuster
