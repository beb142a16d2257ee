#pragma once

#include "game/board.h"

namespace hexmuster {

/// Stores the plan with any picture that it gains, less those that no text shows any more. Refused past the
/// limits.
Result<Edit> storeBooklet(const Board &base, BookletPlan plan, const std::optional<Art> &added = {});
/// Replaces the user's section of that title, or else adds it at the end.
Result<Edit> storeSection(const Board &base, const BookletSection &section);
/// Turns the briefing's plain texts into Markdown that prints the same, in every variant.
Edit formatBriefing(const Board &base);

} // namespace hexmuster
