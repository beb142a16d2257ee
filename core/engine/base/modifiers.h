#pragma once
#include "engine/base/numbers.h"
#include "engine/base/smalllist.h"

// What the games' combat functions are made of. Those look up no string and allocate nothing.
namespace hexmuster {
/// One term of a combat's sum. Ruleset::term() has its words.
struct Modifier {
    const char *table = "";
    const char *id = "";
    SourcedValue each;
    int times = 1;
    TerrainId terrain; ///< In place of an id.
};

struct Modifiers {
    SmallList<Modifier, 12> terms;
    int total = 0;

    /// Even a term of 0, which is part of every such sum.
    void begin(const Modifier &term)
    {
        terms.append(term);
        total += term.each.value * term.times;
    }
    void add(Modifier term, int times = 1)
    {
        term.times = times;
        if (term.each.value != 0 && times > 0)
            begin(term);
    }
};

struct ResultBand {
    Range totals;
    int result = 0; ///< Among the words of the result column.
    int row = 0;
};

/// A table of from, to and result.
struct ResultBands {
    std::vector<ResultBand> bands;

    /// The first that holds the total; null if the table has a gap there.
    const ResultBand *find(int total) const
    {
        for (const ResultBand &band : bands) {
            if (band.totals.contains(total))
                return &band;
        }
        return nullptr;
    }
    /// On how many faces of the die that result comes up, with that modifier.
    int facesFor(int result, Range die, int modifier) const
    {
        std::int64_t faces = 0;
        for (const ResultBand &band : bands) {
            const std::int64_t first = std::max(band.totals.lowest, die.lowest + modifier);
            const std::int64_t last = std::min(band.totals.highest, die.highest + modifier);
            if (band.result == result && first <= last)
                faces += last - first + 1;
        }
        return int(faces);
    }
};
} // namespace hexmuster
