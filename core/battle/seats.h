#pragma once
#include "base/names.h"
#include "engine/players/player.h"

namespace hexmuster {
template <>
inline QStringList namesOf<Skill>()
{
    return {"random", "quick", "strong"};
}

/// For a player to read.
inline QString labelOf(Skill skill)
{
    return QStringList{Tr::tr("Random"), Tr::tr("Quick"), Tr::tr("Strong")}.at(int(skill));
}

/// The computer player of each side; none for a person.
using Seats = BySide<std::optional<Skill>>;
} // namespace hexmuster
