#pragma once
#include "engine/players/goals.h"

namespace hexmuster {
/// What a formation is told to do, by the designer's plan or by a search.
struct FormationOrder {
    Posture posture = Posture::Free;
    GoalId place;

    bool operator==(const FormationOrder &) const = default;
};

/// A way to play a whole side with no thought, which a sound scenario does not reward.
enum class CrudePlan {
    Sit,   ///< Never moves.
    Rush,  ///< Goes at the nearest enemy, and attacks at any odds.
    Flee,  ///< Keeps away from the enemy.
    Raid,  ///< Runs for the goals.
    Snatch ///< Sits, and runs for the goals at the last moment.
};
} // namespace hexmuster
