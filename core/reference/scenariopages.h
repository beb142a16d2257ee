#pragma once

#include "ruleset/board.h"
#include "ruleset/topic.h"

namespace hexmuster {

constexpr QLatin1String forcesTopic("scenario-units");

/// The game's pages, and then the scenario's: its special rules, its victory conditions and its units.
QList<Topic> allTopics(const Board &board);
QStringList objectiveLines(const Board &board);
/// When a unit comes and goes, beyond its turn of arrival.
QStringList timingOf(const Board &board, const Unit &unit);

} // namespace hexmuster
