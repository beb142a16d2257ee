#include "paint/counters/symbols.h"

#include "base/files.h"
#include "paint/art/stampingwriter.h"
#include "paint/counters/natosymbol.h"

#include <QDir>
#include <QPaintEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace hexmuster {
QStringList symbolNames()
{
    static const QStringList names =
        QDir(":/symbols").entryList({"*.svg"}, QDir::Files, QDir::Name).replaceInStrings(".svg", "");
    return names;
}

bool isSymbol(const QString &name)
{
    return symbolNames().contains(name) || NatoSymbol::parse(name);
}

QRectF fitInside(QSizeF shape, const QRectF &box)
{
    QRectF fitted(QPointF(), shape.scaled(box.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(box.center());
    return fitted;
}

/// Turns an SVG into plain shapes, which are much quicker to draw again than QSvgRenderer is.
class SymbolPainter::Recorder : public QPaintDevice, private QPaintEngine {
public:
    explicit Recorder(const QByteArray &svg) : QPaintEngine(AllFeatures)
    {
        QSvgRenderer renderer(svg);
        drawing.size = renderer.viewBoxF().size().scaled(steps, steps, Qt::KeepAspectRatio);
        QPainter painter(this);
        renderer.render(&painter, {QPointF(), drawing.size});
    }

    Drawing drawing;

private:
    static constexpr int steps = 999;

    QPaintEngine *paintEngine() const override { return const_cast<Recorder *>(this); }
    int metric(PaintDeviceMetric which) const override
    {
        return which == PdmDevicePixelRatio  ? 1
               : which < PdmDevicePixelRatio ? steps
                                             : QPaintDevice::metric(which);
    }
    bool begin(QPaintDevice *) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState &) override {}
    void drawPixmap(const QRectF &, const QPixmap &, const QRectF &) override {}

    void drawPath(const QPainterPath &local) override
    {
        if (local.isEmpty())
            return;
        QPainterPath path = state->transform().map(local);
        for (int i = 0; i < path.elementCount(); ++i)
            path.setElementPositionAt(i, std::round(path.elementAt(i).x), std::round(path.elementAt(i).y));
        QPen pen = state->pen();
        pen.setWidthF(std::round(pen.widthF() * std::sqrt(qAbs(state->transform().determinant()))));
        if (pen.style() == Qt::NoPen || pen.brush().style() == Qt::NoBrush)
            pen = Qt::NoPen;
        // The renderer fills a shape and then strokes it, which is one operation in a PDF.
        if (Shape *last = drawing.shapes.isEmpty() ? nullptr : &drawing.shapes.last();
            last && last->pen.style() == Qt::NoPen && state->brush().style() == Qt::NoBrush && last->path == path)
            last->pen = pen;
        else if (pen.style() != Qt::NoPen || state->brush().style() != Qt::NoBrush)
            drawing.shapes.append({path, pen, state->brush()});
    }
};

void SymbolPainter::paint(QPainter &painter, const QRectF &box, const QString &name, const QColor &ink,
                          const QColor &accent)
{
    const QString key = name + ink.name() + accent.name(QColor::HexArgb) + (accent.isValid() ? "" : "-");
    if (!mDrawings.contains(key)) {
        const bool hasFile = symbolNames().contains(name);
        const std::optional<NatoSymbol> composed = hasFile ? std::nullopt : NatoSymbol::parse(name);
        if (!hasFile && !composed)
            return;
        // Each draws its accent in this red.
        QByteArray svg = composed ? composed->toSvg() : readResource("symbols/" + name + ".svg");
        svg.replace("#c00000", accent.isValid() ? accent.name().toLatin1() : "none")
            .replace("currentColor", ink.name().toLatin1());
        mDrawings.insert(key, new Drawing(Recorder(svg).drawing));
    }
    const Drawing &drawing = *mDrawings.object(key);
    const QRectF fitted = fitInside(drawing.size, box);
    const double scale = fitted.width() / drawing.size.width();
    if (StampingWriter *writer = StampingWriter::under(painter)) {
        const QRectF square(fitted.topLeft(), QSizeF(scale, scale) * StampingWriter::side);
        return writer->stamp(painter, square, key, [&] { return std::bind_front(&Drawing::paint, drawing); });
    }
    const QTransform outer = painter.worldTransform();
    painter.setWorldTransform(QTransform(scale, 0, 0, scale, fitted.left(), fitted.top()) * outer);
    drawing.paint(painter);
    painter.setWorldTransform(outer);
}

void SymbolPainter::Drawing::paint(QPainter &painter) const
{
    for (const Shape &shape : shapes) {
        painter.setPen(shape.pen);
        painter.setBrush(shape.brush);
        painter.drawPath(shape.path);
    }
}
} // namespace hexmuster
