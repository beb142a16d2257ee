#include "battle/wording.h"
#include "cli/command.h"
#include "cli/studyjson.h"
#include "file/battlefile.h"
#include "file/eventjson.h"
#include "file/exportfile.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "output/reports/forecastreport.h"
#include "output/reports/reportsheet.h"
#include "playtest/studytext.h"
#include "query/variants.h"
#include "table/csv.h"

#include <QFileInfo>
#include <QIODevice>
#include <QJsonDocument>

namespace hexmuster::cli {

namespace {

/// One name is for both sides.
Result<std::array<Skill, 2>> parsePlayers(const QString &text)
{
    QList<Skill> skills;
    for (const QString &name : text.split(',')) {
        const Result<Skill> skill = parseChoice<Skill>(name);
        if (!skill)
            return skill.error();
        skills.append(*skill);
    }
    // More names than sides were accepted while all players were random.
    if (skills.size() > 2 && skills.count(Skill::Random) < skills.size())
        return Error{Tr::tr("A battle has two sides, so name two players.")};
    return std::array{skills.first(), skills.last()};
}

Result<Levers> parseLevers(const QString &text)
{
    Levers levers;
    for (const QString &name : text.split(',')) {
        const Result<Lever> lever = parseChoice<Lever>(name);
        if (!lever)
            return lever.error();
        levers.append(*lever);
    }
    return levers;
}

QByteArray logLines(const Battlefield &field, int game, const Events &events)
{
    QByteArray lines;
    for (const Event &event : events) {
        QJsonObject json = toJson(field, event);
        json.insert("game", game);
        lines += QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
    }
    return lines;
}

QByteArray resultLine(const Battlefield &field, const GameRecord &record)
{
    const Verdict &verdict = record.verdict;
    const QString level = levelOf(field, verdict);
    const BySide<int> &score = record.turns.back().score;
    const Row row{Cell(record.game),
                  Cell(asText(record.seed)),
                  verdict.winner == none ? Cell() : Cell(field.sideName(verdict.winner)),
                  Cell(int(record.turns.size())),
                  Cell(nameOf(verdict.reason)),
                  level.isEmpty() ? Cell() : Cell(level),
                  Cell(score[sideOne]),
                  Cell(score[sideTwo]),
                  Cell(record.losses[sideOne]),
                  Cell(record.losses[sideTwo])};
    return csvLine(row, {}, ',').toUtf8();
}

/// Runs `work` with the file that the option names, or with null.
Status withFile(const QCommandLineParser &call, const QString &option,
                const std::function<Status(QIODevice *)> &work)
{
    return call.isSet(option) ? writeExport(call.value(option), [&](QIODevice &file) { return work(&file); })
                              : work(nullptr);
}

Result<Forecast> playAndWrite(const QCommandLineParser &call, const SharedProcedure &procedure,
                              const PlaytestSettings &settings)
{
    Forecast forecast(procedure, settings);
    const Status written = withFile(call, "log", [&](QIODevice *log) {
        return withFile(call, "results", [&](QIODevice *results) {
            PlaytestWatch watch{[&](const GameRecord &record, const Forecast &) {
                if (results)
                    results->write(resultLine(procedure->field(), record));
                if (log)
                    log->write(record.log);
            }};
            if (results)
                results->write("game,seed,winner,turns,reason,level,score_1,score_2,losses_1,losses_2\n");
            if (log)
                watch.writeLog = [&](int game, const Events &events) {
                    return logLines(procedure->field(), game, events);
                };
            forecast = runPlaytest(procedure, settings, watch);
            return Status(Done{});
        });
    });
    return written ? Result<Forecast>(forecast) : written.error();
}

void printList(const QString &title, const QStringList &items)
{
    if (!items.isEmpty())
        printLine('\n' + title + "\n  - " + items.join("\n  - "));
}

void printTable(const TextTable &table)
{
    if (table.rows.isEmpty())
        return;
    QList<QStringList> lines{table.headings};
    for (const TextTable::Row &row : table.rows) {
        lines.append(row.cells);
        lines.last().first().prepend(QString(2 * qsizetype(row.depth), ' '));
    }
    printLine('\n' + table.title);
    for (const QStringList &cells : std::as_const(lines)) {
        QString line;
        for (qsizetype column = 0; column < cells.size(); ++column) {
            const qsizetype width =
                std::ranges::max(lines, {}, [&](const QStringList &each) { return each.at(column).size(); })
                    .at(column)
                    .size();
            line += "  " +
                    (column == 0 ? cells.at(column).leftJustified(width) : cells.at(column).rightJustified(width));
        }
        printLine(line);
    }
    if (!table.note.isEmpty())
        printLine(table.note);
}

QString textOf(const Finding &finding)
{
    if (!finding.game)
        return finding.message;
    const PlaytestSettings &settings = finding.game->settings;
    return finding.message + ' ' +
           fill(Tr::tr("To watch such a game: %1"),
                fill("--players %1,%2 --seed %3 --watch %4", nameOf(settings.players[0]),
                     nameOf(settings.players[1]), settings.seed, finding.game->number));
}

void printStudy(const Study &study)
{
    const Forecast &forecast = study.forecast;
    printLine(fill("%1: %2", headingOf(study), titleOf(forecast.field().board())));
    printLine(methodOf(forecast));
    for (const SideId side : allResults) {
        const Share wins = forecast.wins(side);
        printLine(fill("%1  %2  %3 (%4)", asText(wins.count).rightJustified(7),
                       resultName(forecast.field(), side).leftJustified(14), wins.text().rightJustified(5),
                       wins.intervalText()));
    }
    printList(unplayedHeading(), unplayedOf(forecast.procedure()));
    if (study.other)
        printLine('\n' + comparisonText(forecast, *study.other, study.otherName));
    QStringList lines;
    for (const TextTable::Row &row : endingsTable(forecast).rows)
        lines.append(row.cells.last() + ' ' + row.cells.first());
    printList(Tr::tr("How games end"), std::exchange(lines, {}));
    for (const TextTable &table : {variantsTable(study), skillsTable(study), crudeTable(study), rulesTable(study),
                                   formationsTable(forecast), playedGamesTable(forecast, study.played)})
        printTable(table);
    printList(Tr::tr("Remarks"), remarksByTurn(study.played));
    for (const Finding &finding : findingsOf(study))
        lines.append(textOf(finding));
    printList(Tr::tr("Findings"),
              lines.isEmpty() ? QStringList(noFindingsText(forecast)) : std::exchange(lines, {}));
    if (study.suggestions) {
        printLine('\n' + summaryOf(forecast, *study.suggestions));
        for (const Suggestion &each : study.suggestions->best)
            printLine(fill("  - %1 %2.", each.tweak.description, outcomeOf(forecast, each)));
    }
    printList(Tr::tr("Assumed rules"), assumptionsOf(forecast.procedure()));
    printLine('\n' + cautionOf(forecast));
}

/// Before the games, so that a long run is not lost to a slip.
Status checkOutputs(const QCommandLineParser &call, const Scenario &scenario)
{
    QStringList paths;
    for (const char *option : {"log", "results", "output"}) {
        if (call.isSet(option))
            paths.append(QFileInfo(call.value(option)).absoluteFilePath());
    }
    for (const QString &path : std::as_const(paths)) {
        if (Status free = checkNotLinked(path, scenario.imports); !free)
            return free;
    }
    if (paths.removeDuplicates() > 0)
        return Error{Tr::tr("Give each output a file of its own.")};
    if (!call.isSet("output"))
        return Done{};
    const QString path = call.value("output");
    if (const Result<Format> format = formatOf(path); !format)
        return format.error();
    if (const Result<QSizeF> page = ReportSheet::pageFor(scenario.print.paper); !page)
        return page.error();
    if (!QFileInfo(QFileInfo(path).path()).isDir())
        return cannotWrite(path, Tr::tr("There is no such folder."));
    return checkNotAScenario(path);
}

/// Plays only that game of the playtest, which is the same whatever the number of games.
Outcome writeGame(const QCommandLineParser &call, const SharedProcedure &procedure,
                  const PlaytestSettings &settings, const Scenario &scenario)
{
    int game = 0;
    if (const Status read =
            readOption(call, "watch", game, numberWithin(1, call.isSet("games") ? settings.games : mostGames));
        !read)
        return read.error();
    for (const char *option :
         {"json", "results", "log", "compare", "suggest", "target", "levers", "review", "beside"}) {
        if (call.isSet(option))
            return Error{fill(Tr::tr("--watch plays one game, so it does not take --%1."), QString(option))};
    }
    const QString path = call.value("output");
    if (!path.endsWith(".battle", Qt::CaseInsensitive))
        return Error{Tr::tr("Name the battle to write with -o, such as -o game.battle.")};
    if (const Status free = checkNotLinked(path, scenario.imports); !free)
        return free.error();
    if (const Status free = call.isSet("force") ? Done{} : checkNotPlayed(path); !free)
        return Error{free.error().message + ' ' + Tr::tr("Use --force to replace it.")};
    const Battle battle = playGame(procedure, settings, game);
    if (const Status saved = saveBattle(battle, path); !saved)
        return saved.error();
    printLine(questionText(battle));
    return Exit::Done;
}

Result<PlayedGames> openPlayedGames(const QStringList &paths, const Board &board)
{
    PlayedGames games;
    for (const QString &path : paths) {
        const Result<Battle> battle = openBattle(path, allGames());
        if (!battle)
            return battle.error();
        if (const Status added = addPlayedGame(games, {QFileInfo(path).completeBaseName(), *battle}, board);
            !added)
            return inFile(path, added.error());
    }
    return games;
}

Outcome playtest(const QCommandLineParser &call)
{
    PlaytestSettings settings;
    int target = 50;
    Levers levers = usualLevers;
    if (const Status read = allOf({readOption(call, "games", settings.games, numberWithin(1, mostGames)),
                                   readOption(call, "seed", settings.seed, parseSeed),
                                   readOption(call, "players", settings.players, parsePlayers),
                                   readOption(call, "threads", settings.threads, numberWithin(1, 256)),
                                   readOption(call, "plans", settings.plans, parseChoice<Plans>),
                                   readOption(call, "levers", levers, parseLevers),
                                   readOption(call, "target", target, numberWithin(1, 99))});
        !read)
        return read.error();
    const Result<Board> base = openScenario(call.positionalArguments().first(), allGames());
    const auto prepared = [](const Result<Board> &board) { return board ? prepareBattle(*board) : board.error(); };
    const Result<SharedProcedure> procedure = prepared(chosenVariant(base, call));
    if (!procedure)
        return procedure.error();
    if (call.isSet("watch"))
        return writeGame(call, *procedure, settings, base->scenario());
    const bool comparesAll = call.value("compare") == "all";
    const bool hasRival = call.isSet("compare") && (!comparesAll || findVariant(base->scenario(), "all"));
    const Result<SharedProcedure> rival = hasRival ? prepared(boardOf(*base, call.value("compare"))) : procedure;
    if (!rival)
        return rival.error();
    const Paper paper = base->scenario().print.paper;
    if (const Status free = checkOutputs(call, base->scenario()); !free)
        return free.error();

    const Result<PlayedGames> played = openPlayedGames(call.values("beside"), (*procedure)->field().board());
    if (!played)
        return played.error();

    const Result<Forecast> forecast = playAndWrite(call, *procedure, settings);
    if (!forecast)
        return forecast.error();
    Study study{.forecast = *forecast, .played = *played};
    if (hasRival) {
        study.other = runPlaytest(*rival, settings);
        study.otherName = variantLabel((*rival)->field().board().scenario().shownVariant);
    }
    if (comparesAll)
        study.variants = compareVariants(*base, *forecast).value_or(QList<VariantResult>());
    if (call.isSet("review"))
        study.review = reviewScenario(*forecast);
    if (call.isSet("suggest") || call.isSet("target") || call.isSet("levers"))
        study.suggestions = suggestChanges(*forecast, target / 100.0, levers);
    call.isSet("json") ? print(QString::fromUtf8(QJsonDocument(toJson(study)).toJson())) : printStudy(study);
    if (!call.isSet("output"))
        return Exit::Done;
    const Result<Pages> pages = forecastReport(study, paper);
    const Result<QStringList> files = pages ? writePages(*pages, call.value("output")) : pages.error();
    return files ? Outcome(Exit::Done) : files.error();
}
} // namespace

Command playtestCommand()
{
    return {
        "playtest",
        "FILE [--games N] [--players quick,quick] [--json] [--review] [--suggest] [-o REPORT.pdf]",
        Tr::tr("Plays a scenario many times, and tells who wins and why."),
        {1, 1},
        {{"games", Tr::tr("How many battles to play (400)."), "N"},
         {"seed", Tr::tr("That of the first battle; each further one adds 1 (1)."), "N"},
         {"players",
          Tr::tr("Each side's player: random, quick, strong, or a crude plan: sit, rush, flee, raid or snatch "
                 "(quick,quick)."),
          "NAME,NAME"},
         {"plans", Tr::tr("Whether the players follow the scenario's plans, or are free (follow)."),
          "follow|free"},
         {"threads", Tr::tr("How many battles to play at once (one on each core)."), "N"},
         {"json", Tr::tr("Print JSON.")},
         {"results", Tr::tr("Write a row of CSV for each battle to this file."), "OUT"},
         {"log", Tr::tr("Write every event to this file, one to a line."), "OUT"},
         {"compare",
          Tr::tr("Play this variant too, on the same seeds; \"\" is the base scenario, and all is every variant."),
          "NAME"},
         {"review", Tr::tr("Play two skills and the crude plans too, and leave out each special rule in turn.")},
         {"beside", Tr::tr("Set this finished battle beside the forecast; it can be given several times."),
          "BATTLE"},
         {"suggest", Tr::tr("Look for small changes that balance it.")},
         {"levers",
          Tr::tr("What they may change, of victory, arrivals, length, rules and forces (all but forces)."),
          "LIST"},
         {"target", Tr::tr("The first side's share of the games that they aim at (50)."), "PERCENT"},
         {"watch", Tr::tr("Play only this game, and write it as a battle with -o."), "N"},
         {"force", Tr::tr("For --watch: replace a battle that has been played in.")},
         {{"o", "output"}, Tr::tr("Write a report with charts to this PDF."), "OUT"},
         variantOption()},
        playtest};
}

} // namespace hexmuster::cli
