#pragma once

#include "output/exchange/webrules.h"

namespace hexmuster {

/// The phone page's section on the scenario: its map, rules, set-up and arrivals. Empty if it has none of them.
Html scenarioSection(const Board &board, const WebRules &rules);

} // namespace hexmuster
