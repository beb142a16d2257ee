#include "map/mapview.h"

namespace hexmuster {
MapView::MapView(Document &document) : BoardView(document.board()), mDocument(document)
{
    connect(&document, &Document::changed, this, &BoardView::follow);
    connect(&document, &Document::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(this, &BoardView::escaped, &document, [&document] { document.select({}); });
}

bool MapView::submit(Layer layer, const QString &description, const Result<Edit> &edit)
{
    const bool isOpen = layers().testFlag(layer) && !mLocked.testFlag(layer);
    return mDocument.tryApply(description,
                              isOpen ? edit : Error{Tr::tr("That layer is locked or hidden. See Layers.")});
}
} // namespace hexmuster
