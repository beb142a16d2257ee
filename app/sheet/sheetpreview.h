#pragma once

#include "import/sheet.h"

#include <QTableView>

namespace hexmuster {
/// A spreadsheet as it was read, in which the user matches columns, fills them down and skips rows.
class SheetPreview : public QTableView {
    Q_OBJECT
public:
    /// The choices must outlive the preview, which changes them.
    explicit SheetPreview(SheetChoices &choices);

    void setSheet(const RawSheet &sheet, const TableSchema &schema);
    void markFaults(const QList<CellFault> &faults);

signals:
    void choicesChanged();

private:
    class Model;

    QWidget *makeMatcher(const QString &name, const QString &header, const TableSchema &schema);

    SheetChoices &mChoices;
    Model *mModel;
};
} // namespace hexmuster
