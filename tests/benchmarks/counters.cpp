#include "benchmark.h"
#include "file/scenariofile.h"
#include "output/sheets/countersheets.h"
#include "paint/art/typesetter.h"
#include "support/programs.h"
#include "support/scenarios.h"

#include <QPainter>
#include <QPainterPath>
#include <QPdfWriter>
#include <QTemporaryDir>

namespace hexmuster::test {
namespace {
/// The least that a program could do for each face: a box, a bar, a silhouette of 60 curves, and five strings.
void bareLoop(const QString &path, int counters)
{
    QPainterPath silhouette({500, 300});
    for (int curve = 1; curve <= 60; ++curve) {
        const auto at = [](double step, double radius) {
            return QPointF(375, 375) + QLineF::fromPolar(radius, step * 6).p2();
        };
        silhouette.cubicTo(at(curve - 0.7, 190), at(curve - 0.3, 110), at(curve, 150));
    }
    QPdfWriter writer(path);
    QPainter painter(&writer);
    painter.setFont(QFont(condensedFamily(), 7));
    for (int face = 0; face < 2 * counters; ++face) {
        if (face > 0 && face % 140 == 0)
            writer.newPage();
        painter.resetTransform();
        painter.translate(face % 10 * 800, int(face % 140 / 10) * 800);
        painter.fillRect(0, 0, 750, 750, QColor(230, 200, 190));
        painter.fillRect(0, 0, 750, 150, Qt::darkRed);
        painter.fillPath(silhouette, Qt::black);
        for (int line = 1; const QString &text : {QString("HI"), QString::number(face), QString("Principes"),
                                                  QString("5-2"), QString("+1")})
            painter.drawText(60, 130 * line++, text);
    }
}

Board army(int count)
{
    Board board = emptyBoard(dawn);
    QString csv = "side,type,name";
    for (int i = 0; i < count; ++i)
        csv += fill("|%1,%2,Cohort %3", i % 2 == 0 ? "Rome" : "Gaul", board.rules().types().at(i % 23).code, i);
    load(board, "units", csv);
    return board;
}

/// Every Napoleonic figure, in the style of a new scenario.
Board napoleonicArmy(int count)
{
    const Game &game = emptyBoard(triumph).game();
    Board board(game, game.newScenario({}));
    const QStringList figures{"line-infantry", "skirmisher", "grenadier", "hussar",     "lancer",
                              "dragoon",       "cuirassier", "foot-guns", "horse-guns", "general"};
    QString csv = "side,formation,type,figure,name";
    for (int i = 0; i < count; ++i)
        csv += fill("|%1,Division %2,infantry,%3,%4e Ligne", i % 2 == 0 ? "France" : "Austria", i % 14,
                    figures.at(i % figures.size()), i);
    load(board, "units", csv);
    return board;
}
} // namespace

void benchmarkCounters()
{
    const QTemporaryDir folder;
    const QString pdf = folder.filePath("counters.pdf");
    const auto exportTime = [&](const Board &board) {
        return timeOf([&] {
            if (!writePages(*counterSheets(board, {.withMarkers = false}), pdf))
                qFatal("The export failed");
        });
    };
    const double few = exportTime(army(280));
    const double bare = timeOf([&] { bareLoop(pdf, 280); });
    compare("280 counters to PDF / a bare QPainter loop", few, bare, 1.3);
    compare("280 Napoleonic figures / that loop", exportTime(napoleonicArmy(280)), bare, 1.3);
    const Board many = army(2800);
    compare("2,800 counters / 280", exportTime(many), few, 15);
    writeTo(folder.filePath("many.muster"), toBytes(many));
    report("Peak memory of hexmuster-cli for 2,800 counters",
           costOf(folder.path(), {cliPath(), "export", "counters", "many.muster", "-o", pdf}, 1).megabytes, "MB",
           80);
}
} // namespace hexmuster::test
