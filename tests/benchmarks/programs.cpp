#include "support/programs.h"
#include "benchmark.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "support/scenarios.h"

#include <QFileInfo>
#include <QImageReader>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>

namespace hexmuster::test {
namespace {
QString builtProgram(const QString &name)
{
    return QFileInfo(cliPath()).path() + '/' + name;
}

void printPicture(const QString &path)
{
    const QSize size = QImageReader(path).size();
    std::printf("  %s: %d x %d pixels, %.1f MB\n", qPrintable(QFileInfo(path).fileName()), size.width(),
                size.height(), double(QFileInfo(path).size()) / (1 << 20));
}
} // namespace

Cost costOf(const QString &folder, const QStringList &command, int runs)
{
    Cost cost;
    cost.ms = timeOf(
        [&] {
            const Run run = runProgram("time", QStringList{"-f", "%M"} + command, folder);
            if (run.exit != 0)
                qFatal("%s: %s", qPrintable(command.join(' ')), qPrintable(run.err));
            cost.megabytes = run.err.trimmed().section('\n', -1).toDouble() / 1024;
        },
        runs);
    return cost;
}

void benchmarkPng()
{
    const QTemporaryDir folder;
    const auto toPng = [&](const QString &name) {
        return QStringList{cliPath(), "export", "map", name + ".muster", "--bare", "--hex-size", "1in",
                           "--dpi",   "56",     "-o",  name + ".png"};
    };
    writeTo(folder.filePath("200.muster"), toBytes(landscape(200, 5000)));
    costOf(folder.path(), {cliPath(), "export", "tiled", "200.muster", "-o", "200.tmx"}, 1);
    const Cost own = costOf(folder.path(), toPng("200"), 3);
    const Cost tiled =
        costOf(folder.path(),
               {"tmxrasterizer", "--size", asText(QImageReader(folder.filePath("200.png")).size().height()),
                "200.tmx", "tiled.png"},
               2);
    compare("A 200 x 200 map to PNG / tmxrasterizer", own.ms, tiled.ms, 1.0 / 4);
    compare("  its peak memory", own.megabytes, tiled.megabytes, 1.0 / 8, "MB");
    printPicture(folder.filePath("200.png"));
    printPicture(folder.filePath("tiled.png"));

    writeTo(folder.filePath("500.muster"), toBytes(landscape(500, 31'250)));
    report("Peak memory for a 500 x 500 map to PNG", costOf(folder.path(), toPng("500"), 1).megabytes, "MB", 150);
    printPicture(folder.filePath("500.png"));
}

void benchmarkStart()
{
    const QTemporaryDir folder;
    writeTo(folder.filePath("cannae.muster"), toBytes(*openSample("cannae", allGames())));
    // A display of its own, which prints its number when it is ready.
    QProcess server;
    server.start("Xvfb", {"-displayfd", "1", "-noreset", "-screen", "0", "1920x1080x24"});
    if (!server.waitForReadyRead())
        qFatal("Xvfb did not start.");
    const auto stop = qScopeGuard([&] {
        server.terminate();
        server.waitForFinished();
    });
    const QString display = "DISPLAY=:" + server.readAll().trimmed();
    const auto shown = [&](const QString &widget, const QStringList &command) {
        return costOf(
            folder.path(),
            QStringList{"env", display, "QT_QPA_PLATFORM=xcb", "QT_QPA_GENERIC_PLUGINS=quitwhenshown:" + widget} +
                command,
            20);
    };
    const auto both = [](const QString &what, Cost own, Cost bare, double mostRatio) {
        compare(what, own.ms, bare.ms, mostRatio);
        std::printf("  peak memory: %.0f MB / %.0f MB\n", own.megabytes, bare.megabytes);
    };
    both("Start to a sample on screen / an empty window",
         shown("MapView", {builtProgram("hexmuster"), "cannae.muster"}),
         shown("QMainWindow", {builtProgram("barewindow")}), 4);
    both(
        "hexmuster-cli resolve / a bare QGuiApplication",
        costOf(folder.path(),
               {cliPath(), "resolve", "shock", "attack=9", "defense=4", "attack-cohesion=5", "defense-cohesion=4"},
               20),
        costOf(folder.path(), {builtProgram("baregui")}, 20), 3);
}
} // namespace hexmuster::test
