#include "cli/command.h"

#include "output/countersheets.h"
#include "output/mappages.h"
#include "output/playeraid.h"

#include <QFileInfo>

namespace hexmuster::cli {
namespace {
struct ExportKind {
    QString name;
    QStringList options; ///< Those that it takes, besides the output.
    Result<Pages> (*pages)(const Board &, const QCommandLineParser &) = nullptr;
};

Result<int> parseDpi(const QString &text)
{
    if (const std::optional<int> dpi = parseWholeNumber(text); dpi && Range{10, 2400}.contains(*dpi))
        return *dpi;
    return Error{fill(Tr::tr("%1 is not a whole number from 10 to 2400."), inQuotes(text))};
}

Result<QSet<UnitKey>> unitsWithIds(const Board &board, const QString &ids)
{
    QMultiHash<QString, UnitKey> byId;
    for (const Unit &unit : board.scenario().units)
        byId.insert(folded(unit.id), unit.key);
    QSet<UnitKey> keys;
    for (const QString &id : ids.split(',', Qt::SkipEmptyParts)) {
        if (!byId.contains(folded(id)))
            return Error{fill(Tr::tr("No unit has the id %1."), inQuotes(id))};
        for (const UnitKey key : byId.values(folded(id)))
            keys.insert(key);
    }
    return keys;
}

Result<Pages> counterPages(const Board &board, const QCommandLineParser &call)
{
    CounterJob job;
    PrintSettings &settings = job.settings;
    if (fromName<SheetLayout>(call.value("layout")) == SheetLayout::DieCut)
        settings = onDieCutSheet(settings);
    settings.landscape = settings.landscape || call.isSet("landscape");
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
        readOption(call, "only", job.only, [&](const QString &ids) { return unitsWithIds(board, ids); }),
    });
    return read ? counterSheets(board, job) : read.error();
}

Result<Pages> mapPages(const Board &board, const QCommandLineParser &call)
{
    MapJob job{.withUnits = !call.isSet("no-units")};
    const Status read = readOption(call, "hex-size", job.hexSize, Length::parse);
    return read ? mapPage(board, job) : read.error();
}

Result<Pages> rulesPages(const Board &board, const QCommandLineParser &call)
{
    Paper paper;
    const Status read = readOption(call, "paper", paper, Paper::parse);
    return read ? playerAid(board, paper) : read.error();
}

QList<ExportKind> exportKinds()
{
    return {{"counters",
             {"paper", "landscape", "size", "layout", "back-offset", "bleed", "gutter", "margin", "corners",
              "cut-marks", "dpi", "only"},
             counterPages},
            {"map", {"hex-size", "no-units", "dpi"}, mapPages},
            {"rules", {"game", "paper", "dpi"}, rulesPages}};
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
                                  kind.options.join(", --"))};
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
    if (!source.isEmpty() && QFileInfo(target) == QFileInfo(source))
        return Error{fill(Tr::tr("%1 is the scenario itself; export to another file."), target)};

    const Result<Pages> pages = kind->pages(*board, call);
    if (!pages)
        return pages.error();
    int dpi = fittingDpi(*pages);
    if (const Status read = readOption(call, "dpi", dpi, parseDpi); !read)
        return read.error();
    const Result<QStringList> files = writePages(*pages, target, dpi);
    if (!files)
        return files.error();
    printWarnings(pages->warnings);
    printLine(files->join('\n'));
    return Exit::Done;
}
} // namespace

Command exportCommand()
{
    return {"export",
            "(counters | map | rules) FILE -o OUT",
            Tr::tr("Writes PDF, SVG or PNG, by the suffix of OUT, and prints the files' names."),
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
                {"only", Tr::tr("Only the units with these ids."), "ID,..."},
                {"hex-size", Tr::tr("A hex across its flats (22mm)."), "LENGTH"},
                {"no-units", Tr::tr("The map without its units.")},
            },
            runExport};
}
} // namespace hexmuster::cli
