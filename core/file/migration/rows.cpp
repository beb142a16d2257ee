#include "file/migration/oldfile.h"
#include "file/rowjson.h"
#include "model/rowids.h"

// In version 1 a variant or a waiver knew a row by its key cells and, after an equal row, by its count.
namespace hexmuster::migration {

namespace {
struct OldRow {
    RowId id = noRow;
    QJsonObject cells;
};
using OldRows = QList<OldRow>;

struct OldTable {
    TableSchema schema;
    const Table *builtIn = nullptr;
    OldRows rows;

    QString reference(RowId id) const { return rowReference(id, {}, builtIn); }
};

QString textOfCell(const QJsonValue &cell)
{
    if (cell.isArray())
        return Numbering().label({cell[0].toInt(), cell[1].toInt()});
    return cell.isDouble() ? asText(cell.toInt()) : cell.toString();
}

QStringList keyCellsOf(const OldRow &row, const TableSchema &schema)
{
    QStringList cells;
    for (const QString &column : schema.keyColumns)
        cells.append(textOfCell(row.cells.value(column)));
    return cells;
}

/// Two spaces stand before the count.
QStringList patchKeysOf(const OldRows &rows, const TableSchema &schema)
{
    QStringList keys;
    QHash<QString, int> seen;
    for (const OldRow &row : rows) {
        QStringList cells = keyCellsOf(row, schema);
        std::ranges::transform(cells, cells.begin(), [](const QString &cell) { return folded(cell); });
        const QString key = cells.join('/');
        const int count = ++seen[key];
        keys.append(count == 1 ? key : key + "  " + asText(count));
    }
    return keys;
}

/// The variant's rows, as version 1 laid its patch over the base. Those that it adds have no id yet.
OldRows rowsOfVariant(const OldTable &table, const QJsonObject &patch)
{
    OldRows added;
    for (const QJsonValueRef cells : patch.value("added").toArray())
        added.append({noRow, cells.toObject()});
    const QStringList addedKeys = patchKeysOf(added, table.schema);
    const QStringList removedKeys = textsOf(patch.value("removed"));
    const QSet<QString> replaced(addedKeys.begin(), addedKeys.end());
    const QSet<QString> removed(removedKeys.begin(), removedKeys.end());
    QHash<QString, qsizetype> places;
    for (const QString &key : textsOf(patch.value("order")))
        places.insert(key, places.size());

    QList<std::pair<qsizetype, OldRow>> placed;
    const auto take = [&](const QString &key, const OldRow &row) {
        placed.append({places.value(key, placed.isEmpty() ? -1 : placed.last().first), row});
    };
    const QJsonObject changed = patch.value("changed").toObject();
    // An added row took the place of all the base's with its key. Now it continues the one that it stood for.
    QHash<QString, RowId> namesakes;
    for (qsizetype index = 0; const QString &key : patchKeysOf(table.rows, table.schema)) {
        OldRow row = table.rows.at(index++);
        if (replaced.contains(key.left(key.indexOf("  ")))) {
            namesakes.insert(key, row.id);
        } else if (!removed.contains(key)) {
            const QJsonObject cells = changed.value(key).toObject();
            for (auto cell = cells.begin(); cell != cells.end(); ++cell)
                row.cells.insert(cell.key(), cell.value());
            take(key, row);
        }
    }
    for (qsizetype index = 0; index < added.size(); ++index)
        take(addedKeys.at(index), {namesakes.value(addedKeys.at(index)), added.at(index).cells});
    std::ranges::stable_sort(placed, {}, &std::pair<qsizetype, OldRow>::first);
    OldRows rows;
    for (const auto &each : std::as_const(placed))
        rows.append(each.second);
    return rows;
}

/// A paragraph that a variant had replaced becomes one that it has reworded.
void continueParagraphs(const OldRows &base, OldRows &rows)
{
    const auto texts = [](const OldRows &paragraphs) {
        QStringList all;
        for (const OldRow &paragraph : paragraphs)
            all.append(paragraph.cells.value("text").toString());
        return all;
    };
    for (qsizetype row = 0; const int continued : matchParagraphs(texts(base), texts(rows)))
        rows[row++].id = base.value(continued).id;
}

QJsonObject changedCells(const QJsonObject &base, const QJsonObject &now)
{
    const auto cellOf = [](const QJsonObject &cells, const QString &key) {
        return cells.contains(key) ? cells.value(key) : QJsonValue();
    };
    QJsonObject cells;
    for (const QString &key : base.keys() + now.keys()) {
        if (key != rowIdKey && cellOf(base, key) != cellOf(now, key))
            cells.insert(key, cellOf(now, key));
    }
    return cells;
}

/// Writes the patch that makes these rows, and gives the added ones their ids.
void rewritePatch(QJsonObject &patch, const OldTable &table, OldRows &rows, int &lastRowId)
{
    QHash<RowId, qsizetype> unmatched;
    for (const OldRow &row : table.rows)
        unmatched.insert(row.id, unmatched.size());
    const QStringList goneColumns = textsOf(patch.value("removed_columns"));
    QJsonObject changed;
    QJsonArray added;
    QJsonObject between;
    QJsonArray order;
    QList<qsizetype> places;
    QList<RowId> waiting;
    for (OldRow &row : rows) {
        if (row.id == noRow) {
            row.id = waiting.emplaceBack(RowId(++lastRowId));
            row.cells.insert(rowIdKey, lastRowId);
            added.append(row.cells);
            continue;
        }
        for (const RowId id : std::exchange(waiting, {}))
            between.insert(table.reference(id),
                           QJsonArray{order.isEmpty() ? "#0" : order.last(), table.reference(row.id)});
        order.append(table.reference(row.id));
        QJsonObject cells =
            changedCells(table.rows.at(places.emplaceBack(unmatched.take(row.id))).cells, row.cells);
        for (const QString &column : goneColumns)
            cells.remove(column);
        putUnless(changed, table.reference(row.id), cells);
    }
    QJsonArray removed;
    for (const OldRow &row : table.rows) {
        if (unmatched.contains(row.id))
            removed.append(table.reference(row.id));
    }
    patch.insert("changed", changed);
    patch.insert("added", added);
    patch.insert("between", between);
    patch.insert("removed", removed);
    patch.insert("order", std::ranges::is_sorted(places) ? QJsonArray() : order);
}

bool isSound(const QJsonObject &patch)
{
    const auto isOf = [&](const QString &key, QJsonValue::Type type) {
        return !patch.contains(key) || patch.value(key).type() == type;
    };
    return isOf("changed", QJsonValue::Object) && isOf("added", QJsonValue::Array) &&
           isOf("removed", QJsonValue::Array) && isOf("order", QJsonValue::Array);
}

using OldTables = QMap<QString, OldTable>;

/// Gives each row of the base its id.
OldTables numberedTables(OldFile &file, const Ruleset &rules)
{
    OldTables tables;
    const auto number = [&](QJsonObject &parent, const QString &key, const TableSchema &schema) {
        OldTable &table = tables[schema.name] = {schema};
        changeEach(parent, key, [&](QJsonObject &row) {
            row.insert(rowIdKey, ++file.lastRowId);
            table.rows.append({RowId(file.lastRowId), row});
        });
    };
    for (const SharedStore &store : listStores(rules, {}))
        number(file.json, store->schema().name, store->schema());
    changeAt(file.json, {"briefing"}, [&](QJsonObject &briefing) {
        for (size_t index = 0; const SharedStore &store : paragraphStores())
            number(briefing, briefingTexts.at(index++).first, store->schema());
    });
    for (const SourcedTable &sourced : rules.tables()) {
        OldTable &table = tables[sourced.schema().name] = {sourced.schema(), file.builtIn(sourced.schema().name)};
        for (const SourcedRow &row : sourced.rows()) {
            OldRow &old = table.rows.emplaceBack(OldRow{sourced.table().rowIds.at(row.index())});
            for (const Column &column : table.schema.columns) {
                if (column.kind != ColumnKind::Source)
                    putUnless(old.cells, column.key, toJson(row.cell(column.key)));
            }
        }
    }
    return tables;
}

/// The rows with those ids. One that is named twice is two units with one id.
std::optional<QJsonArray> waivedUnits(const QStringList &ids, const OldTable &units)
{
    QJsonArray references;
    for (const QString &id : ids) {
        const auto found = std::ranges::find_if(units.rows, [&](const OldRow &row) {
            return row.cells.value("id") == id && !references.contains(units.reference(row.id));
        });
        if (found == units.rows.end())
            return std::nullopt;
        references.append(units.reference(found->id));
    }
    return references;
}

/// By its key cells and its count or, in the oldest form, by its number.
std::optional<QString> waivedRow(const QStringList &key, int number, const OldTable &table)
{
    QHash<QStringList, int> seen;
    for (int place = 1; const OldRow &row : table.rows) {
        QStringList own = keyCellsOf(row, table.schema);
        if (const int count = ++seen[own]; count > 1)
            own.append(asText(count));
        if (key.isEmpty() ? place++ == number : own == key)
            return table.reference(row.id);
    }
    return std::nullopt;
}

/// One for each scenario in which it means other rows. If its rows are gone it keeps its reason, and waives
/// nothing.
QList<QJsonObject> waiversFor(QJsonObject waiver, const QList<OldTables> &scenarios, int &lastRowId)
{
    const QStringList ids = textsOf(waiver.value("units"));
    const QStringList key = textsOf(waiver.value("row"));
    const QString cell = waiver.value("cell").toString();
    const bool isNumbered = key.isEmpty() && ids.isEmpty() && !waiver.contains("hexes") && cell.count('/') > 1;
    const int number = isNumbered ? cell.section('/', -1).toInt() : 0;
    if (number > 0)
        waiver.insert("cell", cell.section('/', 0, -2));
    const bool isOfRow = number > 0 || !key.isEmpty();
    QList<QJsonObject> waivers;
    for (const OldTables &tables : scenarios) {
        const std::optional<QJsonArray> units = waivedUnits(ids, tables.value(unitsTableName));
        const std::optional<QString> row = waivedRow(key, number, tables.value(cell.section('/', 0, 0)));
        if (!units || (isOfRow && !row))
            continue;
        putUnless(waiver, "units", *units);
        if (isOfRow)
            waiver.insert("row", *row);
        if (!waivers.contains(waiver))
            waivers.append(waiver);
    }
    if (!waivers.isEmpty())
        return waivers;
    const QString gone = rowReference(RowId(++lastRowId), {});
    waiver.insert(isOfRow ? "row" : "units", isOfRow ? QJsonValue(gone) : QJsonArray{gone});
    return {waiver};
}
} // namespace

void referToRowIds(OldFile &file, const Ruleset &rules)
{
    const OldTables base = numberedTables(file, rules);
    QList<OldTables> scenarios{base};
    changeEach(file.json, "differences", [&](QJsonObject &patches) {
        OldTables &shown = scenarios.emplaceBack(base);
        for (const OldTable &table : base) {
            changeObject(patches, table.schema.name, [&](QJsonObject &patch) {
                if (!isSound(patch))
                    return;
                OldRows &rows = shown[table.schema.name].rows = rowsOfVariant(table, patch);
                if (table.schema.is(TableTrait::OfParagraphs))
                    continueParagraphs(table.rows, rows);
                rewritePatch(patch, table, rows, file.lastRowId);
            });
        }
    });
    QJsonArray waivers;
    for (const QJsonValueRef old : file.json.value("waivers").toArray()) {
        for (const QJsonObject &waiver : waiversFor(old.toObject(), scenarios, file.lastRowId))
            waivers.append(waiver);
    }
    if (!waivers.isEmpty())
        file.json.insert("waivers", waivers);
}

} // namespace hexmuster::migration
