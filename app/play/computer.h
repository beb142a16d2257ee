#pragma once

#include "players/player.h"

#include <QFutureWatcher>
#include <QTimer>

namespace hexmuster {

/// The choices that make up one thing that a player does, such as a move with its facing.
using Go = QList<Choice>;

/// The computer's part in the battle in a window. It thinks on another thread.
class Computer : public QObject {
    Q_OBJECT

public:
    Computer();
    ~Computer() override;

    /// None for a person.
    void seat(int side, std::optional<Skill> skill);
    const Seats &seats() const { return mSkills; }
    bool plays(int side) const { return side != none && mSkills.at(side).has_value(); }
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
    void moved(const hexmuster::Go &go);
    void hinted(const hexmuster::Go &go);

private:
    struct Request {
        Battle battle;
        bool isHint = false;
    };
    /// Only the thinking thread touches these.
    struct Minds {
        std::shared_ptr<const Aims> aims;
        std::array<std::optional<std::pair<Skill, Player>>, 2> players;

        Go think(const Battle &battle, Skill skill, bool isHint);
    };

    void think();

    Seats mSkills;
    std::optional<Request> mRequest;
    bool mIsAnswerWanted = false; ///< Of the thought that is under way.
    Minds mMinds;
    QTimer mPause;
    QFutureWatcher<Go> mWatcher;
};

} // namespace hexmuster
