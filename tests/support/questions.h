#pragma once

#include <QStringList>

namespace hexmuster::test {

/// A row of tests/cases/questions-*.tsv, which a model wrote from the rules without seeing the pages.
struct AskedQuestion {
    QString game;
    QString text;
    QStringList pages; ///< Any of them answers it.
};
QList<AskedQuestion> questionsIn(const QString &set);

struct SearchMarks {
    double first = 0; ///< The share that the first hit's page answers.
    double firstThree = 0;
};
SearchMarks markSearch(const QString &set);

} // namespace hexmuster::test
