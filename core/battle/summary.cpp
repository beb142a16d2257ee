#include "battle/summary.h"

namespace hexmuster {

int SideSummary::rollCount() const
{
    return std::accumulate(rolls.begin(), rolls.end(), 0);
}

double SideSummary::meanRoll() const
{
    double total = 0;
    for (const auto &[roll, count] : rolls.asKeyValueRange())
        total += double(roll) * count;
    return total / qMax(1, rollCount());
}

SideSummary summaryOf(const Battle &battle, SideId side)
{
    const Battlefield &field = battle.field();
    const Position &at = battle.position();
    const bool isFinal = battle.isOver() && at.turn >= field.turns();
    SideSummary summary{
        VictoryJudge(battle.state(), isFinal ? VictoryJudge::Time::Final : VictoryJudge::Time::MidGame)
            .score(side)};
    for (const UnitId unit : field.unitsOf(side)) {
        const Piece &piece = at.pieces[unit];
        if (piece.where == Where::Eliminated)
            summary.lost.append(unit);
        else if (piece.isWithdrawn())
            summary.withdrawn.append(unit);
        else if (piece.isYetToArrive() && field.profile(unit).entry)
            summary.due.append(unit);
    }
    std::ranges::stable_sort(summary.due, {}, [&](UnitId unit) { return field.profile(unit).turn; });
    const Event *before = nullptr;
    for (const Event &event : battle.events()) {
        // An attack on two hexes has one die.
        const bool sharesDie = before && event.kind == EventKind::Combat && before->kind == EventKind::Combat &&
                               before->units == event.units;
        // It is of one die, and so does not compare with the sums of several.
        const bool isArrival = event.what == arrivalRoll.id && field.dice().count > 1;
        if (event.roll && event.side == side && !sharesDie && !isArrival)
            ++summary.rolls[*event.roll];
        before = &event;
    }
    return summary;
}

double expectedRoll(const Procedure &procedure)
{
    const Dice dice = procedure.field().dice();
    return dice.count * (dice.faces.lowest + dice.faces.highest) / 2.0;
}

} // namespace hexmuster
