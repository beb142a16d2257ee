#include "ruleset/topic.h"

#include "base/files.h"
#include "ruleset/board.h"

#include <QDir>
#include <QRegularExpression>

namespace hexmuster {
namespace {
QStringList shownLines(QString markdown)
{
    static const QRegularExpression searchWords(R"( ?\{\{find [^{}]*\}\})");
    return markdown.remove(searchWords).split('\n');
}

QString localizedByLine(const QString &markdown)
{
    QStringList lines = shownLines(markdown);
    std::ranges::transform(lines, lines.begin(), localized);
    return lines.join('\n');
}
} // namespace

QStringList linesToTranslate(const Topic &topic)
{
    static const QRegularExpression onlyPlaceholder(R"(^(\{\{[^{}]*\}\})?$)");
    QStringList lines = shownLines(topic.source);
    lines.removeIf([](const QString &line) { return onlyPlaceholder.match(line).hasMatch(); });
    return lines;
}

QList<Topic> topicsOf(const Board &board)
{
    const QString folder = "games/" + board.game().id() + "/reference/";
    QList<Topic> topics;
    for (const QString &file : QDir(":/" + folder).entryList({"*.md"}, QDir::Files, QDir::Name)) {
        const QString text = QString::fromUtf8(readResource(folder + file));
        QMap<QString, QString> about;
        for (const QString &line : text.section("\n\n", 0, 0).split('\n'))
            about.insert(line.section(": ", 0, 0), line.section(": ", 1));
        const QString body = text.section("\n\n", 1).trimmed();
        const QString source = QString(body).remove("+++\n\n");
        topics.append({file.section('-', 1).chopped(3),
                       about["title"],
                       about["section"],
                       about["keywords"],
                       localizedByLine(source),
                       about["wide"] == "yes",
                       about["notes"] == "yes",
                       about["matrix"],
                       about["printed"] != "no",
                       about["card"] == "yes",
                       localizedByLine(body.section("\n\n+++", 0, 0)),
                       source,
                       {},
                       about["needs"]});
    }
    QList<Topic> own = board.rules().ownTopics();
    QSet<QString> ids;
    for (const Topic &topic : std::as_const(topics))
        ids.insert(topic.id);
    for (Topic &topic : own) {
        if (ids.contains(topic.id) || topic.id.isEmpty())
            topic.id += '_' + asText(ids.size());
        ids.insert(topic.id);
        topic.source = std::exchange(topic.markdown, localized(topic.markdown));
    }
    topics = own + topics;
    for (Topic &topic : topics) {
        // The box and the counters are in English, so its words stay searchable.
        if (localized(topic.title) != topic.title || localized(topic.keywords) != topic.keywords)
            topic.keywords = fill("%1 %2 %3", localized(topic.keywords), topic.title, topic.keywords);
        for (QString *text : {&topic.title, &topic.section})
            *text = localized(*text);
    }
    return topics;
}
} // namespace hexmuster
