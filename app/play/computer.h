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
    /// Dice that the players roll themselves are theirs to type for the computer too.
    bool isToDecide(const Battle &battle) const
    {
        return plays(battle.decision().side) && !battle.decision().purpose;
    }
    /// Answers with moved(), but not before what has just happened can have been seen.
    void move(const Battle &battle, int pauseMs);
    /// Answers with hinted().
    void hint(const Battle &battle);
    /// Whatever it is thinking about no longer matters.
    void forget();
    bool isThinking() const { return mRequest.has_value(); }

signals:
    void moved(const hexmuster::ComputerMove &move);
    void hinted(const hexmuster::ComputerMove &move);

private:
    struct Request {
        Battle battle;
        bool isHint = false;
    };
    /// Only the thinking thread touches these.
    struct Thinker {
        SharedProcedure procedure; ///< That the players are for.
        std::map<std::pair<SideId, Skill>, Player> players;

        ComputerMove think(const Battle &battle, Skill skill, bool isHint);
    };

    void think();

    Seats mSkills;
    std::optional<Request> mRequest;
    bool mIsAnswerWanted = false; ///< Of the thought that is under way.
    Thinker mThinker;
    QTimer mPause;
    QFutureWatcher<ComputerMove> mWatcher;
};

} // namespace hexmuster
