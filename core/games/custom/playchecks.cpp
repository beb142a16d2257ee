#include "games/custom/playchecks.h"

#include "games/custom/charts.h"
#include "games/custom/owngame.h"
#include "ruleset/rulebook.h"

namespace hexmuster::custom {
namespace {
Problem unplayable(const QString &message, const CellAddress &cell)
{
    return {.check = &checks::unplayable, .message = message, .cell = cell};
}

/// Empty if the value can be the back that it says it is. `fronts` are those that have a back already.
QString faultOfBack(const SourcedTable &values, const SourcedRow &row, QSet<int> &fronts)
{
    const QString name = inQuotes(row.text("value"));
    const QString frontName = inQuotes(row.text("back_of"));
    const std::optional<SourcedRow> front = values.find(row.text("back_of"));
    if (!front)
        return fill(Tr::tr("The counter value %1 is the back of %2, which is no counter value."), name, frontName);
    if (!stepOfValue(values, row))
        return fill(Tr::tr("The counter value %1 is the back of %2, which leads to no front within %3 steps."),
                    name, frontName, mostStatuses);
    if (fronts.contains(front->index()))
        return fill(
            Tr::tr("The counter value %1 is a second back of %2. For a third step, make it the back of the back."),
            name, frontName);
    fronts.insert(front->index());
    return {};
}

QList<Problem> checkCounterValues(const SourcedTable &values)
{
    QList<Problem> problems;
    QSet<int> fronts;
    for (const SourcedRow &row : values.rows()) {
        const QString role = row.text("role");
        const auto plays = [&](const QString &each) { return valueWithRole(values, each) == row.text("value"); };
        if (!row.cell("back_of").isEmpty()) {
            if (const QString fault = faultOfBack(values, row, fronts); !fault.isEmpty())
                problems.append(unplayable(fault, {"counter-values", row.index(), "back_of"}));
        } else if (!role.isEmpty() && !(role == "combat" ? plays("attack") || plays("defense") : plays(role))) {
            problems.append(unplayable(
                fill(Tr::tr("The counter value %1 has the role %2, which a value above it already has."),
                     inQuotes(row.text("value")), role),
                {"counter-values", row.index(), "role"}));
        }
    }
    return problems;
}
} // namespace

StepLimits limitsOf(const Board &board, const SourcedRow &step)
{
    StepLimits limits;
    const auto fault = [&](const QString &column, const QString &message) {
        limits.faults.append(unplayable(fill(Tr::tr("The step %1: %2"), inQuotes(step.label("step")), message),
                                        {"sequence-of-play", step.index(), column}));
    };
    for (const QString &text : splitOutsideQuotes(step.text("turns").replace(u',', u';'))) {
        if (const Result<Range> turns = readTurns(board, text))
            limits.turns.append(*turns);
        else
            fault("turns", turns.error().message);
    }
    const Allows allows = phaseOf(step).allows;
    if (allows == Allows::SetUp && limits.turns.isEmpty())
        limits.turns = {{1, 1}};

    for (const QString &name : splitOutsideQuotes(step.text("units"))) {
        const Result<NamedTroops> troops = troopsNamed(board, name);
        if (!troops) {
            fault("units", troops.error().message);
            continue;
        }
        if (!limits.units)
            limits.units.emplace();
        for (const int row : troops->rows)
            limits.units->insert(board.scenario().units.at(row).rowId);
        // A type may be absent from a scenario, but a slip must not pass for one.
        if (troops->rows.isEmpty() && !name.contains(u'=') && !board.rules().type(unquoted(name)) &&
            !board.rules().table("arms").find(unquoted(name)) && board.scenario().shownVariant.isEmpty())
            fault("units", fill(Tr::tr("%1 names no unit."), inQuotes(name)));
    }

    if (const QString name = step.text("along"); !name.isEmpty()) {
        const Terrain *path = board.rules().terrain(name, TerrainKind::Path);
        limits.along = path ? path->id() : none;
        if (!path)
            fault("along", fill(Tr::tr("%1 is no path in the terrain table."), inQuotes(name)));
        else if (allows != Allows::Move && allows != Allows::MoveAndAttack && allows != Allows::Overrun)
            fault("along", Tr::tr("Only a move can keep to a path."));
    }
    return limits;
}

QList<Problem> checkSequence(const Board &board)
{
    QList<Problem> problems;
    const Scenario &scenario = board.scenario();
    for (const SourcedRow &step : board.rules().table("sequence-of-play").rows()) {
        problems += limitsOf(board, step).faults;
        if (phaseOf(step).allows == Allows::SetUp && scenario.zones.isEmpty() && !scenario.units.isEmpty() &&
            allOf(scenario.units, [&](const Unit &unit) { return board.setUpOf(unit).isEmpty(); }))
            problems.append(unplayable(fill(Tr::tr("The step %1 needs set-up zones on the map, or formations that "
                                                   "have an area to set up in."),
                                            inQuotes(step.label("step"))),
                                       {"sequence-of-play", step.index(), "allows"}));
    }
    return problems;
}

QList<Problem> checkPlayable(const Ruleset &rules)
{
    QList<Problem> problems = checkCounterValues(rules.table("counter-values"));
    for (const SourcedRow &row : rules.table("combat-effects").rows()) {
        for (const QString column : {"attacker_mark", "defender_mark"}) {
            const QString mark = folded(row.text(column));
            if (std::ranges::count(rules.statuses(), mark, &UnitStatus::id) > 0 ||
                QStringList{"lost", "waiting", "left"}.contains(mark))
                problems.append(unplayable(fill(Tr::tr("%1 is a word of the rules, so a mark needs another name."),
                                                inQuotes(row.text(column))),
                                           {"combat-effects", row.index(), column}));
        }
    }
    if (rules.resultMarks().size() > mostMarks)
        problems.append(unplayable(fill(Tr::tr("A scenario can have at most %1 marks."), mostMarks),
                                   {"combat-effects", -1, "defender_mark"}));
    const std::optional<int> low = option(rules.table("game"), "die_low").number();
    const std::optional<int> high = option(rules.table("game"), "die_high").number();
    if (low && high && *low > *high)
        problems.append(unplayable(
            fill(Tr::tr("The die runs from %1 to %2; its lowest face may be at most its highest."), *low, *high),
            {"game", 0, "die_low"}));
    if (std::ranges::all_of(rules.table("sequence-of-play").rows(), [](const SourcedRow &row) {
            return phaseOf(row).allows == Allows::Nothing || phaseOf(row).allows == Allows::SetUp;
        }))
        problems.append(unplayable(Tr::tr("The sequence of play has no step in which anybody moves or attacks."),
                                   {"sequence-of-play", -1, "allows"}));
    return problems;
}
} // namespace hexmuster::custom
