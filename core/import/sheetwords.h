#pragma once

#include "game/ruleset.h"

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
    bool isTotal(const QString &text) const;
    /// Whether it says that there is no value, as a dash does.
    bool isNothing(const QString &text) const;

private:
    SheetWords();

    QHash<QString, Heading> mHeadings;
    /// The codes of the types that some phrases may mean, in the order in which they are tried.
    QList<std::pair<QStringList, QStringList>> mTypes;
    QHash<QString, QStringList> mLists;
};

} // namespace hexmuster
