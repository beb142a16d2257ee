#pragma once

#include "battle/battle.h"

#include <QTabWidget>

class QListView;
class QTextBrowser;

namespace hexmuster {

/// What has happened, and how the two sides stand.
class BattleLog : public QTabWidget {
    Q_OBJECT

public:
    BattleLog();

    void showBattle(const Battle &battle);
    /// Marks the last of so many events.
    void showPast(qsizetype count);

signals:
    void eventChosen(qsizetype index);

private:
    class Model;

    void showPage();

    Model *mModel;
    QListView *mList;
    QTextBrowser *mStandings;
    QTextBrowser *mRules;
    QTextBrowser *mRemarks;
};

} // namespace hexmuster
