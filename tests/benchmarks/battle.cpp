#include "battle/battle.h"
#include "benchmark.h"
#include "engine/players/randomplayer.h"
#include "file/scenariofile.h"
#include "games/games.h"

namespace hexmuster::test {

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
}

} // namespace hexmuster::test
