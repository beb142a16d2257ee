#pragma once
#include "ruleset/game.h"

class QWidget;

namespace hexmuster {
/// Lets the owner of a game correct its tables once for all. Returns whether they were saved.
bool editOwnersValues(QWidget *parent, const Game &game);
} // namespace hexmuster
