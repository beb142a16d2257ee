#include "query/overlays.h"

#include "compile/procedure.h"
#include "table/fraction.h"

namespace hexmuster {
namespace {
constexpr int shadedSightRange = 12;
/// Of a range. More would only hide the map.
constexpr int mostShownRange = 50;

/// The engine's view of the ground round one unit.
struct Surroundings {
    Surroundings(const Board &board, const Unit &subject, int turn, int radius)
        : procedure(board.game().procedure(
              Battlefield::ofWindow(board, HexRange{*subject.hex, *subject.hex}.grownBy(radius), subject.side))),
          field(procedure->field()), state(procedure->newState()), unit(field.unitWithKey(subject.rowId)),
          hex(field.idOf(*subject.hex))
    {
        // A reinforcement is shown as it will stand.
        if (!state->isOnMap(unit))
            state->put(unit, hex);
        state->imagineTurn(turn);
    }

    SharedProcedure procedure;
    const Battlefield &field;
    std::unique_ptr<State> state;
    UnitId unit;
    HexId hex;
};

QList<HexMark> facingMarks(const Board &board, const Unit &unit, int turn)
{
    if (!board.rules().isFacing(unit))
        return {};
    const Surroundings around(board, unit, turn, 1);
    QList<HexMark> marks;
    for (const Direction side : around.field.hexsides()) {
        const Approach approach = around.procedure->approach(*around.state, around.unit, side);
        marks.append(
            {board.map().grid.neighbour(*unit.hex, side), MarkTone(around.state->aspect(around.unit, side)),
             approach.label,
             approach.shift ? signedText(approach.shift->value) + sourceMark(approach.shift->source) : QString()});
    }
    return marks;
}

QList<HexMark> zoneMarks(const Board &board, const Unit &unit, int turn)
{
    const Surroundings around(board, unit, turn, 1);
    QList<HexMark> marks;
    for (const Direction side : around.field.hexsides()) {
        if (const HexId next = around.field.next(around.hex, side);
            next && around.state->controls(around.unit, side))
            marks.append({around.field.hexAt(next), MarkTone::Reach, around.procedure->zoneLabel()});
    }
    return marks;
}

QList<HexMark> fireMarks(const Board &board, const Unit &unit, int turn)
{
    const Surroundings counter(board, unit, turn, 0);
    const int range = qMin(mostShownRange, counter.state->rangeOf(counter.unit));
    const Surroundings around(board, unit, turn, qMax(0, range) + 1);
    QList<HexMark> marks;
    around.field.forEachWithin(around.hex, range, [&](HexId hex) {
        const Aim aim = around.state->aimOf(around.unit, hex);
        const QString modifier = aim.modifier ? signedText(*aim.modifier) : QString();
        if (aim.kind == Aim::Kind::Hidden)
            marks.append({around.field.hexAt(hex), MarkTone::Hidden, Tr::tr("Hidden")});
        else if (aim.kind == Aim::Kind::Ahead)
            marks.append({around.field.hexAt(hex), MarkTone::Flank,
                          fill(Tr::tr("Range %1"), around.field.distance(around.hex, hex)), modifier});
        else if (aim.kind == Aim::Kind::AfterTurning)
            marks.append({around.field.hexAt(hex), MarkTone::AfterTurning, Tr::tr("Turns"), modifier});
    });
    return marks;
}

QList<HexMark> sightMarks(const Board &board, const Unit &unit, int turn)
{
    const Surroundings around(board, unit, turn, shadedSightRange + 1);
    QList<HexMark> marks;
    around.field.forEachWithin(around.hex, shadedSightRange, [&](HexId hex) {
        if (!around.state->sees(around.unit, around.hex, hex))
            marks.append({around.field.hexAt(hex), MarkTone::Hidden});
    });
    return marks;
}

QList<HexMark> commandMarks(const Board &board, const Unit &unit, int turn)
{
    const Surroundings counter(board, unit, turn, 0);
    const Grid &grid = board.map().grid;
    QList<HexMark> marks;
    for (const Hex hex :
         grid.within(*unit.hex, qBound(0, counter.state->commandRangeOf(counter.unit), mostShownRange))) {
        if (hex != unit.hex)
            marks.append({hex, MarkTone::Reach, {}, asText(grid.distance(*unit.hex, hex))});
    }
    return marks;
}

/// None if the ways come so near to the window's edge that what lies beyond it could matter.
std::optional<QList<HexMark>> moveMarksWithin(const Board &board, const Unit &unit, int turn, int radius)
{
    Surroundings around(board, unit, turn, radius);
    State &state = *around.state;
    if (board.turnOf(unit))
        state.takeOff(around.unit, Where::Due);
    // It is shown as it will first be able to move.
    state.imagineTurn(std::max({turn, state.profile(around.unit).released, board.turnOf(unit).value_or(1)}));
    if (!state.isFreeToMove(around.unit))
        return QList<HexMark>();

    constexpr int margin = 3;
    const Decision moves = state.movesOf(around.unit);
    const auto isNearEdge = [&](const Leg &leg) {
        return leg.hex && around.field.distance(around.hex, leg.hex) > radius - margin;
    };
    if (around.field.land().window() != wholeMap(board) && anyOf(moves.legs, isNearEdge))
        return std::nullopt;

    QList<HexMark> marks;
    for (const Choice &choice : moves.choices) {
        if (!choice.is(verbs::to))
            continue;
        const Leg &end = moves.leg(choice.route);
        marks.append({around.field.hexAt(end.hex), end.isHarmed ? MarkTone::Rear : MarkTone::Reach,
                      end.isHarmed ? Tr::tr("Disorder") : QString(),
                      Fraction::of(end.spent, around.field.partsOfPoint()).label()});
    }
    return marks;
}

QList<HexMark> moveMarks(const Board &board, const Unit &unit, int turn)
{
    for (int radius = 16;; radius *= 3) {
        if (const std::optional<QList<HexMark>> marks = moveMarksWithin(board, unit, turn, radius))
            return *marks;
    }
}
} // namespace

QList<HexMark> overlayMarks(const Board &board, const Unit &unit, Overlay overlay, int turn)
{
    if (!unit.hex || !board.map().size().contains(*unit.hex))
        return {};
    // In the order of Overlay.
    constexpr std::array finders{facingMarks, zoneMarks, fireMarks, sightMarks, moveMarks, commandMarks};
    return finders.at(size_t(overlay))(board, unit, turn);
}
} // namespace hexmuster
