#pragma once

#include "output/pages/pages.h"
#include "query/entries.h"
#include "ruleset/board.h"

namespace hexmuster {
class Typesetter;

/// What a picture in a designer's text shows: one of the booklet's own, or a cut from the map with its set-up.
Result<Pages> figureOf(const Board &board, const QString &source);
/// The map with its set-up, no wider and no higher than `room`, and with hex numbers of at least 5 pt at that
/// size.
Pages setUpMap(const Board &board, QSizeF room, const QList<EntryArea> &entriesOfBase = {});

/// The terrains of that map. The board and the typesetter must outlive it.
Pages setUpLegend(const Board &board, Typesetter &typesetter, double width);
} // namespace hexmuster
