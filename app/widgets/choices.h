#pragma once
#include "ruleset/board.h"

#include <QStyledItemDelegate>

namespace hexmuster {
/// What a column offers to pick from: each value with the text that explains it.
QList<std::pair<QString, QString>> choicesFor(const Column &column, const Board &board);

} // namespace hexmuster
