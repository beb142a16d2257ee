#pragma once
#include "map/maptool.h"

class QAbstractItemView;

namespace hexmuster {
/// Picks units, drags them on the map or in from the tray, and turns them by the handle in front of the first.
class SelectTool : public MapTool {
public:
    SelectTool(Document &document, MapView &view) : MapTool(document, view, Layer::Units) {}

    QWidget *makePanel() override;
    void press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void cancel() override { mGesture = Gesture::None; }
    void paint(QPainter &painter) override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    enum class Gesture { None, Move, Turn, Band, Place };

    const Unit *turningUnit() const;
    /// In map units; none unless a unit that can turn is selected.
    std::optional<QPointF> turnHandle() const;
    Units unplacedSelection() const;
    /// What the gesture under way would make of the selected units.
    QList<Unit> outcome() const;
    void pickFromStack();
    void selectBand();

    Gesture mGesture = Gesture::None;
    Pointer mFrom;
    Pointer mTo;
    bool mWasSelected = false; ///< The press found its unit selected already.
    QAbstractItemView *mTray = nullptr;
    bool mIsHoldingTrayUnit = false;
};

} // namespace hexmuster
