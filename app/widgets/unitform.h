#pragma once
#include "document/document.h"
#include "query/variants.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace hexmuster {
class LiveForm;

/// The columns of the selected units as a form. Of several it shows their totals and what they share, and a change
/// goes to them all.
class UnitForm : public QWidget {
    Q_OBJECT
public:
    explicit UnitForm(Document &document);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void build();
    void refresh();
    /// None if the selected units differ in it.
    std::optional<Cell> shared(const std::function<Cell(const Unit &)> &get) const;
    QString totals() const;
    void submit(const RecordField<Unit> &field, const QString &typed);

    Document &mDocument;
    LiveForm *mForm = nullptr;
    class Banner *mBanner;
    QWidget *mHint;
    QLabel *mTotals;
    QCheckBox *mShowsAll;
    TableSchema mSchema;
    VariantMarks mMarks;
};
} // namespace hexmuster
