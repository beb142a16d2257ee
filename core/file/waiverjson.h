#pragma once

#include "file/json.h"
#include "ruleset/board.h"

namespace hexmuster {
QJsonArray waiversToJson(const Board &board);
QList<Waiver> waiversFromJson(const JsonValue &json, const Ruleset &rules);
} // namespace hexmuster
