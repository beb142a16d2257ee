#pragma once

#include "battle/battle.h"

namespace hexmuster {

/// The edit of `base` that adds a variant in which the battle starts as `position` has it, with the turns that are
/// left. The scenario may have changed since the battle began; the variant has the battle's units, and no others.
Result<Edit> addSetUp(const Board &base, const QString &like, const QString &name, const Battlefield &field,
                      const Position &position);

} // namespace hexmuster
