#pragma once
#include "document/document.h"

#include <QDockWidget>

class QLabel;
class QListView;
class QToolBar;

namespace hexmuster {
/// Lists the document's problems as they are now. Picking one takes the user to it.
class ProblemsDock : public QDockWidget {
    Q_OBJECT
public:
    explicit ProblemsDock(Document &document);

    QSize sizeHint() const override { return {400, 72}; }

private:
    void showSummary();
    void visit(const QModelIndex &index);
    /// Null if none is picked.
    const Problem *current() const;
    QWidget *buildActions();
    void offerActions();
    void showRule();
    void toggleWaiver();

    Document &mDocument;
    QListView *mList;
    QLabel *mAllClear;
    QToolBar *mBar = nullptr;
    QAction *mFix = nullptr;
    QAction *mWaive = nullptr;
};

/// "2 errors, 1 warning".
QString problemSummary(const QList<Problem> &problems);
QIcon severityIcon(Severity severity);
} // namespace hexmuster
