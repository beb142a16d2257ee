#pragma once

#include "ruleset/ruleset.h"

namespace hexmuster {

/// The words of wargamers' spreadsheets in every language, from resources/vocabulary/sheets-<language>.txt.
class SheetWords {
public:
    struct Heading {
        QStringList columns; ///< The keys that it may mean, the likeliest first.
        int level = 0;       ///< Of a formation; 1 is the highest.
        bool isBack = false;
    };

    static const SheetWords &all();

    std::optional<Heading> heading(const QString &text) const;
    /// Null if it has none of the words.
    const UnitType *type(const Ruleset &rules, const QString &text) const;
    bool isTotal(const QString &text) const { return hasWordOf("total", text); }
    /// Whether a heading is of days, such as "Formed".
    bool isOfDates(const QString &heading) const { return hasWordOf("date", heading); }
    /// Whether it is of nations, of which a side may have several.
    bool isOfNations(const QString &heading) const { return hasWordOf("nation", heading); }
    /// Whether it says that there is no value, as a dash does.
    bool isNothing(const QString &text) const;

private:
    SheetWords();
    bool hasWordOf(const QString &list, const QString &text) const;
    std::optional<Heading> headingAsSpelled(const QString &text) const;

    QHash<QString, Heading> mHeadings;
    /// The codes of the types that some phrases may mean, in the order in which they are tried.
    QList<std::pair<QStringList, QStringList>> mTypes;
    QHash<QString, QStringList> mLists;
};

} // namespace hexmuster
