#pragma once

#include "query/rowstore.h"

namespace hexmuster {
/// Any table of a scenario or of its rules as rows and columns. It holds no copy of the data, and is valid until
/// the board's next edit. commands/tableedits.h edits it.
class TableRows {
public:
    TableRows(const Board &board, SharedStore store);
    /// The table of the ground.
    explicit TableRows(const Board &board);

    const Board &board() const { return *mBoard; }
    const TableSchema &schema() const { return mSchema; }
    int rowCount() const { return mRowCount; }
    int columnCount() const { return int(mSchema.columns.size()); }
    /// Null for a table of the scenario's own.
    const SourcedTable *ruleTable() const { return mBoard->rules().findTable(mSchema.name); }

    /// Null for the ground, which is no list.
    const RowStore *store() const { return mStore.get(); }

    /// That of a row of the ground follows from its hex.
    RowId rowId(int row) const;
    Cell cell(int row, int column) const { return mCell(row, column); }
    /// What an empty cell stands for.
    Cell defaultCell(int row, int column) const;
    /// The cell or, if that is empty, what it stands for.
    Cell resolvedCell(int row, int column) const;
    Row row(int row, bool resolved = false) const;
    Table toTable(bool resolved = false) const;

    bool isOwnColumn(int column) const;
    /// Source columns and the keys of fixed rows cannot be edited.
    bool isEditable(int column) const;

private:
    const Board *mBoard;
    TableSchema mSchema;
    SharedStore mStore;
    int mRowCount = 0;
    std::function<Cell(int row, int column)> mCell;
};

RowId groundRowId(Hex hex);
/// Whether a column of directions can use that one on this map.
bool allowsDirection(const Board &board, const Column &column, Direction direction);
/// The scenario's own tables, then the game's.
QList<TableSchema> tableSchemas(const Board &board);
/// The error lists the tables that there are.
Result<TableRows> tableRows(const Board &board, const QString &name);
} // namespace hexmuster
