#include "games/triumph_and_glory/play/situation.h"

namespace hexmuster::triumph {

Party Situation::membersOf(int lead) const
{
    Party members;
    std::ranges::copy_if(setup.groups[values(lead).group].units, std::back_inserter(members),
                         [&](int unit) { return command(unit) == lead && piece(unit).isPresent(); });
    return members;
}

int Situation::facedIn(int hex) const
{
    const Party troops = troopsIn(hex);
    return steadiest(troops.isEmpty() ? unitsIn(hex) : troops);
}

const Setup::Commander &Situation::commander(int side) const
{
    return *std::ranges::find_if(setup.commanders.at(side), [&](const Setup::Commander &each) {
        return each.unit == none || piece(each.unit).isOnMap();
    });
}

bool Situation::isInCommandRange(int unit) const
{
    const Setup::Commander &chief = commander(sideOf(unit));
    return chief.unit != none && piece(unit).isOnMap() &&
           field.distance(hexOf(chief.unit), hexOf(unit)) <= chief.range;
}

void Situation::breakSquare(int hex)
{
    for (const int unit : stack(hex)) {
        if (order(unit) == Order::Square)
            setStatus(unit, int(Order::Good));
    }
}

void Situation::withdraw(int unit)
{
    piece(unit).flags &= ~(Declared | Charging | Ordered);
    remove(unit, arm(unit) == Arm::Artillery ? Where::Eliminated : Where::Withdrawn);
}

void Situation::disorder(int unit)
{
    // Its whole stack calls off an attack, but a charge goes on.
    for (const int other : stack(has(unit, Declared) && !has(unit, Charging) ? hexOf(unit) : none))
        piece(other).flags &= ~Declared;
    if (has(unit, Charging))
        piece(unit).flags |= Blown;
    if (isShaken(unit))
        return withdraw(unit);
    setStatus(unit, int(Order::Disordered));
    if (isTroops(unit) && piece(unit).isOnMap())
        breakSquare(hexOf(unit));
}

void Situation::shift(int unit, MoveKind kind, std::span<const int> path)
{
    piece(unit).flags |= Moved;
    march(unit, kind, path);
    joinStack(unit);
}

void Situation::advanceInto(int unit, int hex)
{
    const bool isHarmed = disorders(unit, hexOf(unit), field.sideTowards(hexOf(unit), hex));
    shift(unit, MoveKind::Advance, hex);
    if (isHarmed)
        unsettle(unit);
}

void Situation::joinStack(int unit)
{
    if (!isTroops(unit))
        return;
    if (const int top = troopsIn(hexOf(unit)).first(); top != unit)
        turnTo(unit, piece(top).facing);
    if (order(unit) != Order::Square)
        breakSquare(hexOf(unit));
}

void Situation::turnStack(int unit, int facing)
{
    for (const int other : isTroops(unit) ? troopsIn(hexOf(unit)) : Party{unit}) {
        if (piece(other).facing == facing)
            continue;
        piece(other).flags |= Turned;
        turnTo(other, facing);
    }
}

} // namespace hexmuster::triumph
