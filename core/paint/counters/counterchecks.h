#pragma once
#include "paint/counters/counterpainter.h"

namespace hexmuster {
/// Something that would print badly. Counters with the same fault in the same element share one warning.
struct CounterWarning {
    QString message;
    std::optional<RowId> unit; ///< The first that has it; none for a marker.
    QString marker;
    Face face = Face::Front;
    int element = 0;
};

/// Where text and symbols survive a cut that is slightly off, in the units of a template.
QRectF safeZone(Length counterSize);
/// Counters that are only shown, as on a map, can lack something but need not survive printing and cutting.
enum class CounterUse { Shown, Cut };
QList<CounterWarning> checkCounters(const Board &board, const QList<Counter> &counters, Length counterSize,
                                    CounterUse use = CounterUse::Cut);
/// Its name, or its kind if it has none.
QString elementTitle(const Element &element);
} // namespace hexmuster
