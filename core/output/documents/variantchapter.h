#pragma once

#include "output/documents/outline.h"

namespace hexmuster {

/// How a variant is played, for one who has the main scenario before them.
struct VariantChapter {
    Prose introduction; ///< Its notes, and a numbered case for each change.
    bool needsMap = false;
    QList<ForceGroup> forces; ///< Those whose counters or places differ. They point into the variant's board.
    Prose rules;              ///< The sections that replace the main scenario's, under their headings.
};
/// `outline` is that of the base, and `part` the variant's in it.
VariantChapter variantChapter(const Board &base, const Board &shown, const Outline &outline,
                              const BookletPart &part);

} // namespace hexmuster
