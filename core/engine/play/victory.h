#pragma once
#include "engine/field/field.h"
#include "engine/play/position.h"

namespace hexmuster {
class Situation;

struct Verdict {
    enum class Reason { Score, Condition, Panic, Rule };

    SideId winner; ///< None for a draw.
    Reason reason = Reason::Score;
    std::optional<int> condition; ///< Among the victory rules'.
    RuleId rule;
};

/// Reads the victory rules off a position. Both must outlive it.
class VictoryJudge {
public:
    /// After the last turn, units that are still withdrawn count as lost.
    enum class Time { MidGame, Final };

    VictoryJudge(const Field &field, const Position &position, Time time)
        : mField(field), mPosition(position), mTime(time)
    {
    }
    /// As at the end of the position's turn.
    VictoryJudge(const Field &field, const Position &position)
        : VictoryJudge(field, position, position.turn >= field.turns() ? Time::Final : Time::MidGame)
    {
    }

    /// Only these two can tell which hexes have a path to their source. For a bare position all count.
    VictoryJudge(const Situation &now, Time time);
    explicit VictoryJudge(const Situation &now);

    int score(SideId side) const;
    /// The side's combat units that are out of the battle.
    int losses(SideId side) const;
    /// How many hexes, units or points the row counts.
    int count(const VictoryRules::Row &row) const;
    bool holds(const VictoryRules::Row &row) const;
    /// None if the battle goes on.
    std::optional<Verdict> verdict() const;

private:
    bool isCounted(const VictoryRules::Row &row, HexId hex) const;
    bool isLost(UnitId unit) const;

    const Field &mField;
    const Position &mPosition;
    Time mTime;
    const Situation *mNow = nullptr;
};
} // namespace hexmuster
