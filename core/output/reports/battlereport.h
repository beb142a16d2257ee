#pragma once

#include "battle/battle.h"
#include "output/pages/pages.h"

namespace hexmuster {

/// The result and the losses, and then a map for each turn with its moves and attacks.
Result<Pages> battleReport(const Battle &battle, Paper paper);

} // namespace hexmuster
