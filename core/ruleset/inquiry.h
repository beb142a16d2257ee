#pragma once

#include "ruleset/aid.h"

namespace hexmuster {

struct Terrain;
struct UnitType;

/// What a player's question names, each in the order in which it comes.
struct Inquiry {
    /// "Archers" stands for several types, and "Light Archers" for one.
    QList<QList<const UnitType *>> units;
    QList<const Terrain *> terrain;
    QList<int> numbers;
    /// Its other words that the hobby's vocabulary knows, by their English heads: "attack", "odds".
    QStringList notions;

    bool has(const QString &notion) const { return notions.contains(notion); }
};

/// An answer that is worked out from the tables.
struct Reply {
    QString title;
    QString text;
    QString topic;
    /// The notions that it accounts for. A question that has any other may be about something else.
    QStringList covers;
    std::optional<AidLink> aid;
    QString row; ///< The first cell of the table row that it rests on.
};

/// Those of a question that only asks how an attack is reckoned.
inline QStringList attackNotions()
{
    return {"attack", "versus", "melee", "modifier", "table", "odds", "strength", "defend", "row", "result"};
}

} // namespace hexmuster
