#pragma once
#include "game/board.h"

namespace hexmuster {
struct Fix {
    QString label;
    Edit edit;
};

/// None unless one way to mend the problem is obvious.
std::optional<Fix> fixFor(const Board &board, const Problem &problem);

/// With no reason, it takes the waiver back.
Edit waive(const Board &board, const Problem &problem, const std::optional<QString> &reason);
} // namespace hexmuster
