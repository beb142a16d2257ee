#pragma once
#include "document/document.h"
#include "paint/counters/counterpainter.h"

#include <QAbstractListModel>
#include <QCache>
#include <QListView>

namespace hexmuster {
/// Counters as pictures in a grid. It shares the document's selection.
class CounterGallery : public QListView {
    Q_OBJECT
public:
    using Filter = std::function<bool(const Unit &)>;

    /// Shows the units that pass the filter, `side` pixels wide.
    CounterGallery(Document &document, int side, Filter filter = {});

private:
    class Model;
    void showSelection();
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;

    Document &mDocument;
    Model *mModel;
    bool mIsSyncing = false;
};
} // namespace hexmuster
