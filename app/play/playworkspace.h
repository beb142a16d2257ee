#pragma once

#include "play/battlesession.h"
#include "play/decisionpanel.h"
#include "widgets/workspace.h"

class QSlider;

namespace hexmuster {

class Banner;
class BattleLog;
class BattleMap;
class PromptCard;
struct Pointer;

/// Plays the scenario. The battle has a copy of it, so playing changes nothing in the document.
class PlayWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit PlayWorkspace(Document &document);
    ~PlayWorkspace() override;

    /// Null before a battle is started.
    BattleSession *session() const { return mSession.get(); }
    void take(Battle battle, const Recovery &origin);
    /// Asks for a file if it has none, or with `isNew`.
    bool save(bool isNew = false);
    /// Whether the battle may go: it is saved, or the players give it up.
    bool mayClose();

signals:
    /// A battle has begun or ended.
    void sessionChanged();

protected:
    void showEvent(QShowEvent *event) override;

private:
    // playworkspace.cpp
    QWidget *buildToolBar();
    QWidget *buildTimeline();
    void showStart();
    void showChange(qsizetype firstNew);
    void showDecision();
    void showPast(int count);
    void showPlaceOf(qsizetype event);
    void pickUnit(int unit);
    void pickNext();
    void click(const Pointer &pointer);
    bool isInPast() const;

    // umpire.cpp
    void showUmpire();
    void clickAsUmpire(int hex);
    void rule(const Ruling &ruling);
    void chooseAbsentUnit();

    // battlecommands.cpp
    void start();
    void restart();
    void useAsSetUp();
    void writeReport();

    Document &mDocument;
    std::unique_ptr<BattleSession> mSession;
    int mPicked = none;
    BattleMap *mMap;
    PromptCard *mPrompt;
    DecisionPanel *mPanel;
    BattleLog *mLog;
    Banner *mBanner;
    QLabel *mCaveat;
    QSlider *mTimeline;
    QAction *mUmpire = nullptr;
    QAction *mOwnDice = nullptr;
    QList<QAction *> mBattleActions;
};

/// For a file dialog.
QString battleFilter();

} // namespace hexmuster
