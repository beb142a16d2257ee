#pragma once
#include "battle/groupmove.h"

namespace hexmuster {
/// The units that a player has picked: none, one, or a group that moves together.
struct Hand {
    GroupOrder order; ///< Without a target.
    /// The program has picked the group, since it is all that can move. A click on a counter then takes that
    /// alone.
    bool isSuggested = false;

    static Hand of(UnitId unit) { return unit ? of(QList{unit}) : Hand(); }
    static Hand of(const QList<UnitId> &units) { return {{units}}; }
    bool isGroup() const { return order.units.size() > 1; }
    /// None for a group.
    UnitId unit() const { return order.units.size() == 1 ? order.units.first() : none; }
};
} // namespace hexmuster
