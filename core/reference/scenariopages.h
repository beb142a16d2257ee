#pragma once

#include "ruleset/board.h"
#include "ruleset/topic.h"

namespace hexmuster {

constexpr QLatin1String forcesTopic("scenario-units");
/// It has a paragraph for each turn, from the first.
constexpr QLatin1String arrivalsTopic("scenario-arrivals");
/// It has a paragraph for each of the map's labels.
constexpr QLatin1String placesTopic("scenario-places");

/// The game's pages, and then the scenario's: its special rules, victory conditions, arrivals, places and units.
QList<Topic> allTopics(const Board &board);
/// When a unit comes and goes, beyond its turn of arrival.
QStringList timingOf(const Board &board, const Unit &unit);

} // namespace hexmuster
