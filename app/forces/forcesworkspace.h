#pragma once
#include "widgets/workspace.h"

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

    Document &mDocument;
    TableEditor *mEditor;

    bool mIsSyncing = false;
};
} // namespace hexmuster
