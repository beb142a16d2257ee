#pragma once

#include "ruleset/board.h"

namespace hexmuster::triumph {

/// For each formation with troops, two activation chits and an order marker; and any barrage and combined chits.
QList<MadeMarker> chitsAndOrders(const Board &board);

} // namespace hexmuster::triumph
