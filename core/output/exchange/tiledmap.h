#pragma once
#include "output/pages/pages.h"
#include "ruleset/board.h"

namespace hexmuster {
/// A .tmx map, with its tilesets beside it as NAME-terrain.png and NAME-counters-1.png on. Returns the files.
Result<QStringList> writeTiledMap(const Board &board, const QString &path, const Progress &progress = {});
} // namespace hexmuster
