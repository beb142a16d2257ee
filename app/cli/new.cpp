#include "cli/command.h"
#include "file/scenariofile.h"
#include "games/games.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace hexmuster::cli {
namespace {
Result<MapSize> parseMapSize(const QString &text)
{
    static const QRegularExpression form("^\\s*([0-9]{1,9})\\s*[xX×]\\s*([0-9]{1,9})\\s*$");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return Error{fill(Tr::tr("%1 is not a size. Give columns and rows, such as 18x12."), inQuotes(text))};
    const MapSize size{match.captured(1).toInt(), match.captured(2).toInt()};
    const Status possible = checkMapSize(size);
    return possible ? Result<MapSize>(size) : possible.error();
}

Result<Board> makeBoard(const QCommandLineParser &call)
{
    if (call.isSet("game") == call.isSet("sample"))
        return Error{
            Tr::tr("Give either --game or --sample. \"list games\" and \"list samples\" show the choices.")};
    if (call.isSet("sample") && call.isSet("size"))
        return Error{Tr::tr("A sample has its own size; leave out --size.")};
    if (call.isSet("sample") && call.isSet("rule-set"))
        return Error{Tr::tr("A sample has its own rules; leave out --rule-set.")};
    if (call.isSet("sample"))
        return openSample(call.value("sample"), allGames());

    const Result<const Game *> game = findGame(allGames(), call.value("game"));
    if (!game)
        return game.error();
    MapSize size;
    if (const Status read = readOption(call, "size", size, parseMapSize); !read)
        return read.error();
    const QString ruleSet = folded(call.value("rule-set"));
    if (call.isSet("rule-set") && std::ranges::count((*game)->ruleSets(), ruleSet, &RuleSet::id) == 0)
        return Error{fill(Tr::tr("%1 has no rule set %2. \"list rule-sets\" shows those of the game custom."),
                          (*game)->name(), inQuotes(call.value("rule-set")))};
    return Board(**game, (*game)->newScenario(size, ruleSet));
}

Outcome runNew(const QCommandLineParser &call)
{
    const QString path = call.positionalArguments().first();
    const Result<Board> board = makeBoard(call);
    if (!board)
        return board.error();
    if (QFileInfo::exists(path) && !call.isSet("force"))
        return Error{fill(Tr::tr("%1 already exists. Use --force to replace it."), path)};
    const Status saved = saveScenario(*board, path);
    return saved ? Outcome(Exit::Done) : saved.error();
}
} // namespace

Command newCommand()
{
    return {"new",
            "(--game ID [--size 18x12] [--rule-set ID] | --sample NAME) FILE",
            Tr::tr("Creates an empty scenario, or a copy of a sample."),
            {1, 1},
            {{"game", Tr::tr("The game's id."), "ID"},
             {"size", Tr::tr("Columns and rows (18x12)."), "SIZE"},
             {"rule-set", Tr::tr("The rules that an own game starts with (classic)."), "ID"},
             {"sample", Tr::tr("The sample to copy."), "NAME"},
             {"force", Tr::tr("Replace FILE if it exists.")}},
            runNew};
}
} // namespace hexmuster::cli
