#pragma once
#include "ruleset/board.h"

// The rules on the map: what to mark round a unit.
namespace hexmuster {
enum class Overlay { Facing, Zone, Fire, Sight, Move, Command };
template <>
inline QStringList namesOf<Overlay>()
{
    return {"facing", "zone", "fire", "sight", "move", "command"};
}

/// The first three are in the order of Aspect.
enum class MarkTone { Front, Flank, Rear, Reach, Hidden, AfterTurning };

struct HexMark {
    Hex hex;
    MarkTone tone = MarkTone::Reach;
    QString text;
    QString value;
};

/// Empty where the overlay does not apply to the unit.
QList<HexMark> overlayMarks(const Board &board, const Unit &unit, Overlay overlay, int turn = 1);
} // namespace hexmuster
