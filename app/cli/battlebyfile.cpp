#include "cli/battlebyfile.h"

#include "base/files.h"
#include "battle/post/byfile.h"
#include "battle/post/estimate.h"
#include "cli/battleprint.h"
#include "file/battlefile.h"
#include "file/turnfile.h"
#include "games/games.h"

#include <QFileInfo>

namespace hexmuster::cli {
namespace {
void printForecastOfFiles(const Battle &battle)
{
    if (const std::optional<FilesPerTurn> files = countFiles(battle.sharedProcedure(), battle.post()->trust))
        printNote(sentenceOf(*files));
}

Result<Battle> openBattleByFile(const QString &path)
{
    Result<Battle> battle = openBattle(path, allGames());
    return battle && !battle->post() ? inFile(path, {Tr::tr("This battle is not played by file.")}) : battle;
}

Result<TurnFile> sentBefore(const Battle &battle, int number)
{
    const QList<TurnFile> &files = battle.post()->unanswered;
    const auto file = std::ranges::find(files, number, &TurnFile::number);
    if (file == files.end())
        return Error{fill(Tr::tr("File %1 has not been sent, or has been answered."), number)};
    return *file;
}
} // namespace

Result<Battle> hostByFile(const Board &board, const QCommandLineParser &call)
{
    Trust trust = Trust::Sealed;
    if (const Status read = readOption(call, "by-file", trust, parseChoice<Trust>); !read)
        return read.error();
    const Result<SharedProcedure> procedure = prepareBattleByFile(board);
    if (!procedure)
        return procedure.error();
    const Battlefield &field = (*procedure)->field();
    const SideId side = field.sideNamed(call.value("as"));
    if (!side)
        return Error{
            fill(Tr::tr("Name your side with --as: %1 or %2."), field.sideName(sideOne), field.sideName(sideTwo))};
    if (call.isSet("seed"))
        printWarnings({Tr::tr("A battle by file does not use --seed, from which its dice could be foreseen.")});
    Battle battle = hostBattle(*procedure, trust, side);
    printForecastOfFiles(battle);
    return battle;
}

Outcome sendTurn(const QCommandLineParser &call)
{
    const QString path = call.positionalArguments().at(1);
    int again = 0;
    if (const Status read = readOption(call, "again", again, numberWithin(1, INT_MAX)); !read)
        return read.error();
    if (again > 0 && call.isSet("say"))
        return Error{Tr::tr("This file has been sent already, so its chat can no longer be changed.")};
    Result<Battle> battle = openBattleByFile(path);
    if (!battle)
        return battle.error();
    const Result<TurnFile> file = again > 0 ? sentBefore(*battle, again) : send(*battle, call.value("say"));
    if (const Status saved = file ? saveSentTurn(*battle, path, *file, call.value("output")) : file.error();
        !saved)
        return saved.error();
    printLine(
        fill(Tr::tr("This is your file %1 for %2."), file->number, battle->field().sideName(enemyOf(file->from))));
    return Exit::Done;
}

Outcome receiveTurn(const QCommandLineParser &call)
{
    const QString path = call.positionalArguments().at(1);
    const QString turnPath = call.positionalArguments().at(2);
    const Result<IncomingTurn> turn = IncomingTurn::open(turnPath);
    if (!turn)
        return turn.error();
    std::optional<Battle> before;
    if (QFileInfo::exists(path)) {
        Result<Battle> opened = openBattleByFile(path);
        if (!opened)
            return opened.error();
        before = std::move(*opened);
    }
    const Result<Battle> battle = before ? turn->applyTo(*before) : turn->join(allGames());
    if (!battle)
        return inFile(turnPath, battle.error());
    if (const Status saved = saveBattle(*battle, path); !saved)
        return saved.error();

    const Battlefield &field = battle->field();
    if (!before) {
        printNote(welcomeText(*battle));
        printForecastOfFiles(*battle);
    }
    for (const Remark &remark :
         battle->attachments().remarks.mid(before ? before->attachments().remarks.size() : 0))
        printLine(fill(Tr::tr("%1: %2"), field.sideName(remark.side), inQuotes(remark.text)));
    printNews(*battle, before ? before->events().size() : 0);
    return Exit::Done;
}

Outcome setStandingAnswers(const QCommandLineParser &call)
{
    const QStringList arguments = call.positionalArguments();
    Result<Battle> battle = openBattleByFile(arguments.at(1));
    if (!battle)
        return battle.error();
    const SideId side = battle->post()->own;
    Instructions instructions = battle->instructionsOf(side);
    for (const QString &argument : arguments.mid(2)) {
        const Result<Routine> routine = parseChoice<Routine>(argument.section('=', 0, 0));
        if (!routine)
            return routine.error();
        QStringList names;
        for (const StandingAnswer answer : answersFor(*routine))
            names.append(nameOf(answer));
        const qsizetype index = names.indexOf(folded(argument.section('=', 1)));
        if (index < 0)
            return Error{
                nameOf(*routine) + ": " +
                fill(Tr::tr("%1 is not one of: %2."), inQuotes(argument.section('=', 1)), names.join(", "))};
        instructions.answers[*routine] = answersFor(*routine).at(index);
    }

    const qsizetype before = battle->events().size();
    if (arguments.size() > 2) {
        instruct(*battle, side, instructions);
        if (const Status saved = saveBattle(*battle, arguments.at(1)); !saved)
            return saved.error();
    }
    for (const Routine routine : allRoutines())
        printLine(nameOf(routine) + '=' + nameOf(instructions.answers[routine]));
    if (battle->events().size() > before)
        printNews(*battle, before);
    return Exit::Done;
}
} // namespace hexmuster::cli
