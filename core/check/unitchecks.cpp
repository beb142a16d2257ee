#include "check/checks.h"
#include "ruleset/naming.h"

namespace hexmuster {
namespace {
QString legalFacings(const Board &board)
{
    QStringList hours;
    for (int hour = 1; hour <= 12; ++hour) {
        if (board.rules().allowsFacing(Direction(hour), board.map().grid))
            hours.append(asText(hour));
    }
    return hours.join(", ");
}

bool isBroughtOnByRule(const Board &board, const Unit &unit)
{
    const auto namesIt = [&](const SpecialRow &row) {
        const auto isIt = [&](const QString &name) {
            const Result<NamedTroops> troops = troopsNamed(board, name, row.side);
            return troops && std::ranges::binary_search(troops->rows, board.rowOf(unit.rowId));
        };
        return row.units.isEmpty() ? row.side.isEmpty() || sameName(row.side, unit.side)
                                   : std::ranges::any_of(splitOutsideQuotes(row.units), isIt);
    };
    // More could not be played, and would take long to look up one by one.
    return board.scenario().units.size() <= limits::unitsInBattle &&
           std::ranges::any_of(board.scenario().specialRules, [&](const SpecialRow &row) {
               return row.effects.contains("arrive in", Qt::CaseInsensitive) && namesIt(row);
           });
}

QList<Problem> checkPlace(const Board &board, const Unit &unit)
{
    if (!unit.hex) {
        if (board.hasPlace(unit) || isBroughtOnByRule(board, unit))
            return {};
        const QString text = board.turnOf(unit) ? Tr::tr("%1 has no hex; a reinforcement needs one to enter at.")
                                                : Tr::tr("%1 has no hex; place it on the map.");
        return {problemWith({&unit}, &checks::unplaced, fill(text, describe(unit)), "hex")};
    }
    if (!board.map().size().contains(*unit.hex))
        return {problemWith({&unit}, &checks::offMap, offMapMessage(board, describe(unit), *unit.hex), "hex")};
    const UnitType *type = board.rules().type(unit.type);
    const Terrain *terrain = type ? prohibitingTerrain(board, *type, *unit.hex) : nullptr;
    if (!terrain)
        return {};
    const QString text = board.turnOf(unit) ? Tr::tr("%1 enters at %2 in %3, which is prohibited to %4.")
                                            : Tr::tr("%1 stands at %2 in %3, which is prohibited to %4.");
    return {problemWith({&unit}, &checks::prohibitedTerrain,
                        fill(text, describe(unit), board.label(*unit.hex), spoken(terrain->name), type->name))};
}

QList<Problem> checkFacing(const Board &board, const Unit &unit)
{
    const Ruleset &rules = board.rules();
    if (!unit.facing || rules.allowsFacing(*unit.facing, board.map().grid) || rules.isLeader(unit))
        return {};
    const QString text = rules.facingRule() == FacingRule::Hexside
                             ? Tr::tr("%1 faces a corner (%2); it must face a hexside: %3.")
                             : Tr::tr("%1 faces a hexside (%2); it must face a corner: %3.");
    const QString subject =
        unit.hex ? fill(Tr::tr("%1 at %2"), describe(unit), board.label(*unit.hex)) : describe(unit);
    return {problemWith({&unit}, &checks::facing, fill(text, subject, unit.facing->hour(), legalFacings(board)),
                        unit.hex ? "" : "facing")};
}

QList<Problem> checkValues(const Ruleset &rules, const Unit &unit)
{
    QList<Problem> problems;
    const auto checkRange = [&](const Column &column, std::optional<int> value) {
        if (value && column.range && !column.range->contains(*value))
            problems.append(problemWith({&unit}, &checks::valueRange,
                                        outOfRangeMessage(describe(unit), column, *value), column.key,
                                        qBound(column.range->lowest, *value, column.range->highest)));
    };
    checkRange({.key = "turn", .range = turnRange}, unit.turn);

    QStringList stronger;
    const Column *firstStronger = nullptr;
    for (const Column &column : rules.valueColumns()) {
        // A default is checked once, in the unit-types table, and on the back is never above the front.
        const std::optional<int> own = unit.cells.value(column.key).number();
        checkRange(column, own);
        const std::optional<int> front =
            own && !column.frontKey.isEmpty() ? rules.value(unit, column.frontKey).number() : std::nullopt;
        if (front && own > front) {
            stronger.append(fill(Tr::tr("%1 %2 against %3"), column.frontKey, *own, *front));
            firstStronger = firstStronger ? firstStronger : &column;
        }
    }
    if (firstStronger) {
        const QString text =
            Tr::tr("%1 is stronger on its back than on its front (%2); the back should be at most the front.");
        problems.append(problemWith({&unit}, &checks::backStronger,
                                    fill(text, describe(unit), stronger.join(", ")), firstStronger->key,
                                    rules.value(unit, firstStronger->frontKey)));
    }
    return problems;
}

QList<Problem> checkStart(const Board &board, const Unit &unit)
{
    const int turns = board.scenario().briefing.turns;
    if (turns > 0 && board.turnOf(unit) > turns)
        return {problemWith({&unit}, &checks::lateArrival,
                            fill(Tr::tr("%1 arrives on turn %2, but the game ends after turn %3."), describe(unit),
                                 *board.turnOf(unit), turns),
                            "turn", turns)};
    if (board.isDeployed(unit) && board.hasZone(unit.side) &&
        std::ranges::none_of(board.zonesAt(*unit.hex),
                             [&](const QString &side) { return sameName(side, unit.side); }))
        return {problemWith({&unit}, &checks::outsideZone,
                            fill(Tr::tr("%1 starts at %2, outside the set-up zone of %3."), describe(unit),
                                 board.label(*unit.hex), unit.side))};
    return {};
}

QList<Problem> checkArrivalRoll(const Board &board, const Unit &unit)
{
    const Ruleset &rules = board.rules();
    const std::optional<int> need = rules.extraValue(unit, "arrives_on");
    const int lowest = rules.dice().faces.lowest;
    if (!need || !unit.cells.value("arrives_on").number() || (board.turnOf(unit) && *need >= lowest))
        return {};
    const QString message =
        board.turnOf(unit)
            ? fill(Tr::tr("%1 arrives on a roll of %2 or less, but a die shows at least %3."), describe(unit),
                   *need, lowest)
            : fill(Tr::tr("%1 has a roll for its arrival, but no turn from which to try it."), describe(unit));
    return {problemWith({&unit}, &checks::oddValue, message, board.turnOf(unit) ? "arrives_on" : "turn")};
}

QList<Problem> checkExtraValues(const Board &board, const Unit &unit)
{
    QList<Problem> problems;
    const Ruleset &rules = board.rules();
    const auto checkRange = [&](const Column &column, std::optional<int> value) {
        if (value && column.range && !column.range->contains(*value))
            problems.append(problemWith({&unit}, &checks::oddValue,
                                        outOfRangeMessage(describe(unit), column, *value), column.key));
    };
    if (unit.cells.isEmpty())
        return {};
    for (const Column &column : rules.extraColumns())
        checkRange(column, unit.cells.value(column.key).number());
    problems += checkArrivalRoll(board, unit);

    const std::optional<int> leaves = rules.extraValue(unit, "leaves");
    if (leaves && unit.cells.value("leaves").number() && board.turnOf(unit) && *leaves <= *board.turnOf(unit))
        problems.append(
            problemWith({&unit}, &checks::oddValue,
                        fill(Tr::tr("%1 leaves on turn %2, and so before it can act: it arrives on turn %3."),
                             describe(unit), *leaves, *board.turnOf(unit)),
                        "leaves"));
    if (!unit.cells.contains(rules.strengthColumn().key))
        checkRange(rules.strengthColumn(), rules.countedStrength(unit));
    return problems;
}
} // namespace

const Terrain *prohibitingTerrain(const Board &board, const UnitType &type, Hex hex)
{
    const Ruleset &rules = board.rules();
    const Terrain *terrain = board.terrainAt(hex);
    const auto opensIt = [&](const SeenFeature &path) {
        return path.rules && rules.cost(type, *path.rules).points;
    };
    if (terrain && rules.cost(type, *terrain).needsPath)
        return board.pathsAt(hex).isEmpty() ? terrain : nullptr;
    return terrain && rules.cost(type, *terrain).isProhibited && std::ranges::none_of(board.pathsAt(hex), opensIt)
               ? terrain
               : nullptr;
}

QList<Problem> checkUnit(const Board &board, const Unit &unit)
{
    const Ruleset &rules = board.rules();
    QList<Problem> problems = checkPlace(board, unit) + checkFacing(board, unit) + checkValues(rules, unit) +
                              checkStart(board, unit) + checkExtraValues(board, unit) + rules.checkUnit(unit);
    if (!rules.type(unit.type))
        problems.append(problemWith({&unit}, &checks::unknownReference,
                                    unknownTypeMessage(rules, describe(unit), unit.type), "type"));
    if (!board.side(unit.side))
        problems.append(problemWith({&unit}, &checks::unknownReference,
                                    unknownSideMessage(board, describe(unit), unit.side), "side"));
    return problems;
}
} // namespace hexmuster
