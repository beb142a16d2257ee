#pragma once

#include "paint/counters/counterchecks.h"

namespace hexmuster {

/// The least distance in CIELAB between two colours, as they are seen with all three kinds of cone or without any
/// one.
double leastDistance(const QColor &a, const QColor &b);
/// Sides and formations that their counters tell apart by colour alone, where that fails someone who is
/// colour-blind.
QList<CounterWarning> checkColors(const Board &board, const QList<Counter> &counters);

} // namespace hexmuster
