#include "cli/command.h"
#include "reference/blocks.h"
#include "reference/page.h"
#include "reference/scenariopages.h"
#include "reference/search.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace hexmuster::cli {
namespace {
Outcome runRules(const QCommandLineParser &call)
{
    const Result<Board> board = gameOrScenario(call.value("game"), call.value("file"));
    if (!board)
        return board.error();
    const QList<Topic> topics = allTopics(*board);
    const QString query = call.positionalArguments().join(' ');
    if (call.isSet("json")) {
        QJsonArray hits;
        for (const Hit &hit : SearchIndex(*board).find(query))
            hits.append(QJsonObject{{"topic", hit.topic}, {"title", hit.title}, {"text", hit.text}});
        printLine(QString::fromUtf8(QJsonDocument(QJsonObject{{"hits", hits}}).toJson(QJsonDocument::Compact)));
        return Exit::Done;
    }
    if (query.trimmed().isEmpty()) {
        for (const Topic &topic : topicsOf(*board))
            printLine(topic.id + '\t' + topic.title);
        return Exit::Done;
    }

    QStringList matching;
    if (std::ranges::find(topics, query, &Topic::id) != topics.end())
        matching.append(query);
    const QList<Hit> hits = matching.isEmpty() ? SearchIndex(*board).find(query) : QList<Hit>();
    if (!hits.value(0).topic.isEmpty())
        printLine(hits.first().text + '\n');
    for (const Hit &hit : hits) {
        if (!hit.topic.isEmpty() && hit.topic != forcesTopic)
            matching.append(hit.topic);
    }
    if (hits.value(0).topic.isEmpty() && matching.isEmpty())
        printNote(fill(Tr::tr("Nothing matches %1. Leave out the query to list the topics."), inQuotes(query)));
    matching.removeDuplicates();
    constexpr int mostPages = 3;
    for (const QString &id : matching.mid(0, mostPages)) {
        const Topic &topic = *std::ranges::find(topics, id, &Topic::id);
        printLine(fill("%1\n%2\n\n%3\n", topic.title, QString(topic.title.size(), '='),
                       pageText(board->rules(), topic)));
    }
    if (!matching.isEmpty())
        printLine(marksLegend(board->rules()));
    return Exit::Done;
}
} // namespace

Command rulesCommand()
{
    return {"rules",
            "(--game ID | --file FILE) [QUERY] [--json]",
            Tr::tr("Answers a question about the rules, or lists the reference topics."),
            {0, INT_MAX},
            {{"game", Tr::tr("The game, with its built-in tables."), "ID"},
             {"file", Tr::tr("A scenario, with its house rules."), "FILE"},
             {"json", Tr::tr("Print JSON.")}},
            runRules};
}
} // namespace hexmuster::cli
