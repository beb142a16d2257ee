#pragma once
#include "engine/field/specialrules.h"

#include <optional>

namespace hexmuster {
enum class VictoryTest { Holds, Occupies, Eliminates, Exits, Scores, Leads, LosesFewer, Always };
enum class VictoryTime { End, AnyTurn };
enum class VictoryResult { Win, Draw, Points };

constexpr bool takesHexes(VictoryTest test)
{
    return test == VictoryTest::Holds || test == VictoryTest::Occupies || test == VictoryTest::Exits;
}

constexpr bool takesUnits(VictoryTest test)
{
    return test == VictoryTest::Occupies || test == VictoryTest::Eliminates || test == VictoryTest::Exits;
}

constexpr bool testsScore(VictoryTest test)
{
    return test == VictoryTest::Scores || test == VictoryTest::Leads;
}

/// The victory table and the objectives, compiled.
struct VictoryRules {
    struct Row {
        VictoryTest test = VictoryTest::Holds;
        SideId side;
        std::vector<HexId> hexes; ///< Sorted.
        std::vector<UnitId> units;
        int needed = 1;
        bool scores = false; ///< It gives points for each thing that it counts.
        std::optional<int> points;
        RegionId region; ///< If only some of the hexes count, such as those in supply.
    };

    /// Rows that must all hold.
    struct Condition {
        std::vector<int> rows;
        VictoryTime when = VictoryTime::End;
        VictoryResult result = VictoryResult::Win;
    };

    struct Objective {
        HexId hex;
        int points = 1;
        bool isForEither = true;
        SideId side;   ///< That scores for it, if only one does.
        SideId holder; ///< At the start, unless a unit stands in it.

        bool scoresFor(SideId holding) const { return isForEither || side == holding; }
    };

    std::vector<Row> rows;
    std::vector<Condition> conditions;
    std::vector<Objective> objectives;
    /// A side loses once so many of its units are eliminated, whatever the conditions say.
    BySide<std::optional<int>> panicLevels;
};
} // namespace hexmuster
