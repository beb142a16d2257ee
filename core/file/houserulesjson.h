#pragma once
#include "file/json.h"
#include "game/game.h"

namespace hexmuster {
/// Only how the tables differ from the built-in ones, so that our corrections reach old files.
QJsonObject houseRulesToJson(const Ruleset &rules);
RuleTables houseRulesFromJson(const JsonValue &json, const Game &game);
} // namespace hexmuster
