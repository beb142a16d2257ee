#pragma once
#include "ruleset/board.h"
#include "undo/mapshape.h"

namespace hexmuster {
struct Reshaped {
    Edit edit;
    QStringList renumbered; ///< Each label that the texts had, with the one that they now have.
};

/// reshapeMap() for the scenario and its variants, with the labels in their texts.
Result<Reshaped> reshapeScenario(const Board &base, const MapShape &shape);
} // namespace hexmuster
