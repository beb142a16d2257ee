#include "reference/search.h"

#include "reference/page.h"
#include "reference/showntable.h"

#include <QRegularExpression>

namespace hexmuster {
namespace {
QString spacedWords(const QString &text)
{
    return ' ' + searchWords(text).join(' ') + ' ';
}

/// 2 for the whole word, 1 for the start of one. A plural finds its singular.
int matchIn(const QString &words, const QString &word)
{
    if (words.contains(' ' + word + ' ') ||
        (word.size() > 3 && word.endsWith('s') && words.contains(' ' + word.chopped(1) + ' ')))
        return 2;
    return words.contains(' ' + word) ? 1 : 0;
}
} // namespace

void SearchIndex::add(const Hit &hit, const QString &keywords, const QString &body, int bonus)
{
    static const QRegularExpression betweenSentences("(?<=\\.) |\n+(?:- )?");
    mEntries.append({hit, spacedWords(hit.title), spacedWords(keywords), spacedWords(body), bonus,
                     hit.detail.isEmpty() ? body.split(betweenSentences, Qt::SkipEmptyParts) : QStringList()});
}

SearchIndex::SearchIndex(const Board &board) : mBoard(board)
{
    const Ruleset &rules = mBoard.rules();
    const QList<Topic> topics = topicsOf(board);
    QSet<QString> indexed;
    for (const Topic &topic : topics) {
        add({topic.title, {}, topic.id}, topic.keywords, pageText(rules, topic, false), 3);
        for (const QString &name : tablesOn(topic)) {
            if (!rules.findTable(name) || rules.table(name).schema().isMatrix || indexed.contains(name))
                continue;
            const SourcedTable &table = rules.table(name);
            indexed.insert(name);
            const ShownTable shown = showTable(rules, table);
            for (const SourcedRow &row : table.rows()) {
                const QList<ShownCell> &cells = shown.rows.at(row.index());
                QStringList facts;
                QString values = row.label("note");
                for (qsizetype i = 1; i < cells.size(); ++i) {
                    values += ' ' + cells.at(i).text;
                    if (!cells.at(i).text.isEmpty())
                        facts.append(cells.at(i).isProse ? cells.at(i).text
                                                         : shown.headers.at(i) + ' ' + cells.at(i).text);
                }
                const QString title =
                    (cells.first().text + ' ' +
                     (name == "unit-types" && !sameName(row.label("name"), cells.first().text) ? row.label("name")
                                                                                               : QString()))
                        .trimmed();
                add({title,
                     fill("%1: %2", table.schema().title, facts.join(" · ")),
                     topic.id,
                     {},
                     cells.first().text},
                    {}, values + ' ' + table.schema().title, 1);
            }
        }
    }
    for (const Aid &aid : rules.aids())
        add({aid.title, Tr::tr("Play aid"), aid.topic, AidLink{aid.title, aid.id}},
            std::ranges::find(topics, aid.topic, &Topic::id)->keywords, {}, 2);
}

QList<Hit> SearchIndex::find(const QString &query) const
{
    const QStringList words = searchWords(query.left(200));
    if (words.isEmpty())
        return {};
    QList<std::pair<int, const Entry *>> ranked;
    for (const Entry &entry : mEntries) {
        int score = entry.bonus + (entry.title == spacedWords(query) ? 6 : 0);
        const bool hasAll = std::ranges::all_of(words, [&](const QString &word) {
            const int title = matchIn(entry.title, word);
            const int keyword = matchIn(entry.keywords, word);
            const int points = std::max(
                {title > 0 ? 10 + 2 * title : 0, keyword > 0 ? 5 + 3 * keyword : 0, matchIn(entry.body, word)});
            score += points;
            return points > 0;
        });
        if (hasAll)
            ranked.append({-score, &entry});
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<int, const Entry *>::first);

    QList<Hit> hits;
    for (const AidLink &answer : mBoard.rules().quickAnswers(words))
        hits.append({answer.label, Tr::tr("Opens the play aid with these two"), {}, answer});
    for (const auto &[score, entry] : ranked.mid(0, 30)) {
        hits.append(entry->hit);
        const auto sentence = std::ranges::find_if(
            entry->sentences, [&](const QString &text) { return matchIn(spacedWords(text), words.first()) > 0; });
        if (!entry->sentences.isEmpty())
            hits.last().detail = sentence == entry->sentences.end() ? entry->sentences.first() : *sentence;
    }
    return hits;
}
} // namespace hexmuster
