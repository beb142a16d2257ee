#pragma once

#include "output/documents/flow.h"
#include "output/documents/forcelist.h"
#include "paint/counters/counterpainter.h"

namespace hexmuster {

/// Rows of pale counters at their true size, by formation, to lay the real ones on. Small formations share a row.
QList<Block> chartRows(CounterPainter &counters, const Entries &entries, const QList<ForceGroup> &groups,
                       double width);

} // namespace hexmuster
