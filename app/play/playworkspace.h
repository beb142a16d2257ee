#pragma once

#include "play/battlesession.h"
#include "play/computer.h"
#include "play/decisionpanel.h"
#include "widgets/workspace.h"

class QComboBox;
class QSlider;
class QToolBar;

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
    /// Whether the battle may move: it is saved, or the players give it up.
    bool mayClose();

    /// Replays the place's battle.
    void reveal(const Place &place) override;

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
    void pickUnit(UnitId unit);
    void pickNext();
    void click(const Pointer &pointer);
    void bringIntoView(HexId hex);
    bool isInPast() const;

    // solo.cpp
    void addSeats(QToolBar *bar);
    void nameSeats(const Board &board);
    void showSeats();
    bool isComputersTurn() const;
    void goOn();
    void showComputer();
    void showHint(const ComputerMove &move);
    void replayNext();

    // umpire.cpp
    void showUmpire();
    void clickAsUmpire(HexId hex);
    void rule(const Ruling &ruling);
    void chooseAbsentUnit();
    void chooseRule(bool ends);

    // battlesaving.cpp
    void watchFile();
    void announceFile();
    void reloadFromDisk();

    // battlecommands.cpp
    void start();
    void restart();
    void useAsSetUp();
    void writeReport();

    Document &mDocument;
    std::unique_ptr<BattleSession> mSession;
    UnitId mPicked;
    std::optional<std::pair<int, int>>
        mProposesIn; ///< The turn and the step for which a plan of attacks is shown.
    BattleMap *mMap;
    PromptCard *mPrompt;
    DecisionPanel *mPanel;
    BattleLog *mLog;
    Banner *mBanner;
    Banner *mFileNews;
    QLabel *mCaveat;
    QSlider *mTimeline;
    QAction *mUmpire = nullptr;
    QAction *mOwnDice = nullptr;
    QAction *mHint = nullptr;
    QAction *mReplay = nullptr;
    QList<QAction *> mBattleActions;
    BySide<QComboBox *> mSeats;
    Computer mComputer;
    bool mIsPaused = false;     ///< The computer waits to be told to go on.
    qsizetype mFirstUnseen = 0; ///< The first of the events that have just happened.
    QTimer mReplaying;
};

/// For a file dialog.
QString battleFilter();

} // namespace hexmuster
