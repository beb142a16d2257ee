#include "changes/tableedits.h"

#include "changes/references.h"
#include "changes/ruleedits.h"

namespace hexmuster {
namespace {
void renameCell(Cells &cells, const QString &from, const QString &to)
{
    if (const Cell cell = cells.take(from); !cell.isEmpty() && !to.isEmpty())
        cells.insert(to, cell);
}

template <class Record>
Edit spliceList(const TableRows &table, QList<Record> Scenario::*list, const RecordTable<Record> &fields,
                RowSpan replaced, const QList<NewRow> &rows)
{
    const Board &board = table.board();
    QList<Record> inserted;
    for (const NewRow &row : rows)
        fields.assign(
            inserted.emplaceBack(row.continues < 0 ? Record() : (board.scenario().*list).at(row.continues)),
            row.cells);
    Edit edit;
    if constexpr (std::is_same_v<Record, Feature>) {
        for (Feature &feature : inserted)
            feature.terrain = terrainSpelling(board.rules(), feature.terrain,
                                              list == &Scenario::paths ? TerrainKind::Path : TerrainKind::Hexside);
    } else {
        edit = complete(board, inserted, replaced);
    }
    edit.append(Splice<Record>{list, replaced.at, replaced.count, inserted});
    if (const Renames renames = renamesIn(table, replaced, rows); !renames.isEmpty()) {
        Scenario after = board.scenario();
        followRenames(after, table.schema().name, renames);
        edit += editBetween(board.scenario(), after);
    }
    return edit;
}

Edit spliceGround(const TableRows &table, RowSpan replaced, const QList<NewRow> &rows)
{
    const RecordTable<HexRecord> fields = hexesTable().with(table.board().scenario().userColumns);
    PatchHexes patch;
    for (int row = int(replaced.at); replaced.contains(row); ++row)
        patch.hexes.append({*table.cell(row, 0).hex(), {}});
    for (const NewRow &row : rows) {
        HexRecord record;
        fields.assign(record, row.cells);
        record.terrain = terrainSpelling(table.board().rules(), record.terrain, TerrainKind::Hex);
        patch.hexes.append({record.hex, static_cast<const Ground &>(record)});
    }
    return {patch};
}

Table &rulesTableIn(RuleTables &tables, const TableRows &table)
{
    return tables[table.ruleTable() - table.board().rules().tables().constData()];
}
} // namespace

Edit spliceRows(const TableRows &table, RowSpan replaced, const QList<NewRow> &rows)
{
    if (table.ruleTable())
        return spliceRules(table, replaced, rows);
    if (table.schema().is(TableTrait::OfGround))
        return spliceGround(table, replaced, rows);
    Edit edit;
    forEachList(table.board().rules(), [&](auto list, const auto &fields) {
        if (fields.schema.name == table.schema().name)
            edit = spliceList(table, list, fields.with(table.board().scenario().userColumns), replaced, rows);
    });
    return edit;
}

Edit setCell(const TableRows &table, int row, int column, const Cell &cell)
{
    Row cells = table.row(row);
    cells[column] = cell;
    return spliceRows(table, {row, 1}, {{cells, row}});
}

Edit addColumns(const TableRows &table, const QStringList &names)
{
    Scenario after = table.board().scenario();
    if (table.ruleTable())
        rulesTableIn(after.rules, table)
            .setColumns(table.schema().columnKeys() + names, table.ruleTable()->builtIn().schema);
    else
        after.userColumns[table.schema().name] += names;
    return editBetween(table.board().scenario(), after);
}

Edit renameOwnColumn(const TableRows &table, int column, const QString &name)
{
    const Board &board = table.board();
    const TableSchema &schema = table.schema();
    Scenario after = board.scenario();
    if (table.ruleTable()) {
        rulesTableIn(after.rules, table).renameColumn(column, name, table.ruleTable()->builtIn().schema);
        return replaceRules(board, after.rules);
    }
    const QString &old = schema.columns.at(column).key;
    QStringList &names = after.userColumns[schema.name];
    names[names.indexOf(old)] = name;
    names.removeAll({});
    if (schema.is(TableTrait::OfCounters) && !name.isEmpty())
        renameUnitColumn(after, board.game(), old, name);
    forEachList(board.rules(), [&](auto list, const auto &fields) {
        for (qsizetype row = 0; fields.schema.name == schema.name && row < (after.*list).size(); ++row)
            renameCell((after.*list)[row].cells, old, name);
    });
    for (const Hex hex : schema.is(TableTrait::OfGround) ? board.map().details().keys() : QList<Hex>()) {
        Ground ground = after.map.ground(hex);
        renameCell(ground.cells, old, name);
        after.map.setGround(hex, ground);
    }
    return editBetween(board.scenario(), after);
}
} // namespace hexmuster
