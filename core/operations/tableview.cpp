#include "operations/tableview.h"

namespace hexmuster {
namespace {
Edit addUserColumns(const Board &board, const QString &table, const QStringList &names)
{
    UserColumns columns = board.scenario().userColumns;
    columns[table] += names;
    return {setValue(&Scenario::userColumns, columns)};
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
        RuleTables tables = mBoard.scenario().rules;
        QList<Row> &stored = tables[mIndex].rows;
        stored.remove(replaced.at, replaced.count);
        for (qsizetype at = replaced.at; const NewRow &row : rows)
            stored.insert(at++, row.cells);
        return {setValue(&Scenario::rules, tables)};
    }

    Edit addColumns(const QStringList &names) const override
    {
        RuleTables tables = mBoard.scenario().rules;
        for (const QString &name : names)
            tables[mIndex].addColumn(name);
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

Row TableView::row(int row) const
{
    Row cells(columnCount());
    for (int column = 0; column < columnCount(); ++column)
        cells[column] = cell(row, column);
    return cells;
}

Table TableView::toTable(bool resolved) const
{
    Table table{schema()};
    for (int index = 0; index < rowCount(); ++index) {
        Row cells = row(index);
        for (int column = 0; resolved && column < columnCount(); ++column) {
            if (cells.at(column).isEmpty())
                cells[column] = defaultCell(index, column);
        }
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
