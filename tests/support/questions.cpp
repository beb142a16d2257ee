#include "support/questions.h"

#include "reference/search.h"
#include "support/scenarios.h"

namespace hexmuster::test {

QList<AskedQuestion> questionsIn(const QString &set)
{
    QList<AskedQuestion> questions;
    const QString text = QString::fromUtf8(contentOf(sourcePath("tests/cases/questions-" + set + ".tsv")));
    for (const QString &line : text.split('\n', Qt::SkipEmptyParts).mid(1))
        questions.append(
            {line.section('\t', 0, 0), line.section('\t', 1, 1), line.section('\t', 2, 2).split(' ')});
    return questions;
}

SearchMarks markSearch(const QString &set)
{
    const QList<AskedQuestion> questions = questionsIn(set);
    SearchMarks marks;
    for (const QString &game : {dawn, triumph}) {
        const SearchIndex index(emptyBoard(game));
        for (const AskedQuestion &question : questions) {
            const QList<Hit> hits = question.game == game ? index.find(question.text).mid(0, 3) : QList<Hit>();
            const auto found =
                std::ranges::find_if(hits, [&](const Hit &hit) { return question.pages.contains(hit.topic); });
            marks.first += found != hits.end() && found == hits.begin() ? 1 / double(questions.size()) : 0;
            marks.firstThree += found != hits.end() ? 1 / double(questions.size()) : 0;
        }
    }
    return marks;
}

} // namespace hexmuster::test
