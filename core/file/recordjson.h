#pragma once
#include "battle/battle.h"
#include "file/json.h"

// The parts of a battle's file that let it be played again, or go on.
namespace hexmuster {
QJsonObject snapshotToJson(const Snapshot &snapshot);
/// Only its shape is checked here.
Snapshot snapshotFromJson(const JsonValue &json);

/// Its events are the first of the file's, and only their number is written.
QJsonObject startToJson(const BattleRecord::Start &start);
BattleRecord::Start startFromJson(const JsonValue &json, const Events &events);

/// Only which choice it is, under the keys of choiceKeys().
QStringList choiceKeys();
QJsonObject choiceToJson(const Battlefield &field, const Action &action);
Action choiceFromJson(const JsonValue &json, const Battlefield &field);

QJsonArray actionsToJson(const Battlefield &field, const QList<Action> &actions);
QList<Action> actionsFromJson(const JsonValue &json, const Battlefield &field);
} // namespace hexmuster
