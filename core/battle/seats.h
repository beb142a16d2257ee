#pragma once
#include "base/names.h"
#include "engine/players/player.h"

namespace hexmuster {
template <>
inline QStringList namesOf<Skill>()
{
    return {"random", "quick", "strong", "sit", "rush", "flee", "raid", "snatch"};
}

template <>
inline QStringList namesOf<Plans>()
{
    return {"follow", "free"};
}

/// For a player to read.
inline QString labelOf(Skill skill)
{
    return QStringList{Tr::tr("Random"),
                       Tr::tr("Quick"),
                       Tr::tr("Strong"),
                       Tr::tr("Sit", "a crude plan"),
                       Tr::tr("Rush", "a crude plan"),
                       Tr::tr("Flee", "a crude plan"),
                       Tr::tr("Raid", "a crude plan"),
                       Tr::tr("Snatch", "a crude plan")}
        .at(int(skill));
}

/// The computer player of each side; none for a person.
using Seats = BySide<std::optional<Skill>>;
} // namespace hexmuster
