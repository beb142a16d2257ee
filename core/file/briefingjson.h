#pragma once

#include "file/json.h"
#include "model/scenario.h"

namespace hexmuster {
QJsonObject briefingToJson(const Scenario &scenario);
/// The scenario must have its columns already.
void readBriefing(const JsonValue &json, Scenario &scenario);
QJsonObject toJson(const BookletPlan &plan);
BookletPlan bookletFromJson(const JsonValue &json);
} // namespace hexmuster
