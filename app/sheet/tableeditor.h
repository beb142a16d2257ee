#pragma once

#include "sheet/tablecommands.h"

class QLabel;
class QLineEdit;
class QMenu;
class QToolBar;

namespace hexmuster {
class FindBar;

/// One table with its tool bar: the part that Forces and Tables share.
class TableEditor : public QWidget {
    Q_OBJECT
public:
    TableEditor(Document &document, const QString &name);

    TableGrid &grid() const { return mTable.grid; }
    /// Drops the filters if they hide it.
    void showCell(int row, const QString &column);
    void importFile(const QString &path);

signals:
    void rowFilterDropped();

private:
    /// What an action cannot do without.
    enum class Need { Nothing, Selection, OwnColumn, LastImport, CellsOfVariant };

    QAction *addCommand(Need need, const QString &text, const QString &iconName, const QKeySequence &shortcut,
                        const std::function<void()> &run);
    QToolBar *buildToolBar();
    QMenu *buildEditMenu();
    bool isMet(Need need) const;
    void updateActions();

    TableCommands mTable;
    FindBar *mFindBar;
    QLineEdit *mFilter;
    QLabel *mEmptyHint;
    QList<std::pair<QAction *, Need>> mActions;
};
} // namespace hexmuster
