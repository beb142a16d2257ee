#include "changes/tableedits.h"

#include "changes/references.h"
#include "changes/ruleedits.h"
#include "changes/variantedits.h"

namespace hexmuster {
namespace {
void renameCell(Cells &cells, const QString &from, const QString &to)
{
    if (const Cell cell = cells.take(from); !cell.isEmpty() && !to.isEmpty())
        cells.insert(to, cell);
}

template <class Record>
Edit spliceList(const TableRows &table, QList<Record> Scenario::*list, const RecordTable<Record> &fields,
                RowSpan replaced, const QList<NewRow> &rows, NewFacing facing)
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
    } else if constexpr (std::is_same_v<Record, Unit>) {
        edit = complete(board, inserted, replaced, facing);
    } else if constexpr (requires { complete(board, inserted, replaced); }) {
        edit = complete(board, inserted, replaced);
    }
    edit.append(Splice<Record>{list, replaced.at, replaced.count, inserted});
    return withRenames(board, edit, table.schema().name, renamesIn(table, replaced, rows));
}

Edit changeScale(const Board &board, const Row &row)
{
    Briefing briefing = board.scenario().briefing;
    scaleTable().with(board.scenario().userColumns).assign(briefing, row);
    briefing.firstPlayer = sideSpelling(board, briefing.firstPlayer);
    return {setValue(&Scenario::briefing, briefing)};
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

Edit spliceRows(const TableRows &table, RowSpan replaced, const QList<NewRow> &rows, NewFacing facing)
{
    if (table.schema().is(TableTrait::OneRow))
        return rows.isEmpty() ? Edit() : changeScale(table.board(), rows.first().cells);
    if (table.ruleTable())
        return spliceRules(table, replaced, rows);
    if (table.schema().is(TableTrait::OfGround))
        return spliceGround(table, replaced, rows);
    Edit edit;
    forEachList(table.board().rules(), [&](auto list, const auto &fields) {
        if (fields.schema.name == table.schema().name)
            edit =
                spliceList(table, list, fields.with(table.board().scenario().userColumns), replaced, rows, facing);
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

namespace {
Edit renameColumnIn(const TableRows &table, int column, const QString &name)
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
    if (schema.is(TableTrait::OneRow))
        renameCell(after.briefing.cells, old, name);
    for (const Hex hex : schema.is(TableTrait::OfGround) ? board.map().details().keys() : QList<Hex>()) {
        Ground ground = after.map.ground(hex);
        renameCell(ground.cells, old, name);
        after.map.setGround(hex, ground);
    }
    return editBetween(board.scenario(), after);
}

} // namespace

Edit renameOwnColumn(const TableRows &table, int column, const QString &name)
{
    const TableSchema &schema = table.schema();
    const auto inEach = [&](const Board &board) {
        const TableRows same = *tableRows(board, schema.name);
        const int index = same.schema().column(schema.columns.at(column).key);
        return index < 0 || !same.isOwnColumn(index) ? Edit() : renameColumnIn(same, index, name);
    };
    return renameColumnIn(table, column, name) +
           (schema.is(TableTrait::Shared) ? Edit() : followInVariants(table.board(), inEach));
}
} // namespace hexmuster
