#pragma once

#include "reference/showntable.h"
#include "ruleset/board.h"

namespace hexmuster {

/// What neither a scenario nor any of its variants has. Without units it stands for the whole game, and lacks
/// only the rare terrains.
class Lacks {
public:
    explicit Lacks(const Board &board);

    bool terrain(const QString &key) const { return mTerrains.contains(folded(key)); }
    bool type(const QString &code) const { return mTypes.contains(folded(code)); }
    /// As a Topic's `needs` has it.
    bool need(const QString &word) const { return mNeeds.contains(word); }

private:
    void keepWhatIsIn(const Board &board);

    QSet<QString> mTerrains;
    QSet<QString> mTypes;
    QSet<QString> mNeeds;
};

/// A placeholder's table for paper: without the rows that the scenario lacks, the columns that then say nothing,
/// and the sources, which the marks tell. A long list of mere numbers lies on its side.
ShownTable printedTable(const Ruleset &rules, const QStringList &words, const Lacks &lacks);

} // namespace hexmuster
