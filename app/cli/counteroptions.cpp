#include "cli/counteroptions.h"

#include "file/scenariofile.h"
#include "games/games.h"
#include "paint/counterchecks.h"

namespace hexmuster::cli {
namespace {
Result<QSet<QString>> knownIds(const Board &board, const QString &list)
{
    QSet<QString> known;
    for (const Counter &counter : allCounters(board))
        known.insert(folded(idOf(counter)));
    QSet<QString> ids;
    for (const QString &id : list.split(',', Qt::SkipEmptyParts)) {
        if (!known.contains(folded(id)))
            return Error{fill(Tr::tr("No unit or marker has the id %1."), inQuotes(id))};
        ids.insert(folded(id));
    }
    return ids;
}

Result<QStringList> fingerprintsIn(const QString &path)
{
    const Result<Board> old = openScenario(path, allGames());
    return old ? Result<QStringList>(fingerprints(*old, allCounters(*old))) : old.error();
}
} // namespace

Result<CounterJob> readCounterJob(const Board &board, const QCommandLineParser &call)
{
    CounterJob job{.settings = board.scenario().print, .withMarkers = !call.isSet("no-markers")};
    PrintSettings &settings = job.settings;
    if (fromName<SheetLayout>(call.value("layout")) == SheetLayout::DieCut)
        settings = onDieCutSheet(settings);
    settings.landscape = (settings.landscape || call.isSet("landscape")) && !call.isSet("portrait");
    const Status read = allOf({
        readOption(call, "layout", settings.layout, parseChoice<SheetLayout>),
        readOption(call, "paper", settings.paper, Paper::parse),
        readOption(call, "size", settings.counterSize, Length::parse),
        readOption(call, "bleed", settings.bleed, Length::parse),
        readOption(call, "gutter", settings.gutter, Length::parse),
        readOption(call, "margin", settings.margin, Length::parse),
        readOption(call, "corners", settings.cornerRadius, Length::parse),
        readOption(call, "cut-marks", settings.cutMarks, parseChoice<CutMarks>),
        readOption(call, "back-offset", job.backOffset, BackOffset::parse),
        readOption(call, "pages", job.sides, parseChoice<SheetSides>),
        readOption(call, "only", job.only, [&](const QString &ids) { return knownIds(board, ids); }),
        readOption(call, "changed-since", job.alreadyPrinted, fingerprintsIn),
    });
    return read ? Result<CounterJob>(job) : read.error();
}

QStringList counterWarnings(const Board &board, const CounterJob &job)
{
    QStringList messages;
    for (const CounterWarning &warning :
         checkCounters(board, *chooseCounters(board, job), job.settings.counterSize))
        messages.append(warning.message);
    return messages;
}
} // namespace hexmuster::cli
