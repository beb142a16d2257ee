#include "check/checks.h"
#include "compile/procedure.h"

namespace hexmuster {
namespace {
std::optional<Problem> checkSharedFacing(const Ruleset &rules, Units units, const QString &label)
{
    units.removeIf([&](const Unit *unit) { return !unit->facing || !rules.sharesFacing(*unit); });
    QStringList hours;
    for (const Unit *unit : std::as_const(units))
        hours.append(asText(unit->facing->hour()));
    hours.removeDuplicates();
    if (hours.size() < 2)
        return std::nullopt;
    return problemWith(units, &checks::facing,
                       fill(Tr::tr("The units in %1 face different ways (%2); a stack shares one facing."), label,
                            hours.join(", ")));
}

/// Whether a special rule raises the limit for those units at the start.
bool mayOverstack(const Board &board, Hex hex, const Units &friends)
{
    if (!board.map().size().contains(hex) ||
        std::ranges::none_of(board.scenario().specialRules, [](const SpecialRow &row) {
            return row.effects.contains("stacking", Qt::CaseInsensitive);
        }))
        return false;
    const SharedProcedure procedure =
        board.game().procedure(Battlefield::ofWindow(board, {hex, hex}, friends.first()->side));
    const std::unique_ptr<State> state = procedure->newState();
    state->imagineTurn(1);
    const UnitId unit = procedure->field().unitWithKey(friends.first()->rowId);
    return unit && state->fits(unit, procedure->field().idOf(hex));
}
} // namespace

QList<Problem> checkStack(const Board &board, Hex hex, const Units &stack)
{
    const Ruleset &rules = board.rules();
    QMap<QString, Units> combatUnitsBySide;
    QStringList sides;
    for (const Unit *unit : stack) {
        if (!combatUnitsBySide.contains(folded(unit->side)))
            sides.append(unit->side);
        Units &friends = combatUnitsBySide[folded(unit->side)];
        if (!rules.isLeader(*unit))
            friends.append(unit);
    }

    QList<Problem> problems;
    const QString label = board.label(hex);
    if (sides.size() > 1)
        problems.append(
            problemWith(stack, &checks::enemyStack,
                        fill(Tr::tr("%1 holds units of different sides (%2); only one side may be in a hex."),
                             label, shortList(sides))));
    // One problem per rule and hex, however many sides break it.
    for (const Units &friends : std::as_const(combatUnitsBySide)) {
        if (const std::optional<QString> fault = rules.stackingFault(friends, label);
            fault && !mayOverstack(board, hex, friends)) {
            problems.append(problemWith(friends, &checks::stacking, *fault));
            break;
        }
    }
    for (const Units &friends : std::as_const(combatUnitsBySide)) {
        if (const std::optional<Problem> problem = checkSharedFacing(rules, friends, label)) {
            problems.append(*problem);
            break;
        }
    }
    return problems;
}
} // namespace hexmuster
