#include "query/overlays.h"

#include "ruleset/movement.h"
#include "ruleset/tactics.h"

namespace hexmuster {
QList<HexMark> overlayMarks(const Board &board, const Unit &unit, Overlay overlay)
{
    const Ruleset &rules = board.rules();
    const Grid &grid = board.map().grid;
    constexpr int shadedSightRange = 12;
    if (!unit.hex || !board.map().size().contains(*unit.hex))
        return {};
    const bool facesAllRound = rules.facingRule() == FacingRule::None;
    const bool hasFront = rules.isFacing(unit);
    QList<HexMark> marks;
    switch (overlay) {
    case Overlay::Facing:
        for (const Direction side : grid.hexsides()) {
            if (!hasFront)
                break;
            const Approach approach = rules.approach(board, unit, side);
            marks.append({grid.neighbour(*unit.hex, side), MarkTone(approach.aspect), approach.label,
                          approach.shift ? signedText(approach.shift->value) + sourceMark(approach.shift->source)
                                         : QString()});
        }
        break;
    case Overlay::Zone:
        for (const Hex hex : rules.zoneOfControl(board, unit))
            marks.append({hex, MarkTone::Reach, Tr::tr("ZOC")});
        break;
    case Overlay::Fire:
        for (const Hex hex : hasFront || facesAllRound ? rules.fieldOfFire(board, unit) : QList<Hex>()) {
            const std::optional<int> modifier = rules.fireModifier(board, unit, hex);
            if (obstacles(board, *unit.hex, hex).isEmpty())
                marks.append({hex, MarkTone::Flank, fill(Tr::tr("Range %1"), grid.distance(*unit.hex, hex)),
                              modifier ? signedText(*modifier) : QString()});
            else
                marks.append({hex, MarkTone::Hidden, Tr::tr("Hidden")});
        }
        break;
    case Overlay::Sight:
        for (const Hex hex : grid.within(*unit.hex, shadedSightRange)) {
            if (board.map().size().contains(hex) && !obstacles(board, *unit.hex, hex).isEmpty())
                marks.append({hex, MarkTone::Hidden});
        }
        break;
    case Overlay::Command:
        for (const Hex hex : grid.within(*unit.hex, qBound(0, rules.commandRange(unit).value_or(0), 50))) {
            if (hex != unit.hex)
                marks.append({hex, MarkTone::Reach, {}, asText(grid.distance(*unit.hex, hex))});
        }
        break;
    case Overlay::Move:
        for (const auto &[hex, points] : withinAMove(board, unit).toStdMap())
            marks.append({hex, MarkTone::Reach, {}, asText(points)});
        break;
    }
    return marks;
}
} // namespace hexmuster
