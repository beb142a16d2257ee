// Retreats and advances after a combat.
#include "engine/play/ways.h"
#include "games/custom/engine/play.h"

#include <climits>

namespace hexmuster::custom {
namespace {
constexpr Question retreatQuestion = routinely(Routine::Retreat, {questions::retreat, "attacks-and-retreats"});
constexpr Question displaceQuestion = routinely(
    Routine::Retreat, {{"displace", translatable("Tr", "Which unit gives way to %1?")}, "attacks-and-retreats"});
constexpr Phrase displacedNote{"displaced", translatable("Tr", "%1 gives way to %3.")};

/// What a hex of retreat counts in the search. Each enemy zone adds 1, so the shortest way through the fewest
/// wins.
constexpr int hexOfRetreat = 1'000;
} // namespace

void Play::perform(const steps::RetreatAll &step)
{
    if (step.hexes <= 0)
        return;
    for (const UnitId unit : exposed(step.side))
        then(steps::Retreat{unit, step.hexes});
}

/// retreats: away from the nearest of those that it fought, or anywhere. retreat_zones: an enemy's zone is closed,
/// open where a friend stands, or costs a step. Nobody is displaced into harm, or into a hex of the combat.
Passage Play::retreatAcross(UnitId unit, HexId from, Direction way, const UnitList &enemies,
                            bool isDisplaced) const
{
    const SideId side = sideOf(unit);
    const HexId to = field().next(from, way);
    const auto distanceAt = [&](HexId hex) {
        int least = INT_MAX;
        for (const UnitId enemy : enemies)
            least = std::min(least, field().distance(hex, role(enemy).post));
        return least;
    };
    if (!field().canCross(unit, from, way) || isBarred(unit, to) ||
        (charts().retreatsAway && distanceAt(to) <= distanceAt(from)))
        return {};
    if (isDisplaced && anyOf(mFighters, [&](UnitId fighter) { return role(fighter).post == to; }))
        return {};
    if (!isInEnemyZone(side, to) || (charts().retreatZones == RetreatZones::Friends && hasFriend(side, to)))
        return {.cost = hexOfRetreat};
    if (charts().retreatZones == RetreatZones::Step && !isDisplaced)
        return {.cost = hexOfRetreat + 1, .harms = true};
    return {};
}

UnitList Play::opponentsOf(SideId side) const
{
    return fightersThat(enemyOf(side), std::mem_fn(&Role::isFighting));
}

/// Whether the unit can go one hex, itself displacing others if need be. `tried` are the hexes of the chain.
bool Play::canGiveWay(UnitId unit, HexList &tried) const
{
    if (role(unit).isPushing)
        return false;
    const UnitList enemies = opponentsOf(sideOf(unit));
    return anyOf(field().hexsides(), [&](Direction way) {
        const HexId next = field().next(hexOf(unit), way);
        return retreatAcross(unit, hexOf(unit), way, enemies, true).cost && !tried.contains(next) &&
               (fits(unit, next) || canBeCleared(next, tried));
    });
}

bool Play::canBeCleared(HexId hex, HexList &tried) const
{
    tried.append(hex);
    return anyOf(combatUnitsIn(hex), [&](UnitId unit) { return canGiveWay(unit, tried); });
}

/// overstack: only if no hex has room may a unit displace a friend, or go on further.
void Play::offerRetreats(const steps::Retreat &step)
{
    const UnitId unit = step.unit;
    const UnitList enemies = opponentsOf(sideOf(unit));
    const auto offerEnds = [&](int hexes, auto canEndIn) {
        offers().legs.clear();
        explore(unit, (hexes + 1) * hexOfRetreat - 1, WayKind::Retreat, [&](const Leg &leg, Direction way, HexId) {
            return retreatAcross(unit, leg.hex, way, enemies, step.isDisplaced);
        });
        bool reachesAny = false;
        for (const LegId route : decision().routes()) {
            const Leg &leg = decision().leg(route);
            if (!leg.isBest || leg.spent / hexOfRetreat != hexes)
                continue;
            reachesAny = true;
            if (canEndIn(leg.hex))
                offers().offer(verbs::to, route);
        }
        return reachesAny;
    };
    const auto hasRoom = [&](HexId hex) { return hasRoomAfterCombat(unit, hex); };
    for (int hexes = step.hexes;
         offerEnds(hexes, hasRoom) && decision().choices.empty() && charts().overstack == Overstack::Further;
         ++hexes) {
    }
    if (decision().choices.empty() && charts().overstack == Overstack::Displace) {
        offerEnds(step.hexes, [&](HexId hex) {
            HexList tried{hexOf(unit)};
            return canBeCleared(hex, tried);
        });
    }
    // An opponent may not pick a costly way while there is a safer one.
    if (!charts().ownerChoosesRetreats)
        offers().keepBest([&](const Choice &choice) { return -decision().leg(choice.route).spent; });
    keepRetreatsInLine(unit);
}

/// attacker_retreat, defender_retreat: it ends so many hexes away. A unit that cannot is eliminated.
void Play::perform(const steps::Retreat &step)
{
    const UnitId unit = step.unit;
    if (!isOnMap(unit))
        return;
    const std::optional<Choice> choice =
        ask(retreatChooserFor(sideOf(unit)), retreatQuestion, unit, none, [&] { offerRetreats(step); });
    if (!choice)
        return;
    if (choice->route) {
        const HexId from = hexOf(unit);
        const HexList path = decision().path(choice->route);
        travelPastLeaders(unit, MoveKind::Retreat, path);
        escort(unit, from, MoveKind::Retreat, path);
        for (int zones = decision().leg(choice->route).spent % hexOfRetreat; zones > 0 && isOnMap(unit); --zones)
            loseStep(unit);
        if (charts().advance == Advance::Path && !step.isDisplaced) {
            for (HexId last = from; const HexId hex : path)
                mTrail.push_back({sideOf(unit), std::exchange(last, hex), hex});
        }
    } else {
        remove(unit, Where::Eliminated);
    }
    if (isOnMap(unit) && !hasRoomAfterCombat(unit, hexOf(unit))) {
        Role pushing = role(unit);
        pushing.isPushing = true;
        giveRole(unit, pushing);
        return then(steps::Displace{unit});
    }
    for (const UnitId fighter : mFighters)
        mActivities[fighter].role.isPushing = false;
}

/// A friend retreats one hex by the same rules. Guns that have given way do not fire in this step.
void Play::perform(const steps::Displace &step)
{
    const HexId hex = hexOf(step.unit);
    const std::optional<Choice> choice =
        ask(retreatChooserFor(sideOf(step.unit)), displaceQuestion, step.unit, none, [&] {
            for (const UnitId other : combatUnitsIn(hex)) {
                if (HexList tried{hex}; canGiveWay(other, tried))
                    offers().offer(verbs::select, other);
            }
        });
    if (!choice)
        return;
    if (!choice->unit) {
        mActivities[step.unit].role.isPushing = false;
        return remove(step.unit, Where::Eliminated);
    }
    note(displacedNote, sideOf(choice->unit), choice->unit, step.unit);
    if (rangeOf(choice->unit) > 1) {
        mActivities[choice->unit].hasActed = true;
        mActivities[choice->unit].declaredIn = 0;
    }
    then(steps::Retreat{choice->unit, 1, true});
}

/// Into a hex that the enemy has left and, with `advance` path, on along the way of his retreat.
std::vector<HexList> Play::advancesOf(UnitId unit) const
{
    const SideId side = sideOf(unit);
    std::vector<HexList> paths;
    const auto extend = [&](HexList path, HexId to) {
        const HexId from = path.isEmpty() ? hexOf(unit) : path.last();
        const std::optional<Direction> way = field().hexsideBetween(from, to);
        if (!way || !field().canCross(unit, from, *way) || hasEnemy(side, to) || barToStep(unit, from, to) ||
            to == hexOf(unit) || anyOf(paths, [&](const HexList &known) { return known.last() == to; }))
            return;
        path.append(to);
        paths.push_back(path);
    };
    for (const UnitId enemy : opponentsOf(side))
        extend({}, role(enemy).post);
    // NOLINTNEXTLINE(modernize-loop-convert): it grows on the way.
    for (std::size_t index = 0; index < paths.size(); ++index) {
        for (const Footprint &print : mTrail) {
            if (print.side != side && print.from == paths[index].last())
                extend(paths[index], print.to);
        }
    }
    std::erase_if(paths, [&](const HexList &path) { return !hasRoomAfterCombat(unit, path.last()); });
    return paths;
}

/// attacker_advance, defender_advance: units that still stand where they fought may advance, whatever the zones.
/// `advance` may allow only one.
void Play::perform(const steps::OfferAdvance &step)
{
    const std::optional<Choice> choice = ask(step.side, questions::advance, [&] {
        for (const UnitId unit : exposed(step.side)) {
            if (hexOf(unit) != role(unit).post || movementOf(unit) == 0)
                continue;
            for (const HexList &path : advancesOf(unit)) {
                if (may(unit, Deed::Advance))
                    offers().offer(verbs::advance, unit, path.last());
            }
        }
        offerNoAdvance(verbs::done);
    });
    if (!choice || !choice->is(verbs::advance))
        return;
    const HexId from = hexOf(choice->unit);
    const HexList path =
        bestOf(advancesOf(choice->unit), [&](const HexList &each) { return each.last() == choice->hex; });
    travelPastLeaders(choice->unit, MoveKind::Advance, path);
    escort(choice->unit, from, MoveKind::Advance, path);
    then(steps::Face{choice->unit});
    if (charts().advance != Advance::One)
        then(step);
}
} // namespace hexmuster::custom
