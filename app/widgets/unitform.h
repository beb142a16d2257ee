#pragma once
#include "document/document.h"

#include <QWidget>

namespace hexmuster {
class LiveForm;

/// The columns of the selected units as a form. It shows the first unit, and a change goes to them all.
class UnitForm : public QWidget {
    Q_OBJECT
public:
    explicit UnitForm(Document &document);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void build();
    void refresh();
    void submit(const Field<Unit> &field, const QString &typed);

    Document &mDocument;
    LiveForm *mForm = nullptr;
    class Banner *mBanner;
    QWidget *mHint;
    TableSchema mSchema;
};
} // namespace hexmuster
