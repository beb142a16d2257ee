#include "query/variants.h"

#include "query/rowpatch.h"

namespace hexmuster {
namespace {
RecordTable<Row> fieldsOf(const TableSchema &schema)
{
    RecordTable<Row> table{schema};
    for (qsizetype i = 0; i < schema.columns.size(); ++i)
        table.fields.append({schema.columns.at(i), [i](const Row &row) { return row.value(i); },
                             [i, size = schema.columns.size()](Row &row, const Cell &cell) {
                                 row.resize(size);
                                 row[i] = cell;
                             }});
    return table;
}

RecordTable<Briefing> headingsTable()
{
    RecordTable<Briefing> table{{.name = "briefing", .title = Tr::tr("Scenario"), .fixedRows = true}};
    for (const auto &[key, title, member] : {std::tuple("title", Tr::tr("Title"), &Briefing::title),
                                             {"date", Tr::tr("Date"), &Briefing::date},
                                             {"author", Tr::tr("Author"), &Briefing::author},
                                             {"revision", Tr::tr("Revision"), &Briefing::revision}})
        table.add({{key, title},
                   [text = member](const Briefing &briefing) { return briefing.*text; },
                   [text = member](Briefing &briefing, const Cell &cell) { briefing.*text = cell.text(); }});
    return table;
}

RecordTable<QString> paragraphsTable(const QString &key, const QString &title)
{
    RecordTable<QString> table{{"briefing/" + key, title, {}, {}, {"text"}}};
    table.add({{"text", Tr::tr("Text")},
               [](const QString &text) { return text; },
               [](QString &text, const Cell &cell) { text = cell.text(); }});
    return table;
}

/// Calls `visit` for each part that a variant has for itself, but the rules: with its table, a function that reads
/// its records from a scenario, and one that writes them.
template <class Visit>
void forEachVaried(const Ruleset &rules, const UserColumns &own, Visit visit)
{
    for (const RecordTable<Briefing> &table : {headingsTable(), scaleTable().with(own)})
        visit(
            table, [](const Scenario &scenario) { return QList{scenario.briefing}; },
            [](Scenario &scenario, const QList<Briefing> &rows) {
                scenario.briefing = rows.value(0, scenario.briefing);
            });
    forEachList(rules, [&](auto list, const auto &table) {
        if constexpr (!std::is_same_v<decltype(list), QList<Variant> Scenario::*>) {
            if (!table.schema.is(TableTrait::Shared))
                visit(
                    table.with(own), [list](const Scenario &scenario) { return scenario.*list; },
                    [list](Scenario &scenario, const auto &records) { scenario.*list = records; });
        }
    });
    for (const auto &[key, title, member] : {std::tuple("history", Tr::tr("History"), &Briefing::history),
                                             {"special_rules", Tr::tr("Special rules"), &Briefing::specialRules},
                                             {"victory", Tr::tr("Victory conditions"), &Briefing::victory}})
        visit(
            paragraphsTable(key, title),
            [text = member](const Scenario &scenario) {
                return (scenario.briefing.*text).isEmpty() ? QStringList() : (scenario.briefing.*text).split('\n');
            },
            [text = member](Scenario &scenario, const QStringList &paragraphs) {
                scenario.briefing.*text = paragraphs.join('\n');
            });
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

template <class Record>
QList<VariantDifference> describePatch(const TablePatch &patch, const QList<Record> &base,
                                       const RecordTable<Record> &table, const Numbering &numbering)
{
    using Kind = VariantDifference::Kind;
    const TableSchema &schema = table.schema;
    QList<VariantDifference> all;
    const auto note = [&](Kind kind, const QString &row, const QString &text, int added = -1) {
        all.append({schema.name, kind, row, added, schema.title, text.simplified()});
    };
    const auto shown = [&](const Cell &cell) {
        return cell.isEmpty() ? Tr::tr("none") : plainText(cell, numbering);
    };
    const auto nameOfRow = [&](const Record &record) {
        QStringList parts;
        for (const QString &key :
             schema.keyColumns + QStringList(schema.is(TableTrait::OfCounters) ? 1 : 0, "name"))
            parts.append(plainText(table.fields.at(schema.column(key)).get(record), numbering));
        parts.removeAll({});
        return parts.join(", ");
    };
    const QStringList keys = patchKeys(base, table);
    const QSet<QString> removed(patch.removed.begin(), patch.removed.end());
    for (qsizetype row = 0; row < base.size(); ++row) {
        QStringList changes;
        const Cells cells = patch.changed.value(keys.at(row));
        for (qsizetype i = 0; !cells.isEmpty() && i < table.fields.size(); ++i) {
            if (const Field<Record> &field = table.fields.at(i); cells.contains(field.column.key))
                changes.append(fill("%1 %2 → %3", field.column.title, shown(field.get(base.at(row))),
                                    shown(cells.value(field.column.key))));
        }
        if (removed.contains(keys.at(row)))
            note(Kind::Removed, keys.at(row), fill(Tr::tr("Removed %1"), nameOfRow(base.at(row))));
        else if (!changes.isEmpty())
            note(Kind::Changed, keys.at(row),
                 (schema.keyColumns.isEmpty() ? QString() : nameOfRow(base.at(row)) + ": ") + changes.join("; "));
    }
    for (int i = 0; i < patch.added.size(); ++i) {
        Record record;
        layOver(record, patch.added.at(i), table);
        note(Kind::Added, {}, fill(Tr::tr("Added %1"), nameOfRow(record)), i);
    }
    if (!patch.order.isEmpty() && patch.added.isEmpty())
        note(Kind::Order, {}, Tr::tr("The rows are in another order"));
    if (!patch.addedColumns.isEmpty() || !patch.removedColumns.isEmpty())
        note(Kind::Columns, {}, fill(Tr::tr("Columns: %1"), shortList(patch.addedColumns + patch.removedColumns)));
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
        Table table = withColumnsOf(*patch, scenario.rules.at(i), base.game().builtInTables().at(i).schema);
        table.rows = patched(table.rows, *patch, fieldsOf(table.schema),
                             QList<Row>(patch->added.size(), Row(table.schema.columns.size())));
        scenario.rules[i] = table;
    }
    const std::shared_ptr<const Ruleset> own =
        scenario.rules == base.scenario().rules ? nullptr : base.game().bind(scenario.rules);
    forEachVaried(own ? *own : base.rules(), scenario.userColumns,
                  [&]<class Record>(const RecordTable<Record> &table, const auto &read, const auto &write) {
                      const auto patch = variant.patches.find(table.schema.name);
                      if (patch == variant.patches.end())
                          return;
                      QList<Record> blanks;
                      for (qsizetype i = 0; i < patch->added.size(); ++i) {
                          blanks.emplaceBack();
                          if constexpr (std::is_same_v<Record, Unit>) {
                              if (i < variant.addedUnits.size() && !base.unit(variant.addedUnits.at(i)))
                                  blanks.last().key = variant.addedUnits.at(i);
                          }
                      }
                      write(scenario, patched<Record>(read(scenario), *patch, table, blanks));
                  });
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

Variant withDifferences(Variant variant, const Board &base, const Board &shown)
{
    variant.patches.clear();
    variant.addedUnits.clear();
    const auto keep = [&](const QString &table, const TablePatch &patch) {
        if (patch != TablePatch())
            variant.patches.insert(table, patch);
    };
    for (qsizetype i = 0; i < base.scenario().rules.size(); ++i) {
        Table before = base.scenario().rules.at(i);
        const Table &now = shown.scenario().rules.at(i);
        if (before == now)
            continue;
        QStringList addedColumns = now.schema.columnKeys();
        QStringList removedColumns = before.schema.columnKeys();
        addedColumns.removeIf([&](const QString &key) { return before.schema.column(key) >= 0; });
        removedColumns.removeIf([&](const QString &key) { return now.schema.column(key) >= 0; });
        before.setColumns(now.schema.columnKeys(), base.game().builtInTables().at(i).schema);
        QList<Row> added;
        TablePatch patch = patchBetween(before.rows, now.rows, fieldsOf(now.schema), added);
        patch.addedColumns = addedColumns;
        patch.removedColumns = removedColumns;
        keep(now.schema.name, patch);
    }
    forEachVaried(shown.rules(), shown.scenario().userColumns,
                  [&]<class Record>(const RecordTable<Record> &table, const auto &read, const auto &) {
                      QList<Record> added;
                      keep(table.schema.name,
                           patchBetween<Record>(read(base.scenario()), read(shown.scenario()), table, added));
                      if constexpr (std::is_same_v<Record, Unit>) {
                          for (const Unit &unit : std::as_const(added))
                              variant.addedUnits.append(unit.key);
                      }
                  });
    return variant;
}

QList<TableSchema> variedTables(const Board &board)
{
    QList<TableSchema> schemas;
    forEachVaried(board.rules(), board.scenario().userColumns,
                  [&](const auto &table, const auto &, const auto &) { schemas.append(table.schema); });
    for (const Table &table : board.scenario().rules)
        schemas.append(table.schema);
    return schemas;
}

QStringList patchKeys(const TableRows &table)
{
    RecordTable<int> byNumber{table.schema()};
    for (int column = 0; column < table.columnCount(); ++column)
        byNumber.fields.append({.get = [&table, column](int row) { return table.cell(row, column); }});
    QList<int> rows(table.rowCount());
    std::iota(rows.begin(), rows.end(), 0);
    return patchKeys(rows, byNumber);
}

VariantMarks::VariantMarks(const TableRows &table)
{
    const TablePatch *patch = shownPatch(table.board().scenario(), table.schema().name);
    if (!patch)
        return;
    const RecordTable<Row> fields = fieldsOf(table.schema());
    QList<Row> added(patch->added.size());
    for (qsizetype i = 0; i < added.size(); ++i)
        layOver(added[i], patch->added.at(i), fields);
    const QStringList addedList = patchKeys(added, fields);
    const QSet<QString> addedKeys(addedList.begin(), addedList.end());
    for (int row = 0; const QString &key : patchKeys(table)) {
        if (addedKeys.contains(key))
            mAdded.insert(row);
        else if (patch->changed.contains(key))
            mChanged.insert(row, patch->changed.value(key));
        ++row;
    }
}

bool briefingDiffers(const Scenario &scenario, const QString &key)
{
    const auto changes = [&](const QString &table) {
        const TablePatch *patch = shownPatch(scenario, table);
        return patch && patch->changed.value({}).contains(key);
    };
    return changes("briefing") || changes("scale") || shownPatch(scenario, "briefing/" + key);
}

QList<VariantDifference> differencesOf(const Board &base, const Variant &variant)
{
    const Board shown = boardOf(base, variant);
    const Numbering &numbering = base.map().numbering;
    QList<VariantDifference> all;
    forEachVaried(shown.rules(), shown.scenario().userColumns,
                  [&]<class Record>(const RecordTable<Record> &table, const auto &read, const auto &) {
                      if (variant.patches.contains(table.schema.name))
                          all += describePatch<Record>(variant.patches.value(table.schema.name),
                                                       read(base.scenario()), table, numbering);
                  });
    for (qsizetype i = 0; i < base.scenario().rules.size(); ++i) {
        const TablePatch patch = variant.patches.value(base.scenario().rules.at(i).schema.name);
        if (patch == TablePatch())
            continue;
        const Table table =
            withColumnsOf(patch, base.scenario().rules.at(i), base.game().builtInTables().at(i).schema);
        all += describePatch(patch, table.rows, fieldsOf(table.schema), numbering);
    }
    return all;
}
} // namespace hexmuster
