#pragma once

#include "sheet/tablegrid.h"

namespace hexmuster {
class Banner;

/// What the menus and keys do to a grid's selection. Each command is one step of the history.
struct TableCommands {
    Document &document;
    TableGrid &grid;
    Banner &banner;

    const TableRows &view() const { return grid.table().view(); }
    /// Shows the error if there is one. Returns whether there was an edit.
    bool apply(const QString &description, const Result<Edit> &edit) const;

    void copy() const;
    void cut() const;
    void paste() const;
    void clear() const;
    void fillDown() const;
    void setMany() const;
    void restore() const;

    // These two return the first new row.
    std::optional<int> addRow() const;
    std::optional<int> duplicateRows() const;
    void deleteRows() const;
    void moveRows(int step) const;

    void addColumn() const;
    void renameColumn() const;
    void deleteColumn() const;
};
} // namespace hexmuster
