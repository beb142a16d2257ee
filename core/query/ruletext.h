#pragma once
#include "base/prose.h"
#include "ruleset/rulebook.h"

// Special rules as a rulebook would word them, in the user's language.
namespace hexmuster {
/// "A unit of Foy may not move until one of them is within 4 hexes of an enemy." A row with a fault is given as it
/// was typed.
QString sentenceOf(const Board &board, const RuleBook &book, const ReadRow &row);
/// "one of them is within 4 hexes of an enemy". `phrases` are the row's `if` or its `until`.
QString clausesOf(const Board &board, const RuleBook &book, const ReadRow &row, const QList<ReadPhrase> &phrases);
/// The sentences of all its rows.
QString sentencesOf(const Board &board, const RuleBook &book, RuleId rule);
/// A paragraph for each rule, with its name and its notes, and then the briefing's rules in words. They are
/// numbered.
Prose specialRulesProse(const Board &board);
/// The briefing's rules in words, a line for each.
QStringList rulesInWords(const Board &board);
/// What players at a table have to think of in that turn: a line for each rule that goes by the clock, and at
/// first the names of the others.
QStringList remindersOf(const Board &board, int turn);

/// "0505 or 0506", "the north edge".
QString wordsFor(const NamedPlace &place);
QString wordsFor(const NamedTally &tally);
/// Where a unit starts or enters: its hex, or those among which its owner chooses. Empty if it has none.
QString placeText(const Board &board, const Unit &unit);
/// "may not move".
QString wordsFor(Deed deed);
/// "At the start of each turn".
QString wordsFor(const RuleWords &words, RuleTime time, int phase);
} // namespace hexmuster
