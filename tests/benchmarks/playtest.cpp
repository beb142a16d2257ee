#include "benchmark.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "support/mirrors.h"
#include "support/programs.h"
#include "support/scenarios.h"
#include "support/specialrules.h"

#include <QTemporaryDir>
#include <QThread>

namespace hexmuster::test {

namespace {
/// Floods each unit's move from where it starts, twice a turn, with nothing but the costs of the ground.
class BareFlood {
public:
    explicit BareFlood(const Battlefield &field)
        : mField(field), mCosts(field.costClassCount()), mSpent(field.hexCount(), INT_MAX)
    {
        for (const HexId hex : field.hexes())
            std::ranges::transform(field.around(hex), mNext.emplace_back().begin(), &HexId::index);
        for (const UnitId unit : field.units()) {
            std::vector<int> &costs = mCosts[field.profile(unit).costClass.index()];
            for (int step = int(costs.size()); step < 6 * field.hexCount(); ++step)
                costs.push_back(*field.cost(unit, HexId(step / 6), field.hexsides().at(step % 6)));
        }
    }

    /// Returns the hexes reached, so that the work is not optimised away.
    size_t battle()
    {
        size_t reached = 0;
        for (int move = 0; move < 2 * mField.turns(); ++move) {
            for (const UnitId unit : mField.units()) {
                const Profile &profile = mField.profile(unit);
                reached +=
                    flood(mCosts[profile.costClass.index()], profile.entry.index(), profile.movement.in(faceUp));
            }
        }
        return reached;
    }

private:
    size_t flood(const std::vector<int> &costs, int from, int allowance)
    {
        mQueue.assign(1, from);
        mSpent[from] = 0;
        for (size_t head = 0; head < mQueue.size(); ++head) {
            const int hex = mQueue[head];
            for (int side = 0; side < 6; ++side) {
                const int cost = costs[6 * size_t(hex) + side];
                const int spent = mSpent[hex] + cost;
                if (cost < 0 || spent > allowance || spent >= mSpent[mNext[hex][side]])
                    continue;
                mSpent[mNext[hex][side]] = spent;
                mQueue.push_back(mNext[hex][side]);
            }
        }
        for (const int hex : mQueue)
            mSpent[hex] = INT_MAX;
        return mQueue.size();
    }

    const Battlefield &mField;
    std::vector<std::array<int, 6>> mNext;
    std::vector<std::vector<int>> mCosts;
    std::vector<int> mSpent;
    std::vector<int> mQueue;
};

double timeOfGames(const SharedProcedure &procedure, int games, int threads = 1)
{
    return timeOf([&] { runPlaytest(procedure, {.games = games, .threads = threads}); }, 2);
}

/// For as many turns as the games would last if none ended early, since a rule can make a battle longer.
double timeOfFullGames(const SharedProcedure &procedure, int games)
{
    const Forecast forecast = runPlaytest(procedure, {.games = games});
    double played = 0;
    for (int turn = 0; const Forecast::Turn &each : forecast.turns())
        played += ++turn * each.ends.total();
    return timeOfGames(procedure, games) * games * procedure->field().turns() / played;
}

/// Two each of ten usual kinds, with mild effects.
Board withTwentyRules(const Board &board)
{
    QStringList rows;
    for (const Side &side : board.scenario().sides) {
        const QList<Unit> &units = board.scenario().units;
        const Unit &last = *std::ranges::find(units.rbegin(), units.rend(), side.name, &Unit::side);
        const QString one = " / units id=" + last.id;
        const QString all = " / side " + side.name;
        rows << "Waits" + one + " / until enemy within 4 / then may not move"
             << "Hit" + one + " / when turn-start / if turn 3+ / roll 1 / times 1 / then remove"
             << "Mud" + all + " / if turn 3 / then movement -1"
             << "Zeal" + all + " / if turn 2; attacking / then die +1"
             << "Night" + all + " / if turn 6+ / then sight 2"
             << "Nerves" + all + " / when at-once / if enemy within 2 / roll 1-3 / then mark wary"
             << "Wary" + all + " / if is wary; defending / then strength +1"
             << "Bounds" + all + " / then may not enter north edge"
             << "Loot" + all + " / when at-once / if within 1 of 0505 / then add 1 to booty"
             << "Spent" + all + " / when after-combat / if attacking / times 1 / then mark tired";
    }
    return withRules(board, rows);
}

void benchmarkSpecialRules()
{
    for (const QString name : {"quatre-bras", "cannae", "two-bridges"}) {
        const Board board = *openSample(name, allGames());
        compare("Twenty special rules against none, turn for turn, " + name,
                timeOfFullGames(prepared(withTwentyRules(board)), 300), timeOfFullGames(prepared(board), 300),
                1.3);
    }
}
} // namespace

void benchmarkPlaytest()
{
    constexpr int games = 1000;
    for (const QString name : {"quatre-bras", "cannae", "two-bridges"}) {
        const auto procedure = prepared(*openSample(name, allGames()));
        BareFlood bare(procedure->field());
        const double baseline = timeOf([&] {
            for (int game = 0; game < games; ++game) {
                [[maybe_unused]] const volatile size_t kept = bare.battle();
            }
        });
        const double alone = timeOfGames(procedure, games);
        compare("1,000 quick games against a bare flood, " + name, alone, baseline, 10);
        compare("On two threads", timeOfGames(procedure, games, 2), alone, 0.6);
    }
    benchmarkSpecialRules();
    for (const QString &game : {triumph, dawn, QString("custom")})
        compare("240 units against 24, " + game, timeOfGames(prepared(mirroredScenario(game, 1, "Red", 10)), 100),
                timeOfGames(prepared(mirroredScenario(game, 1)), 100), 12);

    const QTemporaryDir folder;
    runCli(folder.path(), "new --sample two-bridges a.muster");
    report("Peak memory, 30,000 games with their results",
           costOf(folder.path(), {cliPath(), "playtest", "a.muster", "--games", "30000", "--results", "a.csv"}, 1)
               .megabytes,
           "MB", 100);

    std::atomic<bool> stop = false;
    const auto large = prepared(mirroredScenario(triumph, 1, "Red", 40));
    const std::unique_ptr<QThread> thread(QThread::create([&] {
        runPlaytest(large, {.players = {Skill::Strong, Skill::Strong}}, {.stop = &stop});
    }));
    thread->start();
    QThread::sleep(2);
    report("Cancelling strong players with 960 units",
           timeOf(
               [&] {
                   stop = true;
                   thread->wait();
               },
               1),
           "ms", 1000);
}

void benchmarkPlayers()
{
    const auto timeOfStrongGame = [](const Board &board, int games) {
        const auto procedure = prepared(board);
        return timeOf([&] { runPlaytest(procedure, {games, 1, {Skill::Strong, Skill::Strong}, 1}); }, 1) / games;
    };
    const Board quatreBras = *openSample("quatre-bras", allGames());
    report("A turn of Quatre Bras between strong players",
           timeOfStrongGame(quatreBras, 4) / quatreBras.scenario().briefing.turns, "ms", 2000);
    for (const QString &game : {triumph, dawn, QString("custom")})
        compare("Strong with 240 units against 24, " + game,
                timeOfStrongGame(mirroredScenario(game, 1, "Red", 10), 2),
                timeOfStrongGame(mirroredScenario(game, 1), 8), 12);
}

} // namespace hexmuster::test
