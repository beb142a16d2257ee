#pragma once
#include "map/areatool.h"

namespace hexmuster {
class TerrainTool : public AreaTool {
public:
    TerrainTool(Document &document, MapView &view) : AreaTool(document, view, Layer::Terrain) {}

protected:
    QList<QWidget *> setUp(Palette *palette) override;
    QString inkAt(Hex hex) const override { return board().map().ground(hex).terrain; }
    QColor colorOf(const QString &ink) const override;
    void apply(const QSet<Hex> &hexes, const QString &ink) override;
};

class ElevationTool : public AreaTool {
public:
    ElevationTool(Document &document, MapView &view) : AreaTool(document, view, Layer::Elevation) {}

protected:
    QList<QWidget *> setUp(Palette *palette) override;
    QString inkAt(Hex hex) const override { return asText(board().map().elevation(hex)); }
    QColor colorOf(const QString &ink) const override;
    void apply(const QSet<Hex> &hexes, const QString &ink) override;
};

class ZoneTool : public AreaTool {
public:
    ZoneTool(Document &document, MapView &view) : AreaTool(document, view, Layer::Zones) {}

protected:
    QList<QWidget *> setUp(Palette *palette) override;
    QString inkAt(Hex hex) const override { return board().zonesAt(hex).value(0); }
    QColor colorOf(const QString &ink) const override { return board().sideColor(ink); }
    void apply(const QSet<Hex> &hexes, const QString &ink) override;
};
} // namespace hexmuster
