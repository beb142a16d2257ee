#pragma once

#include "widgets/backgroundjob.h"

#include <QImage>
#include <QWidget>

namespace hexmuster {
class BoardView;

/// The whole map, with a frame round what is in view. A click or a drag takes the view there.
class Minimap : public QWidget {
    Q_OBJECT
public:
    explicit Minimap(BoardView &view);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *) override { mDrawing.request(); }
    void mousePressEvent(QMouseEvent *event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    QRectF mapBounds() const;
    QTransform fromMap() const;
    std::function<QImage()> prepareDrawing() const;

    BoardView &mView;
    QImage mPicture;
    BackgroundJob<QImage> mDrawing;
};
} // namespace hexmuster
