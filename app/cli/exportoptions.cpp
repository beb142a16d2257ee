#include "cli/exportoptions.h"

#include "commands/bookletedits.h"
#include "file/scenariofile.h"
#include "games/games.h"

#include <QFileInfo>

namespace hexmuster::cli {
namespace {
Result<QSet<QString>> knownIds(const Board &board, const QString &list)
{
    QSet<QString> known;
    for (const Counter &counter : boxedCounters(board))
        known.insert(folded(idOf(counter)));
    QSet<QString> ids;
    for (const QString &id : splitNames(list, known.values())) {
        if (!known.contains(folded(id)))
            return Error{fill(Tr::tr("No unit or marker has the id %1."), inQuotes(id))};
        ids.insert(folded(id));
    }
    return ids;
}

Result<QStringList> fingerprintsIn(const QString &path)
{
    const Result<Board> old = openScenario(path, allGames());
    return old ? Result<QStringList>(fingerprints(*old, boxedCounters(*old))) : old.error();
}

template <int lowest, int highest>
Result<int> parseWithin(const QString &text)
{
    if (const std::optional<int> number = parseWholeNumber(text);
        number && Range{lowest, highest}.contains(*number))
        return *number;
    return Error{fill(Tr::tr("%1 is not a whole number from %2 to %3."), inQuotes(text), lowest, highest)};
}

Result<Length> parseBleed(const QString &text)
{
    const Result<Length> bleed = Length::parse(text);
    return !bleed || (*bleed >= Length() && *bleed <= mostShopBleed)
               ? bleed
               : Error{Tr::tr("The bleed must be from 0 to 10 mm.")};
}

Status readBookletOptions(const Board &board, const QCommandLineParser &call, ExportSettings &settings)
{
    BookletPlan &plan = settings.booklet.emplace(board.scenario().booklet);
    plan.printsNotes |= call.isSet("notes");
    plan.hasCover &= !call.isSet("no-cover");
    return readOption(call, "house-style", plan, [&](const QString &path) {
        const Result<Board> other = openScenario(path, allGames());
        return other ? Result<BookletPlan>(withStyleOf(plan, other->scenario().booklet)) : other.error();
    });
}

Result<CounterJob> readCounterJob(const Board &board, const QCommandLineParser &call)
{
    CounterJob job{.settings = board.scenario().print,
                   .withMarkers = !call.isSet("no-markers"),
                   .keepsGutter = call.isSet("gutter") || call.isSet("bleed")};
    PrintSettings &settings = job.settings;
    if (fromName<SheetLayout>(call.value("layout")) == SheetLayout::DieCut)
        settings = onDieCutSheet(settings);
    settings.landscape = (settings.landscape || call.isSet("landscape")) && !call.isSet("portrait");
    const Status read = allOf({
        readOption(call, "print-shop", settings,
                   [&](const QString &text) {
                       const Result<Length> bleed = parseBleed(text);
                       return bleed ? Result<PrintSettings>(forPrintShop(settings, *bleed)) : bleed.error();
                   }),
        readOption(call, "layout", settings.layout, parseChoice<SheetLayout>),
        readOption(call, "theme", settings.theme, parseChoice<MapTheme>),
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

} // namespace

Result<ExportSettings> readExportSettings(const Export &kind, const Board &board, const QCommandLineParser &call)
{
    const Result<CounterJob> job = readCounterJob(board, call);
    if (!job)
        return job.error();
    ExportSettings settings{*job, {.withUnits = !call.isSet("no-units"), .isBare = call.isSet("bare")}};
    if (kind.layOut)
        settings.imageFormat = fromName<Format>(QFileInfo(call.value("output")).suffix()).value_or(Format::Png);
    Tiling tiling{job->settings.paper};
    const Status read =
        allOf({readOption(call, "dpi", settings.dpi, parseWithin<10, 2400>),
               readOption(call, "sheets", tiling.mostSheets, parseWithin<1, 5000>),
               readOption(call, "forecast", settings.forecastGames, parseWithin<1, 999'999>),
               readOption(call, "format", settings.imageFormat, parseChoice<Format>),
               readOption(call, "hex-size", settings.map.hexSize, Length::parse),
               readOption(call, "margin", tiling.margin, Length::parse),
               readOption(call, "overlap", tiling.overlap, Length::parse),
               kind.takes(ExportOption::Gutter) ? Status(Done{})
                                                : readOption(call, "bleed", settings.pictureBleed, parseBleed),
               readBookletOptions(board, call, settings)});
    settings.keepsLayout = call.isSet("own-layout");
    if (call.isSet("paper") || call.isSet("sheets"))
        settings.tiling = tiling;
    else if (kind.takes(ExportOption::Overlap) && (call.isSet("margin") || call.isSet("overlap")))
        return Error{Tr::tr("--margin and --overlap are for a map that --paper tiles.")};
    return read ? Result<ExportSettings>(settings) : read.error();
}
} // namespace hexmuster::cli
