#pragma once

#include "paint/art/artpainter.h"
#include "paint/art/proof.h"
#include "ruleset/board.h"

namespace hexmuster {

/// Notes small hex numbers, ground too dark for them, and a coarse background. The painter is in map units.
void preflightMap(const QPainter &painter, Proof &proof, const Board &board, double numberSize,
                  ArtPainter &backdrop);

} // namespace hexmuster
