#include "base/files.h"
#include "cli/command.h"
#include "file/battlefile.h"
#include "file/exportfile.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "players/randomplayer.h"

#include <QIODevice>
#include <QJsonDocument>

namespace hexmuster::cli {
namespace {
Result<int> parseGames(const QString &text)
{
    if (const std::optional<int> games = parseWholeNumber(text); games > 0)
        return *games;
    return Error{fill(Tr::tr("%1 is not a whole number from %2 to %3"), inQuotes(text), 1, 999'999) + '.'};
}

Outcome runPlaytest(const QCommandLineParser &call)
{
    int games = 400;
    quint64 seed = 1;
    if (const Status read =
            allOf({readOption(call, "games", games, parseGames), readOption(call, "seed", seed, parseSeed)});
        !read)
        return read.error();
    for (const QString &name : call.isSet("players") ? call.value("players").split(',') : QStringList()) {
        if (const Result<QString> player = parsePlayer(name); !player)
            return Error{"--players: " + player.error().message};
    }
    const Result<Board> board = chosenVariant(openScenario(call.positionalArguments().first(), allGames()), call);
    const Result<std::shared_ptr<const Procedure>> procedure = board ? prepareBattle(*board) : board.error();
    if (!procedure)
        return procedure.error();
    const Battlefield &field = (*procedure)->field();

    QMap<int, int> wins;
    const auto play = [&](QIODevice *log) {
        for (int game = 1; game <= games; ++game) {
            Battle battle(*procedure, seed + game - 1, log ? Battle::Log::Kept : Battle::Log::Dropped);
            RandomPlayer player(seed + game - 1);
            while (!battle.isOver())
                battle.apply(player.choose(battle.decision()));
            ++wins[battle.position().winner];
            for (qsizetype i = 0; log && i < battle.events().size(); ++i) {
                QJsonObject json = toJson(field, battle.events().at(i));
                json.insert("game", game);
                log->write(QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n');
            }
        }
        return Status(Done{});
    };
    const Status played = call.isSet("log")
                              ? writeExport(call.value("log"), [&](QIODevice &file) { return play(&file); })
                              : play(nullptr);
    if (!played)
        return played.error();

    if (!(*procedure)->caveat().isEmpty())
        printLine((*procedure)->caveat());
    printLine(
        Tr::tr("%n games of random play, which tests the rules and says little about balance.", nullptr, games));
    for (const int side : {0, 1, none})
        printLine(fill("%1  %2", asText(wins.value(side)).rightJustified(7),
                       side == none ? Tr::tr("Draws") : field.sideName(side)));
    return Exit::Done;
}
} // namespace

Command playtestCommand()
{
    return {"playtest",
            "FILE [--games N] [--seed N] [--players random,random] [--log OUT.jsonl]",
            Tr::tr("Plays a scenario many times, and counts the wins."),
            {1, 1},
            {{"games", Tr::tr("How many battles to play (400)."), "N"},
             {"seed", Tr::tr("That of the first battle; each further one adds 1 (1)."), "N"},
             {"players", Tr::tr("The computer player of each side (random,random)."), "NAME,NAME"},
             {"log", Tr::tr("Write every event to this file, one to a line."), "OUT"},
             variantOption()},
            runPlaytest};
}
} // namespace hexmuster::cli
