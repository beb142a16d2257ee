#pragma once

#include "model/scenario.h"
#include "output/pages/pages.h"

namespace hexmuster {

struct Study;

/// A playtest's figures, charts, findings and suggestions. It needs at least one game.
Result<Pages> forecastReport(const Study &study, Paper paper);

} // namespace hexmuster
