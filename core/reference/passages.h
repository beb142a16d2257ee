#pragma once

#include "reference/ranking.h"
#include "ruleset/board.h"

namespace hexmuster {

/// A paragraph or a table row: what a search finds.
struct Excerpt {
    QString topic;
    QString title;
    QString text;
    QString anchor; ///< The paragraph's text or the row's first cell, by which its page finds it.
    int page = 0;
    int block = 0; ///< Among blocksOf() its page.
    int row = -1;
    float prior = 1;
    std::optional<Range> totals; ///< Those that the row is read for.
};

/// Cuts the pages into passages, and adds both to `ranking`.
QList<Excerpt> indexPassages(const Board &board, const QList<Topic> &topics, Ranking &ranking);

} // namespace hexmuster
