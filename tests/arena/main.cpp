// ./dev arena and ./dev tune. CONTRIBUTING.md says how they are used.
#include "arena/match.h"
#include "arena/tuner.h"
#include "compile/tuningfile.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "support/scenarios.h"

#include <QCommandLineParser>
#include <QGuiApplication>

#include <cstdio>

namespace hexmuster::test {
namespace {
/// No match uses these, so every figure is from battles that the tuner has never seen.
constexpr quint32 firstTrainingSeed = 1'000'000;
constexpr int trainingBattles = 300;
/// Large battles would only slow it down.
constexpr Range trainingUnits{12, 50};

QString weightsPathOf(Family family)
{
    const QStringList paths{triumph + "/weights.csv", dawn + "/weights.csv", "custom/weights.csv",
                            "custom/weights-compulsory.csv"};
    return sourcePath("resources/games/" + paths.at(int(family)));
}

void print(const QString &title, const MatchScore &score, const MatchSettings &settings)
{
    std::printf("%-40s %5.1f%% ± %.1f in %d games, margin %+.3f", qPrintable(title), 100 * score.score(),
                100 * score.error(), 2 * score.pairs(), score.margin());
    if (settings.timing == Timing::On)
        std::printf(", %.2f and %.2f ms a game", 1000 * score.seconds(0), 1000 * score.seconds(1));
    if (settings.claim) {
        const std::optional<bool> holds = score.favours(0.5, *settings.claim);
        std::printf(": %s", !holds ? "undecided" : *holds ? "better" : "not better");
    }
    std::printf("\n");
}

Contestant contestantNamed(const QString &name)
{
    const Result<Contestant> contestant = Contestant::named(name);
    if (!contestant)
        qFatal("%s", qPrintable(contestant.error().message));
    return *contestant;
}

/// The first player against each of the others.
void match(const QString &title, const Battles &battles, const QStringList &players,
           const QCommandLineParser &options)
{
    const MatchSettings settings{options.value("rounds").toInt(), options.value("seed").toULongLong(),
                                 options.isSet("time") ? Timing::On : Timing::Off,
                                 options.isSet("claim") ? std::optional(options.value("claim").toDouble() / 100)
                                                        : std::nullopt};
    for (const QString &rival : players.mid(1))
        print(fill("%1: %2, %3", title, players.first().section('/', -1), rival.section('/', -1)),
              playMatch(battles, contestantNamed(players.first()), contestantNamed(rival), settings), settings);
}

/// The new weights are kept only if they pass a sequential test against the old, on other battles.
void tuneFamily(Family family, const QCommandLineParser &options)
{
    const QString path = options.isSet("weights") ? options.value("weights") : weightsPathOf(family);
    const Contestant before{Skill::Quick, readTuning(path)};
    const Contestant old{.frozenBudget = 0};
    const Battles checks = generateBattles(family, firstTrainingSeed + trainingBattles, 100, trainingUnits);
    const Contestant after{Skill::Quick,
                           tune(generateBattles(family, firstTrainingSeed, trainingBattles, trainingUnits),
                                before.changes,
                                {options.value("games").toInt(), options.value("seed").toULongLong(),
                                 options.value("pace").toDouble()},
                                [&](int games, const Tuning &tuning) {
                                    print(fill("%1 after %2 games, old-quick", nameOf(family), games),
                                          playMatch(checks, {Skill::Quick, tuning}, old, {.rounds = 2}), {});
                                })};
    const MatchSettings test{.rounds = 50, .claim = 0.515};
    const MatchScore score = playMatch(checks, after, before, test);
    print(nameOf(family) + ": new weights, old weights", score, test);
    if (score.favours(0.5, *test.claim).value_or(false))
        writeTo(path, textOf(after.changes));
}

int run()
{
    QCommandLineParser options;
    options.addHelpOption();
    options.addPositionalArgument("what", "tune, or players to match: the first against each of the others");
    options.addOptions({{"family", "triumph, dawn, voluntary or compulsory; all by default", "names"},
                        {"file", "A scenario to play in place of generated battles", "path"},
                        {"battles", "How many to generate", "n", "100"},
                        {"first", "The seed of the first battle", "n", "1"},
                        {"units", "The most that a side has", "n", "100"},
                        {"rounds", "The pairs of games on each battle", "n", "5"},
                        {"claim", "Stops once it is clear whether the first scores this, and not 50", "percent"},
                        {"time", "Measures how long each thinks"},
                        {"seed", "Of the games", "n", "1"},
                        {"games", "That the tuner plays", "n", "200000"},
                        {"pace", "Of the tuner", "factor", "1"},
                        {"weights", "The file to tune, in place of the game's", "path"}});
    options.process(QCoreApplication::arguments());
    const QStringList words = options.positionalArguments();
    if (words.size() < 2 && words != QStringList{"tune"})
        options.showHelp(2);

    if (options.isSet("file")) {
        const Result<Board> board = openScenario(options.value("file"), allGames());
        if (!board)
            qFatal("%s", qPrintable(board.error().message));
        Battles battles;
        for (int copy = 0; copy < 2; ++copy)
            battles.push_back(std::make_unique<Lists>(*board));
        match(options.value("file").section('/', -1), battles, words, options);
        return 0;
    }
    for (const Family family : allFamilies) {
        if (options.isSet("family") && !options.value("family").contains(nameOf(family)))
            continue;
        if (words.first() == "tune")
            tuneFamily(family, options);
        else
            match(nameOf(family),
                  generateBattles(family, options.value("first").toUInt(), options.value("battles").toInt(),
                                  {12, options.value("units").toInt()}),
                  words, options);
    }
    return 0;
}
} // namespace
} // namespace hexmuster::test

int main(int argc, char *argv[])
{
    hexmuster::test::prepareEnvironment();
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    const QGuiApplication application(argc, argv);
    return hexmuster::test::run();
}
