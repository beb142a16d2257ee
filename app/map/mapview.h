#pragma once

#include "boardview/boardview.h"
#include "document/document.h"

namespace hexmuster {
/// The view of a document's set-up, with layers that can be locked against edits.
class MapView : public BoardView {
    Q_OBJECT
public:
    int turn = 1; ///< Whose special rules the odds and the overlays follow.

    explicit MapView(Document &document);

    void setLayerLocked(Layer layer, bool isLocked) { mLocked.setFlag(layer, isLocked); }
    /// Applies the edit unless its layer is locked or hidden. Returns whether it did.
    bool submit(Layer layer, const QString &description, const Result<Edit> &edit);

private:
    Document &mDocument;
    Layers mLocked;
};
} // namespace hexmuster
