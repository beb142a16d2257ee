#include "games/games.h"

#include "games/custom/owngame.h"
#include "games/dawn_of_battle/dawnofbattle.h"
#include "games/triumph_and_glory/triumphandglory.h"

namespace hexmuster {
const Games &allGames()
{
    static const dawn::DawnOfBattle dawnOfBattle;
    static const triumph::TriumphAndGlory triumphAndGlory;
    static const custom::OwnGame ownGame;
    static const Games games{&dawnOfBattle, &triumphAndGlory, &ownGame};
    return games;
}
} // namespace hexmuster
