#pragma once

#include "reference/ranking.h"
#include "ruleset/ruleset.h"

namespace hexmuster {

/// Finds the unit types and terrains that a question names, by any word that the vocabulary has for them.
class Naming {
public:
    struct Thing {
        QList<const UnitType *> types;
        const Terrain *terrain = nullptr;

        bool operator==(const Thing &) const = default;
    };

    Naming(const Ruleset &rules, const Ranking &ranking);

    /// Without its numbers.
    Inquiry read(const QList<Lexicon::Word> &words) const;
    /// By their keys, with spaces between them.
    const QMap<QString, Thing> &things() const { return mThings; }

private:
    QMap<QString, Thing> mThings;
};

/// What the game works out, and what a step costs.
QList<Reply> repliesTo(const Ruleset &rules, const Inquiry &question);

} // namespace hexmuster
