#include "game/tactics.h"
#include "games/triumph_and_glory/aids.h"
#include "games/triumph_and_glory/triumphandglory.h"

namespace hexmuster::triumph {
namespace {
bool isInGoodOrder(const Ruleset &rules, const Unit &unit)
{
    return rules.status(unit).id == "good";
}

Units withArtillery(const Ruleset &rules, Units units, bool wanted)
{
    units.removeIf([&](const Unit *unit) { return (armOf(rules, *unit) == "artillery") != wanted; });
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

/// As it counts when the unit is attacked: cavalry in good order turns to meet a flank attack.
bool isDefendedAsFront(const Board &board, const Unit &unit, Direction side)
{
    const Aspect aspect = aspectOf(board, unit, side);
    return aspect == Aspect::Front || (aspect == Aspect::Flank && armOf(board.rules(), unit) == "cavalry" &&
                                       isInGoodOrder(board.rules(), unit));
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
} // namespace

Aspect aspectOf(const Board &board, const Unit &unit, Direction side)
{
    const std::optional<RuleRow> terrain = terrainAt(board, *unit.hex);
    if (!unit.facing || unit.status == "square" ||
        (armOf(board.rules(), unit) == "infantry" && terrain && terrain->flag("all_front")))
        return Aspect::Front;
    const int hours = unit.facing->hoursTo(side);
    return hours <= 1 ? Aspect::Front : hours <= 3 ? Aspect::Flank : Aspect::Rear;
}

QList<Hex> zoneOfControl(const Board &board, const Unit &unit)
{
    const Ruleset &rules = board.rules();
    if (rules.isLeader(unit) || armOf(rules, unit) == "artillery" || !isInGoodOrder(rules, unit))
        return {};
    QList<Hex> zone;
    for (const Direction side : board.map().grid.hexsides()) {
        const Hex hex = board.map().grid.neighbour(*unit.hex, side);
        if (board.map().size().contains(hex) &&
            std::ranges::none_of(terrainAcross(board, {*unit.hex, side}),
                                 [](const RuleRow &row) { return row.flag("blocks_zoc"); }))
            zone.append(hex);
    }
    return zone;
}

QList<Hex> fieldOfFire(const Board &board, const Unit &unit)
{
    if (!unit.facing || armOf(board.rules(), unit) != "artillery" || board.rules().status(unit).flipped)
        return {};
    // The two front hexsides span this angle.
    return wedge(board, unit, 120, board.rules().currentValue(unit, "max_range"));
}

AidValues fireAt(const Board &board, const Unit &battery, Hex target)
{
    const Ruleset &rules = board.rules();
    const Grid &grid = board.map().grid;
    Units firing = withArtillery(rules, combatUnitsAt(board, *battery.hex), true);
    firing.removeIf([&](const Unit *other) {
        return other == &battery || !sameName(other->side, battery.side) ||
               !fieldOfFire(board, *other).contains(target);
    });
    firing.append(&battery);
    AidValues values{{"strength", asText(rules.currentValue(best(rules, firing, "strength"), "strength"))},
                     {"stacked", firing.size() > 1 ? "yes" : "no"},
                     {"range", asText(grid.distance(*battery.hex, target))},
                     {"effective-range", asText(rules.currentValue(battery, "effective_range"))},
                     {"max-range", asText(rules.currentValue(battery, "max_range"))},
                     {"terrain", attackTerrain(board, target, sideTowards(grid, target, *battery.hex))}};
    if (const Units targets = enemiesAt(board, battery, target); !targets.isEmpty()) {
        const Units troops = withArtillery(rules, targets, false);
        const Unit &hit = best(rules, troops.isEmpty() ? targets : troops, "cohesion");
        values.insert({{"targets", asText(targets.size())},
                       {"target-guns", asText(targets.size() - troops.size())},
                       {"target-artillery", troops.isEmpty() ? "yes" : "no"},
                       {"target-status", rules.status(hit).id},
                       {"cohesion", asText(rules.currentValue(hit, "cohesion"))}});
    }
    return values;
}

Result<AidValues> readFire(const Board &board, const Unit &battery, Hex target)
{
    const Ruleset &rules = board.rules();
    if (armOf(rules, battery) != "artillery")
        return Error{fill(Tr::tr("%1 is not artillery."), describe(battery))};
    if (rules.status(battery).flipped)
        return Error{Tr::tr("Disordered guns cannot fire.")};
    if (enemiesAt(board, battery, target).isEmpty())
        return Error{fill(Tr::tr("%1 holds no enemy unit."), board.label(target))};
    if (const int range = board.map().grid.distance(*battery.hex, target),
        most = rules.currentValue(battery, "max_range");
        range > most)
        return Error{fill(Tr::tr("A range of %1 is past the maximum range of %2."), range, most)};
    if (!fieldOfFire(board, battery).contains(target))
        return Error{fill(Tr::tr("%1 is outside the arc of fire; guns fire only through their front."),
                          board.label(target))};
    if (const QList<Obstacle> blocking = obstacles(board, *battery.hex, target); !blocking.isEmpty())
        return Error{fill(Tr::tr("The line of sight is blocked by %1 at %2."), blocking.first().what,
                          board.label(blocking.first().hex))};
    return fireAt(board, battery, target);
}

Result<AidValues> readShock(const Board &board, const Unit &attacker, Hex target)
{
    const Ruleset &rules = board.rules();
    if (rules.isLeader(attacker) || armOf(rules, attacker) == "artillery")
        return Error{fill(Tr::tr("%1 cannot attack."), describe(attacker))};
    if (!isInGoodOrder(rules, attacker))
        return Error{Tr::tr("Disordered units and squares cannot attack.")};
    if (const Status contact = checkContact(board, attacker, target); !contact)
        return contact.error();

    Units attackers = withArtillery(rules, combatUnitsAt(board, *attacker.hex), false);
    attackers.removeIf([&](const Unit *other) {
        return other == &attacker || !sameName(other->side, attacker.side) || !isInGoodOrder(rules, *other);
    });
    attackers.append(&attacker);
    const Units troops = withArtillery(rules, enemiesAt(board, attacker, target), false);
    const Unit &leading = best(rules, attackers, "cohesion");
    const Unit &defender = best(rules, troops.isEmpty() ? enemiesAt(board, attacker, target) : troops, "cohesion");
    const Direction side = sideTowards(board.map().grid, target, *attacker.hex);
    return AidValues{{"attack", totalStrength(rules, attackers)},
                     {"defense", totalStrength(rules, troops)},
                     {"attack-cohesion", asText(rules.currentValue(leading, "cohesion"))},
                     {"defense-cohesion", asText(rules.currentValue(defender, "cohesion"))},
                     {"attack-back-cohesion", rules.value(leading, "back_cohesion").text()},
                     {"defense-back-cohesion", rules.value(defender, "back_cohesion").text()},
                     {"attacker-type", leading.type},
                     {"defender-type", defender.type},
                     {"defender-status", rules.status(defender).id},
                     {"direction", isEnveloped(board, defender)               ? "enveloped"
                                   : isDefendedAsFront(board, defender, side) ? "front"
                                                                              : "rear"},
                     {"terrain", attackTerrain(board, target, side)},
                     {"open-flank", hasOpenFlank(board, defender) ? "yes" : "no"}};
}
} // namespace hexmuster::triumph
