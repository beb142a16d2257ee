#pragma once

#include "ruleset/board.h"

namespace hexmuster {

/// Replaces a row of the labels table or, for -1, the label of the hex `at`. A plain name of a place stays a hex's
/// label, any other becomes a row, and one without text is removed.
Result<Edit> changeLabel(const Board &board, int row, Hex at, const Label &label);

} // namespace hexmuster
