#pragma once
#include "base/length.h"
#include "paint/art/artpainter.h"
#include "paint/art/typesetter.h"
#include "paint/counters/counter.h"
#include "paint/counters/symbols.h"

#include <QImage>
#include <QMarginsF>
#include <QTransform>
#include <map>

namespace hexmuster {
/// The side of a counter in the units of a template.
constexpr double templateSide = 100;

/// The box in which a text is set before turningOf() turns it.
QRectF uprightBox(const Element &element);
QTransform turningOf(const Element &element);

/// Draws counters, for the screen and for every export. It caches fonts and art: keep it, and use one in each
/// thread.
class CounterPainter {
public:
    /// The board must outlive the painter, and may change.
    /// The printed size, by default the scenario's, decides how far text may shrink.
    explicit CounterPainter(const Board &board, std::optional<Length> printedSize = {});

    const Board &board() const { return mBoard; }
    /// This one or, for a counter of a variant, one with that variant's board.
    CounterPainter &painterFor(const Counter &counter);
    Length printedSize() const { return mPrintedSize.value_or(mBoard.scenario().print.counterSize); }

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

    /// Null unless the element is an image whose picture the scenario has.
    const Art *artOf(const Element &element) const;
    QSizeF sizeOf(const Art &art) { return mArt.sizeOf(art); }

private:
    void paintText(QPainter &painter, const Element &element, const Unit *unit);
    void paintElement(QPainter &painter, const Element &element, const Unit *unit, const QMarginsF &bleed);

    const Board &mBoard;
    std::optional<Length> mPrintedSize;
    ArtPainter mArt;
    Typesetter mTypesetter;
    SymbolPainter mSymbols;
    std::map<std::shared_ptr<const Board>, std::shared_ptr<CounterPainter>> mOfVariants;
};
} // namespace hexmuster
