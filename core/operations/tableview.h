#pragma once
#include "game/board.h"
#include "operations/completion.h"

namespace hexmuster {
/// Any table of a scenario or of its rules as rows and columns. It holds no copy of the data, and is
/// valid until the board's next edit.
class TableView {
public:
    /// A row to be, and the row that it continues, if any: a unit keeps its identity that way.
    struct NewRow {
        Row cells;
        int continues = -1;
    };

    TableView() = default;
    virtual ~TableView() = default;
    Q_DISABLE_COPY_MOVE(TableView)

    virtual const TableSchema &schema() const = 0;
    virtual int rowCount() const = 0;
    virtual Cell cell(int row, int column) const = 0;
    /// What an empty cell stands for.
    virtual Cell defaultCell(int /*row*/, int /*column*/) const { return {}; }
    /// The cell or, if that is empty, what it stands for.
    Cell resolvedCell(int row, int column) const;
    /// Null for a table of the scenario's own.
    virtual const RuleTable *ruleTable() const { return nullptr; }

    virtual Edit splice(RowSpan replaced, const QList<NewRow> &rows) const = 0;
    virtual Edit addColumns(const QStringList &names) const = 0;
    /// An empty name removes the column. It must be one that isOwnColumn().
    virtual Edit renameColumn(int column, const QString &name) const = 0;

    bool isOwnColumn(int column) const;
    /// Source columns and the keys of fixed rows cannot be edited.
    bool isEditable(int column) const;

    int columnCount() const { return int(schema().columns.size()); }
    Row row(int row) const;
    /// With `resolved`, defaults fill the empty cells.
    Table toTable(bool resolved = false) const;
    Edit setCell(int row, int column, const Cell &cell) const;
};

/// The scenario's own tables, then the game's.
QList<TableSchema> tableSchemas(const Board &board);
/// The error lists the tables that there are.
Result<std::unique_ptr<TableView>> viewTable(const Board &board, const QString &name);
} // namespace hexmuster
