#pragma once
#include "document/document.h"

#include <QWidget>

class QTextBrowser;

namespace hexmuster {
/// Each side's forces added up, and how its types fare against the enemy's.
class BalanceView : public QWidget {
    Q_OBJECT
public:
    explicit BalanceView(Document &document);

protected:
    void showEvent(QShowEvent *) override { refresh(); }
    void changeEvent(QEvent *event) override;

private:
    void refresh();

    Document &mDocument;
    QTextBrowser *mPage;
};
} // namespace hexmuster
