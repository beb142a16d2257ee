#include "cli/command.h"

#include "file/scenariofile.h"
#include "games/games.h"

#include "query/variants.h"

#include <cstdio>

namespace hexmuster::cli {
namespace {
void writeTo(std::FILE *stream, const QString &text)
{
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
}
} // namespace

void print(const QString &text)
{
    writeTo(stdout, text);
}

// A name in a stranger's file must not be able to work the terminal.
void printLine(const QString &line)
{
    print(withoutControls(line) + '\n');
}

void printNote(const QString &line)
{
    writeTo(stderr, withoutControls(line) + '\n');
}

void printWarnings(const QStringList &warnings)
{
    for (const QString &warning : warnings)
        printNote(fill(Tr::tr("Warning: %1"), warning));
}

Result<Board> gameOrScenario(const QString &gameId, const QString &path)
{
    if (gameId.isEmpty() == path.isEmpty())
        return Error{Tr::tr("Name either a game (--game) or a scenario file.")};
    if (gameId.isEmpty())
        return openScenario(path, allGames());
    const Result<const Game *> game = findGame(allGames(), gameId);
    return game ? Result<Board>(Board(**game, (*game)->newScenario())) : game.error();
}

QCommandLineOption variantOption()
{
    return {"variant", Tr::tr("Work on this variant of the scenario."), "NAME"};
}

Result<Board> chosenVariant(const Result<Board> &board, const QCommandLineParser &call)
{
    if (call.isSet("variant") && call.value("variant").trimmed().isEmpty())
        return Error{Tr::tr("A variant needs a name.")};
    return board ? boardOf(*board, call.value("variant")) : board;
}

Result<quint64> parseSeed(const QString &text)
{
    bool isNumber = false;
    const quint64 seed = text.toULongLong(&isNumber);
    return isNumber && seed <= quint64(1) << 53
               ? Result<quint64>(seed)
               : Error{fill(Tr::tr("%1 is not a whole number"), inQuotes(text)) + '.'};
}

Status allOf(std::initializer_list<Status> steps)
{
    for (const Status &step : steps) {
        if (!step)
            return step;
    }
    return Done{};
}
} // namespace hexmuster::cli
