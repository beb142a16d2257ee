#pragma once

#include "game/board.h"

namespace hexmuster {
/// Any table of a scenario or of its rules as rows and columns. It holds no copy of the data, and is valid until
/// the board's next edit. changes/tableedits.h edits it.
class TableRows {
public:
    using CellAt = std::function<Cell(int row, int column)>;

    TableRows(const Board &board, TableSchema schema, qsizetype rows, CellAt cell)
        : mBoard(&board), mSchema(std::move(schema)), mRowCount(int(rows)), mCell(std::move(cell))
    {
    }

    const Board &board() const { return *mBoard; }
    const TableSchema &schema() const { return mSchema; }
    int rowCount() const { return mRowCount; }
    int columnCount() const { return int(mSchema.columns.size()); }
    /// Null for a table of the scenario's own.
    const SourcedTable *ruleTable() const { return mBoard->rules().findTable(mSchema.name); }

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
    int mRowCount;
    CellAt mCell;
};

/// Calls `visit` with each of the scenario's lists and its table, whose name is also the list's key in the file.
template <class Visit>
void forEachList(const Ruleset &rules, Visit visit)
{
    visit(&Scenario::units, rules.unitsTable());
    visit(&Scenario::sides, rules.sidesTable());
    visit(&Scenario::formations, rules.formationsTable());
    visit(&Scenario::hexsides, hexsidesTable());
    visit(&Scenario::paths, pathsTable());
    visit(&Scenario::objectives, objectivesTable());
    visit(&Scenario::zones, zonesTable());
    visit(&Scenario::counterMix, counterMixTable());
    visit(&Scenario::victory, victoryTable());
    visit(&Scenario::variants, variantsTable());
    visit(&Scenario::labels, labelsTable());
    visit(&Scenario::markers, markersTable());
    visit(&Scenario::palette, paletteTable());
}

/// Whether a column of directions can use that one on this map.
bool allowsDirection(const Board &board, const Column &column, Direction direction);
/// The scenario's own tables, then the game's.
QList<TableSchema> tableSchemas(const Board &board);
/// The error lists the tables that there are.
Result<TableRows> tableRows(const Board &board, const QString &name);
} // namespace hexmuster
