#include "ruleset/victory.h"
#include "ruleset/naming.h"

namespace hexmuster {
QList<Condition> conditionsOf(const Scenario &scenario)
{
    QList<Condition> conditions;
    QHash<QString, qsizetype> byId;
    for (int row = 0; row < scenario.victory.size(); ++row) {
        const QString id = folded(scenario.victory.at(row).id);
        if (id.isEmpty() || !byId.contains(id)) {
            byId.insert(id, conditions.size());
            conditions.append({.side = scenario.victory.at(row).side});
        }
        conditions[byId.value(id)].rows.append(row);
    }
    for (Condition &condition : conditions) {
        for (auto index = condition.rows.crbegin(); index != condition.rows.crend(); ++index) {
            const VictoryRow &row = scenario.victory.at(*index);
            condition.when = row.when.value_or(condition.when);
            condition.result = row.result.value_or(condition.result);
            condition.level = row.level.isEmpty() ? condition.level : row.level;
        }
    }
    return conditions;
}

Units unitsNamed(const Board &board, const Units &among, const QString &name)
{
    const Ruleset &rules = board.rules();
    const QString key = folded(name);
    const UnitType *named = rules.type(name);
    QHash<std::pair<QString, QString>, bool> formations;
    const auto isInFormation = [&](const Unit &unit) {
        auto known = formations.find({unit.side, unit.formation});
        if (known == formations.end())
            known = formations.insert(
                {unit.side, unit.formation},
                std::ranges::any_of(board.lineage(board.formation(unit.side, unit.formation)),
                                    [&](const Formation *each) { return folded(each->name) == key; }));
        return *known;
    };
    Units found;
    Units ofArm;
    for (const Unit *unit : among) {
        const UnitType *type = rules.type(unit->type);
        if (folded(unit->id) == key || (named && type == named) ||
            (!rules.isLeader(*unit) && isInFormation(*unit)))
            found.append(unit);
        else if (type && !named && folded(type->arm) == key)
            ofArm.append(unit);
    }
    if (!found.isEmpty() || !ofArm.isEmpty())
        return found.isEmpty() ? ofArm : found;
    // A unit's name, a side, or a column's value.
    const Result<NamedTroops> troops = troopsNamed(board, name);
    std::ranges::copy_if(among, std::back_inserter(found), [&](const Unit *unit) {
        return troops && (troops->kind == NamedTroops::Kind::Unit || !rules.isLeader(*unit)) &&
               std::ranges::binary_search(troops->rows, board.rowOf(unit->rowId));
    });
    return found;
}

QList<Hex> hexesOf(const Board &board, const VictoryRow &row)
{
    return row.where.isEmpty() ? row.hexes : hexesNamed(board, row.where);
}

int countNeeded(const Board &board, const VictoryRow &row)
{
    return row.count.value_or(row.test == VictoryTest::Holds ? int(hexesOf(board, row).size()) : 1);
}

Units unitsInQuestion(const Board &board, const VictoryRow &row)
{
    Units units;
    for (const Unit &unit : board.scenario().units) {
        if (sameName(unit.side, row.side) != (row.test == VictoryTest::Eliminates))
            units.append(&unit);
    }
    return units;
}

Units unitsCounted(const Board &board, const VictoryRow &row)
{
    Units units = unitsInQuestion(board, row);
    const QStringList names = row.takesUnits() ? row.unitNames() : QStringList();
    QSet<const Unit *> named;
    for (const QString &name : names) {
        for (const Unit *unit : unitsNamed(board, units, name))
            named.insert(unit);
    }
    units.removeIf(
        [&](const Unit *unit) { return names.isEmpty() ? board.rules().isLeader(*unit) : !named.contains(unit); });
    return units;
}
} // namespace hexmuster
