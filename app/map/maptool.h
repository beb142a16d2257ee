#pragma once
#include "boardview/boardtool.h"
#include "document/document.h"
#include "paint/map/mappainter.h"

#include <QPointF>

namespace hexmuster {
class MapView;

/// A tool that edits the map. A drag only previews; its release submits one edit, and Escape drops it.
class MapTool : public QObject, public BoardTool {
public:
    MapTool(Document &document, MapView &view, Layer layer) : mDocument(document), mView(view), mLayer(layer) {}

    /// The one that it edits.
    Layer layer() const { return mLayer; }
    /// Its settings, for the side of the map. It is asked for once, before the tool is first used.
    virtual QWidget *makePanel() = 0;

protected:
    Document &document() const { return mDocument; }
    const Board &board() const { return mDocument.board(); }
    const Grid &grid() const { return board().map().grid; }
    bool isOnMap(Hex hex) const { return board().map().size().contains(hex); }
    MapView &view() const { return mView; }
    /// Applies the edit unless the layer is locked or hidden. Returns whether it did.
    bool submit(const QString &description, const Result<Edit> &edit) const;
    /// Calls `refresh` now, and after each edit of those parts.
    void follow(Parts parts, QWidget *widget, const std::function<void()> &refresh) const;

private:
    Document &mDocument;
    MapView &mView;
    Layer mLayer;
};

/// Stacks the parts of a tool's panel. The first list or scrolling part takes the spare room.
QWidget *panelOf(const QList<QWidget *> &parts);
} // namespace hexmuster
