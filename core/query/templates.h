#pragma once

#include "game/board.h"

namespace hexmuster {
/// The scenario's own template for that scope and target, or else the game's; null if there is neither.
const CounterTemplate *findTemplate(const Board &board, TemplateScope scope, const QString &target);
/// The narrowest that applies: the unit's own, its type's, or the game's.
const CounterTemplate &templateFor(const Board &board, const Unit &unit);
/// The scopes that a unit's template can have, from the widest, each with its target.
QList<std::pair<TemplateScope, QString>> scopesFor(const Board &board, const Unit &unit);

QList<const CounterTemplate *> markerTemplates(const Board &board);
int markerCount(const Board &board, const CounterTemplate &marker);
} // namespace hexmuster
