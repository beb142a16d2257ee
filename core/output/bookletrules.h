#pragma once
#include "game/board.h"

namespace hexmuster {
/// Paragraphs under a heading.
struct RulesSection {
    QString title;
    QStringList paragraphs;
    bool isNumbered = false;

    bool operator==(const RulesSection &) const = default;
};

/// A scenario's special rules, victory conditions, objectives and house rules in words. Empty ones are left out.
QList<RulesSection> rulesSections(const Board &board);
/// Its length, clock and scale, each with a label.
QList<std::pair<QString, QString>> scenarioFacts(const Board &board);

} // namespace hexmuster
