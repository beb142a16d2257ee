#include "games/triumph_and_glory/maprules.h"

#include "ruleset/aidparts.h"
#include "ruleset/tactics.h"

namespace hexmuster::triumph {
namespace {
bool isInGoodOrder(const Ruleset &rules, const Unit &unit)
{
    return rules.status(unit).id == "good";
}

Units withArtillery(const Ruleset &rules, Units units, bool wanted)
{
    units.removeIf([&](const Unit *unit) { return (armOf(rules, *unit) == Arm::Artillery) != wanted; });
    return units;
}

const Unit &best(const Ruleset &rules, const Units &units, const QString &column)
{
    return *std::ranges::max(units, {}, [&](const Unit *unit) { return rules.currentValue(*unit, column); });
}

QString totalStrength(const Ruleset &rules, const Units &units)
{
    qint64 total = 0;
    for (const Unit *unit : units)
        total += rules.currentValue(*unit, "strength");
    return asText(total);
}

bool isDefendedAsFront(const Board &board, const Unit &unit, Direction side)
{
    return isMetAsFront(aspectOf(board, unit, side), armOf(board.rules(), unit),
                        orderOf(board.rules(), unit.status));
}

/// Whether a neighbour of `hex` holds a unit that passes the test, which is also told the side that faces `hex`.
template <class Test>
bool anyNeighbour(const Board &board, Hex hex, Test test)
{
    const Grid &grid = board.map().grid;
    return std::ranges::any_of(grid.hexsides(), [&](Direction side) {
        return std::ranges::any_of(combatUnitsAt(board, grid.neighbour(hex, side)),
                                   [&](const Unit *unit) { return test(*unit, side.opposite()); });
    });
}

bool isEnveloped(const Board &board, const Unit &defender)
{
    const auto faces = [&](const Unit &unit, Direction way) {
        return !sameName(unit.side, defender.side) && aspectOf(board, unit, way) == Aspect::Front;
    };
    const auto frontAndRear = [&](const auto &isThreatened) {
        std::array<bool, 2> found{};
        for (const Direction side : board.map().grid.hexsides())
            found.at(isDefendedAsFront(board, defender, side) ? 0 : 1) |=
                isThreatened(board.map().grid.neighbour(*defender.hex, side), side);
        return found[0] && found[1];
    };
    const auto isInEnemyFront = [&](Hex hex, Direction) { return anyNeighbour(board, hex, faces); };
    // Assumed: it counts too if the enemies stand in those two hexes and face the defender.
    const auto holdsAttacker = [&](Hex hex, Direction side) {
        return std::ranges::any_of(combatUnitsAt(board, hex),
                                   [&](const Unit *unit) { return faces(*unit, side.opposite()); });
    };
    return frontAndRear(isInEnemyFront) || frontAndRear(holdsAttacker);
}

bool hasOpenFlank(const Board &board, const Unit &defender)
{
    return std::ranges::any_of(board.map().grid.hexsides(), [&](Direction side) {
        const Hex flank = board.map().grid.neighbour(*defender.hex, side);
        const auto covers = [&](const Unit &other, Direction) {
            return other.hex != defender.hex && sameName(other.side, defender.side) &&
                   zoneOfControl(board, other).contains(flank);
        };
        return aspectOf(board, defender, side) == Aspect::Flank && board.map().size().contains(flank) &&
               combatUnitsAt(board, flank).isEmpty() && !anyNeighbour(board, flank, covers);
    });
}
/// The steadiest of a hex's troops or, without any, of its guns.
const Unit &facedBy(const Ruleset &rules, const Units &enemies)
{
    const Units troops = withArtillery(rules, enemies, false);
    return best(rules, troops.isEmpty() ? enemies : troops, "cohesion");
}

Status checkBattery(const Ruleset &rules, const Unit &battery)
{
    if (armOf(rules, battery) != Arm::Artillery)
        return againstRules(fill(Tr::tr("%1 is not artillery."), describe(battery)));
    if (rules.status(battery).flipped)
        return againstRules(Tr::tr("Disordered guns cannot fire."));
    return Done{};
}

Status checkAttacker(const Ruleset &rules, const Unit &attacker)
{
    if (rules.isLeader(attacker) || armOf(rules, attacker) == Arm::Artillery)
        return againstRules(fill(Tr::tr("%1 cannot attack."), describe(attacker)));
    if (!isInGoodOrder(rules, attacker))
        return againstRules(Tr::tr("Disordered units and squares cannot attack."));
    return Done{};
}

void aimAt(const Ruleset &rules, const Units &targets, Fire &fire)
{
    fire.targets = int(targets.size());
    fire.targetGuns = int(withArtillery(rules, targets, true).size());
    fire.isAtGuns = fire.targetGuns == fire.targets;
    fire.order = orderOf(rules, facedBy(rules, targets).status);
}

Status checkFire(const Board &board, const Unit &battery, Hex target)
{
    const Ruleset &rules = board.rules();
    if (Status able = checkBattery(rules, battery); !able)
        return able;
    if (enemiesAt(board, battery, target).isEmpty())
        return againstRules(fill(Tr::tr("%1 holds no enemy unit."), board.label(target)));
    if (const int range = board.map().grid.distance(*battery.hex, target),
        most = rules.currentValue(battery, "max_range");
        range > most)
        return againstRules(fill(Tr::tr("A range of %1 is past the maximum range of %2."), range, most));
    if (!fieldOfFire(board, battery).contains(target))
        return againstRules(fill(Tr::tr("%1 is outside the arc of fire; guns fire only through their front."),
                                 board.label(target)));
    if (const QList<Obstacle> blocking = obstacles(board, *battery.hex, target); !blocking.isEmpty())
        return againstRules(fill(Tr::tr("The line of sight is blocked by %1 at %2."), blocking.first().what,
                                 board.label(blocking.first().hex)));
    return Done{};
}
} // namespace

Aspect aspectOf(const Board &board, const Unit &unit, Direction side)
{
    const Terrain *terrain = board.terrainAt(*unit.hex);
    if (!unit.facing || unit.status == "square" ||
        (armOf(board.rules(), unit) == Arm::Infantry && terrain && chartsOf(board.rules()).of(terrain).isAllFront))
        return Aspect::Front;
    return aspectAt(unit.facing->hoursTo(side));
}

QList<Hex> zoneOfControl(const Board &board, const Unit &unit)
{
    const Ruleset &rules = board.rules();
    if (!hasZone(armOf(rules, unit), orderOf(rules, unit.status)))
        return {};
    QList<Hex> zone;
    for (const Direction side : board.map().grid.hexsides()) {
        if (passesZone(board, {*unit.hex, side}))
            zone.append(board.map().grid.neighbour(*unit.hex, side));
    }
    return zone;
}

QList<Hex> fieldOfFire(const Board &board, const Unit &unit)
{
    if (!unit.facing || armOf(board.rules(), unit) != Arm::Artillery || board.rules().status(unit).flipped)
        return {};
    return wedge(board, unit, arcOfFire, board.rules().currentValue(unit, "max_range"));
}

Fire fireAt(const Board &board, const Unit &battery, Hex target)
{
    const Ruleset &rules = board.rules();
    Units firing = withArtillery(rules, combatUnitsAt(board, *battery.hex), true);
    firing.removeIf([&](const Unit *other) {
        return other == &battery || !sameName(other->side, battery.side) ||
               !fieldOfFire(board, *other).contains(target);
    });
    firing.append(&battery);
    Fire fire{.strength = rules.currentValue(best(rules, firing, "strength"), "strength"),
              .range = board.map().grid.distance(*battery.hex, target),
              .effectiveRange = rules.currentValue(battery, "effective_range"),
              .maxRange = rules.currentValue(battery, "max_range"),
              .isStacked = firing.size() > 1,
              .terrain = terrainMet(board, *battery.hex, target)};
    if (const Units targets = enemiesAt(board, battery, target); !targets.isEmpty())
        aimAt(rules, targets, fire);
    return fire;
}

Result<AidValues> readFire(const Board &board, const Units &batteries, Hex target)
{
    QList<Fire> shots;
    for (const Unit *battery : batteries) {
        if (const Status able = checkFire(board, *battery, target); !able)
            return able.error();
        shots.append(fireAt(board, *battery, target));
    }
    // Assumed: the strongest leads a barrage, and of two equals the nearer.
    Fire fire =
        std::ranges::max(shots, {}, [](const Fire &shot) { return std::pair(shot.strength, -shot.range); });
    const Ruleset &rules = board.rules();
    const Unit &hit = facedBy(rules, enemiesAt(board, *batteries.first(), target));
    fire.isStacked = std::ranges::any_of(shots, &Fire::isStacked);
    fire.barrage = int(shots.size());
    AidValues values = valuesOf(chartsOf(rules), fire);
    values.insert("cohesion", asText(rules.currentValue(hit, "cohesion")));
    return values;
}

Result<AidValues> readShock(const Board &board, const Units &stacks, Hex target)
{
    const Ruleset &rules = board.rules();
    Units attackers;
    Terrains terrain;
    for (const Unit *attacker : stacks) {
        if (const Status able = checkAttacker(rules, *attacker); !able)
            return able.error();
        if (const Status contact = checkContact(board, *attacker, target); !contact)
            return contact.error();
        for (const Unit *other : withArtillery(rules, combatUnitsAt(board, *attacker->hex), false)) {
            if (other != attacker && sameName(other->side, attacker->side) && isInGoodOrder(rules, *other))
                attackers.append(other);
        }
        attackers.append(attacker);
        std::ranges::copy(terrainMet(board, *attacker->hex, target), std::back_inserter(terrain));
    }
    const Units enemies = enemiesAt(board, *stacks.first(), target);
    const Unit &defender = facedBy(rules, enemies);
    const bool isFrontal = std::ranges::all_of(stacks, [&](const Unit *attacker) {
        return isDefendedAsFront(board, defender, sideTowards(board.map().grid, target, *attacker->hex));
    });
    Result<AidValues> values = readShocking(rules, {attackers, enemies});
    values->insert({{"direction", isEnveloped(board, defender) ? "enveloped"
                                  : isFrontal                  ? "front"
                                                               : "rear"},
                    {"terrain", terrainValue(terrain)},
                    {"open-flank", hasOpenFlank(board, defender) ? "yes" : "no"}});
    return values;
}

Result<AidValues> readShocking(const Ruleset &rules, const Lineup &lineup)
{
    AidValues values;
    for (const Unit *attacker : lineup.first) {
        if (const Status able = checkAttacker(rules, *attacker); !able)
            return able.error();
    }
    const auto add = [&](const QString &role, const QString &party, const Units &units) {
        const Unit &steadiest = facedBy(rules, units);
        values.insert({{role, totalStrength(rules, withArtillery(rules, units, false))},
                       {role + "-cohesion", asText(rules.currentValue(steadiest, "cohesion"))},
                       {role + "-back-cohesion", rules.value(steadiest, "back_cohesion").text()},
                       {party + "-type", steadiest.type}});
    };
    add("attack", "attacker", lineup.first);
    if (!lineup.second.isEmpty()) {
        add("defense", "defender", lineup.second);
        values.insert("defender-status", rules.status(facedBy(rules, lineup.second)).id);
    }
    return values;
}

Result<AidValues> readFiring(const Ruleset &rules, const Lineup &lineup)
{
    for (const Unit *battery : lineup.first) {
        if (const Status able = checkBattery(rules, *battery); !able)
            return able.error();
    }
    const Unit &leading = best(rules, lineup.first, "strength");
    Fire fire{.strength = rules.currentValue(leading, "strength"),
              .effectiveRange = rules.currentValue(leading, "effective_range"),
              .maxRange = rules.currentValue(leading, "max_range")};
    // Two are taken to share a hex, and more to be a barrage.
    fire.isStacked = lineup.first.size() == 2;
    fire.barrage = fire.isStacked ? 1 : int(lineup.first.size());
    if (!lineup.second.isEmpty())
        aimAt(rules, lineup.second, fire);
    AidValues values = valuesOf(chartsOf(rules), fire);
    values.remove("range");
    values.remove("terrain");
    if (!lineup.second.isEmpty())
        values.insert("cohesion", asText(rules.currentValue(facedBy(rules, lineup.second), "cohesion")));
    return values;
}
} // namespace hexmuster::triumph
