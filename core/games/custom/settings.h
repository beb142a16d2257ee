#pragma once
#include "games/custom/charts.h"

namespace hexmuster::custom {
/// Always the same ones, in the same order.
QList<SettingGroup> settingsOf(const BoundCharts &charts);
} // namespace hexmuster::custom
