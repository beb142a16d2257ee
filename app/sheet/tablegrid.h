#pragma once

#include "commands/celledits.h"
#include "sheet/tablemodel.h"

#include <QTableView>

namespace hexmuster {
/// The cells of one table, sorted and filtered. Rows in its interface are the table's own, however they are shown.
class TableGrid : public QTableView {
    Q_OBJECT
public:
    TableGrid(Document &document, const QString &name);

    TableModel &table() const { return *mModel; }
    /// Neither sorted nor filtered.
    bool isInOwnOrder() const;
    void setTextFilter(const QString &text);
    void setRowFilter(const std::function<bool(int row)> &passes);

    QList<int> shownRows() const;
    CellRange shownCells() const;
    /// In ascending order.
    QList<int> selectedRows() const;
    CellRange selectedCells() const;
    void selectRows(const QList<int> &rows);
    /// Returns false if a filter hides it.
    bool showCell(int row, int column);

signals:
    void selectedCellsChanged();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void commitData(QWidget *editor) override;
    void closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    class Filter;

    void fitColumns();
    /// After an edit. No column shrinks, and one whose width the user has set stays.
    void widenColumns();
    void moveOn(CursorAction action);
    int ownRow(int shownRow) const;

    TableModel *mModel;
    Filter *mShown;
    bool mWasRefused = false;
    QList<int> mFittedWidths;
};
} // namespace hexmuster
