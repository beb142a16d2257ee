#pragma once
#include "game/board.h"
#include "output/pages.h"

namespace hexmuster {
/// A .tmx map, with its tilesets beside it as NAME-terrain.png and NAME-counters-1.png on. Returns the files.
Result<QStringList> writeTiledMap(const Board &board, const QString &path, const Progress &progress = {});
} // namespace hexmuster
