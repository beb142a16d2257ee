#pragma once

#include "output/exports.h"

namespace hexmuster {
/// The exports that have a place in the kit, to print two-sided on the long edge. Each starts on a sheet of its
/// own, and a one-sided one has blank backs.
Result<Pages> playingKit(const Board &board, const ExportSettings &settings);
} // namespace hexmuster
