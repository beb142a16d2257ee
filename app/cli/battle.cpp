#include "battle/wording.h"
#include "cli/command.h"
#include "file/battlefile.h"
#include "file/eventjson.h"
#include "file/exportfile.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "output/reports/battlereport.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>

namespace hexmuster::cli {
namespace {
void printCompact(const QJsonObject &json)
{
    printLine(QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)));
}

void printDecision(const Battle &battle)
{
    const Battlefield &field = battle.field();
    if (battle.isOver())
        return printLine(questionText(battle));
    printLine(fill("%1 · %2 · %3", turnText(field.board().clock(), battle.position().turn),
                   battle.procedure().phases().value(battle.position().phase).name,
                   field.sideName(battle.decision().side)));
    printLine(questionText(battle));
    for (const Choice &choice : battle.decision().choices)
        printLine(fill("  %1 %2", tokenOf(field, choice).leftJustified(22), labelOf(battle, choice)));
}

QJsonObject stateToJson(const Battle &battle)
{
    const Battlefield &field = battle.field();
    const Position &at = battle.position();
    const auto sideOrNull = [&](SideId side) { return side == none ? QJsonValue() : field.sideName(side); };
    QJsonArray choices;
    for (const Choice &choice : battle.decision().choices)
        choices.append(tokenOf(field, choice));
    QJsonArray units;
    for (const UnitId unit : field.units()) {
        const Piece &piece = at.pieces[unit];
        units.append(QJsonObject{
            {"id", field.unit(unit).id},
            {"side", field.unit(unit).side},
            {"hex", piece.isOnMap() ? field.label(piece.hex) : QJsonValue()},
            {"facing", piece.isOnMap() && field.hasFacing() ? QJsonValue(piece.facing.hour()) : QJsonValue()},
            {"status", statusOf(field, piece)},
            {"marks", QJsonArray::fromStringList(field.marksOn(piece))}});
    }
    return {{"turn", at.turn},
            {"step", battle.procedure().phases().value(at.phase).id},
            {"side", sideOrNull(battle.decision().side)},
            {"question", battle.isOver() ? QJsonValue() : battle.decision().question->id},
            {"prompt", questionText(battle)},
            {"choices", choices},
            {"units", units},
            {"finished", battle.isOver()},
            {"winner", sideOrNull(at.winner)},
            {"assumed", battle.procedure().caveat()}};
}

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
    for (const Event &event : battle.events().mid(firstEvent)) {
        if (event.kind != EventKind::End)
            printLine(eventText(battle.field(), event));
    }
    printDecision(battle);
    return Exit::Done;
}

Outcome startBattle(const QCommandLineParser &call, const QString &path)
{
    if (!call.isSet("output"))
        return Error{Tr::tr("Name the file to write with -o.")};
    quint64 seed = QRandomGenerator::global()->generate();
    DiceCup cup;
    if (const Status read =
            allOf({readOption(call, "seed", seed, parseSeed), readOption(call, "dice", cup.typed, parseDice)});
        !read)
        return read.error();
    const Result<Board> board = chosenVariant(openScenario(path, allGames()), call);
    const Result<SharedProcedure> procedure = board ? prepareBattle(*board) : board.error();
    if (!procedure)
        return procedure.error();
    if (const Status free = checkNotLinked(call.value("output"), board->scenario().imports); !free)
        return free.error();
    if (const Status free = call.isSet("force") ? Done{} : checkNotPlayed(call.value("output")); !free)
        return Error{free.error().message + ' ' + Tr::tr("Use --force to replace it.")};
    if (!(*procedure)->caveat().isEmpty())
        printNote((*procedure)->caveat());
    Battle battle(*procedure, seed, cup);
    return conclude(battle, call.value("output"), 0);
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
    while (!battle.isOver() && (until != "side" || battle.decision().side == side) &&
           (until != "turn" || battle.position().turn == turn))
        battle.apply(computer.choose(battle.state()));
    battle.setAsksForDice(asksForDice);
    return Done{};
}

Outcome writeReport(const Battle &battle, const QString &path)
{
    if (path.isEmpty())
        return Error{Tr::tr("Name the file to write with -o.")};
    const Result<Pages> pages = battleReport(battle, battle.field().board().scenario().print.paper);
    const Result<QStringList> files = pages ? writePages(*pages, path) : pages.error();
    return files ? Outcome(Exit::Done) : files.error();
}

Outcome runBattle(const QCommandLineParser &call)
{
    const QStringList arguments = call.positionalArguments();
    const QString &verb = arguments.first();
    const QMap<QString, QStringList> options{{"new", {"o", "output", "seed", "variant", "dice", "force"}},
                                             {"show", {"json"}},
                                             {"do", {"dice"}},
                                             {"auto", {"player", "until", "dice"}},
                                             {"log", {"json"}},
                                             {"report", {"o", "output"}}};
    if (!options.contains(verb))
        return Error{fill(Tr::tr("%1 is not one of: %2."), inQuotes(verb), "new, show, do, auto, log, report")};
    for (const QString &option : call.optionNames()) {
        if (!options.value(verb).contains(option))
            return Error{fill(Tr::tr("battle %1 does not take --%2."), verb, option)};
    }
    if ((verb == "do") != (arguments.size() > 2))
        return Error{Tr::tr("Wrong number of arguments.")};
    if (verb == "new")
        return startBattle(call, arguments.at(1));

    Result<Battle> battle = openBattle(arguments.at(1), allGames());
    if (!battle)
        return battle.error();
    if (verb == "report")
        return writeReport(*battle, call.value("output"));
    if (verb == "show" && !call.isSet("json") && !battle->procedure().caveat().isEmpty())
        printLine(battle->procedure().caveat());
    if (verb == "show")
        call.isSet("json") ? printCompact(stateToJson(*battle)) : printDecision(*battle);
    if (verb == "log") {
        for (const Event &event : battle->events())
            call.isSet("json") ? printCompact(toJson(battle->field(), event))
                               : printLine(eventText(battle->field(), event));
    }
    if (verb == "show" || verb == "log")
        return Exit::Done;

    const qsizetype before = battle->events().size();
    if (const Status read = readOption(call, "dice", battle->cup().typed, parseDice); !read)
        return read.error();
    for (const QString &token : arguments.mid(2)) {
        const Result<Choice> choice = findChoice(*battle, token);
        if (!choice)
            return choice.error();
        battle->apply(*choice);
    }
    if (const Status played = verb == "auto" ? playOn(*battle, call) : Done{}; !played)
        return played.error();
    return conclude(*battle, arguments.at(1), before);
}
} // namespace

Command battleCommand()
{
    return {
        "battle",
        "(new FILE -o OUT | show BATTLE | do BATTLE CHOICE... | auto BATTLE | log BATTLE | report BATTLE -o OUT)",
        Tr::tr("Plays a scenario by its rules, a decision at a time."),
        {2, INT_MAX},
        {{{"o", "output"}, Tr::tr("The file to write."), "OUT"},
         {"seed", Tr::tr("The same seed gives the same dice."), "N"},
         {"force", Tr::tr("For new: replace a battle that has been played in.")},
         variantOption(),
         {"dice", Tr::tr("The next dice to be rolled, such as 5,3."), "N,..."},
         {"player", Tr::tr("The computer player: random, quick or strong (quick)."), "NAME"},
         {"until", Tr::tr("side, turn or end (end)."), "WHEN"},
         {"json", Tr::tr("Print JSON; for log, an event on each line.")}},
        runBattle};
}
} // namespace hexmuster::cli
