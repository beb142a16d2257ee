#include "print/printhistory.h"

#include <QSettings>

namespace hexmuster {
namespace {
QString settingsKey(const QString &group, const QString &name)
{
    return group + '/' + keyFor(name);
}

QString historyKey(const Document &document)
{
    return settingsKey("printed", document.path().isEmpty() ? document.name() : document.path());
}
} // namespace

BackOffset offsetOf(const QString &printer)
{
    const Result<BackOffset> offset =
        BackOffset::parse(QSettings().value(settingsKey("offsets", printer)).toString());
    return offset ? *offset : BackOffset();
}

void rememberOffset(const QString &printer, BackOffset offset)
{
    QSettings().setValue(settingsKey("offsets", printer), offset.right.toText() + ',' + offset.down.toText());
}

QStringList printedCounters(const Document &document)
{
    return QSettings().value(historyKey(document)).toStringList();
}

void rememberPrinted(const Document &document, const QStringList &finished)
{
    const Board &board = document.board();
    QHash<QString, int> onPaper;
    for (const QString &look : printedCounters(document) + finished)
        ++onPaper[look];
    // Counters that the scenario no longer has are forgotten, so that the list does not grow.
    QStringList kept;
    for (const QString &look : fingerprints(board, boxedCounters(board))) {
        if (onPaper[look]-- > 0)
            kept.append(look);
    }
    QSettings().setValue(historyKey(document), kept);
}
} // namespace hexmuster
