#pragma once
#include "file/json.h"
#include "ruleset/board.h"

namespace hexmuster {
/// For each variant, its patches by table. Only what still makes a difference is written.
QJsonObject differencesToJson(const Board &base);
/// The edit that gives the base's variants their differences.
Edit readDifferences(const JsonValue &json, const Board &base);
} // namespace hexmuster
