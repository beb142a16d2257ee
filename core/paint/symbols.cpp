#include "paint/symbols.h"

#include "base/files.h"

#include <QDir>

namespace hexmuster {
QStringList symbolNames()
{
    static const QStringList names =
        QDir(":/symbols").entryList({"*.svg"}, QDir::Files, QDir::Name).replaceInStrings(".svg", "");
    return names;
}

QRectF fitInside(QSizeF shape, const QRectF &box)
{
    QRectF fitted(QPointF(), shape.scaled(box.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(box.center());
    return fitted;
}

void SymbolPainter::paint(QPainter &painter, const QRectF &box, const QString &name, const QColor &ink,
                          const QColor &accent)
{
    const QString key = name + ink.name() + accent.name(QColor::HexArgb);
    if (!mRenderers.contains(key)) {
        if (!symbolNames().contains(name))
            return;
        // Each file draws its accent in this red.
        QByteArray svg = readResource("symbols/" + name + ".svg");
        svg.replace("#c00000", accent.isValid() ? accent.name().toLatin1() : "none")
            .replace("currentColor", ink.name().toLatin1());
        mRenderers.insert(key, new QSvgRenderer(svg));
    }
    QSvgRenderer *renderer = mRenderers.object(key);
    renderer->render(&painter, fitInside(renderer->viewBoxF().size(), box));
}
} // namespace hexmuster
