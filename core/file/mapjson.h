#pragma once
#include "file/json.h"
#include "model/scenario.h"

namespace hexmuster {
/// Terrain is one string per row, with a legend for its letters; elevation is one string of numbers per row.
QJsonObject mapToJson(const Map &map, const UserColumns &own);
Map mapFromJson(const JsonValue &json, const UserColumns &own, const QString &openTerrain);

QJsonObject toJson(const Backdrop &backdrop);
Backdrop backdropFromJson(const JsonValue &json);
} // namespace hexmuster
