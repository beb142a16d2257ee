#pragma once
#include "document/document.h"

#include <QFrame>

class QLabel;
class QMenu;
class QToolButton;

namespace hexmuster {
class LiveForm;

/// One row of the victory table as the pickers of an "if".
class VictoryClause : public QFrame {
    Q_OBJECT
public:
    explicit VictoryClause(Document &document);

    /// `opening` is the word before it. One that stands alone cannot be removed.
    void showRow(int row, const QString &opening, bool isAlone);
    int row() const { return mRow; }
    /// An empty one if the row is gone.
    VictoryRow current() const { return mDocument.scenario().victory.value(mRow); }
    void change(const std::function<void(VictoryRow &)> &alter);

signals:
    void removeRequested();

private:
    void buildTest();
    void buildPlaces();
    void listUnits(QMenu *menu);

    Document &mDocument;
    int mRow = -1;
    QLabel *mOpening;
    LiveForm *mTest;
    LiveForm *mPlaces;
    QToolButton *mRemove;
};
} // namespace hexmuster
