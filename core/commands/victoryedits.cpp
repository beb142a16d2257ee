#include "commands/victoryedits.h"

namespace hexmuster {
namespace {
using VictoryRows = QList<VictoryRow>;

/// `change` gets each condition's rows.
Edit changeConditions(const Board &board, const std::function<void(QList<VictoryRows> &)> &change)
{
    QList<VictoryRows> groups;
    for (const Condition &condition : conditionsOf(board.scenario())) {
        groups.emplaceBack();
        for (const int row : condition.rows)
            groups.last().append(board.scenario().victory.at(row));
    }
    change(groups);
    VictoryRows rows;
    for (const VictoryRows &group : std::as_const(groups))
        rows += group;
    return replaceRecords(board.scenario(), &Scenario::victory, rows);
}

void giveOutcome(VictoryRows &rows, const Condition &outcome)
{
    const QString side = rows.first().side;
    for (VictoryRow &row : rows) {
        const bool isFirst = &row == &rows.first();
        const bool scores =
            outcome.result == VictoryResult::Points && (isFirst || row.result == VictoryResult::Points);
        row.side = sameName(row.side, side) ? outcome.side : row.side;
        row.result = scores || (isFirst && outcome.result != VictoryResult::Win) ? std::optional(outcome.result)
                                                                                 : std::nullopt;
        row.when =
            isFirst && !scores && outcome.when != VictoryTime::End ? std::optional(outcome.when) : std::nullopt;
        row.level = isFirst && outcome.result == VictoryResult::Win ? outcome.level : QString();
        row.points = scores ? std::optional(row.points.value_or(1)) : std::nullopt;
    }
}

Status checkRoomForRow(const Board &board)
{
    if (board.scenario().victory.size() < limits::victoryRows)
        return Done{};
    return Error{
        fill(Tr::tr("The %1 table would have more than the limit of %2 rows."), "victory", limits::victoryRows),
        ErrorKind::PastLimit};
}
} // namespace

Result<Edit> addCondition(const Board &board, const QString &side)
{
    if (const Status room = checkRoomForRow(board); !room)
        return room.error();
    return changeConditions(board, [&](QList<VictoryRows> &groups) {
        const auto last = std::ranges::find_if(groups, [](const VictoryRows &rows) {
            return rows.size() == 1 && rows.first().test == VictoryTest::Always &&
                   rows.first().result != VictoryResult::Points;
        });
        groups.insert(last - groups.begin(), VictoryRows{{.side = side}});
    });
}

Result<Edit> addClause(const Board &board, int condition)
{
    if (const Status room = checkRoomForRow(board); !room)
        return room.error();
    return changeConditions(board, [&](QList<VictoryRows> &groups) {
        VictoryRow &first = groups[condition].first();
        for (int number = 1; first.id.isEmpty(); ++number) {
            if (std::ranges::count(board.scenario().victory, asText(number), &VictoryRow::id) == 0)
                first.id = asText(number);
        }
        groups[condition].append({first.id, first.side});
    });
}

Edit removeCondition(const Board &board, int condition)
{
    return changeConditions(board, [&](QList<VictoryRows> &groups) { groups.remove(condition); });
}

Edit removeClause(const Board &board, int condition, int row)
{
    const Condition outcome = conditionsOf(board.scenario()).at(condition);
    return changeConditions(board, [&](QList<VictoryRows> &groups) {
        groups[condition].remove(outcome.rows.indexOf(row));
        if (!groups.at(condition).isEmpty())
            giveOutcome(groups[condition], outcome);
    });
}

Edit moveCondition(const Board &board, int condition, int step)
{
    return changeConditions(board, [&](QList<VictoryRows> &groups) {
        if (condition + step >= 0 && condition + step < groups.size())
            groups.swapItemsAt(condition, condition + step);
    });
}

Edit setOutcome(const Board &board, int condition, const Condition &outcome)
{
    return changeConditions(board, [&](QList<VictoryRows> &groups) { giveOutcome(groups[condition], outcome); });
}
} // namespace hexmuster
