#pragma once

#include "commands/tableedits.h"

// What names a row of another table, and so has to follow when that row is renamed.
namespace hexmuster {
/// The new name of each renamed row, by TableSchema::keyOf() the old row.
using Renames = QHash<QString, QString>;

/// The rows that a splice renames. A name that another row still bears is not among them.
Renames renamesIn(const TableRows &view, RowSpan replaced, const QList<NewRow> &rows);
void followRenames(Scenario &scenario, const QString &table, const Renames &renames);
/// The edit, and then all that has to follow it in the scenario's tables and in its variants.
Edit withRenames(const Board &board, const Edit &edit, const QString &table, const Renames &renames);
/// Only what has to follow in the variants.
Edit renamesInVariants(const Board &board, const QString &table, const Renames &renames);
/// Returns whether a face has changed.
bool renameColumnIn(CounterTemplate &design, const QString &from, const QString &to);
/// In the units' cells and in the counter templates.
void renameUnitColumn(Scenario &scenario, const Game &game, const QString &from, const QString &to);
/// What would name nothing if these rows went, such as "Units: 12".
QStringList usesOf(const TableRows &view, const QList<int> &rows);
} // namespace hexmuster
