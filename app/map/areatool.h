#pragma once
#include "map/maptool.h"

namespace hexmuster {
class Palette;

/// Paints whole hexes by brush, line or fill, and picks up what is in one.
class AreaTool : public MapTool {
public:
    using MapTool::MapTool;

    QWidget *makePanel() override;
    void press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void cancel() override { mStroke.clear(); }
    void paint(QPainter &painter) override;

protected:
    /// Fills the palette, keeps it filled, and returns whatever goes under it.
    virtual QList<QWidget *> setUp(Palette *palette) = 0;
    /// The palette's id for what is in the hex.
    virtual QString inkAt(Hex hex) const = 0;
    virtual QColor colorOf(const QString &ink) const = 0;
    virtual void apply(const QSet<Hex> &hexes, const QString &ink) = 0;
    /// False if apply() can deal with an empty palette.
    virtual bool needsInk() const { return true; }

private:
    enum class Shape { Brush, Line, Fill, Pick };
    void addLine(Hex from, Hex to);

    Palette *mPalette = nullptr;
    QList<QAction *> mShapeActions;
    Shape mShape = Shape::Brush;
    Shape mGesture = Shape::Brush;
    int mSize = 1;
    Hex mFrom;
    QSet<Hex> mStroke;
};
} // namespace hexmuster
