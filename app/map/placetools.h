#pragma once
#include "map/maptool.h"

namespace hexmuster {
class LiveForm;

/// Picks one hex, whose values are then edited in the panel.
class PlaceTool : public MapTool {
public:
    using MapTool::MapTool;
    void paint(QPainter &painter) override;

protected:
    /// A form that shows only while `applies`.
    LiveForm *makeForm(Parts parts, const std::function<bool()> &applies);
    void pick(Hex hex);
    Hex picked() const { return mHex.value_or(Hex()); }
    bool hasPicked() const { return mHex && isOnMap(*mHex); }

private:
    std::optional<Hex> mHex;
    std::function<void()> mRefresh;
};

class ObjectiveTool : public PlaceTool {
public:
    ObjectiveTool(Document &document, MapView &view) : PlaceTool(document, view, Layer::Objectives) {}
    QWidget *makePanel() override;
    void release(const Pointer &pointer) override;

private:
    /// Of the objective in the picked hex, or -1.
    qsizetype row() const;
    void change(const std::function<void(Objective &)> &alter);
};
} // namespace hexmuster
