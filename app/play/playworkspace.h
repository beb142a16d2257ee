#pragma once

#include "play/battlesession.h"
#include "play/computer.h"
#include "play/decisionpanel.h"
#include "play/hand.h"
#include "widgets/workspace.h"

class QComboBox;
class QSlider;
class QToolBar;

namespace hexmuster {

class Banner;
class BattleLog;
class BattleMap;
class IncomingTurn;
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
    /// Takes the battle that a first file has brought.
    void join(Battle battle);
    /// Goes on with the opponent's file, or says why not.
    void receive(const IncomingTurn &turn);
    /// Asks for a file if it has none, or with `isNew`.
    bool save(bool isNew = false);
    /// Whether the battle may move: it is saved, or the players give it up.
    bool mayClose();

    /// Replays the place's battle.
    void reveal(const Place &place) override;

signals:
    /// A battle has begun or ended.
    void sessionChanged();
    void turnFileChosen(const QString &path);

protected:
    void showEvent(QShowEvent *event) override;

private:
    // playworkspace.cpp
    QWidget *buildToolBar();
    void showStart();
    void showChange(qsizetype firstNew);
    void hold(const Hand &hand);
    void pickUnit(UnitId unit) { hold(Hand::of(unit)); }
    void showDecision();
    void choose(const QList<Choice> &choices);
    void leaveRestToComputer();
    void bringIntoView(HexId hex);

    // picking.cpp
    Hand suggestedHand() const;
    QList<DecisionPanel::Button> groupButtons();
    bool takesClicks() const;
    void pickNext();
    void click(const Pointer &pointer);
    bool grabAt(const Pointer &pointer);
    void drop(const Pointer &pointer);
    void pickWithin(const QRectF &box, bool adds);
    void toggleInHand(const QList<UnitId> &units);
    void sendHandTo(HexId hex);
    /// If a facing is being asked for.
    void keepFacing();

    // timeline.cpp
    QWidget *buildTimeline();
    bool isInPast() const;
    /// The first event that the person at the screen has yet to act on.
    qsizetype firstNews() const;
    int nextStop(int direction) const;
    void step(int direction);
    void replayFrom(qsizetype first);
    void replayNext();
    void showPast(int count);
    void showPlaceOf(qsizetype event);

    // posting.cpp
    void showPost();
    void send();
    void greet(const QList<Remark> &chat, const QString &welcome, qsizetype firstNew);

    // solo.cpp
    void addSeats(QToolBar *bar);
    void nameSeats(const Board &board);
    void showSeats();
    /// The sides that people play on this machine.
    QList<SideId> peopleHere() const;
    bool isComputersTurn() const;
    void goOn();
    void showComputer();
    void showHint(const ComputerMove &move);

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
    /// The one of theirs that is to decide, or else the first.
    SideId speakingSide() const;
    void setStandingAnswers();
    void handOver();
    void addRemark();
    void useAsSetUp();
    void writeReport();

    Document &mDocument;
    std::unique_ptr<BattleSession> mSession;
    Hand mHand;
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
    QAction *mUpright = nullptr;
    QList<QAction *> mBattleActions;
    QList<QAction *> mLocalActions; ///< A battle by file has none of these.
    BySide<QComboBox *> mSeats;
    Computer mComputer;
    bool mIsPaused = false;     ///< The computer waits to be told to go on.
    qsizetype mFirstUnseen = 0; ///< The first of the events that have just happened.
    QTimer mReplaying;
};

// For a file dialog.
QString battleFilter();
QString turnFilter();
/// In milliseconds: long enough to see what the events did.
int pauseAfter(std::span<const Event> events);

} // namespace hexmuster
