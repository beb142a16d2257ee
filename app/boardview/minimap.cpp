#include "boardview/minimap.h"

#include "base/colors.h"
#include "boardview/boardview.h"
#include "widgets/controls.h"

#include <QMouseEvent>
#include <QPainter>

namespace hexmuster {
Minimap::Minimap(BoardView &view)
    : mView(view), mDrawing([this] { return prepareDrawing(); },
                            [this](const QImage &picture) {
                                mPicture = picture;
                                update();
                            })
{
    named(this, Tr::tr("Minimap"));
    setFixedHeight(124);
    connect(&view, &BoardView::boardChanged, this, [this] { mDrawing.request(); });
    connect(&view, &BoardView::viewChanged, this, qOverload<>(&QWidget::update));
}

QRectF Minimap::mapBounds() const
{
    return mView.board().map().grid.bounds(mView.board().map().size());
}

QTransform Minimap::fromMap() const
{
    const QRectF box = fitInside(mapBounds().size(), QRectF(rect()).adjusted(6, 6, -6, -6));
    const double scale = box.width() / mapBounds().width();
    return {scale, 0, 0, scale, box.left(), box.top()};
}

std::function<QImage()> Minimap::prepareDrawing() const
{
    const QSize size = (fromMap().mapRect(mapBounds()).size() * devicePixelRatio()).toSize().expandedTo({1, 1});
    return [board = mView.board(), bounds = mapBounds(), size] {
        QImage picture(size, QImage::Format_RGB32);
        picture.fill(paperWhite);
        QPainter painter(&picture);
        painter.scale(size.width() / bounds.width(), size.height() / bounds.height());
        MapPainter map(board);
        map.layers = Layer::Terrain | Layer::Elevation | Layer::Hexsides | Layer::Paths | Layer::Units;
        map.paint(painter, bounds);
        return picture;
    };
}

void Minimap::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.drawImage(fromMap().mapRect(mapBounds()), mPicture);
    painter.setPen(QPen(mapHighlight, 1.5));
    painter.drawRect(fromMap().mapRect(mView.visibleArea() & mapBounds()));
}

void Minimap::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF point = fromMap().inverted().map(event->position());
    mView.centreOn({qBound(0.0, point.x(), mapBounds().right()), qBound(0.0, point.y(), mapBounds().bottom())});
}
} // namespace hexmuster
