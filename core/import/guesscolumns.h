#pragma once

#include "import/guess.h"

namespace hexmuster {

/// Which of the schema's columns each field of the sheet is read as, where the user has not chosen.
Guesses guessColumns(const TableRows &view, const TableSchema &schema, const RawSheet &raw,
                     const ImportChoices &chosen);
/// The same match for the counter's back; empty if one of its values has none.
QString backsOf(const QString &match, const QList<Column> &columns);

} // namespace hexmuster
