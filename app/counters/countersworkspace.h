#pragma once
#include "counters/designsession.h"
#include "paint/counters/counterchecks.h"
#include "widgets/backgroundjob.h"
#include "widgets/workspace.h"

class QListWidget;
class QTabWidget;

namespace hexmuster {
/// The counter designer.
class CountersWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit CountersWorkspace(Document &document);

    void reveal(const Place &place) override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    void showWarnings(const QList<CounterWarning> &warnings);
    void visitWarning();
    void showElement(const CounterWarning &warning);

    DesignSession mSession;
    QTabWidget *mShelf;
    QListWidget *mWarningList;
    QList<CounterWarning> mWarnings;
    BackgroundJob<QList<CounterWarning>> mCheck;
};
} // namespace hexmuster
