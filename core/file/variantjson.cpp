#include "file/variantjson.h"

#include "file/rowjson.h"
#include "query/variants.h"

namespace hexmuster {
namespace {
QJsonObject cellsToJson(const Cells &cells)
{
    QJsonObject json;
    for (const auto &[key, cell] : cells.asKeyValueRange())
        json.insert(key, toJson(cell));
    return json;
}

QJsonObject patchToJson(const TablePatch &patch)
{
    QJsonObject changed;
    for (const auto &[key, cells] : patch.changed.asKeyValueRange())
        changed.insert(key, cellsToJson(cells));
    QJsonArray added;
    for (const Cells &cells : patch.added)
        added.append(cellsToJson(cells));
    QJsonObject json;
    putUnless(json, "changed", changed);
    putUnless(json, "added", added);
    putUnless(json, "removed", QJsonArray::fromStringList(patch.removed));
    putUnless(json, "order", QJsonArray::fromStringList(patch.order));
    putUnless(json, "columns", QJsonArray::fromStringList(patch.addedColumns));
    putUnless(json, "removed_columns", QJsonArray::fromStringList(patch.removedColumns));
    return json;
}

Cells patchCellsFromJson(const JsonValue &json, const TableSchema &schema, bool isWholeRow)
{
    TableSchema asked = schema;
    for (Column &column : asked.columns)
        column.required = column.required && (isWholeRow || !json[column.key].isMissing());
    const Row row = rowFromJson(json, asked);
    Cells cells;
    for (const auto &member : json.members())
        cells.insert(member.first, row.value(schema.column(member.first)));
    return cells;
}

void readRows(const JsonValue &json, const TableSchema &schema, TablePatch &patch)
{
    json.only({"changed", "added", "removed", "order", "columns", "removed_columns"});
    for (const auto &[key, cells] : json["changed"].members())
        patch.changed.insert(key, patchCellsFromJson(cells, schema, false));
    for (const JsonValue &cells : json["added"].items(qMax<qint64>(schema.mostRows, 1)))
        patch.added.append(patchCellsFromJson(cells, schema, true));
    patch.removed = json["removed"].texts();
    patch.order = json["order"].texts();
}

void readColumns(const JsonValue &json, const TableSchema &schema, TablePatch &patch)
{
    patch.addedColumns = addedColumnsFromJson(json["columns"], schema);
    patch.removedColumns = json["removed_columns"].texts();
    for (const QString &key : std::as_const(patch.removedColumns)) {
        if (!schema.isMatrix && schema.columnsFrom.isEmpty() && !schema.columns.value(schema.column(key)).isUsers)
            json["removed_columns"].fail(Tr::tr("this table cannot do without its built-in columns"));
    }
}

/// The rules come first, and of them the columns, since they decide what columns the other tables have.
void readPatches(const JsonValue &json, const Board &base, Variant &variant)
{
    for (const Table &table : base.scenario().rules) {
        if (const JsonValue patch = json[table.schema.name]; !patch.isMissing())
            readColumns(patch, table.schema, variant.patches[table.schema.name]);
    }
    QStringList names;
    for (const bool ofRules : {true, false}) {
        if (json.failed())
            return;
        for (const TableSchema &schema : variedTables(boardOf(base, variant))) {
            names.append(schema.name);
            if (bool(base.rules().findTable(schema.name)) == ofRules && !json[schema.name].isMissing())
                readRows(json[schema.name], schema, variant.patches[schema.name]);
        }
    }
    json.only(names);
    for (qsizetype i = 0; i < variant.patches.value(unitsTableName).added.size(); ++i)
        variant.addedUnits.append(freshUnitKey());
}
} // namespace

QJsonObject differencesToJson(const Board &base)
{
    QJsonObject json;
    for (const Variant &variant : base.scenario().variants) {
        const Variant live = withDifferences(variant, base, boardOf(base, variant));
        QJsonObject patches;
        for (const auto &[table, patch] : live.patches.asKeyValueRange())
            patches.insert(table, patchToJson(patch));
        putUnless(json, variant.name, patches);
    }
    return json;
}

QList<Variant> withDifferencesFromJson(const JsonValue &json, const Board &base)
{
    QList<Variant> variants = base.scenario().variants;
    QStringList names;
    for (Variant &variant : variants) {
        if (findVariant(base.scenario(), variant.name) != &base.scenario().variants.at(names.size()) ||
            variant.name.trimmed().isEmpty())
            json.fail(
                fill(Tr::tr("each variant needs a name of its own, and %1 is not one"), inQuotes(variant.name)));
        names.append(variant.name);
        if (!json[variant.name].isMissing())
            readPatches(json[variant.name], base, variant);
    }
    json.only(names);
    return variants;
}
} // namespace hexmuster
