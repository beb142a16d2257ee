#pragma once
#include "base/text.h"

#include <QRegularExpression>

// What the sentences of victory conditions and of special rules are both made of.
namespace hexmuster {
/// 1 for "Rome" and 2 for "Greeks" or "French", to choose the form of a verb. It goes by the name's ending.
inline int grammaticalNumber(const QString &side)
{
    static const QRegularExpression plural("([^siu]s|[aeiou]is|sh|nch|tch|ese|swiss|sen|ten|ner|cher)$");
    return plural.match(folded(side)).hasMatch() ? 2 : 1;
}

inline QString listOf(const QStringList &items, const QString &lastTwo)
{
    return items.size() < 2 ? items.value(0)
                            : fill(lastTwo, items.first(items.size() - 1).join(", "), items.last());
}
inline QString eitherOf(const QStringList &items)
{
    return listOf(items, Tr::tr("%1 or %2"));
}
inline QString allOfThem(const QStringList &items)
{
    return listOf(items, Tr::tr("%1 and %2"));
}
} // namespace hexmuster
