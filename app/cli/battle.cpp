#include "battle/post/byfile.h"
#include "battle/wording.h"
#include "cli/battlebyfile.h"
#include "cli/battleprint.h"
#include "cli/command.h"
#include "file/battlefile.h"
#include "file/exportfile.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "output/reports/battlereport.h"

#include <QRandomGenerator>

namespace hexmuster::cli {
namespace {
Result<std::vector<int>> parseDice(const QString &text)
{
    std::vector<int> dice;
    for (const QString &part : text.split(',')) {
        const std::optional<int> face = parseWholeNumber(part);
        if (!face)
            return Error{fill(Tr::tr("%1 is not a whole number"), inQuotes(part)) + '.'};
        dice.push_back(*face);
    }
    return dice;
}

/// Saves, and prints what has happened since that event and what is next.
Outcome conclude(Battle &battle, const QString &path, qsizetype firstEvent)
{
    if (const std::optional<int> face = battle.cup().impossibleFace) {
        const Range faces = battle.field().dice().faces;
        return Error{fill(Tr::tr("A die shows %1 to %2, and never %3."), faces.lowest, faces.highest, *face)};
    }
    if (const Status saved = saveBattle(battle, path); !saved)
        return saved.error();
    if (!battle.cup().typed.empty())
        printWarnings(
            {Tr::tr("%n dice were not needed, and are dropped.", nullptr, int(battle.cup().typed.size()))});
    printNews(battle, firstEvent);
    return Exit::Done;
}

Error noTypedDice()
{
    return {Tr::tr("In a battle by file the program rolls, so that the opponent can check the dice.")};
}

Result<Battle> beginHere(const Board &board, const QCommandLineParser &call)
{
    quint64 seed = QRandomGenerator::global()->generate();
    DiceCup cup;
    if (const Status read =
            allOf({readOption(call, "seed", seed, parseSeed), readOption(call, "dice", cup.typed, parseDice)});
        !read)
        return read.error();
    const Result<SharedProcedure> procedure = prepareBattle(board);
    return procedure ? Result<Battle>(Battle(*procedure, seed, cup)) : procedure.error();
}

Outcome startBattle(const QCommandLineParser &call)
{
    const bool isByFile = call.isSet("by-file");
    if (isByFile && call.isSet("dice"))
        return noTypedDice();
    if (!isByFile && call.isSet("as"))
        return Error{Tr::tr("--as is only for a battle with --by-file.")};
    const Result<Board> board = chosenVariant(openScenario(call.positionalArguments().at(1), allGames()), call);
    if (!board)
        return board.error();
    if (const Status free = checkNotLinked(call.value("output"), board->scenario().imports); !free)
        return free.error();
    if (const Status free = call.isSet("force") ? Done{} : checkNotPlayed(call.value("output")); !free)
        return Error{free.error().message + ' ' + Tr::tr("Use --force to replace it.")};
    Result<Battle> battle = isByFile ? hostByFile(*board, call) : beginHere(*board, call);
    if (!battle)
        return battle.error();
    if (!battle->procedure().caveat().isEmpty())
        printNote(battle->procedure().caveat());
    return conclude(*battle, call.value("output"), 0);
}

Status playOn(Battle &battle, const QCommandLineParser &call)
{
    Skill skill = Skill::Quick;
    if (Status read = readOption(call, "player", skill, parseChoice<Skill>); !read)
        return read;
    const QString until = call.isSet("until") ? folded(call.value("until")) : "end";
    if (!QStringList{"side", "turn", "end"}.contains(until))
        return Error{"--until: " + fill(Tr::tr("%1 is not one of: %2."), inQuotes(until), "side, turn, end")};
    const SideId side = battle.decision().side;
    const int turn = battle.position().turn;
    // Nobody is there to type a die.
    const bool asksForDice = battle.asksForDice();
    battle.setAsksForDice(false);
    Player computer = battle.computer(skill);
    while (isToDecideHere(battle) && (until != "side" || battle.decision().side == side) &&
           (until != "turn" || battle.position().turn == turn))
        decide(battle, computer.choose(battle.state()));
    battle.setAsksForDice(asksForDice);
    return Done{};
}

Outcome writeReport(const Battle &battle, const QCommandLineParser &call)
{
    const Result<Pages> pages = battleReport(battle, battle.field().board().scenario().print.paper);
    const Result<QStringList> files = pages ? writePages(*pages, call.value("output")) : pages.error();
    return files ? Outcome(Exit::Done) : files.error();
}

Outcome showBattle(const Battle &battle, const QCommandLineParser &call)
{
    if (!call.isSet("json") && !battle.procedure().caveat().isEmpty())
        printLine(battle.procedure().caveat());
    call.isSet("json") ? printStateAsJson(battle) : printDecision(battle);
    return Exit::Done;
}

Outcome showLog(const Battle &battle, const QCommandLineParser &call)
{
    printLog(battle, call.isSet("json"));
    return Exit::Done;
}

template <Outcome (*Read)(const Battle &, const QCommandLineParser &)>
Outcome withBattle(const QCommandLineParser &call)
{
    const Result<Battle> battle = openBattle(call.positionalArguments().at(1), allGames());
    return battle ? Read(*battle, call) : battle.error();
}

/// For `do` and `auto`.
Outcome goOn(const QCommandLineParser &call)
{
    const QStringList arguments = call.positionalArguments();
    Result<Battle> battle = openBattle(arguments.at(1), allGames());
    if (!battle)
        return battle.error();
    if (battle->post() && call.isSet("dice"))
        return noTypedDice();
    const qsizetype before = battle->events().size();
    if (const Status read = readOption(call, "dice", battle->cup().typed, parseDice); !read)
        return read.error();
    for (const QString &token : arguments.mid(2)) {
        if (!battle->isOver() && !isToDecideHere(*battle))
            return againstRules(fill("%1: %2", inQuotes(token), nextText(*battle)));
        const Result<Choice> choice = findChoice(*battle, token);
        if (!choice)
            return choice.error();
        decide(*battle, *choice);
    }
    if (const Status played = arguments.first() == "auto" ? playOn(*battle, call) : Done{}; !played)
        return played.error();
    return conclude(*battle, arguments.at(1), before);
}

struct Verb {
    QString name;
    Range moreArguments; ///< After the file.
    QStringList options;
    Outcome (*run)(const QCommandLineParser &call) = nullptr;
};

Outcome runBattle(const QCommandLineParser &call)
{
    const QList<Verb> all{
        {"new", {0, 0}, {"o", "output", "seed", "variant", "dice", "force", "by-file", "as"}, startBattle},
        {"show", {0, 0}, {"json"}, withBattle<showBattle>},
        {"do", {1, INT_MAX}, {"dice"}, goOn},
        {"auto", {0, 0}, {"player", "until", "dice"}, goOn},
        {"log", {0, 0}, {"json"}, withBattle<showLog>},
        {"report", {0, 0}, {"o", "output"}, withBattle<writeReport>},
        {"send", {0, 0}, {"o", "output", "say", "again"}, sendTurn},
        {"receive", {1, 1}, {}, receiveTurn},
        {"answers", {0, INT_MAX}, {}, setStandingAnswers}};
    const QStringList arguments = call.positionalArguments();
    const auto verb = std::ranges::find(all, arguments.first(), &Verb::name);
    if (verb == all.end()) {
        QStringList names;
        for (const Verb &each : all)
            names.append(each.name);
        return Error{fill(Tr::tr("%1 is not one of: %2."), inQuotes(arguments.first()), names.join(", "))};
    }
    for (const QString &option : call.optionNames()) {
        if (!verb->options.contains(option))
            return Error{fill(Tr::tr("battle %1 does not take --%2."), verb->name, option)};
    }
    if (!verb->moreArguments.contains(int(arguments.size()) - 2))
        return Error{Tr::tr("Wrong number of arguments.")};
    if (verb->options.contains("output") && call.value("output").isEmpty())
        return Error{Tr::tr("Name the file to write with -o.")};
    return verb->run(call);
}
} // namespace

Command battleCommand()
{
    return {
        "battle",
        "(new FILE -o OUT | show BATTLE | do BATTLE CHOICE... | auto BATTLE | log BATTLE | report BATTLE -o OUT | "
        "send BATTLE -o OUT | receive BATTLE TURN | answers BATTLE [QUESTION=ANSWER...])",
        Tr::tr("Plays a scenario by its rules, a decision at a time."),
        {2, INT_MAX},
        {{{"o", "output"}, Tr::tr("The file to write."), "OUT"},
         {"seed", Tr::tr("The same seed gives the same dice."), "N"},
         {"force", Tr::tr("For new: replace a battle that has been played in.")},
         variantOption(),
         {"by-file", Tr::tr("For new: play on two machines, with trusting or sealed dice."), "DICE"},
         {"as", Tr::tr("Your side in a battle by file."), "SIDE"},
         {"say", Tr::tr("For send: a line of chat."), "TEXT"},
         {"again", Tr::tr("For send: write that file once more, since it was lost."), "N"},
         {"dice", Tr::tr("The next dice to be rolled, such as 5,3."), "N,..."},
         {"player", Tr::tr("The computer player: random, quick or strong (quick)."), "NAME"},
         {"until", Tr::tr("side, turn or end (end)."), "WHEN"},
         {"json", Tr::tr("Print JSON; for log, an event on each line.")}},
        runBattle};
}
} // namespace hexmuster::cli
