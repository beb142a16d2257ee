#pragma once
#include "widgets/tablemodel.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QSortFilterProxyModel;
class QTableView;
class QToolBar;

namespace hexmuster {
class Banner;

/// One table with its tool bar: the part that Forces and Tables share.
class TableEditor : public QWidget {
    Q_OBJECT
public:
    TableEditor(Document &document, const QString &name);

    /// Rows are the table's own, however the view is sorted.
    QList<int> selectedRows() const;
    void selectRows(const QList<int> &rows);
    void showCell(int row, const QString &column);

signals:
    void selectionChanged();

private:
    QToolBar *buildToolBar();
    void fitColumns();
    void updateActions();
    void addRow();
    void duplicateRows();
    void deleteRows();
    void clearCells();
    void importCsv();
    void exportCsv();
    void insertRows(const QString &description, int at, const QList<TableView::NewRow> &rows);

    Document &mDocument;
    TableModel *mModel;
    QSortFilterProxyModel *mSorted;
    QTableView *mTable;
    QLineEdit *mFilter;
    Banner *mBanner;
    QLabel *mEmptyHint;
    QList<QAction *> mRowActions; ///< Those that need a selection.
};
} // namespace hexmuster
