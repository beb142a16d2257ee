#pragma once
#include "battle/battle.h"

class QWidget;

namespace hexmuster {
class Document;

/// Asks for the side, the opponent and the variant, and starts the battle. None if the user cancels.
std::optional<Battle> askToStartBattle(QWidget *parent, const Document &document);
} // namespace hexmuster
