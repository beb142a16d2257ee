#pragma once
#include <QCache>
#include <QColor>
#include <QPainterPath>
#include <QPen>

namespace hexmuster {
/// The names of the built-in symbols, which are the files in resources/symbols/.
QStringList symbolNames();
/// One of those, or a NatoSymbol.
bool isSymbol(const QString &name);

/// The largest rectangle of that shape in the middle of `box`.
QRectF fitInside(QSizeF shape, const QRectF &box);

/// Draws the built-in symbols in any two colours. Use one in each thread.
class SymbolPainter {
public:
    /// `accent` fills shields and cloths. An unknown name draws nothing.
    void paint(QPainter &painter, const QRectF &box, const QString &name, const QColor &ink, const QColor &accent);

private:
    struct Shape {
        QPainterPath path;
        QPen pen;
        QBrush brush;
    };
    struct Drawing {
        QSizeF size;
        QList<Shape> shapes;

        void paint(QPainter &painter) const;
    };
    class Recorder;

    QCache<QString, Drawing> mDrawings{500};
};
} // namespace hexmuster
