#pragma once
#include "document/document.h"
#include "paint/art/typesetter.h"
#include "query/overlays.h"

namespace hexmuster {
class MapView;

/// Draws the rules on the map: the chosen overlay for the selected unit, and a mark on every problem and on each
/// unit in which a variant differs.
class RulesOverlay : public QObject {
public:
    RulesOverlay(Document &document, MapView &view);

    void setOverlay(std::optional<Overlay> overlay);
    std::optional<Overlay> overlay() const { return mOverlay; }

private:
    const Unit *subject() const;
    void paint(QPainter &painter);
    void paintSightLine(QPainter &painter, Hex from, Hex to);
    void paintProblems(QPainter &painter);
    void paintVariantMarks(QPainter &painter);

    Document &mDocument;
    MapView &mView;
    Typesetter mTypesetter;
    std::optional<Overlay> mOverlay;
    // Worked out when next drawn.
    std::optional<QList<HexMark>> mMarks;
    std::optional<QSet<Hex>> mVaried;
    std::optional<QHash<Hex, Severity>> mProblems;
};
} // namespace hexmuster
