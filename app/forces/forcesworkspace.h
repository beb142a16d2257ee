#pragma once
#include "widgets/workspace.h"

class QLabel;

namespace hexmuster {
class TableEditor;

/// The order of battle as a table.
class ForcesWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit ForcesWorkspace(Document &document);

    void reveal(const Place &place) override;

private:
    void showSelection();
    void shareSelection();
    void showTotals();

    Document &mDocument;
    TableEditor *mEditor;
    QLabel *mTotals;
    bool mIsSyncing = false;
};
} // namespace hexmuster
