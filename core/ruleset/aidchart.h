#pragma once

#include "ruleset/aid.h"

#include <QJsonArray>
#include <QSet>

namespace hexmuster {

/// An aid as tables, for a program that can only look up and add. Every cell is filled by the aid's own code, so
/// no rule is written twice. docs/contributors/architecture.md has the form.
class AidChart {
public:
    struct Entry {
        QList<AidStep> steps;    ///< They add up to `sum`.
        QMap<QString, int> adds; ///< To other numbers, which later tables may be read by.
        QString note;
        QString heading;                  ///< Stands before the sum.
        std::optional<AidAnswer> verdict; ///< Settles the answer without more ado.
    };
    using Look = std::function<Result<Entry>(const AidCall &)>;
    using Answer = std::function<Result<AidAnswer>(const AidCall &)>;

    /// `aid` must outlive it.
    explicit AidChart(const Aid &aid);

    /// What the aid is asked with, apart from the inputs that a table is read by. It must be a legal case.
    AidValues base;
    /// Gives at least the steps; a quicker way to them than the whole answer.
    Answer sumUp;

    /// Declares a number that entries add to. It is held to that range when a table is read by it.
    void addNumber(const QString &key, Range range);
    /// The input's suggestion, which depends on `keys`.
    void addSuggestion(const QString &key, const QStringList &keys);
    /// The steps with those ids, refusals, and answers that need no sum.
    void addSteps(const QStringList &keys, const QStringList &ids);
    void addTable(const QStringList &keys, const Look &look);
    /// Declares `reached`: how many of the rising columns `attack` reaches against `defense`, where that is
    /// multiplied by 1 + `factor`. A column is a ratio or, if it is not `byOdds`, a difference and 1.
    void addLadder(const QList<std::pair<qint64, qint64>> &columns, bool byOdds);
    /// What comes of each `total`, the sum and the roll, with `keys`. The total is reached by the input `lever`.
    void setResults(Range totals, const QString &lever, const QStringList &keys,
                    const std::function<QString(const AidAnswer &)> &headline = {});
    /// The same, where `look` gives a verdict for each total.
    void setResults(Range totals, const QStringList &keys, const Look &look);

    /// An error if the tables would be too large.
    Result<QJsonObject> toJson();

private:
    QStringList valuesOf(const QString &key);
    QJsonObject tabulate(const QStringList &keys, const std::function<QJsonObject(const AidCall &)> &cell);
    QJsonArray inputsToJson();

    const Aid &mAid;
    QHash<QString, Range> mNumbers;
    QSet<QString> mRead; ///< The inputs that a table is read by.
    QSet<QString> mStepIds;
    QJsonArray mTables;
    QJsonObject mResults;
    bool mIsTooLarge = false;
};

/// From below the first band of a table of results to above its last.
Range totalsOf(const SourcedTable &results);

} // namespace hexmuster
