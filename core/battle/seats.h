#pragma once

#include "base/names.h"

#include <array>

namespace hexmuster {

enum class Skill { Random, Quick, Strong };
template <>
inline QStringList namesOf<Skill>()
{
    return {"random", "quick", "strong"};
}

/// The computer player of each side; none for a person.
using Seats = std::array<std::optional<Skill>, 2>;

} // namespace hexmuster
