#include "commands/tableedits.h"

#include "commands/references.h"
#include "commands/ruleedits.h"
#include "commands/variantedits.h"

namespace hexmuster {
namespace {
/// Fills in the records if the step is of their kind, and puts what else they need before it.
template <class Record>
void completeIf(const Board &board, const Step &step, NewFacing facing, Edit &edit)
{
    const auto *found = std::get_if<Splice<Record>>(&step.kind());
    if (!found)
        return;
    Splice<Record> splice = *found;
    const RowSpan replaced{splice.at, splice.removed};
    edit.clear();
    if constexpr (std::is_same_v<Record, Feature>) {
        const TerrainKind kind = splice.list == &Scenario::paths ? TerrainKind::Path : TerrainKind::Hexside;
        for (Feature &feature : splice.inserted)
            feature.terrain = terrainSpelling(board.rules(), feature.terrain, kind);
    } else if constexpr (std::is_same_v<Record, Unit>) {
        edit = complete(board, splice.inserted, replaced, facing);
    } else {
        edit = complete(board, splice.inserted, replaced);
    }
    edit.append(splice);
}

template <class... Records>
Edit completed(const Board &board, const Step &step, NewFacing facing)
{
    Edit edit{step};
    (completeIf<Records>(board, step, facing, edit), ...);
    return edit;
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
    const Board &board = table.board();
    const Edit edit = completed<Unit, Side, Formation, Feature, Objective, ZoneHex, MixEntry, VictoryRow, Variant>(
        board, table.store()->splice(board.scenario(), replaced, rows), facing);
    return withRenames(board, edit, table.schema().name, renamesIn(table, replaced, rows));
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
    if (table.store())
        table.store()->renameCells(after, old, name);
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
