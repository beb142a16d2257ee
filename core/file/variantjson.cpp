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

QJsonObject patchToJson(const TablePatch &patch, const RowStore &store, const Board &base)
{
    const SourcedTable *rules = base.rules().findTable(store.schema().name);
    const Table *builtIn = rules ? &rules->builtIn() : nullptr;
    QHash<RowId, int> rows;
    for (const RowId id : store.rowIds(base.scenario()))
        rows.insert(id, int(rows.size()));
    const auto reference = [&](RowId id) {
        return rowReference(id, store.nameOf(base.scenario(), rows.value(id)), builtIn);
    };
    const auto references = [&](const QList<RowId> &ids) {
        QJsonArray array;
        for (const RowId id : ids)
            array.append(id == noRow ? "#0" : reference(id));
        return array;
    };
    QJsonObject changed;
    for (const auto &[id, cells] : patch.changed.asKeyValueRange())
        changed.insert(reference(id), cellsToJson(cells));
    QJsonArray added;
    QJsonObject between;
    for (const AddedRow &row : patch.added) {
        QJsonObject cells = cellsToJson(row.cells);
        cells.insert(rowIdKey, toJson(row.id, builtIn));
        added.append(cells);
        if (row.before != noRow)
            between.insert(rowReference(row.id, {}, builtIn), references({row.after, row.before}));
    }
    QJsonObject json;
    putUnless(json, "changed", changed);
    putUnless(json, "added", added);
    putUnless(json, "between", between);
    putUnless(json, "removed", references(patch.removed));
    putUnless(json, "order", references(patch.order));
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
    for (const auto &member : json.members()) {
        if (member.first != rowIdKey)
            cells.insert(member.first, row.value(schema.column(member.first)));
    }
    return cells;
}

QList<RowId> referencedRows(const JsonValue &json)
{
    QList<RowId> ids;
    for (const QString &reference : json.texts())
        ids.append(referencedRow(reference));
    return ids;
}

void readPatchRows(const JsonValue &json, const RowStore &store, Scenario &base, TablePatch &patch)
{
    const TableSchema &schema = store.schema();
    json.only({"changed", "added", "between", "removed", "order", "columns", "removed_columns"});
    for (const auto &[reference, cells] : json["changed"].members())
        patch.changed.insert(referencedRow(reference), patchCellsFromJson(cells, schema, false));
    QHash<RowId, QList<RowId>> between;
    for (const auto &[reference, rows] : json["between"].members())
        between.insert(referencedRow(reference), referencedRows(rows));
    const QList<RowId> baseIds = store.rowIds(base);
    QSet<RowId> taken(baseIds.begin(), baseIds.end());
    for (const JsonValue &cells : json["added"].items(schema.is(TableTrait::OneRow) ? 0 : schema.mostRows)) {
        RowId id = rowIdFromJson(cells[rowIdKey]);
        const QList<RowId> neighbours = between.value(id);
        if (id == noRow || taken.contains(id))
            id = base.lastRowId = nextRowId(base.lastRowId);
        taken.insert(id);
        patch.added.append(
            {id, patchCellsFromJson(cells, schema, true), neighbours.value(0), neighbours.value(1)});
    }
    patch.removed = referencedRows(json["removed"]);
    patch.order = referencedRows(json["order"]);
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
void readPatches(const JsonValue &json, const Board &base, Scenario &scenario, Variant &variant)
{
    for (const Table &table : base.scenario().rules) {
        if (const JsonValue patch = json[table.schema.name]; !patch.isMissing())
            readColumns(patch, table.schema, variant.patches[table.schema.name]);
    }
    QStringList names;
    for (const bool ofRules : {true, false}) {
        if (json.failed())
            return;
        for (const SharedStore &store : variedStores(boardOf(base, variant))) {
            const QString &name = store->schema().name;
            names.append(name);
            if (bool(base.rules().findTable(name)) == ofRules && !json[name].isMissing())
                readPatchRows(json[name], *store, scenario, variant.patches[name]);
        }
    }
    json.only(names);
}
} // namespace

QJsonObject differencesToJson(const Board &base)
{
    QJsonObject json;
    for (const Variant &variant : base.scenario().variants) {
        const Board shown = boardOf(base, variant);
        const Variant live = withDifferences(variant, base, shown, Kept::All);
        QJsonObject patches;
        for (const SharedStore &store : variedStores(shown)) {
            if (const auto patch = live.patches.find(store->schema().name); patch != live.patches.end())
                patches.insert(patch.key(), patchToJson(*patch, *store, base));
        }
        putUnless(json, variant.name, patches);
    }
    return json;
}

Edit readDifferences(const JsonValue &json, const Board &base)
{
    Scenario scenario = base.scenario();
    QList<Variant> variants = scenario.variants;
    QStringList names;
    for (Variant &variant : variants) {
        if (findVariant(base.scenario(), variant.name) != &base.scenario().variants.at(names.size()) ||
            variant.name.trimmed().isEmpty())
            json.fail(
                fill(Tr::tr("each variant needs a name of its own, and %1 is not one"), inQuotes(variant.name)));
        names.append(variant.name);
        if (!json[variant.name].isMissing())
            readPatches(json[variant.name], base, scenario, variant);
    }
    json.only(names);
    return replaceRecords(scenario, &Scenario::variants, variants)
           << setValue(&Scenario::lastRowId, scenario.lastRowId);
}
} // namespace hexmuster
