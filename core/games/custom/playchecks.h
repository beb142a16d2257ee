#pragma once

#include "ruleset/ruleset.h"

namespace hexmuster::custom {
/// What the tables say, and a battle would have to pass over.
QList<Problem> checkPlayable(const Ruleset &rules);
} // namespace hexmuster::custom
