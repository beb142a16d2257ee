#pragma once
#include "base/result.h"
#include "undo/edit.h"

#include <QMargins>

namespace hexmuster {
struct MapShape {
    QMargins growth; ///< Columns and rows to add at each edge; negative to take away.
    Grid grid;
    Numbering numbering;
};

/// Whatever falls off the map is kept. With other tops, facings and features turn by an hour to stay legal.
Result<Edit> reshapeMap(const Scenario &scenario, const MapShape &shape);
} // namespace hexmuster
