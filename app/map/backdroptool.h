#pragma once
#include "map/maptool.h"

class QLabel;

namespace hexmuster {
/// Lays a picture over the map, and fits it by two points: each is dragged to the hex where it belongs.
class BackdropTool : public MapTool {
public:
    BackdropTool(Document &document, MapView &view) : MapTool(document, view, Layer::Backdrop) {}

    QWidget *makePanel() override;
    void press(const Pointer &pointer) override { mDrag = QLineF(pointer.point, grid().centre(pointer.hex)); }
    void drag(const Pointer &pointer) override { mDrag->setP2(grid().centre(pointer.hex)); }
    void release(const Pointer &pointer) override;
    void cancel() override { mDrag.reset(); }
    void paint(QPainter &painter) override;

private:
    const Backdrop &backdrop() const { return board().scenario().backdrop; }
    void change(const std::function<void(Backdrop &)> &alter);
    void choosePicture();
    void setPin(std::optional<QPointF> pin);

    std::optional<QLineF> mDrag;
    std::optional<QPointF> mPin; ///< Where the first point was put.
    QLabel *mStep = nullptr;
};
} // namespace hexmuster
