#pragma once

#include "ruleset/board.h"

namespace hexmuster {

/// A row of numbered boxes, on which each side has a marker.
struct Track {
    QString id;
    QString title;
    int highest = 0;
    QMap<int, QStringList> limits; ///< By box, the sides whose level it is.

    /// A long one is a row of ones and a row of tens, with two markers a side.
    bool countsTens() const { return highest > 15; }
};

/// For the score, if anything gives points, and for each level that the game gives its sides, such as panic.
QList<Track> tracksOf(const Board &board);

} // namespace hexmuster
