#pragma once
#include "base/names.h"
#include "engine/base/numbers.h"

namespace hexmuster {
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
