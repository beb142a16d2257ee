#pragma once
#include "widgets/workspace.h"

class QLabel;
class QListWidget;
class QVBoxLayout;

namespace hexmuster {
class TableEditor;

/// The game's tables, and those of the scenario that have no workspace of their own.
class TablesWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit TablesWorkspace(Document &document);

    void reveal(const Place &place) override;

private:
    void showTable(const QString &name);
    QWidget *buildHouseRulesBar();
    void applyRulesFile();

    Document &mDocument;
    QListWidget *mList;
    QLabel *mTitle;
    QLabel *mDescription;
    QLabel *mLegend;
    QVBoxLayout *mPage;
    QAction *mRestore = nullptr;
    QAction *mAsTable = nullptr;
    QWidget *mContent = nullptr;
    TableEditor *mEditor = nullptr; ///< Null while the content is the form of the settings.
};
} // namespace hexmuster
