#pragma once
#include <QImage>

namespace hexmuster {
/// A small picture of one rule on ten hexes, `width` pixels wide, on nothing.
///
/// The hexes are named by column and row: a1 to a3, b1 and b2, c1 to c3, d1 and d2. The parts have spaces between
/// them, and are drawn in their order:
/// - `b:a2` is a blue unit, `r:` a red one, `l:` a leader, `t:` woods, and `x:` a cross;
/// - `z:c2` shades the zone around a hex, `o:` one hex of a zone, and `f:` one of a front;
/// - `>a2b1c2` is a move through those hexes, `!b1c2` an attack, and `=d1,text` a note.
QImage drawSketch(const QString &parts, int width);
} // namespace hexmuster
