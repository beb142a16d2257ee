#pragma once
#include "file/json.h"
#include "ruleset/board.h"
#include "ruleset/game.h"

namespace hexmuster {
/// Only how the tables differ from the built-in ones, so that our corrections reach old files.
QJsonObject houseRulesToJson(const Ruleset &rules);
RuleTables houseRulesFromJson(const JsonValue &json, const Game &game);

/// A file of nothing but house rules, to carry them to another scenario.
Status saveHouseRules(const Board &board, const QString &path);
/// From such a file, or from a scenario's.
Result<RuleTables> openHouseRules(const QString &path, const Game &game);
} // namespace hexmuster
