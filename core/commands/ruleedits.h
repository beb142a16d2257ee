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
/// Whether a unit has men or guns and no strength of its own, but its type does not say how many make a point.
bool lacksScaleForHeadCounts(const Board &board);
/// The game's preset that says so, if it has one.
std::optional<Preset> presetForHeadCounts(const Board &board);
} // namespace hexmuster
