#pragma once
#include "document/document.h"

#include <QDockWidget>

class QLabel;
class QTreeView;
class QToolBar;

namespace hexmuster {
class ProblemsModel;

/// Lists the document's problems as they are now. Picking one takes the user to it. It hides when the last one
/// goes, and comes back with the next.
class ProblemsDock : public QDockWidget {
    Q_OBJECT
public:
    explicit ProblemsDock(Document &document);

    QSize sizeHint() const override { return {400, 92}; }

private:
    void showSummary();
    void visit(const QModelIndex &index);
    /// The picked one, or those of the picked group.
    QList<Problem> current() const;
    void listTypes();
    QWidget *buildActions();
    void offerActions();
    void showRule();
    void toggleWaiver();

    Document &mDocument;
    ProblemsModel *mModel;
    QTreeView *mList;
    QSet<QString> mOpenKinds;
    bool mHadProblems;
    QAction *mRetype = nullptr;
    QLabel *mAllClear;
    QToolBar *mBar = nullptr;
    QAction *mFix = nullptr;
    QAction *mWaive = nullptr;
};

/// "2 errors, 1 warning".
QString problemSummary(const QList<Problem> &problems);
QIcon severityIcon(Severity severity);
} // namespace hexmuster
