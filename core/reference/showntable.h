#pragma once
#include "ruleset/ruleset.h"

namespace hexmuster {
struct ShownCell {
    QString text; ///< With the mark of its source.
    Source source = Source::Printed;
    int shift = 0; ///< For its tint.
    bool isProse = false;
};

/// A rules table as a player reads it: with words for codes, bands for totals, and a column of sources.
struct ShownTable {
    QStringList headers;
    QList<QList<ShownCell>> rows;
    QString across; ///< Of a matrix of types: what the columns are.
};

/// Only those columns, if any are named.
ShownTable showTable(const Ruleset &rules, const SourcedTable &table, const QStringList &columns = {});
/// One value; the built-in one of a setting that was removed, and 0 for any other that was.
ShownCell showValue(const SourcedTable &table, const QString &row, const QString &column);
} // namespace hexmuster
