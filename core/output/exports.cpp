#include "output/exports.h"

#include "output/documents/booklet.h"
#include "output/documents/bookletforecast.h"
#include "output/documents/playeraid.h"
#include "output/exchange/odtbooklet.h"
#include "output/exchange/tiledmap.h"
#include "output/exchange/webpage.h"
#include "output/exchange/workbookexport.h"
#include "output/kit.h"
#include "output/maps/mapsheets.h"
#include "output/pages/calibration.h"
#include "output/sheets/counterimages.h"
#include "output/vassal/vassalmodule.h"

#include "file/exportfile.h"
#include "playtest/playtest.h"

#include <QFileInfo>
#include <QThreadPool>

namespace hexmuster {
namespace {
QList<Counter> chosenCounters(const Board &board, const ExportSettings &settings)
{
    const Result<QList<Counter>> chosen = chooseCounters(board, settings.counters);
    return chosen ? *chosen : QList<Counter>();
}

QList<Counter> unitCounters(const Board &board, const ExportSettings &)
{
    return chosenCounters(board, {{.withMarkers = false, .withVariants = false}});
}

/// The turn track shows the reinforcements even on a map without units.
QList<Counter> countersOnMap(const Board &board, const ExportSettings &settings)
{
    QList<Counter> counters = unitCounters(board, settings);
    counters.removeIf([&](const Counter &counter) {
        return !(settings.map.withUnits && board.isDeployed(*counter.unit)) &&
               !(board.turnOf(*counter.unit) && !settings.map.isBare);
    });
    return counters;
}

Board withLooks(Board board, const ExportSettings &settings)
{
    PrintSettings print = board.scenario().print;
    print.theme = settings.counters.settings.theme;
    board.apply({setValue(&Scenario::print, print)});
    if (settings.booklet)
        board.apply({setValue(&Scenario::booklet, *settings.booklet)});
    return board;
}

Length pictureBleed(const ExportSettings &settings)
{
    return settings.pictureBleed.value_or(settings.counters.settings.shopBleed);
}

Result<Pages> playingMap(const Board &board, const ExportSettings &settings)
{
    MapJob job = settings.map;
    job.counterSize = settings.counters.settings.counterSize;
    const Board themed = withLooks(board, settings);
    return settings.tiling ? mapSheets(themed, job, *settings.tiling) : mapPage(themed, job);
}

template <Result<Pages> (*layOut)(const Board &, Paper)>
Result<Pages> onPaper(const Board &board, const ExportSettings &settings)
{
    return layOut(withLooks(board, settings), settings.counters.settings.paper);
}

template <Result<QStringList> (*write)(const Board &, const QString &, const Progress &)>
Result<QStringList> forProgram(const Board &board, const ExportSettings &, const QString &path,
                               const Progress &progress)
{
    return write(board, path, progress);
}

QList<Export> listExports()
{
    using Option = ExportOption;
    using Options = QList<ExportOption>;
    const Options sheet{Option::Paper,  Option::Landscape, Option::Portrait,
                        Option::Layout, Option::Margin,    Option::Dpi};
    const Options choice{Option::Size, Option::Only, Option::ChangedSince, Option::NoMarkers};
    const Options cutting{Option::BackOffset, Option::Bleed, Option::Gutter, Option::Corners, Option::CutMarks};
    const QList<FileType> paper{{"pdf", Tr::tr("PDF document (*.pdf)")},
                                {"png", Tr::tr("PNG picture (*.png)")},
                                {"svg", Tr::tr("SVG drawing (*.svg)")}};
    return {
        {.id = "counters",
         .title = Tr::tr("Counter sheets"),
         .command = Tr::tr("&Counter Sheets…"),
         .keys = "Ctrl+E",
         .fileWord = Tr::tr("counters"),
         .options = sheet + choice + cutting + Options{Option::Pages, Option::PrintShop},
         .fileTypes = paper,
         .placeInKit = 3,
         .layOut = [](const Board &board,
                      const ExportSettings &settings) { return counterSheets(board, settings.counters); },
         .counters = chosenCounters,
         .counterUse = CounterUse::Cut},
        {.id = "images",
         .options = choice + Options{Option::Dpi, Option::Format, Option::Bleed, Option::PrintShop},
         .write =
             [](const Board &board, const ExportSettings &settings, const QString &folder,
                const Progress &progress) {
                 return writeCounterImages(board, settings.counters, folder, settings.imageFormat,
                                           settings.dpi.value_or(defaultDpi), pictureBleed(settings), progress);
             },
         .counters = chosenCounters,
         .counterUse = CounterUse::Cut},
        {.id = "calibration",
         .fileWord = Tr::tr("calibration"),
         .options = sheet + Options{Option::Game},
         .fileTypes = paper,
         .layOut = [](const Board &,
                      const ExportSettings &settings) { return calibrationSheet(settings.counters.settings); }},
        {.id = "map",
         .title = Tr::tr("Playing map"),
         .command = Tr::tr("Playing &Map…"),
         .keys = "Ctrl+Shift+E",
         .fileWord = Tr::tr("map"),
         .options = {Option::HexSize, Option::Size, Option::NoUnits, Option::Bare, Option::Paper, Option::Margin,
                     Option::Overlap, Option::Dpi, Option::Theme, Option::Sheets, Option::Bleed,
                     Option::PrintShop},
         .fileTypes = paper,
         .placeInKit = 4,
         .layOut = playingMap,
         .counters = countersOnMap},
        {.id = "booklet",
         .title = Tr::tr("Booklet"),
         .command = Tr::tr("&Booklet…"),
         .keys = "Ctrl+Shift+B",
         .fileWord = Tr::tr("booklet"),
         .options = {Option::Paper, Option::Dpi, Option::Theme, Option::Forecast, Option::PrintShop, Option::Style,
                     Option::Notes, Option::NoCover},
         .fileTypes = paper + QList<FileType>{{"odt", Tr::tr("OpenDocument text (*.odt)")}},
         .placeInKit = 1,
         .layOut = onPaper<booklet>,
         .writeText =
             [](const Board &board, const ExportSettings &settings, const QString &path,
                const Progress &progress) {
                 return writeOdtBooklet(withLooks(board, settings), settings.counters.settings.paper, path,
                                        progress);
             },
         .counters = unitCounters},
        {.id = "rules",
         .title = Tr::tr("Player aid"),
         .command = Tr::tr("&Player Aid…"),
         .fileWord = Tr::tr("rules"),
         .options = {Option::Game, Option::Paper, Option::Dpi, Option::PrintShop, Option::Style},
         .fileTypes = paper,
         .placeInKit = 2,
         .layOut = onPaper<playerAid>},
        {.id = "card",
         .title = Tr::tr("Combat card"),
         .command = Tr::tr("Combat Car&d…"),
         .fileWord = Tr::tr("card"),
         .options = {Option::Game, Option::Paper, Option::Dpi, Option::PrintShop, Option::Style},
         .fileTypes = paper,
         .layOut = onPaper<combatCard>},
        {.id = "kit",
         .title = Tr::tr("Kit of all four"),
         .command = Tr::tr("&Kit…"),
         .fileWord = Tr::tr("kit"),
         .options = Options{Option::Paper, Option::Size, Option::HexSize, Option::Margin} + cutting +
                    Options{Option::NoMarkers, Option::Dpi, Option::Theme, Option::Sheets, Option::OwnLayout,
                            Option::PrintShop, Option::Style, Option::Notes, Option::NoCover},
         .fileTypes = paper,
         .layOut = playingKit,
         .counters = chosenCounters,
         .counterUse = CounterUse::Cut},
        {.id = "web",
         .command = Tr::tr("Rules for a P&hone…"),
         .options = {Option::Game},
         .fileTypes = {{"html", Tr::tr("Web page (*.html)")}},
         .write = forProgram<writeWebPage>},
        {.id = "workbook",
         .command = Tr::tr("All Tables as a &Workbook…"),
         .fileWord = Tr::tr("tables"),
         .fileTypes = {{"xlsx", Tr::tr("Excel workbook (*.xlsx)")}},
         .write = forProgram<writeWorkbook>},
        {.id = "vassal",
         .command = Tr::tr("&VASSAL Module…"),
         .keys = "Ctrl+Shift+V",
         .fileTypes = {{"vmod", Tr::tr("VASSAL module (*.vmod)")}},
         .write = forProgram<writeVassalModule>,
         .counters = [](const Board &board, const ExportSettings &) { return allCounters(board); },
         .ownWarnings = vassalWarnings},
        {.id = "tiled",
         .command = Tr::tr("&Tiled Map…"),
         .keys = "Ctrl+Shift+T",
         .fileTypes = {{"tmx", Tr::tr("Tiled map (*.tmx)")}},
         .write = forProgram<writeTiledMap>,
         .counters = unitCounters},
    };
}

QList<PreflightNote> notesOnPages(const Export &kind, const Board &board, const Pages *pages)
{
    QList<PreflightNote> notes;
    for (const QString &warning : pages ? pages->warnings : QStringList())
        notes.append({warning, 0});
    for (const Proof::Note &note : pages ? proofreadForPrint(*pages) : QList<Proof::Note>())
        notes.append({note.message, note.page});
    for (const QString &warning : kind.ownWarnings ? kind.ownWarnings(board) : QStringList())
        notes.append({warning});
    return notes;
}

QList<PreflightNote> notesOnCounters(const Export &kind, const Board &board, const ExportSettings &settings)
{
    QList<PreflightNote> notes;
    for (const CounterWarning &warning :
         checkCounters(board, kind.counters ? kind.counters(board, settings) : QList<Counter>(),
                       settings.counters.settings.counterSize, kind.counterUse))
        notes.append({warning.message, std::nullopt, warning});
    return notes;
}

QList<PreflightNote> notesOf(const Export &kind, const Board &board, const ExportSettings &settings,
                             const Pages *pages)
{
    return notesOnPages(kind, board, pages) + notesOnCounters(kind, board, settings);
}

QStringList warningsOf(const Export &kind, const Board &board, const ExportSettings &settings, const Pages *pages)
{
    return messagesOf(notesOf(kind, board, settings, pages));
}
} // namespace

const QList<Export> &allExports()
{
    static const QList<Export> exports = listExports();
    return exports;
}

Result<const Export *> findExport(const QString &id)
{
    QStringList ids;
    for (const Export &kind : allExports()) {
        if (kind.id == id)
            return &kind;
        ids.append(kind.id);
    }
    return Error{fill(Tr::tr("Cannot export %1. The kinds are: %2."), inQuotes(id), ids.join(", "))};
}

Result<Exported> runExport(const Export &kind, const Board &board, const ExportSettings &settings,
                           const QString &path, const Progress &progress)
{
    if (const Status free = checkNotLinked(path, board.scenario().imports); !free)
        return free.error();
    if (settings.forecastGames > 0) {
        const Result<SharedProcedure> procedure = prepareBattle(board);
        const Result<Edit> edit =
            procedure ? storeForecast(board, runPlaytest(*procedure, {.games = settings.forecastGames}))
                      : procedure.error();
        if (!edit)
            return edit.error();
        Board longer = board;
        longer.apply(*edit);
        ExportSettings rest = settings;
        rest.forecastGames = 0;
        if (rest.booklet)
            rest.booklet->sections = longer.scenario().booklet.sections;
        return runExport(kind, longer, rest, path, progress);
    }
    if (kind.writeText && sameName(QFileInfo(path).suffix(), "odt")) {
        const Result<QStringList> warnings = kind.writeText(board, settings, path, progress);
        return warnings ? Result<Exported>({{path}, *warnings + warningsOf(kind, board, settings, nullptr)})
                        : warnings.error();
    }
    if (kind.write) {
        const Result<QStringList> files = kind.write(board, settings, path, progress);
        return files ? Result<Exported>({*files, warningsOf(kind, board, settings, nullptr)}) : files.error();
    }
    // Another core checks the counters meanwhile. It must be a thread of Qt's, to put its fonts away on Windows.
    QList<PreflightNote> counterNotes;
    QThreadPool checking;
    checking.start([&] { counterNotes = notesOnCounters(kind, board, settings); });
    const Result<Pages> pages = pagesOf(kind, board, settings);
    if (!pages)
        return pages.error();
    Pages shared = *pages;
    if (pages->count == 1)
        shared.twin = [&] { return *pagesOf(kind, board, settings); };
    const Result<QStringList> files =
        writePages(shared, path, settings.dpi.value_or(fittingDpi(*pages)), progress);
    if (!files)
        return files.error();
    checking.waitForDone();
    QSet<int> all;
    for (int page = 0; page < pages->count; ++page)
        all.insert(page);
    return Exported{*files, messagesOf(notesOnPages(kind, board, &*pages) + counterNotes),
                    pages->finishedCounters ? pages->finishedCounters(all) : QStringList()};
}

Result<Pages> pagesOf(const Export &kind, const Board &board, const ExportSettings &settings)
{
    Result<Pages> laidOut = kind.layOut(board, settings);
    if (!laidOut)
        return laidOut;
    const Length shopBleed = kind.takes(ExportOption::PrintShop) ? settings.counters.settings.shopBleed : Length();
    const bool isWholeMap = kind.takes(ExportOption::Overlap) && !settings.tiling;
    const Length bleed = isWholeMap ? pictureBleed(settings) : shopBleed;
    Pages pages = bleed > Length() ? withBleed(*laidOut, bleed.toMm()) : *laidOut;
    pages.isForPress = shopBleed > Length();
    return pages;
}

QList<PreflightNote> preflight(const Export &kind, const Board &board, const ExportSettings &settings)
{
    if (kind.write)
        return notesOf(kind, board, settings, nullptr);
    const Result<Pages> pages = kind.layOut(board, settings);
    return pages ? notesOf(kind, board, settings, &*pages) : QList<PreflightNote>();
}

QStringList messagesOf(const QList<PreflightNote> &notes)
{
    QStringList messages;
    for (const PreflightNote &note : notes)
        messages.append(note.message);
    return messages;
}

QStringList exportWarnings(const Export &kind, const Board &board, const ExportSettings &settings)
{
    return messagesOf(preflight(kind, board, settings));
}

QStringList allExportWarnings(const Board &board)
{
    QStringList warnings;
    for (const Export &kind : allExports())
        warnings += exportWarnings(kind, board, ExportSettings::of(board));
    warnings.removeDuplicates();
    return warnings;
}

QString whyIgnored(const Export &kind, ExportOption option, const ExportSettings &settings)
{
    const PrintSettings &print = settings.counters.settings;
    // An export that cannot choose its layout is two-sided.
    const SheetLayout layout =
        kind.takes(ExportOption::Layout) || settings.keepsLayout ? print.layout : SheetLayout::DuplexLong;
    const auto unless = [](bool matters, const QString &reason) { return matters ? QString() : reason; };
    const QString dieCut = Tr::tr("the die-cut sheet has a fixed layout");
    const QString oneSided = Tr::tr("this layout prints one side of the paper");
    switch (option) {
    case ExportOption::CutMarks:
        return layout == SheetLayout::Fronts && print.cutMarks == CutMarks::Back
                   ? oneSided
                   : unless(layout != SheetLayout::DieCut, dieCut);
    case ExportOption::Margin:
    case ExportOption::Gutter:
        return unless(layout != SheetLayout::DieCut, dieCut);
    case ExportOption::BackOffset:
    case ExportOption::Pages:
        return unless(layout != SheetLayout::Fold && layout != SheetLayout::Fronts, oneSided);
    case ExportOption::Bleed:
        return unless(!kind.takes(ExportOption::Overlap) || !settings.tiling,
                      Tr::tr("the sheets of a tiled map overlap"));
    case ExportOption::NoMarkers:
        return unless(!settings.counters.only, Tr::tr("the counters are chosen by their ids"));
    case ExportOption::Landscape:
        return unless(print.landscape, Tr::tr("the paper is to stay upright"));
    case ExportOption::Dpi:
        return unless(settings.imageFormat == Format::Png, Tr::tr("only a PNG has a resolution"));
    default:
        return {};
    }
}
} // namespace hexmuster
