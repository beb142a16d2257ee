#pragma once
#include "base/clock.h"
#include "table/cell.h"
#include "table/rowid.h"

#include <QString>
#include <array>

namespace hexmuster {
struct BriefingParagraph {
    RowId rowId = noRow;
    QString text;

    bool operator==(const BriefingParagraph &) const = default;
};

/// What a scenario tells its players in words, and its scale.
struct Briefing {
    QString title;
    QString author;
    QString revision;
    QString date;
    QString firstPlayer; ///< A side's name.
    QString history;
    QString specialRules;
    QString victory;
    int turns = 0; ///< 0 for no limit.
    Clock clock;
    int metres = 0; ///< Across a hex; 0 if it is not given.
    Cells cells;    ///< The user's own columns of the scale table.
    /// Of each of `briefingTexts`. Editors change only the texts, and numberParagraphs() lets these follow.
    std::array<QList<BriefingParagraph>, 3> paragraphs;

    bool operator==(const Briefing &) const = default;
};

/// The texts that are made of paragraphs, with their keys in the file. They are Markdown.
inline constexpr std::array<std::pair<const char *, QString Briefing::*>, 3> briefingTexts{
    {{"history", &Briefing::history},
     {"special_rules", &Briefing::specialRules},
     {"victory", &Briefing::victory}}};

} // namespace hexmuster
