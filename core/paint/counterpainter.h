#pragma once
#include "base/length.h"
#include "paint/counter.h"
#include "paint/symbols.h"
#include "paint/typesetter.h"

#include <QImage>
#include <QMarginsF>

namespace hexmuster {
/// The side of a counter in the units of a template.
constexpr double templateSide = 100;

/// Draws counters, for the screen and for every export. It caches fonts and art: keep it, and use one in each
/// thread.
class CounterPainter {
public:
    /// The board must outlive the painter, and may change.
    explicit CounterPainter(const Board &board) : mBoard(board) {}

    /// How large the counter is on paper, which decides how far text may shrink.
    Length printedSize = Length::inches(5.0 / 8);

    /// `bleed` is how far the background runs past each edge, in the painter's units.
    void paint(QPainter &painter, const QRectF &square, const Counter &counter, Face face,
               const QMarginsF &bleed = {});
    /// As a piece that lies on a table: with a shadow and an edge.
    void paintPiece(QPainter &painter, const QRectF &square, const Counter &counter, Face face);
    /// With an edge, `side` pixels wide.
    QImage picture(const Counter &counter, Face face, int side);

    TextStyle styleOf(const Element &element, const Unit *unit) const;
    FittedText textOf(const Element &element, const Unit *unit);
    Typesetter &typesetter() { return mTypesetter; }

private:
    void paintElement(QPainter &painter, const Element &element, const Unit *unit, const QMarginsF &bleed);

    const Board &mBoard;
    Typesetter mTypesetter;
    SymbolPainter mSymbols;
};
} // namespace hexmuster
