#pragma once
#include "ruleset/board.h"

// What the Special Rules page and the map's Areas tool do.
namespace hexmuster {
/// A common rule to start from. A "?" stands where the designer has to choose.
struct RuleSample {
    QString title;
    QString summary;
    QList<SpecialRow> rows;
};
/// In the game's own terms, and without those that it cannot play.
QList<RuleSample> ruleGallery(const Board &board);

/// At the end of the table, under a name that no other rule has.
Result<Edit> addRule(const Board &board, const RuleSample &sample);
/// A copy of the row below it, as a further sentence of its rule.
Result<Edit> addSentence(const Board &board, int row);
/// A new name goes to all the rows of its rule, and to each rule that waits for it.
Edit changeSentence(const Board &board, int row, const SpecialRow &changed);

Result<Edit> addArea(const Board &board, const QString &name);

Edit paintArea(const Board &board, const QSet<Hex> &hexes, const QString &name, bool erases);
} // namespace hexmuster
