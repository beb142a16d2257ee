#pragma once
#include "document/document.h"

#include <QWidget>

class QListWidget;

namespace hexmuster {
/// A box for each turn, with the counters that arrive in it.
class TurnTrack : public QWidget {
    Q_OBJECT
public:
    explicit TurnTrack(Document &document);

protected:
    void showEvent(QShowEvent *) override { refresh(); }

private:
    void refresh();
    void enableActions();
    void selectArrivals();
    void schedule();

    Document &mDocument;
    QListWidget *mBoxes;
    QAction *mSelect;
    QAction *mSchedule;
};
} // namespace hexmuster
