// Rally, collapse and recovery [10].
#include "games/triumph_and_glory/engine/play/play.h"

namespace hexmuster::triumph {
namespace {
constexpr Question returnQuestion{{"return", translatable("Tr", "Where does %1 return?")}, "recovery"};
constexpr Phrase rallyRoll{"rally", translatable("Tr", "Rally")};
constexpr Phrase recoveryRoll{"recovery", translatable("Tr", "Recovery")};
constexpr Phrase collapseNote{"collapse", translatable("Tr", "%3 (%2) collapses.")};

// [10.3] In hexes.
constexpr int returnsWithinOfFriends = 3;
constexpr int returnsAtLeastFromEnemies = 3;

} // namespace

/// [10.1] A disordered unit may rally if it has not moved, turned or fired, with or without orders.
void Play::perform(const steps::RallyPhase &)
{
    enter(Phase::Rally);
    for (const UnitId unit : involved()) {
        const Activity &done = activity(unit);
        if (done.isActive && isDisorderedOrRouted(unit) && !done.hasMoved && !done.hasTurned && !done.hasFired)
            then(steps::Rally{unit});
    }
}

/// [10.1] Not next to an enemy. It checks its disordered cohesion; with a pass it is in good order, and may turn.
/// [10.52] A group that has collapsed never rallies.
void Play::perform(const steps::Rally &step)
{
    const UnitId unit = step.unit;
    if (!isOnMap(unit) || mGroups[counter(unit).group].hasCollapsed || isBesideEnemy(sideOf(unit), hexOf(unit)) ||
        !may(unit, Deed::Rally))
        return;
    if (check(sideOf(unit), rallyRoll, unit, cohesion(unit)) != true)
        return;
    setOrder(unit, Order::Good);
    then(steps::Face{unit});
}

void Play::perform(const steps::MoralePhase &)
{
    enter(Phase::Morale);
    then(steps::CollapseAndRecover{}, steps::EmptyWithdrawnBox{});
}

Play::GroupLosses Play::lossesOf(GroupId group) const
{
    GroupLosses losses;
    for (const UnitId unit : setup().groups[group].units) {
        if (isTroops(unit) && !is(Special::Militia, unit) && !isNeverToEnter(unit)) {
            ++losses.troops;
            losses.lost += int(piece(unit).isLost());
        }
    }
    return losses;
}

/// [10.51] Groups collapse first, once in a game. [10.2] Then the units in the recovery box roll, unless their
/// whole group is withdrawn or eliminated: they are then eliminated too. Assumed: that box counts as lost.
void Play::perform(const steps::CollapseAndRecover &)
{
    const auto isLost = [&](UnitId unit) { return piece(unit).isLost(); };
    for (const GroupId group : mGroups.ids()) {
        const UnitList units =
            unitsAmong(setup().groups[group].units, [&](UnitId unit) { return !isNeverToEnter(unit); });
        if (const auto [lost, troops] = lossesOf(group);
            !mGroups[group].hasCollapsed && isEnoughToCollapse(lost, troops))
            collapse(group);
        if (!allOf(units, isLost))
            continue;
        for (const UnitId unit : units) {
            if (piece(unit).isWithdrawn())
                remove(unit, Where::Eliminated);
        }
    }

    for (const SideId side : {mTurn.firstToAct, enemyOf(mTurn.firstToAct)}) {
        for (const UnitId unit : field().unitsOf(side)) {
            if (piece(unit).where == Where::Recovering && may(unit, Deed::Recover))
                then(steps::Recover{unit});
        }
    }
}

/// [10.52] Good order becomes disordered, disordered becomes withdrawn, and the withdrawn box is eliminated.
/// Assumed: units that are yet to arrive come on disordered.
void Play::collapse(GroupId id)
{
    const Setup::Group &group = setup().groups[id];
    mGroups[id].hasCollapsed = true;
    note(collapseNote, group.side, none, FormationOf{group.units.front()});
    for (const UnitId unit : group.units) {
        if (piece(unit).where == Where::Withdrawn)
            remove(unit, Where::Eliminated);
        else if (isOnMap(unit))
            disorder(unit);
        else if (piece(unit).isYetToArrive() && hasBack(unit))
            setOrder(unit, Order::Disordered);
    }
}

/// [10.2] It checks its disordered cohesion, and is eliminated if it fails. Assumed: one that has passed, and
/// waits for a hex, does not roll again.
void Play::perform(const steps::Recover &step)
{
    const UnitId unit = step.unit;
    // Assumed: cossacks have only the front to check on, and return on it.
    const int need = valueOf(unit, CounterValue::Cohesion, counter(unit).cohesion.showing(hasBack(unit)));
    const std::optional<bool> passes =
        standing(unit).hasRecovered ? true : check(sideOf(unit), recoveryRoll, unit, need);
    if (passes == false)
        remove(unit, Where::Eliminated);
    if (passes != true)
        return;
    mStandings[unit].hasRecovered = true;
    then(steps::Return{unit});
}

/// [10.3] Near a unit of its group or, for an independent one, of its army; and far from any enemy.
void Play::offerReturns(UnitId unit)
{
    const auto isFighting = [&](UnitId other) { return isOnMap(other) && !isLeader(other); };
    ByHex<std::uint8_t> isOpen(field().hexCount());
    for (const UnitId other : unitsThat(sideOf(unit), isFighting)) {
        if (groupOf(unit).isIndependent || counter(other).group == counter(unit).group)
            field().forEachWithin(hexOf(other), returnsWithinOfFriends, [&](HexId hex) { isOpen[hex] = 1; });
    }
    for (const UnitId enemy : unitsThat(enemyOf(sideOf(unit)), isFighting))
        field().forEachWithin(hexOf(enemy), returnsAtLeastFromEnemies - 1, [&](HexId hex) { isOpen[hex] = 0; });

    const auto canEnter = [&](HexId hex) {
        return anyOf(field().hexsides(), [&](Direction side) {
            return bool(field().cost(unit, field().next(hex, side), side.opposite(), Roads::Ignored));
        });
    };
    for (const HexId hex : field().hexes()) {
        if (isOpen[hex] != 0 && fits(unit, hex) && canEnter(hex) && !barToStep(unit, none, hex))
            offers().offer(verbs::to, hex);
    }
}

/// [10.3] It returns disordered. With no hex for it, it waits.
void Play::perform(const steps::Return &step)
{
    const UnitId unit = step.unit;
    const std::optional<Choice> choice =
        ask(sideOf(unit), returnQuestion, unit, none, [&] { offerReturns(unit); });
    if (!choice || !choice->hex)
        return;
    mStandings[unit].hasRecovered = false;
    displace(unit, MoveKind::Place, {choice->hex});
    returnWith(unit, lastStepOf(unit));
    if (troopsIn(choice->hex).size() > 1)
        joinStack(unit);
    else
        then(steps::Face{unit});
}

/// [10.4] Last, the withdrawn box moves to the recovery box.
void Play::perform(const steps::EmptyWithdrawnBox &)
{
    forgetActivities();
    for (const UnitId unit : field().units()) {
        if (piece(unit).where == Where::Withdrawn)
            takeOff(unit, Where::Recovering);
    }
}
} // namespace hexmuster::triumph
