#pragma once
#include "output/documents/forcelist.h"
#include "query/prose.h"
#include "ruleset/board.h"

namespace hexmuster {
/// Paragraphs under a heading.
struct RulesSection {
    enum class Kind { SpecialRules, Victory, Objectives, HouseRules };

    Kind kind = Kind::SpecialRules;
    Prose prose;

    const char *englishTitle() const;
    QString title() const { return Tr::tr(englishTitle()); }
    bool isRules() const { return kind == Kind::SpecialRules || kind == Kind::HouseRules; }
    bool operator==(const RulesSection &) const = default;
};

/// A scenario's special rules, victory conditions, objectives and house rules in words. Empty ones are left out.
QList<RulesSection> rulesSections(const Board &board);
/// Its length, clock and scale, each with a label.
QList<std::pair<QString, QString>> scenarioFacts(const Board &board);

/// Of a section of the user's own. Nothing for a forecast that does not hold for the board.
Prose proseOf(const BookletSection &section, const Board &board);
/// The history, and the notes of the variant that is shown.
Prose historyOf(const Board &board);
/// A side's counters, strength and the game's values for it, in one line.
QString sideFacts(const Board &board, const QString &side);
/// Its home edge and where it may set up; empty if it has neither.
QString sideGround(const Board &board, const QString &side);

/// References in the booklet's texts that name nothing.
QStringList referenceWarnings(const Board &board);

} // namespace hexmuster
