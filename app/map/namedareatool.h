#pragma once
#include "map/areatool.h"

class QCheckBox;

namespace hexmuster {
/// Paints the areas that special rules name. It shows all of them, where the map shows only those in use.
class NamedAreaTool : public AreaTool {
public:
    NamedAreaTool(Document &document, MapView &view) : AreaTool(document, view, Layer::Objectives) {}

    void paint(QPainter &painter) override;

protected:
    QList<QWidget *> setUp(Palette *palette) override;
    QString inkAt(Hex hex) const override;
    QColor colorOf(const QString &ink) const override;
    void apply(const QSet<Hex> &hexes, const QString &ink) override;
    bool needsInk() const override { return false; }

private:
    /// Asks for its name, and chooses it. False if the user cancels.
    bool addNew();
    void renameChosen();

    Palette *mAreas = nullptr;
    QCheckBox *mErases = nullptr;
    QList<AreaMark> mMarks;
    Typesetter mTypesetter;
};
} // namespace hexmuster
