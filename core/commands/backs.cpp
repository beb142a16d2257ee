#include "commands/backs.h"

#include "commands/unitedits.h"

namespace hexmuster {
int BackRule::backOf(int front) const
{
    return front < 1 ? front : qBound(1, kind == Kind::Less ? front - amount : (front * amount + 50) / 100, front);
}

Edit deriveBacks(const Board &board, const QList<RowId> &keys, const QMap<QString, BackRule> &rules)
{
    return changeUnits(board, keys, [&](Unit &unit) {
        for (const Column &column : board.rules().valueColumns()) {
            const std::optional<int> front = rules.contains(column.key) && !board.rules().isLeader(unit)
                                                 ? board.rules().value(unit, column.frontKey).number()
                                                 : std::nullopt;
            if (front)
                unit.cells.insert(column.key, rules.value(column.key).backOf(*front));
        }
    });
}

QList<RowId> unitsWithoutBacks(const Board &board)
{
    const Ruleset &rules = board.rules();
    QList<RowId> keys;
    for (const Unit &unit : board.scenario().units) {
        const auto isLeftToType = [&](const Column &back) {
            return !back.frontKey.isEmpty() && !unit.cells.contains(back.key) &&
                   (unit.cells.contains(back.frontKey) ||
                    (back.frontKey == rules.strengthColumn().key && rules.countedStrength(unit)));
        };
        if (std::ranges::any_of(rules.valueColumns(), isLeftToType) && !rules.isLeader(unit))
            keys.append(unit.rowId);
    }
    return keys;
}
} // namespace hexmuster
