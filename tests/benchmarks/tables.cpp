#include "benchmark.h"
#include "check/checker.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "import/importfile.h"
#include "output/exchange/workbookexport.h"
#include "sheet/tablegrid.h"
#include "support/scenarios.h"

#include <QScrollBar>
#include <QTemporaryDir>

namespace hexmuster::test {
namespace {
double importSaveAndCheck(int units)
{
    const QTemporaryDir folder;
    const Board full = landscape(300, units);
    const QString csv = toCsv(tableRows(full, "units")->toTable(), full.map().numbering);
    return timeOf(
        [&] {
            Board board = emptyBoard(dawn, {300, 300});
            load(board, "units", csv);
            if (!saveScenario(board, folder.filePath("a.muster")) || Checker(board).problems().size() > units)
                qFatal("The import failed");
        },
        3);
}

void compareWorkbookWithCsv()
{
    const QTemporaryDir folder;
    const Board full = landscape(300, 50'000);
    writeTo(folder.filePath("a.csv"), toCsv(tableRows(full, "units")->toTable(), full.map().numbering).toUtf8());
    if (!writeWorkbook(full, folder.filePath("a.xlsx")))
        qFatal("The workbook was not written");
    const auto timeOfImport = [&](const char *name) {
        return timeOf(
            [&] {
                const Result<SourceFile> source = readSource(folder.filePath(name));
                if (!source || !importFile(emptyBoard(dawn, {300, 300}), "units", *source, {}))
                    qFatal("The import failed");
            },
            3);
    };
    compare("Import 50,000 units from .xlsx / from CSV", timeOfImport("a.xlsx"), timeOfImport("a.csv"), 3);
}

double openCheckAndSave(int side, int units)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("a.muster");
    writeTo(path, toBytes(landscape(side, units)));
    return timeOf(
        [&] {
            const Result<Board> board = openScenario(path, allGames());
            if (!board || Checker(*board).problems().size() > 2 * qsizetype(units) || !saveScenario(*board, path))
                qFatal("The scenario did not open or save");
        },
        3);
}
} // namespace

void benchmarkTables()
{
    compareWorkbookWithCsv();
    compare("Import, save and check 50,000 units / 5,000", importSaveAndCheck(50'000), importSaveAndCheck(5'000),
            15);
    compare("Open, check and save 50,000 units / 5,000", openCheckAndSave(224, 50'000),
            openCheckAndSave(224, 5'000), 15);
    compare("Open, check and save 250,000 hexes / 25,000", openCheckAndSave(500, 100), openCheckAndSave(158, 100),
            15);

    Document document(landscape(300, 50'000));
    TableGrid grid(document, "units");
    grid.resize(1000, 620);
    grid.show();
    QImage screen(grid.size(), QImage::Format_RGB32);
    constexpr int frames = 100;
    const double scrolling = timeOf([&] {
        for (int frame = 0; frame < frames; ++frame) {
            grid.verticalScrollBar()->setValue(frame * 499);
            grid.render(&screen);
        }
    });
    report("A frame of scrolling through 50,000 units", scrolling / frames, "ms", 1000.0 / 30);
}
} // namespace hexmuster::test
