#include "query/variants.h"

#include "query/rowpatch.h"

namespace hexmuster {
namespace {
/// Each part that a variant has for itself, but the rules.
QList<SharedStore> ownStores(const Ruleset &rules, const UserColumns &own)
{
    QList<SharedStore> lists = listStores(rules, own);
    lists.removeIf([](const SharedStore &store) { return store->schema().is(TableTrait::Shared); });
    return QList{headingsStore(), scaleStore(own)} + lists + paragraphStores();
}

Table withColumnsOf(const TablePatch &patch, Table table, const TableSchema &builtIn)
{
    QStringList keys = table.schema.columnKeys();
    keys.removeIf([&](const QString &key) {
        return patch.removedColumns.contains(key) && !table.schema.keyColumns.contains(key);
    });
    keys += patch.addedColumns;
    keys.removeDuplicates();
    table.setColumns(keys, builtIn);
    return table;
}

const TablePatch *shownPatch(const Scenario &scenario, const QString &table)
{
    const Variant *variant = findVariant(scenario, scenario.shownVariant);
    return variant && variant->patches.contains(table) ? &*variant->patches.find(table) : nullptr;
}

QString changesOf(const TableSchema &schema, const Row &base, const Cells &cells, const Numbering &numbering)
{
    const auto shown = [&](const Cell &cell) {
        return cell.isEmpty() ? Tr::tr("none") : plainText(cell, numbering);
    };
    QStringList changes;
    for (qsizetype index = 0; index < base.size(); ++index) {
        const Column &column = schema.columns.at(index);
        if (const Cell own = cells.value(column.key, base.at(index)); own != base.at(index))
            changes.append(fill("%1 %2 → %3", column.title, shown(base.at(index)), shown(own)));
    }
    return changes.join("; ");
}

QList<VariantDifference> describePatch(const TablePatch &patch, const RowStore &store, const Scenario &base)
{
    using Kind = VariantDifference::Kind;
    const TableSchema &schema = store.schema();
    const Numbering &numbering = base.map.numbering;
    QList<VariantDifference> all;
    const auto note = [&](Kind kind, RowId row, const QString &text) {
        all.append({schema.name, kind, row, schema.title, text.simplified()});
    };
    const QSet<RowId> removed(patch.removed.begin(), patch.removed.end());
    for (int row = 0; row < store.rowCount(base); ++row) {
        const RowId id = store.rowId(base, row);
        if (removed.contains(id))
            note(Kind::Removed, id, fill(Tr::tr("Removed %1"), store.nameOf(base, row)));
        if (!patch.changed.contains(id))
            continue;
        const QString changes = changesOf(schema, store.row(base, row), patch.changed.value(id), numbering);
        const bool isNamed = !schema.is(TableTrait::OneRow) && !schema.is(TableTrait::OfParagraphs);
        if (!changes.isEmpty())
            note(Kind::Changed, id, isNamed ? store.nameOf(base, row) + ": " + changes : changes);
    }
    for (const AddedRow &row : patch.added)
        note(Kind::Added, row.id,
             fill(Tr::tr("Added %1"), nameOfRow(schema, laidOver({}, row.cells, schema), numbering)));
    if (!patch.order.isEmpty())
        note(Kind::Order, noRow, Tr::tr("The rows are in another order"));
    if (!patch.addedColumns.isEmpty() || !patch.removedColumns.isEmpty())
        note(Kind::Columns, noRow,
             fill(Tr::tr("Columns: %1"), shortList(patch.addedColumns + patch.removedColumns)));
    return all;
}
} // namespace

const Variant *findVariant(const Scenario &scenario, const QString &name)
{
    const auto found = std::ranges::find(scenario.variants, folded(name),
                                         [](const Variant &variant) { return folded(variant.name); });
    return found == scenario.variants.end() ? nullptr : &*found;
}

Scenario scenarioOf(const Board &base, const Variant &variant)
{
    Scenario scenario = base.scenario();
    scenario.shownVariant = variant.name;
    for (qsizetype i = 0; i < scenario.rules.size(); ++i) {
        const auto patch = variant.patches.find(scenario.rules.at(i).schema.name);
        if (patch == variant.patches.end())
            continue;
        scenario.rules[i] = withColumnsOf(*patch, scenario.rules.at(i), base.game().builtInTables().at(i).schema);
        applyPatch(*rulesStore(scenario.rules, i), scenario, *patch);
    }
    const std::shared_ptr<const Ruleset> own =
        scenario.rules == base.scenario().rules ? nullptr : base.game().bind(scenario.rules);
    for (const SharedStore &store : ownStores(own ? *own : base.rules(), scenario.userColumns)) {
        if (const auto patch = variant.patches.find(store->schema().name); patch != variant.patches.end())
            applyPatch(*store, scenario, *patch);
    }
    return scenario;
}

Result<Board> boardOf(const Board &base, const QString &name)
{
    if (name.isEmpty())
        return base;
    if (const Variant *variant = findVariant(base.scenario(), name))
        return boardOf(base, *variant);
    QStringList names;
    for (const Variant &variant : base.scenario().variants)
        names.append(variant.name);
    return Error{names.isEmpty() ? fill(Tr::tr("There is no variant %1; the scenario has none."), inQuotes(name))
                                 : fill(Tr::tr("There is no variant %1. The variants are: %2."), inQuotes(name),
                                        names.join(", "))};
}

Variant withDifferences(Variant variant, const Board &base, const Board &shown, Kept kept)
{
    const QMap<QString, TablePatch> old = std::exchange(variant.patches, {});
    for (const SharedStore &store : variedStores(shown)) {
        const TableSchema &schema = store->schema();
        TablePatch patch = patchBetween(*store, base.scenario(), shown.scenario(), old.value(schema.name), kept);
        if (const SourcedTable *before = base.rules().findTable(schema.name)) {
            patch.addedColumns = schema.columnKeys();
            patch.removedColumns = before->schema().columnKeys();
            patch.addedColumns.removeIf([&](const QString &key) { return before->schema().column(key) >= 0; });
            patch.removedColumns.removeIf([&](const QString &key) { return schema.column(key) >= 0; });
        }
        if (patch != TablePatch())
            variant.patches.insert(schema.name, patch);
    }
    return variant;
}

QList<SharedStore> variedStores(const Board &board)
{
    QList<SharedStore> stores = ownStores(board.rules(), board.scenario().userColumns);
    for (qsizetype index = 0; index < board.scenario().rules.size(); ++index)
        stores.append(rulesStore(board.scenario().rules, index));
    return stores;
}

VariantMarks::VariantMarks(const TableRows &table)
{
    const TablePatch *patch = shownPatch(table.board().scenario(), table.schema().name);
    if (!patch)
        return;
    QSet<RowId> added;
    for (const AddedRow &row : patch->added)
        added.insert(row.id);
    for (int row = 0; row < table.rowCount(); ++row) {
        if (const RowId id = table.rowId(row); added.contains(id))
            mAdded.insert(row);
        else if (patch->changed.contains(id))
            mChanged.insert(row, patch->changed.value(id));
    }
}

bool briefingDiffers(const Scenario &scenario, const QString &key)
{
    const auto changes = [&](const QString &table) {
        const TablePatch *patch = shownPatch(scenario, table);
        return patch && patch->changed.value(builtInRowId({})).contains(key);
    };
    return changes("briefing") || changes("scale") || shownPatch(scenario, "briefing/" + key);
}

QList<VariantDifference> differencesOf(const Board &base, const Variant &variant)
{
    const Board shown = boardOf(base, variant);
    const Variant live = withDifferences(variant, base, shown, Kept::All);
    QList<VariantDifference> all;
    for (const SharedStore &store : variedStores(shown)) {
        if (const auto patch = live.patches.find(store->schema().name); patch != live.patches.end())
            all += describePatch(*patch, *store, base.scenario());
    }
    return all;
}

} // namespace hexmuster
