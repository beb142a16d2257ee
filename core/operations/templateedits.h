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
Edit setMarkerCount(const Board &board, const CounterTemplate &marker, int count);

/// Stores a template with any pictures that it adds. One equal to the game's is not stored, and pictures that no
/// template uses any more are dropped. Refused past the limits.
Result<Edit> storeTemplate(const Board &board, const CounterTemplate &design,
                           const QMap<QString, Art> &addedArt = {});
/// Makes the unit's present look that of a wider or narrower scope, and drops the templates that would hide it.
Edit moveTemplate(const Board &board, const Unit &unit, TemplateScope scope);
/// Back to the game's template, or to that of the next wider scope.
Edit dropTemplate(const Board &board, const CounterTemplate &design);

/// The pictures that a template shows.
QMap<QString, Art> artOf(const CounterTemplate &design, const QMap<QString, Art> &all);

enum class Anchor { Left, Centre, Right, Top, Middle, Bottom };
/// Lines several elements up with each other, or a single one with the safe zone.
void alignElements(QList<Element> &elements, const QList<int> &chosen, Anchor anchor, const QRectF &safeZone);
} // namespace hexmuster
