#pragma once
#include "document/document.h"

#include <QPointF>

class QKeyEvent;
class QPainter;

namespace hexmuster {
class MapView;

/// Where the pointer is on the map. The keyboard's cursor makes these too.
struct Pointer {
    QPointF point; ///< In map units.
    Hex hex;
    Qt::KeyboardModifiers modifiers;
};

/// What the left button does on the map. A drag only previews; its release submits one edit, and Escape drops it.
class MapTool {
public:
    MapTool(Document &document, MapView &view) : mDocument(document), mView(view) {}
    virtual ~MapTool() = default;
    Q_DISABLE_COPY_MOVE(MapTool)

    virtual void press(const Pointer &) {}
    virtual void drag(const Pointer &) {}
    virtual void release(const Pointer &) {}
    /// Forgets a drag under way.
    virtual void cancel() {}
    /// Draws over the map, in map units.
    virtual void paint(QPainter &) {}

protected:
    Document &document() const { return mDocument; }
    const Board &board() const { return mDocument.board(); }
    const Grid &grid() const { return board().map().grid; }
    MapView &view() const { return mView; }

private:
    Document &mDocument;
    MapView &mView;
};
} // namespace hexmuster
