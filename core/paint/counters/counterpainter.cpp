#include "paint/counters/counterpainter.h"

#include "base/colors.h"
#include "paint/art/proof.h"
#include "paint/ground/curves.h"

#include <QPaintEngine>
#include <QPainter>

namespace hexmuster {
namespace {
constexpr double smallestShrunkPoints = 4;

/// A shape that reaches an edge runs on into the bleed there, and no further.
QRectF bled(QRectF box, const QMarginsF &bleed)
{
    if (box.left() <= 0)
        box.setLeft(-bleed.left());
    if (box.top() <= 0)
        box.setTop(-bleed.top());
    if (box.right() >= templateSide)
        box.setRight(templateSide + bleed.right());
    if (box.bottom() >= templateSide)
        box.setBottom(templateSide + bleed.bottom());
    return box;
}
} // namespace

QRectF uprightBox(const Element &element)
{
    QRectF box = element.box;
    if (qAbs(std::remainder(element.angle, 180)) > 45) {
        box.setSize(box.size().transposed());
        box.moveCenter(element.box.center());
    }
    return box;
}

QTransform turningOf(const Element &element)
{
    const QPointF middle = element.box.center();
    return QTransform::fromTranslate(middle.x(), middle.y())
        .rotate(element.angle)
        .translate(-middle.x(), -middle.y());
}

// Bitmaps are kept at up to 1200 dpi, which no printer betters.
CounterPainter::CounterPainter(const Board &board, std::optional<Length> printedSize)
    : mBoard(board), mPrintedSize(printedSize),
      mArt(qBound(512, qRound(this->printedSize().toPoints() / 72 * 1200), 4096))
{
}

CounterPainter &CounterPainter::painterFor(const Counter &counter)
{
    if (!counter.variant || counter.variant.get() == &mBoard)
        return *this;
    std::shared_ptr<CounterPainter> &painter = mOfVariants[counter.variant];
    if (!painter)
        painter = std::make_shared<CounterPainter>(*counter.variant, mPrintedSize);
    return *painter;
}

const Art *CounterPainter::artOf(const Element &element) const
{
    const QMap<QString, Art> &all = mBoard.scenario().counters.art;
    const auto found = all.find(element.content);
    return element.kind == ElementKind::Image && found != all.end() ? &*found : nullptr;
}

TextStyle CounterPainter::styleOf(const Element &element, const Unit *unit) const
{
    static constexpr std::array<Qt::Alignment, 3> alignments{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight};
    return {element.textSize,
            colorOf(element.color, mBoard, unit),
            element.bold,
            alignments.at(size_t(element.alignment)),
            element.font,
            false,
            colorOf(element.outline, mBoard, unit),
            element.outlineWidth};
}

FittedText CounterPainter::textOf(const Element &element, const Unit *unit)
{
    // The games' own words on counters are in capitals.
    const QString pattern = element.content.isUpper() ? localized(element.content) : element.content;
    return mTypesetter.fit(expand(pattern, mBoard, unit), uprightBox(element).size(), styleOf(element, unit),
                           smallestShrunkPoints / printedSize().toPoints() * templateSide);
}

void CounterPainter::paintText(QPainter &painter, const Element &element, const Unit *unit)
{
    const FittedText text = textOf(element, unit);
    const TextStyle style = styleOf(element, unit);
    const auto draw = [&](const TextStyle &inked, double offset) {
        const QTransform outer = painter.worldTransform();
        painter.setWorldTransform(turningOf(element) * QTransform::fromTranslate(offset, offset) * outer);
        mTypesetter.draw(painter, uprightBox(element), text, inked);
        painter.setWorldTransform(outer);
    };
    // Letters that have turned dark for a light ground would only be smeared by it.
    const bool hasTurnedDark = element.color.shade == Shade::On && style.color.lightnessF() < 0.5;
    if (const QColor shadow = colorOf(element.shadow, mBoard, unit); shadow.isValid() && !hasTurnedDark) {
        TextStyle behind = style;
        behind.color = shadow;
        behind.outline = style.outline.isValid() ? shadow : QColor();
        draw(behind, 0.06 * text.size);
    }
    if (element.angle == 0)
        mTypesetter.draw(painter, element.box, text, style);
    else
        draw(style, 0);
}

void CounterPainter::paintElement(QPainter &painter, const Element &element, const Unit *unit,
                                  const QMarginsF &bleed)
{
    const QColor color = colorOf(element.color, mBoard, unit);
    const QColor outline = colorOf(element.outline, mBoard, unit);
    const auto chooseInks = [&] {
        painter.setBrush(color.isValid() ? QBrush(color) : Qt::NoBrush);
        painter.setPen(outline.isValid() && element.outlineWidth > 0
                           ? QPen(outline, element.outlineWidth, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin)
                           : Qt::NoPen);
    };
    switch (element.kind) {
    case ElementKind::Text:
        if (color.isValid())
            paintText(painter, element, unit);
        break;
    case ElementKind::Image:
        if (const Art *art = artOf(element)) {
            const QRectF box = fitInside(mArt.sizeOf(*art), element.box);
            // A picture that reaches the edge gets a stretched copy under it as its bleed.
            if (const QRectF wider = bled(box, bleed); wider != box)
                mArt.paint(painter, wider, *art);
            mArt.paint(painter, box, *art);
        }
        break;
    case ElementKind::Symbol:
        mSymbols.paint(painter, element.box, expand(element.content, mBoard, unit),
                       color.isValid() ? color : printInk, outline);
        break;
    case ElementKind::Bar:
    case ElementKind::Box:
        chooseInks();
        if (element.rounding > 0)
            painter.drawRoundedRect(bled(element.box, bleed), element.rounding, element.rounding);
        else
            painter.drawRect(bled(element.box, bleed));
        break;
    case ElementKind::Circle:
        chooseInks();
        painter.drawEllipse(element.box);
        break;
    }
}

void CounterPainter::paint(QPainter &painter, const QRectF &square, const Counter &counter, Face face,
                           const QMarginsF &bleed)
{
    // Counters have checks of their own, which name them.
    if (Proof::under(painter))
        return;
    if (CounterPainter &own = painterFor(counter); &own != this)
        return own.paint(painter, square, counter, face, bleed);
    const double scale = square.width() / templateSide;
    const QTransform outer = painter.worldTransform();
    painter.setWorldTransform(QTransform(scale, 0, 0, scale, square.left(), square.top()) * outer);
    for (const Element &element : counter.design->face(face)) {
        if (isShown(element, mBoard, counter.unit))
            paintElement(painter, element, counter.unit, bleed / scale);
    }
    painter.setWorldTransform(outer);
}

void CounterPainter::paintPiece(QPainter &painter, const QRectF &square, const Counter &counter, Face face)
{
    const double unit = square.width() / templateSide;
    const auto castShadow = [&](double spread, int alpha) {
        QPainterPath shadow;
        shadow.addRoundedRect(square + QMarginsF(1, 0.5, 1.3, 1.6) * spread * unit, 2 * spread * unit,
                              2 * spread * unit);
        fillCurves(painter, shadow, QColor(30, 20, 10, alpha));
    };
    // A shadow of one pixel has no room to fade.
    if (painter.paintEngine()->type() == QPaintEngine::Raster && square.width() * scaleOf(painter) < 48) {
        castShadow(1.8, 70);
    } else {
        for (const double spread : {0.8, 1.7, 2.8})
            castShadow(spread, 26);
    }
    painter.fillRect(square, Qt::white);
    paint(painter, square, counter, face);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(withAlpha(printInk, 150), 0.8 * unit));
    painter.drawRect(square);
}

QImage CounterPainter::picture(const Counter &counter, Face face, int side)
{
    QImage image(side, side, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paint(painter, image.rect(), counter, face);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(withAlpha(printInk, 110));
    painter.drawRect(QRectF(image.rect()).adjusted(0.5, 0.5, -0.5, -0.5));
    return image;
}
} // namespace hexmuster
