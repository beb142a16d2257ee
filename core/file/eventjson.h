#pragma once
#include "battle/event.h"
#include "file/json.h"

namespace hexmuster {
/// As a battle's file holds it, with its texts as patterns that are yet to be translated.
QJsonObject eventToJson(const Battlefield &field, const Event &event);
Event eventFromJson(const JsonValue &json, const Battlefield &field);
/// A line of the log for scripts, with its text in whole sentences.
QJsonObject toJson(const Battlefield &field, const Event &event);

// Each of these faults for a name that the scenario lacks.
UnitId unitFromJson(const JsonValue &json, const Battlefield &field);
HexId hexFromJson(const JsonValue &json, const Battlefield &field);
} // namespace hexmuster
