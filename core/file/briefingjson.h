#pragma once
#include "file/json.h"
#include "game/ruleset.h"
#include "model/scenario.h"

namespace hexmuster {
// What the designer writes in words: the briefing, and the waivers with their reasons.

QJsonObject toJson(const Briefing &briefing);
Briefing briefingFromJson(const JsonValue &json, const UserColumns &own);
QJsonObject toJson(const BookletPlan &plan);
BookletPlan bookletFromJson(const JsonValue &json);
QJsonArray toJson(const QList<Waiver> &waivers);
QList<Waiver> waiversFromJson(const JsonValue &json, const Ruleset &rules);
/// Files without the key "row" name a waiver's cell as "table/column/number".
void keyWaiversByRow(Scenario &scenario);
} // namespace hexmuster
