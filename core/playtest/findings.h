#pragma once

#include "playtest/forecast.h"

namespace hexmuster {

/// Something that the games show and a designer should know.
struct Finding {
    QString rule;
    QString message;
    QList<UnitId> units;
    QList<HexId> hexes;
    std::optional<CellAddress> cell; ///< Where it is mended, if not on the map.
    struct Game {
        PlaytestSettings settings;
        int number = 1;
    };
    std::optional<Game> game; ///< That shows it.
};

inline constexpr const char *unusedMapRule = "unused-map";

/// With fewer games, "never" means nothing.
constexpr int fewestGamesForFindings = 20;

QList<Finding> findingsOf(const Forecast &forecast);
/// "1303 (The crossroads)".
QString nameOf(const Battlefield &field, const Landmark &landmark);

} // namespace hexmuster
