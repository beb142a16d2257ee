#include "games/custom/playchecks.h"

#include "games/custom/charts.h"
#include "games/custom/owngame.h"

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
    if (!front->cell("back_of").isEmpty())
        return fill(
            Tr::tr(
                "The counter value %1 is the back of %2, which is itself a back. A unit has at most two steps."),
            name, frontName);
    if (fronts.contains(front->index()))
        return fill(Tr::tr("The counter value %1 is a second back of %2. A unit has at most two steps."), name,
                    frontName);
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

QList<Problem> checkPlayable(const Ruleset &rules)
{
    QList<Problem> problems = checkCounterValues(rules.table("counter-values"));
    const std::optional<int> low = option(rules.table("game"), "die_low").number();
    const std::optional<int> high = option(rules.table("game"), "die_high").number();
    if (low && high && *low > *high)
        problems.append(unplayable(
            fill(Tr::tr("The die runs from %1 to %2; its lowest face may be at most its highest."), *low, *high),
            {"game", 0, "die_low"}));
    if (std::ranges::all_of(rules.table("sequence-of-play").rows(),
                            [](const SourcedRow &row) { return phaseOf(row).allows == Allows::Nothing; }))
        problems.append(unplayable(Tr::tr("The sequence of play has no step in which anybody moves or attacks."),
                                   {"sequence-of-play", -1, "allows"}));
    return problems;
}
} // namespace hexmuster::custom
