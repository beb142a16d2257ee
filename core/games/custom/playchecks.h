#pragma once
#include "ruleset/board.h"

namespace hexmuster::custom {
/// To what a row of sequence-of-play is limited.
struct StepLimits {
    QList<Range> turns; ///< Empty for all.
    std::optional<QSet<RowId>> units;
    TerrainId along;
    QList<Problem> faults;
};
StepLimits limitsOf(const Board &board, const SourcedRow &step);

/// What the tables accept and a battle could not play.
QList<Problem> checkPlayable(const Ruleset &rules);
/// The same for the steps of the turn, which name the scenario's units and turns.
QList<Problem> checkSequence(const Board &board);
} // namespace hexmuster::custom
