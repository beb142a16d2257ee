#pragma once
#include "ruleset/board.h"

namespace hexmuster {
/// How a value on the back of a counter follows from the same one on its front.
struct BackRule {
    enum class Kind { Less, Percent };

    Kind kind = Kind::Less;
    int amount = 1;

    /// Rounded to the nearest. Never above the front, nor below 1 unless the front is.
    int backOf(int front) const;
};

/// `rules` are by the key of the back's column. Leaders, and values that a unit's front lacks, are left alone.
Edit deriveBacks(const Board &board, const QList<RowId> &keys, const QMap<QString, BackRule> &rules);
/// The units with a value of their own on the front whose back is only their type's.
QList<RowId> unitsWithoutBacks(const Board &board);
} // namespace hexmuster
