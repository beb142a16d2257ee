#pragma once

#include "ruleset/board.h"

#include <memory>

namespace hexmuster {

using MarkerDesign = std::shared_ptr<const CounterTemplate>;

/// The game's markers, those that follow from the tracks and the formations, and the user's own. A template that
/// the scenario stores for one replaces its look.
QList<MarkerDesign> markerTemplates(const Board &board);
int markerCount(const Board &board, const CounterTemplate &marker);
/// The id of a side's marker for a track: for the ones, or else for the tens.
QString trackMarkerId(const QString &track, const QString &side, bool isTens);

} // namespace hexmuster
