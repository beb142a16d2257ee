#include "battle/summary.h"

#include "changes/variantedits.h"
#include "query/variants.h"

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

SideSummary summaryOf(const Battle &battle, int side)
{
    const Battlefield &field = battle.field();
    const Position &at = battle.position();
    SideSummary summary{battle.procedure().judge().score(at, side, battle.isOver() && at.turn >= field.turns())};
    for (const int unit : field.unitsOf(side)) {
        const Where where = at.pieces[unit].where;
        if (where == Where::Eliminated)
            summary.lost.append(unit);
        else if (where == Where::Withdrawn || where == Where::Recovering)
            summary.withdrawn.append(unit);
        else if ((where == Where::Waiting || where == Where::Due) && field.profile(unit).isPlaced)
            summary.due.append(unit);
    }
    std::ranges::stable_sort(summary.due, {}, [&](int unit) { return field.profile(unit).unit->turn; });
    const Event *before = nullptr;
    for (const Event &event : battle.events()) {
        // An attack on two hexes has one die.
        const bool sharesDie = before && event.kind == EventKind::Combat && before->kind == EventKind::Combat &&
                               before->units == event.units;
        if (event.roll && event.side == side && !sharesDie)
            ++summary.rolls[*event.roll];
        before = &event;
    }
    return summary;
}

double expectedRoll(const Procedure &procedure)
{
    const Dice dice = procedure.dice();
    return dice.count * (dice.faces.lowest + dice.faces.highest) / 2.0;
}

Result<Edit> addSetUp(const Board &base, const QString &like, const QString &name, const Battlefield &field,
                      const Position &position)
{
    const Result<Edit> added = addVariant(base, name, {}, like);
    if (!added)
        return added.error();
    Board grown = base;
    grown.apply(*added);
    const Board shown = boardOf(grown, grown.scenario().variants.last());
    Scenario wanted = shown.scenario();
    const int past = qMax(0, position.turn - 1);
    const auto bringForward = [&](Cells &cells, const QString &column) {
        if (const std::optional<int> turn = cells.value(column).number())
            cells.insert(column, qMax(1, *turn - past));
    };
    const auto pieceOf = [&](const Unit &unit) {
        return field.unitWithId(unit.id) == none ? Piece() : position.pieces[field.unitWithId(unit.id)];
    };
    wanted.units.removeIf([&](const Unit &unit) { return pieceOf(unit).where >= Where::Withdrawn; });
    for (Unit &unit : wanted.units) {
        const Piece piece = pieceOf(unit);
        bringForward(unit.cells, "leaves");
        if (piece.isOnMap())
            unit = unitAt(field, unit, piece);
        else if (unit.turn)
            unit.turn = qMax(1, *unit.turn - past);
    }
    for (Formation &formation : wanted.formations)
        bringForward(formation.cells, "released");
    wanted.briefing.turns = qMax(1, wanted.briefing.turns - past);
    constexpr qint64 minutesADay = 1440;
    if (Clock &clock = wanted.briefing.clock; clock.start)
        clock.start = int((*clock.start + qint64(past) * clock.minutesATurn) % minutesADay);
    // The old set-up zones would forbid the new places.
    wanted.zones.clear();
    const Result<Edit> placed = editOfBase(grown, shown, editBetween(shown.scenario(), wanted));
    return placed ? *added + *placed : placed;
}

} // namespace hexmuster
