#include "support/scenarios.h"

#include "base/files.h"
#include "base/sizelimits.h"
#include "check/checker.h"
#include "games/games.h"
#include "query/tablerows.h"
#include <QDir>

namespace hexmuster::test {
QString sourcePath(const QString &relative)
{
    // A cross-compiled test learns its drive only now.
    return QDir(HEXMUSTER_SOURCE_DIR).canonicalPath() + '/' + relative;
}

QByteArray contentOf(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, limits::fileBytes);
    if (!bytes)
        qFatal("%s", qPrintable(bytes.error().message));
    return *bytes;
}

void writeTo(const QString &path, const QByteArray &bytes)
{
    if (const Status written = writeFile(path, bytes); !written)
        qFatal("%s", qPrintable(written.error().message));
}

Board emptyBoard(const QString &gameId, MapSize size)
{
    const Game &game = **findGame(allGames(), gameId);
    Scenario scenario = game.newScenario(size);
    scenario.counters = {};
    scenario.booklet.sections.removeOne(BookletSection{SectionKind::Chart});
    return {game, scenario};
}

void load(Board &board, const QString &table, QString csv, ImportMode mode)
{
    const Result<Imported> imported = importCsv(board, table, csv.replace('|', '\n'), mode);
    if (!imported)
        qFatal("%s", qPrintable(imported.error().message));
    board.apply(imported->edit);
}

Board boardWith(const QString &gameId, const QString &unitsCsv)
{
    Board board = emptyBoard(gameId);
    load(board, "units", unitsCsv);
    return board;
}

Board caseBoard(const QString &name)
{
    return boardWith(name == "cannae" ? dawn : triumph,
                     QString::fromUtf8(contentOf(sourcePath("tests/cases/" + name + "-units.csv"))));
}

const Unit &unitWithId(const Board &board, const QString &id)
{
    const QList<Unit> &units = board.scenario().units;
    const auto found = std::ranges::find(units, id, &Unit::id);
    if (found == units.end())
        qFatal("No unit has the id %s", qPrintable(id));
    return *found;
}

QString columnOf(const Board &board, const QString &table, const QString &column, bool resolved)
{
    const Table whole = tableRows(board, table)->toTable(resolved);
    QStringList cells;
    for (int row = 0; row < whole.rowCount(); ++row)
        cells.append(plainText(whole.cell(row, column), board.map().numbering));
    return cells.join(',');
}

QString brokenRules(const Board &board)
{
    QStringList rules;
    for (const Problem &problem : Checker(board).problems())
        rules.append(QString(problem.check->id));
    return rules.join(' ');
}
} // namespace hexmuster::test
