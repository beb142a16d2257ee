#include "ruleset/game.h"

namespace hexmuster {
Result<const Game *> findGame(const Games &games, const QString &id)
{
    QStringList ids;
    for (const Game *game : games) {
        if (sameName(game->id(), id))
            return game;
        ids.append(game->id());
    }
    return Error{fill(Tr::tr("There is no game %1. The games are: %2."), inQuotes(id), ids.join(", "))};
}
const QList<CounterStyle> &Game::counterStyles() const
{
    static const QList<CounterStyle> none;
    return none;
}

Scenario Game::newScenario(MapSize size, const QString &ruleSet) const
{
    Scenario scenario(id(), builtInTables(), Map(size, openTerrain()));
    scenario.counters = {.style = counterStyles().value(0).id,
                         .hasTrackMarkers = true,
                         .hasFormationMarkers = bind(scenario.rules)->hasFormationMarkers()};
    return withRuleSet(scenario, ruleSet.isEmpty() ? ruleSets().value(0).id : ruleSet);
}

} // namespace hexmuster
