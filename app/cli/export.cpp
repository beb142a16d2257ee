#include "cli/command.h"

#include "cli/counteroptions.h"
#include "file/exportfile.h"
#include "output/booklet.h"
#include "output/calibration.h"
#include "output/counterimages.h"
#include "output/exchange/tiledmap.h"
#include "output/exchange/vassalmodule.h"
#include "output/kit.h"
#include "output/mappages.h"
#include "output/playeraid.h"
#include "output/poster.h"

#include <QFileInfo>

namespace hexmuster::cli {
namespace {
struct ExportKind {
    QString name;
    QStringList options; ///< Those that it takes, besides the output.
    /// Returns the files.
    Result<QStringList> (*write)(const Board &, const QCommandLineParser &) = nullptr;
};

Result<int> parseDpi(const QString &text)
{
    if (const std::optional<int> dpi = parseWholeNumber(text); dpi && Range{10, 2400}.contains(*dpi))
        return *dpi;
    return Error{fill(Tr::tr("%1 is not a whole number from 10 to 2400."), inQuotes(text))};
}

Result<QStringList> writeOut(const Result<Pages> &pages, const QCommandLineParser &call)
{
    if (!pages)
        return pages.error();
    int dpi = fittingDpi(*pages);
    const Status read = readOption(call, "dpi", dpi, parseDpi);
    Result<QStringList> files = read ? writePages(*pages, call.value("output"), dpi) : read.error();
    if (files)
        printWarnings(pages->warnings);
    return files;
}

Result<QStringList> exportCounters(const Board &board, const QCommandLineParser &call)
{
    const Result<CounterJob> job = readCounterJob(board, call);
    Result<Pages> pages = job ? counterSheets(board, *job) : job.error();
    if (pages)
        pages->warnings += counterWarnings(board, *job);
    return writeOut(pages, call);
}

Result<QStringList> exportCalibration(const Board &board, const QCommandLineParser &call)
{
    const Result<CounterJob> job = readCounterJob(board, call);
    return writeOut(job ? calibrationSheet(job->settings) : job.error(), call);
}

Result<QStringList> exportImages(const Board &board, const QCommandLineParser &call)
{
    const Result<CounterJob> job = readCounterJob(board, call);
    if (!job)
        return job.error();
    int dpi = defaultDpi;
    Format format = Format::Png;
    const Status read =
        allOf({readOption(call, "dpi", dpi, parseDpi), readOption(call, "format", format, parseChoice<Format>)});
    return read ? writeCounterImages(board, *job, call.value("output"), format, dpi) : read.error();
}

Result<QStringList> exportMap(const Board &board, const QCommandLineParser &call)
{
    MapJob job{.withUnits = !call.isSet("no-units"), .isBare = call.isSet("bare")};
    Tiling tiling;
    Length counterSize = board.scenario().print.counterSize;
    const Status read = allOf({readOption(call, "hex-size", job.hexSize, Length::parse),
                               readOption(call, "size", counterSize, Length::parse),
                               readOption(call, "paper", tiling.paper, Paper::parse),
                               readOption(call, "margin", tiling.margin, Length::parse),
                               readOption(call, "overlap", tiling.overlap, Length::parse)});
    if (!call.isSet("paper") && (call.isSet("margin") || call.isSet("overlap")))
        return Error{Tr::tr("--margin and --overlap are for a map that --paper tiles.")};
    job.counterSize = counterSize;
    const Result<Pages> map = read ? mapPage(board, job) : read.error();
    return writeOut(map && call.isSet("paper") ? tiled(*map, tiling) : map, call);
}

Result<QStringList> exportKit(const Board &board, const QCommandLineParser &call)
{
    std::optional<Length> hexSize;
    const Status read = readOption(call, "hex-size", hexSize, Length::parse);
    const Result<CounterJob> job = read ? readCounterJob(board, call) : read.error();
    return writeOut(job ? playingKit(board, *job, hexSize) : job.error(), call);
}

template <Result<Pages> (*layOut)(const Board &, Paper)>
Result<QStringList> exportOnPaper(const Board &board, const QCommandLineParser &call)
{
    Paper paper = board.scenario().print.paper;
    const Status read = readOption(call, "paper", paper, Paper::parse);
    return writeOut(read ? layOut(board, paper) : read.error(), call);
}

template <Result<QStringList> (*write)(const Board &, const QString &, const Progress &)>
Result<QStringList> exportForProgram(const Board &board, const QCommandLineParser &call)
{
    return write(board, call.value("output"), {});
}

QList<ExportKind> exportKinds()
{
    const QStringList sheet{"paper", "landscape", "portrait", "layout", "margin", "dpi"};
    const QStringList choice{"size", "only", "changed-since", "no-markers"};
    return {{"counters",
             sheet + choice + QStringList{"back-offset", "bleed", "gutter", "corners", "cut-marks", "pages"},
             exportCounters},
            {"images", choice + QStringList{"dpi", "format"}, exportImages},
            {"calibration", sheet + QStringList{"game"}, exportCalibration},
            {"map", {"hex-size", "size", "no-units", "bare", "paper", "margin", "overlap", "dpi"}, exportMap},
            {"rules", {"game", "paper", "dpi"}, exportOnPaper<playerAid>},
            {"booklet", {"paper", "dpi"}, exportOnPaper<booklet>},
            {"kit",
             {"paper", "size", "hex-size", "back-offset", "margin", "bleed", "gutter", "corners", "cut-marks",
              "no-markers", "dpi"},
             exportKit},
            {"vassal", {}, exportForProgram<writeVassalModule>},
            {"tiled", {}, exportForProgram<writeTiledMap>}};
}

Result<ExportKind> chooseKind(const QCommandLineParser &call)
{
    QStringList names;
    for (const ExportKind &kind : exportKinds()) {
        names.append(kind.name);
        if (kind.name != call.positionalArguments().first())
            continue;
        for (const QString &option : call.optionNames()) {
            if (option != "o" && option != "output" && !kind.options.contains(option))
                return Error{fill(Tr::tr("export %1 does not take --%2. It takes: --%3."), kind.name, option,
                                  (kind.options + QStringList{"output"}).join(", --"))};
        }
        return kind;
    }
    return Error{fill(Tr::tr("Cannot export %1. The kinds are: %2."), inQuotes(call.positionalArguments().first()),
                      names.join(", "))};
}

Outcome runExport(const QCommandLineParser &call)
{
    const Result<ExportKind> kind = chooseKind(call);
    if (!kind)
        return kind.error();
    const QString source = call.positionalArguments().value(1);
    const QString target = call.value("output");
    if (target.isEmpty())
        return Error{Tr::tr("Name the file to write with -o.")};
    const Result<Board> board = gameOrScenario(call.value("game"), source);
    if (!board)
        return board.error();
    if (const Status free = checkNotAScenario(target); !free)
        return free.error();

    const Result<QStringList> files = kind->write(*board, call);
    if (!files)
        return files.error();
    printLine(files->join('\n'));
    return Exit::Done;
}
} // namespace

Command exportCommand()
{
    return {
        "export",
        "(counters | images | calibration | map | booklet | rules | kit | vassal | tiled) FILE -o OUT",
        Tr::tr("Writes PDF, SVG or PNG by the suffix of OUT, or a .vmod or .tmx, and prints the files' names."),
        {1, 2},
        {
            {{"o", "output"}, Tr::tr("The file to write."), "OUT"},
            {"game", Tr::tr("For rules: a game, in place of FILE."), "ID"},
            {"dpi", Tr::tr("The resolution of a PNG (300; less for a very large map)."), "N"},
            {"paper", Tr::tr("a4, letter, a5, a3, legal, tabloid, or a size such as 200x280mm (a4)."), "NAME"},
            {"landscape", Tr::tr("Turn the paper on its side.")},
            {"size", Tr::tr("The side of a counter (5/8in)."), "LENGTH"},
            {"layout", Tr::tr("duplex-long, duplex-short, fold, fronts or die-cut (duplex-long)."), "NAME"},
            {"back-offset", Tr::tr("Move the backs right and down, such as 0.5mm,-1mm."), "X,Y"},
            {"bleed", Tr::tr("How far the background runs past the cut (1.5mm)."), "LENGTH"},
            {"gutter", Tr::tr("The gap between counters (3mm)."), "LENGTH"},
            {"margin", Tr::tr("The blank edge of the paper (10mm)."), "LENGTH"},
            {"corners", Tr::tr("The radius of rounded corners (0)."), "LENGTH"},
            {"cut-marks", Tr::tr("front, back, both or none (front)."), "WHERE"},
            {"portrait", Tr::tr("Keep the paper upright, whatever the scenario says.")},
            {"pages", Tr::tr("both, fronts, backs or backs-reversed, for feeding by hand (both)."), "WHICH"},
            {"only", Tr::tr("Only the units and markers with these ids."), "ID,..."},
            {"changed-since", Tr::tr("Only the counters that differ from this scenario's."), "OLD"},
            {"no-markers", Tr::tr("Leave the markers out.")},
            {"format", Tr::tr("For images, whose OUT is a folder: png or svg (png)."), "NAME"},
            {"hex-size", Tr::tr("A hex across its flats (as much as holds a counter)."), "LENGTH"},
            {"overlap", Tr::tr("How far the sheets of a map that --paper tiles overlap (10mm)."), "LENGTH"},
            {"bare", Tr::tr("The map without its title, legend, compass and turn track.")},
            {"no-units", Tr::tr("The map without its units.")},
        },
        runExport};
}
} // namespace hexmuster::cli
