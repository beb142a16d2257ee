#include "cli/command.h"
#include "reference/page.h"
#include "reference/search.h"

namespace hexmuster::cli {
namespace {
Outcome runRules(const QCommandLineParser &call)
{
    const Result<Board> board = gameOrScenario(call.value("game"), call.value("file"));
    if (!board)
        return board.error();
    const QList<Topic> topics = topicsOf(*board);
    const QString query = call.positionalArguments().join(' ');
    if (query.trimmed().isEmpty()) {
        for (const Topic &topic : topics)
            printLine(topic.id + '\t' + topic.title);
        return Exit::Done;
    }

    QStringList matching;
    if (std::ranges::find(topics, query, &Topic::id) != topics.end())
        matching.append(query);
    const QList<Hit> hits = matching.isEmpty() ? SearchIndex(*board).find(query) : QList<Hit>();
    for (const Hit &hit : hits) {
        if (hit.topic.isEmpty())
            printLine(hit.title);
        else
            matching.append(hit.topic);
    }
    if (hits.isEmpty() && matching.isEmpty())
        printNote(fill(Tr::tr("Nothing matches %1. Leave out the query to list the topics."), inQuotes(query)));
    matching.removeDuplicates();
    for (const QString &id : std::as_const(matching)) {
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
            "(--game ID | --file FILE) [QUERY]",
            Tr::tr("Lists the reference topics, or prints those that match."),
            {0, INT_MAX},
            {{"game", Tr::tr("The game, with its built-in tables."), "ID"},
             {"file", Tr::tr("A scenario, with its house rules."), "FILE"}},
            runRules};
}
} // namespace hexmuster::cli
