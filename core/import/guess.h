#pragma once

#include "import/import.h"

namespace hexmuster {

/// What a wargamer would make of all that the user has not chosen.
struct Guesses : SheetChoices {
    std::optional<Clock> clock; ///< For arrivals by the time of day, in a scenario that has none.
    QStringList notes;          ///< In sentences.
};

/// The choices must already be spelled as the sheet has them.
Guesses guessChoices(const TableRows &view, const RawSheet &raw, const ImportChoices &chosen);
/// What was chosen wins.
ImportChoices withGuesses(ImportChoices chosen, const SheetChoices &guesses);
/// The field that is read as that column, or -1.
int fieldFor(const QString &key, const RawSheet &raw, const TableSchema &schema, const SheetChoices &choices);
/// What a cell of so many numbers, such as 4-6-5, would be read as; empty if the counters have fewer values.
QString splitFor(const Ruleset &rules, int numbers, bool isBack);
/// The different texts of a field's rows that are not skipped, in the order in which they come.
QStringList textsIn(const RawSheet &raw, int field, const SheetChoices &choices);

} // namespace hexmuster
