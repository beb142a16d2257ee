#include "game/topic.h"

#include "base/files.h"
#include "game/board.h"

#include <QDir>

namespace hexmuster {
QList<Topic> topicsOf(const Board &board)
{
    const QString folder = "games/" + board.game().id() + "/reference/";
    QList<Topic> topics;
    for (const QString &file : QDir(":/" + folder).entryList({"*.md"}, QDir::Files, QDir::Name)) {
        const QString text = QString::fromUtf8(readResource(folder + file));
        QMap<QString, QString> about;
        for (const QString &line : text.section("\n\n", 0, 0).split('\n'))
            about.insert(line.section(": ", 0, 0), line.section(": ", 1));
        topics.append({file.section('-', 1).chopped(3), about["title"], about["section"], about["keywords"],
                       text.section("\n\n", 1).trimmed(), about["wide"] == "yes", about["notes"] == "yes",
                       about["matrix"], about["printed"] != "no"});
    }
    QList<Topic> own = board.rules().ownTopics();
    QSet<QString> ids;
    for (const Topic &topic : std::as_const(topics))
        ids.insert(topic.id);
    for (Topic &topic : own) {
        if (ids.contains(topic.id) || topic.id.isEmpty())
            topic.id += '_' + asText(ids.size());
        ids.insert(topic.id);
    }
    topics = own + topics;
    for (Topic &topic : topics) {
        // The box and the counters are in English, so its words stay searchable.
        if (localized(topic.title) != topic.title || localized(topic.keywords) != topic.keywords)
            topic.keywords = fill("%1 %2 %3", localized(topic.keywords), topic.title, topic.keywords);
        for (QString *text : {&topic.title, &topic.section, &topic.markdown})
            *text = localized(*text);
    }
    return topics;
}
} // namespace hexmuster
