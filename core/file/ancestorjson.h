#pragma once

#include "file/json.h"
#include "ruleset/board.h"

namespace hexmuster {
/// Only how they differ from the tables of that variant, or of the base for an empty name.
QJsonObject ancestorsToJson(const Ancestors &ancestors, const Board &base, const QString &variant);
Ancestors ancestorsFromJson(const JsonValue &json, const Board &base, const QString &variant);
} // namespace hexmuster
