#include "operations/tableview.h"

#include "operations/references.h"
#include "operations/ruleedits.h"

namespace hexmuster {
namespace {
Edit addUserColumns(const Board &board, const QString &table, const QStringList &names)
{
    UserColumns columns = board.scenario().userColumns;
    columns[table] += names;
    return {setValue(&Scenario::userColumns, columns)};
}

void renameCell(Cells &cells, const QString &from, const QString &to)
{
    if (const Cell cell = cells.take(from); !cell.isEmpty() && !to.isEmpty())
        cells.insert(to, cell);
}

Scenario withOwnColumnRenamed(Scenario scenario, const QString &table, const QString &from, const QString &to)
{
    QStringList &names = scenario.userColumns[table];
    names[names.indexOf(from)] = to;
    names.removeAll({});
    return scenario;
}

/// A table whose rows are one of the scenario's lists.
template <class Record>
class ListView : public TableView {
public:
    ListView(const Board &board, QList<Record> Scenario::*list, const RecordTable<Record> &table)
        : mBoard(board), mList(list), mTable(table.with(board.scenario().userColumns))
    {
    }

    const TableSchema &schema() const override { return mTable.schema; }
    int rowCount() const override { return int(records().size()); }
    Cell cell(int row, int column) const override { return mTable.fields.at(column).get(records().at(row)); }
    Edit addColumns(const QStringList &names) const override
    {
        return addUserColumns(mBoard, schema().name, names);
    }

    Edit renameColumn(int column, const QString &name) const override
    {
        const QString &old = schema().columns.at(column).key;
        Scenario after = withOwnColumnRenamed(mBoard.scenario(), schema().name, old, name);
        if (std::is_same_v<Record, Unit> && !name.isEmpty())
            renameUnitColumn(after, mBoard.game(), old, name);
        for (Record &record : after.*mList)
            renameCell(record.cells, old, name);
        return editBetween(mBoard.scenario(), after);
    }

    Edit splice(RowSpan replaced, const QList<NewRow> &rows) const override
    {
        QList<Record> inserted;
        inserted.reserve(rows.size());
        for (const NewRow &row : rows) {
            inserted.append(row.continues < 0 ? Record() : records().at(row.continues));
            mTable.assign(inserted.last(), row.cells);
        }
        Edit edit = completeRecords(inserted, replaced);
        edit.append(Splice<Record>{mList, replaced.at, replaced.count, inserted});
        if (const Renames renames = renamesIn(*this, replaced, rows); !renames.isEmpty()) {
            Scenario after = mBoard.scenario();
            followRenames(after, schema().name, renames);
            edit += editBetween(mBoard.scenario(), after);
        }
        return edit;
    }

protected:
    const Board &board() const { return mBoard; }
    const QList<Record> &records() const { return mBoard.scenario().*mList; }

private:
    Edit completeRecords(QList<Record> &inserted, RowSpan replaced) const
    {
        if constexpr (std::is_same_v<Record, Feature>) {
            const TerrainKind kind = mList == &Scenario::paths ? TerrainKind::Path : TerrainKind::Hexside;
            for (Feature &feature : inserted)
                feature.terrain = terrainSpelling(mBoard.rules(), feature.terrain, kind);
            return {};
        } else {
            return complete(mBoard, inserted, replaced);
        }
    }

    const Board &mBoard;
    QList<Record> Scenario::*mList;
    RecordTable<Record> mTable;
};

class UnitsView : public ListView<Unit> {
public:
    explicit UnitsView(const Board &board) : ListView(board, &Scenario::units, board.rules().unitsTable()) {}

    Cell defaultCell(int row, int column) const override
    {
        const QString &key = schema().columns.at(column).key;
        const Unit &unit = records().at(row);
        return key == "status" ? board().rules().status(unit).id : board().rules().value(unit, key);
    }
};

class HexesView : public TableView {
public:
    explicit HexesView(const Board &board)
        : mBoard(board), mTable(hexesTable().with(board.scenario().userColumns)),
          mHexes(board.map().describedHexes())
    {
    }

    const TableSchema &schema() const override { return mTable.schema; }
    int rowCount() const override { return int(mHexes.size()); }
    Edit addColumns(const QStringList &names) const override
    {
        return addUserColumns(mBoard, schema().name, names);
    }

    Cell cell(int row, int column) const override
    {
        return mTable.fields.at(column).get({mBoard.map().ground(mHexes.at(row)), mHexes.at(row)});
    }

    Edit renameColumn(int column, const QString &name) const override
    {
        const QString &old = schema().columns.at(column).key;
        Scenario after = withOwnColumnRenamed(mBoard.scenario(), schema().name, old, name);
        for (const Hex hex : mBoard.map().details().keys()) {
            Ground ground = after.map.ground(hex);
            renameCell(ground.cells, old, name);
            after.map.setGround(hex, ground);
        }
        return editBetween(mBoard.scenario(), after);
    }

    Edit splice(RowSpan replaced, const QList<NewRow> &rows) const override
    {
        PatchHexes patch;
        for (const Hex hex : mHexes.mid(replaced.at, replaced.count))
            patch.hexes.append({hex, {}});
        for (const NewRow &row : rows) {
            HexRecord record;
            mTable.assign(record, row.cells);
            record.terrain = terrainSpelling(mBoard.rules(), record.terrain, TerrainKind::Hex);
            patch.hexes.append({record.hex, static_cast<const Ground &>(record)});
        }
        return {patch};
    }

private:
    const Board &mBoard;
    RecordTable<HexRecord> mTable;
    QList<Hex> mHexes;
};

class RulesView : public TableView {
public:
    RulesView(const Board &board, qsizetype index) : mBoard(board), mIndex(index) {}

    const RuleTable *ruleTable() const override { return &mBoard.rules().tables().at(mIndex); }
    const TableSchema &schema() const override { return ruleTable()->schema(); }
    int rowCount() const override { return ruleTable()->table().rowCount(); }
    Cell cell(int row, int column) const override { return ruleTable()->shownCell(row, column); }

    Edit splice(RowSpan replaced, const QList<NewRow> &rows) const override
    {
        return spliceRules(mBoard, mIndex, replaced, rows);
    }

    Edit renameColumn(int column, const QString &name) const override
    {
        RuleTables tables = mBoard.scenario().rules;
        tables[mIndex].renameColumn(column, name, ruleTable()->builtIn().schema);
        return replaceRules(mBoard, tables);
    }

    Edit addColumns(const QStringList &names) const override
    {
        RuleTables tables = mBoard.scenario().rules;
        tables[mIndex].setColumns(schema().columnKeys() + names, ruleTable()->builtIn().schema);
        return {setValue(&Scenario::rules, tables)};
    }

private:
    const Board &mBoard;
    qsizetype mIndex;
};

using ViewMaker = std::function<std::unique_ptr<TableView>()>;

template <class Record>
std::pair<TableSchema, ViewMaker> listEntry(const Board &board, QList<Record> Scenario::*list,
                                            const RecordTable<Record> &table)
{
    return {table.schema,
            [&board, list, table] { return std::make_unique<ListView<Record>>(board, list, table); }};
}

QList<std::pair<TableSchema, ViewMaker>> allTables(const Board &board)
{
    QList<std::pair<TableSchema, ViewMaker>> tables{
        {board.rules().unitsTable().schema, [&board] { return std::make_unique<UnitsView>(board); }},
        listEntry(board, &Scenario::sides, board.rules().sidesTable()),
        listEntry(board, &Scenario::formations, formationsTable()),
        {hexesTable().schema, [&board] { return std::make_unique<HexesView>(board); }},
        listEntry(board, &Scenario::hexsides, hexsidesTable()),
        listEntry(board, &Scenario::paths, pathsTable()),
        listEntry(board, &Scenario::objectives, objectivesTable()),
        listEntry(board, &Scenario::zones, zonesTable()),
        listEntry(board, &Scenario::counterMix, counterMixTable()),
    };
    for (qsizetype i = 0; i < board.rules().tables().size(); ++i)
        tables.append({board.rules().tables().at(i).schema(),
                       [&board, i] { return std::make_unique<RulesView>(board, i); }});
    return tables;
}
} // namespace

bool TableView::isOwnColumn(int column) const
{
    const Column &about = schema().columns.at(column);
    return about.isUsers || (schema().hasFreeColumns() && column > 0);
}

bool TableView::isEditable(int column) const
{
    const Column &about = schema().columns.at(column);
    return about.kind != ColumnKind::Source && !(schema().fixedRows && schema().keyColumns.contains(about.key));
}

Row TableView::row(int row) const
{
    Row cells(columnCount());
    for (int column = 0; column < columnCount(); ++column)
        cells[column] = cell(row, column);
    return cells;
}

Cell TableView::resolvedCell(int row, int column) const
{
    const Cell own = cell(row, column);
    return own.isEmpty() ? defaultCell(row, column) : own;
}

Table TableView::toTable(bool resolved) const
{
    Table table{schema()};
    for (int index = 0; index < rowCount(); ++index) {
        Row cells = row(index);
        for (int column = 0; resolved && column < columnCount(); ++column)
            cells[column] = resolvedCell(index, column);
        table.rows.append(cells);
    }
    return table;
}

Edit TableView::setCell(int row, int column, const Cell &cell) const
{
    Row cells = this->row(row);
    cells[column] = cell;
    return splice({row, 1}, {{cells, row}});
}

QList<TableSchema> tableSchemas(const Board &board)
{
    QList<TableSchema> schemas;
    for (const auto &table : allTables(board))
        schemas.append(table.first);
    return schemas;
}

Result<std::unique_ptr<TableView>> viewTable(const Board &board, const QString &name)
{
    QStringList names;
    for (const auto &[schema, makeView] : allTables(board)) {
        if (headerKey(schema.name) == headerKey(name))
            return makeView();
        names.append(schema.name);
    }
    return Error{fill(Tr::tr("There is no table %1. The tables are: %2."), inQuotes(name), names.join(", "))};
}
} // namespace hexmuster
