#include "query/rowpatch.h"

namespace hexmuster {

namespace {
QHash<RowId, int> placesOf(const QList<RowId> &ids)
{
    QHash<RowId, int> places;
    places.reserve(ids.size());
    for (int place = 0; place < ids.size(); ++place)
        places.insert(ids.at(place), place);
    return places;
}

/// Where a row is nothing but its name, a variant that has added one keeps its own when the base gains a namesake.
QSet<RowId> overshadowedRows(const RowStore &store, const Scenario &base, const TablePatch &patch)
{
    const TableSchema &schema = store.schema();
    const bool goesByName =
        schema.name == "zones" || (schema.is(TableTrait::NamedElsewhere) && !schema.is(TableTrait::OfCounters));
    if (!goesByName || patch.added.isEmpty())
        return {};
    QHash<QString, RowId> added;
    for (const AddedRow &row : patch.added)
        added.insert(schema.keyOf(laidOver({}, row.cells, schema)), row.id);
    QSet<RowId> ids;
    for (int row = 0; row < store.rowCount(base); ++row) {
        const RowId id = store.rowId(base, row);
        if (!isBuiltIn(id) && !patch.changed.contains(id) &&
            id > added.value(schema.keyOf(store.row(base, row)), highestRowId))
            ids.insert(id);
    }
    return ids;
}

Cells differingCells(const TableSchema &schema, const Row &base, const Row &now, const Cells &old, Kept kept)
{
    Cells cells;
    for (qsizetype index = 0; index < now.size(); ++index) {
        const Column &column = schema.columns.at(index);
        const bool stays =
            old.contains(column.key) && (kept == Kept::All || old.value(column.key) == now.at(index));
        if (column.kind != ColumnKind::Source && (stays || now.at(index) != base.value(index)))
            cells.insert(column.key, now.at(index));
    }
    return cells;
}

/// A row that has come to the base since stays behind the one that it follows there.
void putInOrder(QList<NewRow> &rows, const QList<RowId> &order)
{
    const QHash<RowId, int> places = placesOf(order);
    QList<QList<NewRow>> runs(order.size() + 1);
    for (int run = 0; const NewRow &row : std::as_const(rows)) {
        run = places.value(row.id, run - 1) + 1;
        runs[run].append(row);
    }
    rows.clear();
    for (const QList<NewRow> &run : std::as_const(runs))
        rows += run;
}

QList<NewRow> withAddedRows(const QList<NewRow> &rows, const QList<AddedRow> &added, const TableSchema &schema)
{
    QList<RowId> ids;
    for (const NewRow &row : rows)
        ids.append(row.id);
    const QHash<RowId, int> places = placesOf(ids);
    const int end = int(rows.size());
    QHash<int, QList<NewRow>> comingBefore;
    for (const AddedRow &row : added) {
        const int afterwards = row.after == noRow ? 0 : places.value(row.after, end - 1) + 1;
        const int place = row.before == noRow ? end : places.value(row.before, afterwards);
        comingBefore[place].append({laidOver({}, row.cells, schema), -1, row.id});
    }
    QList<NewRow> all;
    for (int place = 0; place < end; ++place)
        all << comingBefore.value(place) << rows.at(place);
    return all + comingBefore.value(end);
}
} // namespace

Row laidOver(Row row, const Cells &cells, const TableSchema &schema)
{
    row.resize(schema.columns.size());
    for (const auto &[key, cell] : cells.asKeyValueRange()) {
        const int index = schema.column(key);
        if (index < 0)
            continue;
        const Column &column = schema.columns.at(index);
        if (const Result<Cell> read =
                column.isNumeric() && !cell.number() ? parseCell(cell.text(), column, {}) : cell)
            row[index] = *read;
    }
    return row;
}

TablePatch patchBetween(const RowStore &store, const Scenario &base, const Scenario &now, const TablePatch &old,
                        Kept kept)
{
    const QList<RowId> baseIds = store.rowIds(base);
    QHash<RowId, int> unmatched = placesOf(baseIds);
    TablePatch patch;
    QList<int> places;
    qsizetype placed = 0; // Of the added rows, so many know which row follows them.
    for (int row = 0; row < store.rowCount(now); ++row) {
        const RowId id = store.rowId(now, row);
        if (!unmatched.contains(id)) {
            patch.added.append({id, differingCells(store.schema(), {}, store.row(now, row), {}, kept)});
            continue;
        }
        for (; placed < patch.added.size(); ++placed) {
            patch.added[placed].after = places.isEmpty() ? noRow : baseIds.at(places.last());
            patch.added[placed].before = id;
        }
        const int original = places.emplaceBack(unmatched.take(id));
        if (!old.changed.contains(id) && store.isUntouched(base, original, now, row))
            continue;
        const Cells cells = differingCells(store.schema(), store.row(base, original), store.row(now, row),
                                           old.changed.value(id), kept);
        if (!cells.isEmpty())
            patch.changed.insert(id, cells);
    }
    const QSet<RowId> overshadowed = overshadowedRows(store, base, old);
    for (const RowId id : baseIds) {
        if (unmatched.contains(id) && !overshadowed.contains(id))
            patch.removed.append(id);
    }
    if (!std::ranges::is_sorted(places)) {
        for (const int place : std::as_const(places))
            patch.order.append(baseIds.at(place));
    }
    return patch;
}

void applyPatch(const RowStore &store, Scenario &scenario, const TablePatch &patch)
{
    const QList<RowId> ids = store.rowIds(scenario);
    const QSet<RowId> leftOut =
        overshadowedRows(store, scenario, patch) + QSet(patch.removed.begin(), patch.removed.end());
    QList<NewRow> rows;
    for (int row = 0; row < ids.size(); ++row) {
        const RowId id = ids.at(row);
        if (leftOut.contains(id))
            continue;
        rows.append({{}, row, id});
        if (const auto cells = patch.changed.find(id); cells != patch.changed.end())
            rows.last().cells = laidOver(store.row(scenario, row), *cells, store.schema());
    }
    if (!patch.order.isEmpty())
        putInOrder(rows, patch.order);
    QList<AddedRow> added = patch.added;
    // A paragraph that the variant has reworded is all its own, and so outlives the base's.
    for (const auto &[id, cells] : patch.changed.asKeyValueRange()) {
        if (store.schema().is(TableTrait::OfParagraphs) && !ids.contains(id))
            added.append({id, cells});
    }
    if (!added.isEmpty())
        rows = withAddedRows(rows, added, store.schema());
    applyStep(scenario, store.splice(scenario, {0, ids.size()}, rows));
}

} // namespace hexmuster
