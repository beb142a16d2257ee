#include "game/game.h"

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
} // namespace hexmuster
