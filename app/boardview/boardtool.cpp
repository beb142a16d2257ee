#include "boardview/boardtool.h"

#include "paint/map/mappainter.h"

namespace hexmuster {
const Unit *unitUnder(const Board &board, const Pointer &pointer)
{
    const QList<Placement> pile = placementsAt(board, pointer.hex, pointer.lie);
    const auto top = std::find_if(pile.rbegin(), pile.rend(),
                                  [&](const Placement &placement) { return placement.covers(pointer.point); });
    return top != pile.rend() ? top->unit : pile.isEmpty() ? nullptr : pile.first().unit;
}
} // namespace hexmuster
