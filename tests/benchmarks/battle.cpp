#include "battle/battle.h"
#include "benchmark.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "players/randomplayer.h"

namespace hexmuster::test {

void benchmarkBattle()
{
    for (const QString name : {"quatre-bras", "cannae", "two-bridges"}) {
        const std::shared_ptr<const Procedure> procedure = *prepareBattle(*openSample(name, allGames()));
        qint64 choices = 0;
        const double ms = timeOf([&] {
            choices = 0;
            for (quint64 seed = 1; seed <= 100; ++seed) {
                Battle battle(procedure, seed, Battle::Log::Dropped);
                for (RandomPlayer player(seed); !battle.isOver(); ++choices)
                    battle.apply(player.choose(battle.decision()));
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
            [[maybe_unused]] const volatile int kept =
                copy.plots[i % copy.plots.size()].top + copy.pieces[i % copy.pieces.size()].hex;
        }
    });
    report("A copy of a Quatre Bras position", ms * 1e3 / copies, "µs", 2);
}

} // namespace hexmuster::test
