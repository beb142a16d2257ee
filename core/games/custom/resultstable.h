#pragma once
#include "game/ruleset.h"

namespace hexmuster::custom {
/// The combat results table, with its headers read and its columns in order from the worst.
struct ResultsTable {
    struct Heading {
        QString name;
        /// The least odds for the column, as a fraction, or the least difference over 1.
        qint64 attack = 0;
        qint64 defense = 1;
    };

    bool isByOdds = true;
    QList<Heading> columns;
    QMap<int, RuleRow> rows; ///< By roll.
    QList<Problem> problems;

    explicit ResultsTable(const Ruleset &rules);
    /// The best column that the strengths reach; -1 if they reach none.
    int columnFor(qint64 attack, qint64 defense) const;
    /// The table must have no problems.
    RuleRow rowFor(int total) const { return *rows.find(qBound(rows.firstKey(), total, rows.lastKey())); }

private:
    void readHeadings(const TableSchema &schema);
    void complain(const QString &message, int row, const QString &column, Rule rule = Rule::TableGap);
};
} // namespace hexmuster::custom
