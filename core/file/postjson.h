#pragma once
#include "battle/battle.h"
#include "file/json.h"

// The parts of a battle by file, in a .turn and in each player's .battle.
namespace hexmuster {
/// Missing gives an empty one.
Digest digestFromJson(const JsonValue &json);
SideId sideFromJson(const JsonValue &json, const Battlefield &field);

/// The keys that these two read and write.
QStringList turnKeys();
QJsonObject turnToJson(const Battlefield &field, const TurnFile &file);
TurnFile turnFromJson(const JsonValue &json, const Battlefield &field);

QJsonObject correspondenceToJson(const Battlefield &field, const Correspondence &post);
Correspondence correspondenceFromJson(const JsonValue &json, const Battlefield &field);
} // namespace hexmuster
