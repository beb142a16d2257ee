#pragma once

#include "ruleset/board.h"

namespace hexmuster {

/// Neighbouring hexes in which one side's reinforcements enter.
struct EntryArea {
    QString letter;
    QString side;
    QList<Hex> hexes;
};

/// Lettered in the order in which they are first used.
class Entries {
public:
    explicit Entries(const Board &board) : Entries(board, {}) {}
    /// For a variant that is printed beside its base: a letter means the same place in both.
    Entries(const Board &variant, const QList<EntryArea> &ofBase);

    /// Whether some are not on the base's map.
    bool hasNewAreas() const { return mHasNewAreas; }

    const QList<EntryArea> &areas() const { return mAreas; }
    /// Empty unless the unit is a reinforcement that enters on the map.
    QString letterOf(const Unit &unit) const;

private:
    QList<EntryArea> mAreas;
    QHash<RowId, Hex> mFirstHexes; ///< Of those by which each reinforcement may enter.
    bool mHasNewAreas = false;
    QHash<std::pair<QString, Hex>, qsizetype> mAreaAt; ///< By folded side.
};

} // namespace hexmuster
