#pragma once
#include "ruleset/board.h"

class QWidget;

namespace hexmuster {
/// Asks for the game and the map. Nothing if the user cancels.
std::optional<Board> askForNewScenario(QWidget *parent);
} // namespace hexmuster
