#pragma once

#include "ruleset/board.h"

namespace hexmuster {
using Scope = std::pair<TemplateScope, QString>;

/// That of the scenario's style or else the game's, for that scope and target; null if there is neither.
const CounterTemplate *readyTemplate(const Board &board, TemplateScope scope, const QString &target);
/// The scenario's own, or else the ready one.
const CounterTemplate *findTemplate(const Board &board, TemplateScope scope, const QString &target);
/// The narrowest that applies. Those for a side, a value or a formation leave the leaders alone.
const CounterTemplate &templateFor(const Board &board, const Unit &unit);
/// The scopes that a unit's template can have, from the widest, each with its target.
QList<Scope> scopesFor(const Board &board, const Unit &unit);
/// Its name, after the side's and a slash if another side has a formation of that name.
QString formationTarget(const Board &board, const Formation &formation);

} // namespace hexmuster
