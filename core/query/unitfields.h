#pragma once

#include "ruleset/board.h"

namespace hexmuster {

/// What a template calls `name`, which may be written as its column's header is. Nothing if there is no such
/// column.
std::optional<Cell> fieldOf(const QString &name, const Board &board, const Unit &unit);
/// The columns that a pattern or a condition can name.
QStringList fieldNames(const Board &board);
/// Replaces each {column} with the unit's value, and {+column} with its signed value. Values are never expanded
/// again.
QString expand(const QString &pattern, const Board &board, const Unit *unit);
/// A condition is a column that must have a value, or "column=value"; after "!", the opposite. A unit is also
/// of the formations above its own.
bool meets(const QString &condition, const Board &board, const Unit *unit);

} // namespace hexmuster
