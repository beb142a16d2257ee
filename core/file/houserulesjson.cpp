#include "file/houserulesjson.h"

#include "base/files.h"
#include "base/sizelimits.h"
#include "file/exportfile.h"
#include "file/migration.h"
#include "file/rowjson.h"

namespace hexmuster {
namespace {
constexpr QLatin1String houseRulesFormat("hexmuster-house-rules");

QJsonObject differingCells(const SourcedTable &table, int row)
{
    QJsonObject cells;
    for (int column = 0; column < table.schema().columns.size(); ++column) {
        const Column &about = table.schema().columns.at(column);
        const Cell &cell = table.table().rows.at(row).at(column);
        if (about.kind != ColumnKind::Source && cell != table.builtInCell(row, column))
            cells.insert(about.key, toJson(cell));
    }
    if (const RowId id = table.table().rowIds.at(row); id != table.builtIn().rowIds.value(table.builtInRow(row)))
        cells.insert(rowIdKey, toJson(id, &table.builtIn()));
    return cells;
}

QJsonObject differences(const SourcedTable &table)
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
    const QStringList columns = table.schema().columnKeys();
    const qsizetype builtInColumns = builtIn.schema.columnKeys().size();
    const bool onlyAdds = columns.mid(0, builtInColumns) == builtIn.schema.columnKeys();

    QJsonObject json;
    putUnless(json, onlyAdds ? "columns" : "all_columns",
              QJsonArray::fromStringList(columns.mid(onlyAdds ? builtInColumns : 0)));
    putUnless(json, "changed", changed);
    putUnless(json, "removed", removed);
    putUnless(json, "added", added);
    putUnless(json, "order", std::ranges::is_sorted(places) ? QJsonArray() : order);
    return json;
}

void applyColumns(const JsonValue &json, Table &table)
{
    const TableSchema builtIn = table.schema;
    const JsonValue all = json["all_columns"];
    QStringList keys = all.isMissing() ? builtIn.columnKeys() : all.texts();
    const bool mayDiffer = builtIn.isMatrix || !builtIn.columnsFrom.isEmpty();
    if (!all.isMissing() && (!mayDiffer || keys.value(0) != builtIn.keyColumns.first()))
        return all.fail(Tr::tr("this table cannot do without its built-in columns"));
    keys += addedColumnsFromJson(json["columns"], builtIn);
    keys.removeDuplicates();
    if (keys.contains(QString()) || keys.contains(rowIdKey))
        return all.fail(Tr::tr("A column needs a name."));
    if (keys.size() > limits::columns + builtIn.columns.size())
        return json.fail(fill(Tr::tr("a table has more than the limit of %1 columns"), limits::columns),
                         ErrorKind::PastLimit);
    table.setColumns(keys, builtIn);
}

void applyDifferences(const JsonValue &json, Table &table)
{
    json.only({"columns", "all_columns", "changed", "removed", "added", "order"});
    applyColumns(json, table);
    QStringList keys;
    for (const Row &row : std::as_const(table.rows))
        keys.append(table.schema.keyOf(row));
    const auto builtInRow = [&](const QString &key, const JsonValue &place) {
        if (!keys.contains(key))
            place.fail(fill(Tr::tr("the table has no built-in row %1"), inQuotes(key)));
        return qMax(0, keys.indexOf(key));
    };

    for (const auto &[key, cells] : json["changed"].members()) {
        const qsizetype row = builtInRow(key, cells);
        table.rows[row] = rowFromJson(cells, table.schema, table.rows.at(row));
        if (!cells[rowIdKey].isMissing())
            table.rowIds[row] = rowIdFromJson(cells[rowIdKey]);
    }
    for (const JsonValue &cells : json["added"].items(limits::ruleRows)) {
        table.rows.append(rowFromJson(cells, table.schema));
        table.rowIds.append(rowIdFromJson(cells[rowIdKey]));
    }

    QList<bool> taken(table.rowCount(), false);
    for (const JsonValue &key : json["removed"].items())
        taken[builtInRow(key.text(), key)] = true;
    Table ordered{table.schema};
    const auto take = [&](qsizetype row) {
        if (json.failed() || std::exchange(taken[row], true))
            return;
        ordered.rows.append(table.rows.at(row));
        ordered.rowIds.append(ordered.rowIds.contains(table.rowIds.at(row)) ? noRow : table.rowIds.at(row));
    };
    const int lastAdded = table.rowCount() - int(keys.size()) - 1;
    for (const JsonValue &entry : json["order"].items())
        take(entry.raw().isString() ? builtInRow(entry.text(), entry)
                                    : keys.size() + entry.integer(0, 0, lastAdded));
    for (int row = 0; row < table.rowCount(); ++row)
        take(row);
    table = ordered;
}
} // namespace

QJsonObject houseRulesToJson(const Ruleset &rules)
{
    QJsonObject json;
    for (const SourcedTable &table : rules.tables())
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

Status saveHouseRules(const Board &board, const QString &path)
{
    const QJsonObject json{{"format", houseRulesFormat},
                           {"version", formatVersion},
                           {"game", board.game().id()},
                           {"house_rules", houseRulesToJson(board.rules())}};
    return writeExport(path, formatJson(json, {"format", "version", "game"}));
}

Result<RuleTables> openHouseRules(const QString &path, const Game &game)
{
    const Result<QByteArray> bytes = readFile(path, limits::fileBytes);
    if (!bytes)
        return bytes.error();
    const Result<QJsonObject> document = parseJson(*bytes);
    if (!document)
        return inFile(path, document.error());
    const bool isScenario = document->value("format") == scenarioFormat;
    if (!isScenario && document->value("format") != houseRulesFormat)
        return inFile(path, {Tr::tr("This is neither a file of house rules nor a scenario.")});
    if (document->value("game") != game.id())
        return inFile(path, {fill(Tr::tr("These rules are for %1, not for %2."),
                                  inQuotes(document->value("game").toString()), game.name())});
    std::optional<Error> fault;
    const JsonValue json(migrated(*document, game), fault);
    if (!isScenario)
        json.only({"format", "version", "game", "house_rules"});
    json["version"].required().integer(1, 1, formatVersion);
    const RuleTables tables = houseRulesFromJson(json["house_rules"], game);
    return fault ? inFile(path, *fault) : Result<RuleTables>(tables);
}
} // namespace hexmuster
