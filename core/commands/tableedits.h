#pragma once

#include "commands/completion.h"
#include "query/tablerows.h"

namespace hexmuster {
// The edits of any table, with all that has to follow them elsewhere.
Edit spliceRows(const TableRows &table, RowSpan replaced, const QList<NewRow> &rows,
                NewFacing facing = NewFacing::ToEnemy);
Edit setCell(const TableRows &table, int row, int column, const Cell &cell);
Edit addColumns(const TableRows &table, const QStringList &names);
/// An empty name removes the column. It must be one that isOwnColumn().
Edit renameOwnColumn(const TableRows &table, int column, const QString &name);
} // namespace hexmuster
