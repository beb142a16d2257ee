#pragma once
#include "battle/battle.h"

#include <QFutureWatcher>
#include <QTimer>

namespace hexmuster {

/// The choices that make up one thing that a player does, such as a move with its facing.
using ComputerMove = QList<Choice>;

/// The computer's part in the battle in a window. It thinks on another thread.
class Computer : public QObject {
    Q_OBJECT

public:
    Computer();
    ~Computer() override;

    /// None for a person.
    void seat(SideId side, std::optional<Skill> skill);
    const Seats &seats() const { return mSkills; }
    /// Those that it plays.
    QList<SideId> sides() const;
    bool plays(SideId side) const { return mSkills[side].has_value(); }
    /// For its side, or for the formations that it has been handed. Dice that the players roll themselves are
    /// theirs to type for the computer too.
    bool isToDecide(const Battle &battle) const;
    /// The person is done with his own units for this step. It acts with those that it has been handed, and ends
    /// the step.
    void finishStep(const Battle &battle) { mFinishes = stepOf(battle); }
    void leaveStepToPerson() { mFinishes.reset(); }
    /// The battle has changed.
    void follow(const Battle &battle);
    /// Answers with moved(), but not before what has just happened can have been seen.
    void move(const Battle &battle, int pauseMs);
    /// Answers with hinted().
    void hint(const Battle &battle);
    /// Whatever it is thinking about no longer matters.
    void forget();
    bool isThinking() const { return mRequest.has_value(); }

signals:
    void moved(const hexmuster::ComputerMove &move, bool isForPerson);
    void hinted(const hexmuster::ComputerMove &move);

private:
    enum class Task { Side, HandedUnits, Hint };
    struct Request {
        Battle battle;
        Task task = Task::Side;
    };
    /// The turn, the step of it, and the side.
    using StepOfSide = std::tuple<int, int, SideId>;
    /// Only the thinking thread touches these.
    struct Thinker {
        SharedProcedure procedure; ///< That the players are for.
        std::map<std::tuple<SideId, Skill, Task>, Player> players;

        ComputerMove think(const Battle &battle, Skill skill, Task task);
    };

    static StepOfSide stepOf(const Battle &battle);
    void think();

    Seats mSkills;
    std::optional<StepOfSide> mFinishes;
    std::optional<Request> mRequest;
    bool mIsAnswerWanted = false; ///< Of the thought that is under way.
    Thinker mThinker;
    QTimer mPause;
    QFutureWatcher<ComputerMove> mWatcher;
};

} // namespace hexmuster
