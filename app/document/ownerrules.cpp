#include "document/ownerrules.h"

#include "file/scenariofile.h"

#include <QDir>
#include <QStandardPaths>

namespace hexmuster {
namespace {
QString ownersPath(const Game &game)
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/my-rules/" + game.id() +
           ".muster";
}
} // namespace

Result<Board> ownersBoard(const Game &game)
{
    return QFileInfo::exists(ownersPath(game)) ? openScenario(ownersPath(game), {&game})
                                               : Board(game, game.newScenario({1, 1}));
}

Status saveOwnersBoard(const Board &board)
{
    const QString path = ownersPath(board.game());
    QDir().mkpath(QFileInfo(path).path());
    return saveScenario(board, path);
}
} // namespace hexmuster
