#include "check/checks.h"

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

QList<Problem> checkPlace(const Board &board, const Unit &unit)
{
    if (!unit.hex) {
        const QString text = unit.turn ? Tr::tr("%1 has no hex; a reinforcement needs one to enter at.")
                                       : Tr::tr("%1 has no hex; place it on the map.");
        return {problemWith({&unit}, Rule::Unplaced, fill(text, describe(unit)), "hex")};
    }
    if (!board.map().size().contains(*unit.hex))
        return {problemWith({&unit}, Rule::OffMap, offMapMessage(board, describe(unit), *unit.hex), "hex")};
    const UnitType *type = board.rules().type(unit.type);
    const Terrain *terrain = type ? prohibitingTerrain(board, *type, *unit.hex) : nullptr;
    if (!terrain)
        return {};
    const QString text = unit.turn ? Tr::tr("%1 enters at %2 in %3, which is prohibited to %4.")
                                   : Tr::tr("%1 stands at %2 in %3, which is prohibited to %4.");
    return {problemWith({&unit}, Rule::ProhibitedTerrain,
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
    return {problemWith({&unit}, Rule::Facing, fill(text, subject, unit.facing->hour(), legalFacings(board)),
                        unit.hex ? "" : "facing")};
}

QList<Problem> checkValues(const Ruleset &rules, const Unit &unit)
{
    QList<Problem> problems;
    const auto checkRange = [&](const Column &column, std::optional<int> value) {
        if (value && column.range && !column.range->contains(*value))
            problems.append(problemWith({&unit}, Rule::ValueRange,
                                        outOfRangeMessage(describe(unit), column, *value), column.key));
    };
    checkRange({.key = "turn", .range = turnRange}, unit.turn);

    QStringList stronger;
    QString firstStronger;
    for (const Column &column : rules.valueColumns()) {
        // A default is checked once, in the unit-types table, and on the back is never above the front.
        const std::optional<int> own = unit.cells.value(column.key).number();
        checkRange(column, own);
        const std::optional<int> front =
            own && !column.frontKey.isEmpty() ? rules.value(unit, column.frontKey).number() : std::nullopt;
        if (front && own > front) {
            stronger.append(fill(Tr::tr("%1 %2 against %3"), column.frontKey, *own, *front));
            firstStronger = firstStronger.isEmpty() ? column.key : firstStronger;
        }
    }
    if (!stronger.isEmpty()) {
        const QString text =
            Tr::tr("%1 is stronger on its back than on its front (%2); the back should be at most the front.");
        problems.append(problemWith({&unit}, Rule::BackStronger, fill(text, describe(unit), stronger.join(", ")),
                                    firstStronger));
    }
    return problems;
}
} // namespace

const Terrain *prohibitingTerrain(const Board &board, const UnitType &type, Hex hex)
{
    const Ruleset &rules = board.rules();
    const Terrain *terrain = rules.terrain(board.map().ground(hex).terrain, TerrainKind::Hex);
    if (!terrain || !isProhibited(rules.cost(type, terrain->row)))
        return nullptr;
    for (const Feature &path : board.pathsAt(hex)) {
        const Terrain *road = rules.terrain(path.terrain, TerrainKind::Path);
        if (road && rules.cost(type, road->row).number())
            return nullptr;
    }
    return terrain;
}

QList<Problem> checkUnit(const Board &board, const Unit &unit)
{
    const Ruleset &rules = board.rules();
    QList<Problem> problems =
        checkPlace(board, unit) + checkFacing(board, unit) + checkValues(rules, unit) + rules.checkUnit(unit);
    if (!rules.type(unit.type))
        problems.append(problemWith({&unit}, Rule::UnknownReference,
                                    unknownTypeMessage(rules, describe(unit), unit.type), "type"));
    if (!board.side(unit.side))
        problems.append(problemWith({&unit}, Rule::UnknownReference,
                                    unknownSideMessage(board, describe(unit), unit.side), "side"));
    return problems;
}
} // namespace hexmuster
