#pragma once
#include "game/board.h"

namespace hexmuster::triumph {
Aid artilleryAid(const Ruleset &rules);
Aid shockAid(const Ruleset &rules);
Aid cohesionAid(const Ruleset &rules);

Range dieOf(const Ruleset &rules);
/// On how many faces of the die a cohesion check fails.
qint64 failures(const Ruleset &rules, int cohesion, int modifier);
/// Of several terrains one modifier counts: the lowest if any is negative, and otherwise the highest.
AidStep terrainStep(const QList<RuleRow> &rows, const QString &column);
/// The status, which `square=yes` is short for.
Result<QString> statusIn(const AidCall &call, const QString &key);
AidInput statusInput(const Ruleset &rules, const QString &key, const QString &label);
AidInput extraInput();
Term termFor(const QString &table, const QString &word);
/// A step with the value of that row of a table of modifiers, `times` over.
void addModifier(const Ruleset &rules, AidAnswer &answer, const QString &table, const QString &id, int times = 1);

Aspect aspectOf(const Board &board, const Unit &unit, Direction side);
QList<Hex> zoneOfControl(const Board &board, const Unit &unit);
QList<Hex> fieldOfFire(const Board &board, const Unit &unit);
/// For any hex of the field of fire, with or without a target.
AidValues fireAt(const Board &board, const Unit &battery, Hex target);
Result<AidValues> readFire(const Board &board, const Unit &battery, Hex target);
Result<AidValues> readShock(const Board &board, const Unit &attacker, Hex target);
} // namespace hexmuster::triumph
