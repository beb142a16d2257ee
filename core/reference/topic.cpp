#include "reference/topic.h"

#include "base/files.h"

#include <QDir>

namespace hexmuster {
QList<Topic> topicsOf(const Game &game)
{
    const QString folder = "games/" + game.id() + "/reference/";
    QList<Topic> topics;
    for (const QString &file : QDir(":/" + folder).entryList({"*.md"}, QDir::Files, QDir::Name)) {
        const QString text = QString::fromUtf8(readResource(folder + file));
        QMap<QString, QString> about;
        for (const QString &line : text.section("\n\n", 0, 0).split('\n'))
            about.insert(line.section(": ", 0, 0), line.section(": ", 1));
        topics.append({file.section('-', 1).chopped(3), about["title"], about["section"], about["keywords"],
                       text.section("\n\n", 1), about["wide"] == "yes", about["notes"] == "yes", about["matrix"]});
    }
    return topics;
}
} // namespace hexmuster
