#include "cli/exportoptions.h"
#include "file/exportfile.h"

namespace hexmuster::cli {
namespace {
Result<const Export *> chooseKind(const QCommandLineParser &call)
{
    Result<const Export *> kind = findExport(call.positionalArguments().first());
    if (!kind)
        return kind;
    QStringList names;
    for (const ExportOption option : (*kind)->options)
        names.append(nameOf(option));
    names << "variant"
          << "output";
    for (const QString &option : call.optionNames()) {
        if (option != "o" && !names.contains(option))
            return Error{fill(Tr::tr("export %1 does not take --%2. It takes: --%3."), (*kind)->id, option,
                              names.join(", --"))};
    }
    return kind;
}

QStringList ignoredOptions(const Export &kind, const ExportSettings &settings, const QCommandLineParser &call)
{
    QStringList warnings;
    for (const ExportOption option : kind.options) {
        if (const QString reason = whyIgnored(kind, option, settings);
            call.isSet(nameOf(option)) && !reason.isEmpty())
            warnings.append(fill(Tr::tr("--%1 is ignored, since %2."), nameOf(option), reason));
    }
    return warnings;
}

Outcome runExportCommand(const QCommandLineParser &call)
{
    const Result<const Export *> kind = chooseKind(call);
    if (!kind)
        return kind.error();
    const QString source = call.positionalArguments().value(1);
    const QString target = call.value("output");
    if (target.isEmpty())
        return Error{Tr::tr("Name the file to write with -o.")};
    const Result<Board> board = chosenVariant(gameOrScenario(call.value("game"), source), call);
    if (!board)
        return board.error();
    if (const Status free = checkNotAScenario(target); !free)
        return free.error();

    const Result<ExportSettings> settings = readExportSettings(**kind, *board, call);
    const Result<Exported> exported = settings ? runExport(**kind, *board, *settings, target) : settings.error();
    if (!exported)
        return exported.error();
    printWarnings(ignoredOptions(**kind, *settings, call) + exported->warnings);
    printLine(exported->files.join('\n'));
    return Exit::Done;
}
} // namespace

Command exportCommand()
{
    QStringList kinds;
    for (const Export &kind : allExports())
        kinds.append(kind.id);
    return {
        "export",
        fill("(%1) FILE -o OUT", kinds.join(" | ")),
        Tr::tr("Writes PDF, SVG or PNG by the suffix of OUT, or a .vmod, .tmx, .html, .odt or .xlsx, and prints "
               "the files' "
               "names."),
        {1, 2},
        {
            {{"o", "output"}, Tr::tr("The file to write."), "OUT"},
            {"game", Tr::tr("For rules, card and web: a game, in place of FILE."), "ID"},
            variantOption(),
            {"dpi", Tr::tr("The resolution of a PNG (300; less for a very large map)."), "N"},
            {"paper", Tr::tr("a4, letter, a5, a3, legal, tabloid, or a size such as 200x280mm (a4)."), "NAME"},
            {"landscape", Tr::tr("Turn the paper on its side.")},
            {"size", Tr::tr("The side of a counter (5/8in)."), "LENGTH"},
            {"layout", Tr::tr("duplex-long, duplex-short, fold, fronts or die-cut (duplex-long)."), "NAME"},
            {"back-offset", Tr::tr("Move the backs right and down, such as 0.5mm,-1mm."), "X,Y"},
            {"bleed", Tr::tr("How far the background runs past the cut (1.5mm; none for map and images)."),
             "LENGTH"},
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
            {"theme", Tr::tr("Of the map: classic, survey or ink-saving (classic)."), "NAME"},
            {"sheets", Tr::tr("Tile the map, and shrink its hexes until it takes at most so many sheets."), "N"},
            {"forecast", Tr::tr("End the booklet with the forecast of so many games."), "N"},
            {"own-layout", Tr::tr("Lay the kit's counters out as the scenario does.")},
            {"print-shop",
             Tr::tr("Give every page and counter this bleed, such as 1/8in or 2mm, and print black with one ink."),
             "LENGTH"},
            {"house-style", Tr::tr("Take the house style of this scenario."), "FILE"},
            {"notes", Tr::tr("Print the notes on units and objectives in the booklet.")},
            {"no-cover", Tr::tr("Leave the booklet's cover out.")},
        },
        runExportCommand};
}
} // namespace hexmuster::cli
