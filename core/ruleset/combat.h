#pragma once

#include "ruleset/ruleset.h"

// What the games' combat functions are made of. Those look up no string and allocate nothing.

namespace hexmuster {
/// One term of a combat's sum. Ruleset::term() has its words.
struct Modifier {
    const char *table = "";
    const char *id = "";
    SourcedValue each;
    int times = 1;
    const Terrain *terrain = nullptr; ///< In place of an id.
};

struct Modifiers {
    QVarLengthArray<Modifier, 12> terms;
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
class ResultBands {
public:
    explicit ResultBands(const SourcedTable &table);
    /// The first that holds the total; null if the table has a gap there.
    const ResultBand *find(int total) const;

private:
    QList<ResultBand> mBands;
};
/// In how many ways each total comes up.
QMap<int, qint64> waysToRoll(Range faces, int dice);

} // namespace hexmuster
