#include "file/houserulesjson.h"

#include "base/sizelimits.h"
#include "file/rowjson.h"

namespace hexmuster {
namespace {
QJsonObject differingCells(const RuleTable &table, int row)
{
    QJsonObject cells;
    for (int column = 0; column < table.schema().columns.size(); ++column) {
        const Column &about = table.schema().columns.at(column);
        const Cell &cell = table.table().rows.at(row).at(column);
        if (about.kind != ColumnKind::Source && cell != table.builtInCell(row, column))
            cells.insert(about.key, toJson(cell));
    }
    return cells;
}

QJsonObject differences(const RuleTable &table)
{
    const Table &builtIn = table.builtIn();
    QJsonObject changed;
    QJsonArray added;
    QJsonArray order; // A built-in row's key, or an added row's index.
    QList<int> places;
    for (int row = 0; row < table.table().rowCount(); ++row) {
        const int original = table.builtInRow(row);
        places.append(original < 0 ? builtIn.rowCount() : original);
        if (original < 0) {
            order.append(added.size());
            added.append(differingCells(table, row));
        } else {
            const QString key = builtIn.schema.keyOf(builtIn.rows.at(original));
            order.append(key);
            putUnless(changed, key, differingCells(table, row));
        }
    }
    QJsonArray removed;
    for (int row = 0; row < builtIn.rowCount(); ++row) {
        if (!places.contains(row))
            removed.append(builtIn.schema.keyOf(builtIn.rows.at(row)));
    }
    QJsonArray columns;
    for (const Column &column : table.schema().columns.mid(builtIn.schema.columns.size()))
        columns.append(column.key);

    QJsonObject json;
    putUnless(json, "columns", columns);
    putUnless(json, "changed", changed);
    putUnless(json, "removed", removed);
    putUnless(json, "added", added);
    putUnless(json, "order", std::ranges::is_sorted(places) ? QJsonArray() : order);
    return json;
}

void applyDifferences(const JsonValue &json, Table &table)
{
    json.only({"columns", "changed", "removed", "added", "order"});
    for (const QString &name : addedColumnsFromJson(json["columns"], table.schema))
        table.addColumn(name);
    QStringList keys;
    for (const Row &row : std::as_const(table.rows))
        keys.append(table.schema.keyOf(row));
    const auto builtInRow = [&](const QString &key, const JsonValue &place) {
        if (!keys.contains(key))
            place.fail(fill(Tr::tr("the table has no built-in row %1"), inQuotes(key)));
        return qMax(0, keys.indexOf(key));
    };

    for (const auto &[key, cells] : json["changed"].members()) {
        Row &row = table.rows[builtInRow(key, cells)];
        row = rowFromJson(cells, table.schema, row);
    }
    for (const JsonValue &cells : json["added"].items(limits::ruleRows))
        table.rows.append(rowFromJson(cells, table.schema));

    QList<bool> taken(table.rowCount(), false);
    for (const JsonValue &key : json["removed"].items())
        taken[builtInRow(key.text(), key)] = true;
    QList<Row> rows;
    const auto take = [&](qsizetype row) {
        if (!json.failed() && !std::exchange(taken[row], true))
            rows.append(table.rows.at(row));
    };
    const int lastAdded = table.rowCount() - int(keys.size()) - 1;
    for (const JsonValue &entry : json["order"].items())
        take(entry.raw().isString() ? builtInRow(entry.text(), entry)
                                    : keys.size() + entry.integer(0, 0, lastAdded));
    for (int row = 0; row < table.rowCount(); ++row)
        take(row);
    table.rows = rows;
}
} // namespace

QJsonObject houseRulesToJson(const Ruleset &rules)
{
    QJsonObject json;
    for (const RuleTable &table : rules.tables())
        putUnless(json, table.schema().name, differences(table));
    return json;
}

RuleTables houseRulesFromJson(const JsonValue &json, const Game &game)
{
    RuleTables tables = game.builtInTables();
    QStringList names;
    for (Table &table : tables) {
        names.append(table.schema.name);
        if (const JsonValue differences = json[table.schema.name]; !differences.isMissing())
            applyDifferences(differences, table);
    }
    json.only(names);
    return tables;
}
} // namespace hexmuster
