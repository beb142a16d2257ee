#include "play/computer.h"

#include <QtConcurrentRun>

namespace hexmuster {

ComputerMove Computer::Thinker::think(const Battle &battle, Skill skill, bool isHint)
{
    if (procedure != battle.sharedProcedure()) {
        players.clear();
        procedure = battle.sharedProcedure();
    }
    const SideId side = battle.decision().side;
    // A hint is thought out afresh, so that asking twice gives the same.
    if (isHint || !players.contains({side, skill}))
        players.insert_or_assign({side, skill}, battle.computer(skill));
    Player &player = players.at({side, skill});
    Battle ahead = battle;
    ComputerMove move;
    // It ends at a die, or a hint would tell how that falls.
    do {
        move.append(player.choose(ahead.state()));
        ahead.apply(move.last());
    } while (ahead.decision().side == side && !ahead.decision().question->isOpen && !ahead.decision().purpose &&
             ahead.record().actions.last().chance.empty() &&
             move.size() < (isHint && !move.first().is(verbs::select) ? 1 : 4));
    return move;
}

Computer::Computer()
{
    mPause.setSingleShot(true);
    connect(&mPause, &QTimer::timeout, this, &Computer::think);
    connect(&mWatcher, &QFutureWatcherBase::finished, this, [this] {
        if (!std::exchange(mIsAnswerWanted, false) || !mRequest)
            return;
        const bool isHint = mRequest->isHint;
        mRequest.reset();
        isHint ? emit hinted(mWatcher.result()) : emit moved(mWatcher.result());
    });
}

Computer::~Computer()
{
    mWatcher.waitForFinished();
}

void Computer::seat(SideId side, std::optional<Skill> skill)
{
    forget();
    mSkills[side] = skill;
}

QList<SideId> Computer::sides() const
{
    QList<SideId> played{sideOne, sideTwo};
    played.removeIf([this](SideId side) { return !plays(side); });
    return played;
}

void Computer::forget()
{
    mPause.stop();
    mRequest.reset();
    mIsAnswerWanted = false;
}

void Computer::move(const Battle &battle, int pauseMs)
{
    forget();
    mRequest = {battle};
    mPause.start(pauseMs);
}

void Computer::hint(const Battle &battle)
{
    forget();
    mRequest = {battle, true};
    mPause.start(0);
}

void Computer::think()
{
    if (!mRequest)
        return;
    if (mWatcher.isRunning())
        return mPause.start(10);
    mIsAnswerWanted = true;
    const Skill skill = mSkills[mRequest->battle.decision().side].value_or(Skill::Strong);
    mWatcher.setFuture(QtConcurrent::run(
        [this, request = *mRequest, skill] { return mThinker.think(request.battle, skill, request.isHint); }));
}

} // namespace hexmuster
