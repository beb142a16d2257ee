#include "battle/battle.h"
#include "battle/post/estimate.h"
#include "battle/proposal.h"
#include "benchmark.h"
#include "engine/players/randomplayer.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "output/reports/battlereport.h"
#include "support/classics.h"
#include <QTemporaryDir>

namespace hexmuster::test {

namespace {
void countFilesOfATurn()
{
    for (const QString name : {"maida", "marathon", "two-bridges"}) {
        for (const Trust trust : {Trust::Trusting, Trust::Sealed}) {
            const FilesPerTurn files =
                countFiles(*prepareBattle(*openSample(name, allGames())), trust, 40'000).value_or(FilesPerTurn());
            compare(fill("A turn of %1, %2: answered, and asked", name, nameOf(trust)), files.answered,
                    files.asked, 1.05, "files");
        }
    }
}

/// Of Quatre Bras, played at random for so many turns.
double timeOfReport(int turns)
{
    Scenario scenario = openSample("quatre-bras", allGames())->scenario();
    scenario.briefing.turns = turns;
    scenario.victory.clear();
    Battle battle(*prepareBattle(Board(**findGame(allGames(), scenario.gameId), scenario)), 1);
    for (RandomPlayer player(1); !battle.isOver();)
        battle.apply(player.choose(battle.decision()));
    const QTemporaryDir folder;
    return timeOf([&] {
        std::ignore = writePages(*battleReport(battle, scenario.print.paper), folder.filePath("report.pdf"));
    });
}
} // namespace

void benchmarkBattle()
{
    for (const QString name : {"quatre-bras", "cannae", "two-bridges"}) {
        const SharedProcedure procedure = *prepareBattle(*openSample(name, allGames()));
        qint64 choices = 0;
        const double ms = timeOf([&] {
            choices = 0;
            for (quint64 seed = 1; seed <= 100; ++seed) {
                const std::unique_ptr<State> state = procedure->newState();
                state->cup().stream = streamOf(seed);
                state->proceed();
                for (RandomPlayer player(seed); !state->isOver(); ++choices)
                    state->proceed(player.choose(state->decision()));
            }
        });
        report("A choice of random play, " + name, ms * 1e3 / double(choices), "µs", 2);
    }

    for (const QString several : {"yes", "no"}) {
        const Battle moving = Bout(linesInContact(40, "must_attack=yes several_hexes=" + several)).battle();
        Battle attacking = moving;
        const double offering = timeOf([&] {
            attacking = moving;
            attacking.apply(*findChoice(attacking, "done"));
        });
        report("The legal attacks of 40 units in contact, several_hexes " + several, offering, "ms", 16);
        report("A plan for them", timeOf([&] { proposeAttacks(attacking); }), "ms", 100);
    }

    constexpr int copies = 200'000;
    const Battle battle(*prepareBattle(*openSample("quatre-bras", allGames())), 1);
    const double ms = timeOf([&] {
        for (int i = 0; i < copies; ++i) {
            Position copy = battle.position();
            copy.turn = i;
            [[maybe_unused]] const volatile int kept = copy.hexes[HexId(i % copy.hexes.size())].top.index() +
                                                       copy.pieces[UnitId(i % copy.pieces.size())].hex.index();
        }
    });
    report("A copy of a Quatre Bras position", ms * 1e3 / copies, "µs", 2);
    compare("A battle report of 99 turns, and of 9", timeOfReport(99), timeOfReport(9), 11);
    countFilesOfATurn();
}

} // namespace hexmuster::test
