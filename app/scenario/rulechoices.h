#pragma once
#include "model/rulephrase.h"
#include "ruleset/board.h"

// What the pickers of a special rule offer: each value as the table has it, with its label.
namespace hexmuster {
using RuleChoices = QList<std::pair<QString, QString>>;

struct TroopChoices {
    RuleChoices formations;
    RuleChoices sorts; ///< Types, and the values of the designer's own columns.
    RuleChoices units;
};
/// Each value means one thing only, among the units of that side or, with none, of all.
TroopChoices troopChoices(const Board &board, const QString &side);

/// For a gap that is picked from a list.
RuleChoices choicesForGap(const Board &board, Gap gap);

/// The phrases that the game can play, each under its label and with a value for every gap to start from.
QList<std::pair<RulePhrase, QString>> phraseChoices(const Board &board, PhraseKind kind);
/// Those of `when`.
RuleChoices timeChoices(const Board &board);
} // namespace hexmuster
