#pragma once
#include "battle/battlefield.h"

namespace hexmuster {
struct Verdict {
    int winner = none; ///< None for a draw.
    QString reason;    ///< "condition", "score", or one of a game's own.
    QString level;
    std::optional<int> condition; ///< Among conditionsOf().
};

/// The victory table and the objectives, compiled.
class VictoryJudge {
public:
    struct Test {
        const VictoryRow *row = nullptr;
        int side = none;
        std::vector<int> hexes; ///< Sorted.
        std::vector<int> units;
    };

    explicit VictoryJudge(const Battlefield &field);

    /// `isFinal`: after the last turn, when units that are still withdrawn count as lost.
    int score(const Position &position, int side, bool isFinal) const;
    /// The side's combat units that are out of the battle.
    int losses(const Position &position, int side, bool isFinal) const;
    /// At the end of a turn. None if the battle goes on.
    std::optional<Verdict> verdict(const Position &position, bool isFinal) const;

    const QList<Condition> &conditions() const { return mConditions; }
    /// By row of the victory table.
    const std::vector<Test> &tests() const { return mTests; }
    /// How many hexes, units or points the row counts now.
    int count(const Position &position, const Test &test, bool isFinal) const;

private:
    bool holds(const Position &position, const Test &test, bool isFinal) const;

    const Battlefield &mField;
    QList<Condition> mConditions;
    std::vector<Test> mTests;                     ///< By row.
    std::vector<std::pair<int, int>> mObjectives; ///< Each one's hex, and its side or none.
};
} // namespace hexmuster
