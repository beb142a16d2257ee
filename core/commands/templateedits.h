#pragma once
#include "query/templates.h"

namespace hexmuster {

/// Refused without a name of its own, and past the limit.
Result<Edit> addMarker(const Board &board, Marker marker);
Edit setMarkerCount(const Board &board, const CounterTemplate &marker, int count);

/// Stores a template with any pictures that it adds. One equal to the game's is not stored, and pictures that no
/// template uses any more are dropped. Refused past the limits.
Result<Edit> storeTemplate(const Board &board, const CounterTemplate &design,
                           const QMap<QString, Art> &addedArt = {});
/// Makes the unit's present look that of a wider or narrower scope, and drops the templates that would hide it.
Edit moveTemplate(const Board &board, const Unit &unit, TemplateScope scope, const QString &target = {});
/// It replaces the templates for all units and all leaders. Narrower ones stay.
Edit chooseStyle(const Board &board, const QString &style);
/// Back to the game's template, or to that of the next wider scope.
Edit dropTemplate(const Board &board, const CounterTemplate &design);

/// The pictures that a template shows.
QMap<QString, Art> artOf(const CounterTemplate &design, const QMap<QString, Art> &all);

enum class Anchor { Left, Centre, Right, Top, Middle, Bottom };
/// Lines several elements up with each other, or a single one with the safe zone.
void alignElements(QList<Element> &elements, const QList<int> &chosen, Anchor anchor, const QRectF &safeZone);
} // namespace hexmuster
