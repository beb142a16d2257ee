#pragma once

#include "output/documents/flow.h"
#include "output/documents/forcelist.h"

namespace hexmuster {
class CounterPainter;

/// An order of battle for a column of that width, with both faces of each counter. The painter must outlive it.
QList<Block> forceBlocks(CounterPainter &counters, const Entries &entries, const QList<ForceGroup> &groups,
                         double width);

} // namespace hexmuster
