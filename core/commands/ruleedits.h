#pragma once

#include "commands/tableedits.h"

// Edits of the rules tables, with all that has to follow them in other tables and in the scenario.
namespace hexmuster {
Edit spliceRules(const TableRows &table, RowSpan replaced, const QList<NewRow> &rows);
Edit replaceRules(const Board &board, const RuleTables &tables);
/// Back to the built-in table.
Edit restoreTable(const Board &board, const QString &name);
bool hasPreset(const Board &board, const Preset &preset);
Edit applyPreset(const Board &board, const Preset &preset);
} // namespace hexmuster
