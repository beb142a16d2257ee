#pragma once
#include "base/text.h"

namespace hexmuster {
/// The words by which files and the command line name an enum's values, in the enum's order.
/// Specialise it beside the enum.
template <class Enum>
QStringList namesOf();

template <class Enum>
QString nameOf(Enum value)
{
    return namesOf<Enum>().at(int(value));
}

template <class Enum>
std::optional<Enum> fromName(const QString &name)
{
    const qsizetype index = namesOf<Enum>().indexOf(folded(name));
    return index < 0 ? std::nullopt : std::optional(Enum(index));
}
} // namespace hexmuster
