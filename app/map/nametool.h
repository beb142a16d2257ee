#pragma once

#include "map/placetools.h"

namespace hexmuster {

/// Names a hex, and moves, turns and styles names.
class NameTool : public PlaceTool {
public:
    NameTool(Document &document, MapView &view) : PlaceTool(document, view, Layer::Labels) {}
    QWidget *makePanel() override;
    void press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void cancel() override { mDragged.reset(); }
    void paint(QPainter &painter) override;

private:
    /// The row of the labels table that is being edited, or -1 for the picked hex's own label.
    int row() const;
    /// Before it has any text too.
    Label current() const;
    std::optional<PlacedLabel> placed() const;
    void change(const QString &description, const std::function<void(Label &)> &alter);

    QWidget *mName = nullptr;
    int mRow = -1;
    std::optional<PlacedLabel> mDragged; ///< As it would be if it were dropped.
    QPointF mGrip;                       ///< From the name's centre to the pointer.
    QPointF mPressedAt;
    bool mIsTurning = false;
    bool mHasMoved = false;
    Typesetter mTypesetter;
};

} // namespace hexmuster
