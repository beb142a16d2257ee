#pragma once
#include "games/custom/charts.h"

namespace hexmuster::custom {
/// Those that are written from the settings, each followed by the user's page of that name, and then his others.
QList<Topic> pagesOf(const BoundCharts &charts);
/// What a result does, as its columns have it, with any words that the user has added.
QString meaningOf(const BoundCharts &charts, EffectId effect);
} // namespace hexmuster::custom
