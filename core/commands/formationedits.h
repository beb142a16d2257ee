#pragma once
#include "ruleset/board.h"

namespace hexmuster {
/// Makes it part of another formation of its side or, with none, of no other.
Result<Edit> nestFormation(const Board &board, const Formation &formation, const Formation *parent);
/// `parent` is a name, and may be empty.
Result<Edit> addFormation(const Board &board, const QString &side, const QString &name, const QString &parent);
} // namespace hexmuster
