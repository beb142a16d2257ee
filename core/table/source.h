#pragma once
#include "base/names.h"

namespace hexmuster {
/// Where a rule value comes from, from the most authoritative to the least.
enum class Source {
    Printed, ///< On the game's player aid.
    Rulebook,
    Assumed, ///< Our stand-in for a value that we could not find.
    Edited,  ///< Differs from the built-in value.
    Own,     ///< Part of a game of the user's own, which has no publisher to differ from.
};
template <>
inline QStringList namesOf<Source>()
{
    return {"printed", "rulebook", "assumed", "edited", "own"};
}

inline QString sourceLabel(Source source)
{
    return QStringList{Tr::tr("printed"), Tr::tr("rulebook"), Tr::tr("assumed"), Tr::tr("edited"),
                       Tr::tr("your game")}
        .at(int(source));
}

/// The sign after a value that is not the publisher's, so that colour is never the only signal.
inline QString sourceMark(Source source)
{
    return source == Source::Assumed ? "*" : source == Source::Edited ? "†" : "";
}
} // namespace hexmuster
