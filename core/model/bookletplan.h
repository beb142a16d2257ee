#pragma once

#include "base/names.h"
#include "model/art.h"
#include "model/housestyle.h"

#include <QMap>

namespace hexmuster {

enum class SectionKind { History, SetUp, Forces, Reinforcements, Rules, Chart, Own };
template <>
inline QStringList namesOf<SectionKind>()
{
    return {"history", "set-up", "forces", "reinforcements", "rules", "chart", "own"};
}

struct BookletSection {
    SectionKind kind = SectionKind::Own;
    QString title; ///< Of a section of the user's own, like the text, which is Markdown.
    QString text;
    /// Of a forecast: the stamp of the scenario that was played. It is printed only for one with that stamp.
    QString forecastOf;

    bool operator==(const BookletSection &) const = default;
};

/// What the booklet has, in every variant.
struct BookletPlan {
    QList<BookletSection> sections{{SectionKind::History},        {SectionKind::SetUp}, {SectionKind::Forces},
                                   {SectionKind::Reinforcements}, {SectionKind::Rules}, {SectionKind::Chart}};
    QMap<QString, Art> pictures; ///< By id.
    HouseStyle style;
    QString credits; ///< A line for each, such as "Map: Ann Onymous".
    bool hasCover = true;
    bool printsNotes = false; ///< Those of units and objectives, which are mostly the designer's own.

    bool operator==(const BookletPlan &) const = default;
};

} // namespace hexmuster
