#pragma once
#include "playtest/playtest.h"

namespace hexmuster {
/// How a side fares with a crude plan against `quick`.
struct CrudeTrial {
    SideId side;
    Skill plan = Skill::Sit;
    Share wins;

    /// On seeds that played no part in suspecting it.
    struct Proof {
        Share wins;
        Share winsOfQuick;
        PlaytestSettings settings;
        int game = 1; ///< One that it wins, where `quick` does not if there is such a one.
    };
    std::optional<Proof> proof; ///< Only if it breaks the scenario.
};

/// What a special rule is worth.
struct RuleEffect {
    RuleId rule;
    double effect = 0; ///< The first side's share of the games with it, less that without it.
    bool isMoreThanChance = false;
};

/// Whether a forecast holds for other players than its own.
struct Review {
    Forecast quick;
    Forecast strong;
    QList<CrudeTrial> crude;
    QList<RuleEffect> rules;

    /// Whether the two skills favour different sides, by more than chance.
    bool skillDecides() const;
};

/// With the forecast's seeds and plans. None if it was stopped.
std::optional<Review> reviewScenario(const Forecast &forecast, const TaskWatch &watch = {});
/// The scenario in which that rule never holds. Its rows stay, since other rules may name it.
Board withoutRule(const Board &board, const QString &rule);
} // namespace hexmuster
