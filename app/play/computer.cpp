#include "play/computer.h"

#include <QtConcurrentRun>

namespace hexmuster {

Go Computer::Minds::think(const Battle &battle, Skill skill, bool isHint)
{
    if (!aims || aims->procedure() != battle.sharedProcedure()) {
        players = {};
        aims = std::make_shared<const Aims>(battle.sharedProcedure());
    }
    const int side = battle.decision().side;
    std::optional<std::pair<Skill, Player>> &seated = players.at(side);
    // A hint is thought out afresh, so that asking twice gives the same.
    if (!seated || seated->first != skill || isHint)
        seated.emplace(skill, Player(skill, battle, aims));
    Battle ahead = battle;
    Go go;
    // It ends at a die, or a hint would tell how that falls.
    do {
        go.append(seated->second.choose(ahead));
        ahead.apply(go.last());
    } while (ahead.decision().side == side && !ahead.decision().question->isOpen && !ahead.decision().purpose &&
             ahead.position().dice == battle.position().dice &&
             go.size() < (isHint && !go.first().is(verbs::select) ? 1 : 4));
    return go;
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

void Computer::seat(int side, std::optional<Skill> skill)
{
    forget();
    mSkills.at(side) = skill;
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
    const Skill skill = mSkills.at(mRequest->battle.decision().side).value_or(Skill::Strong);
    mWatcher.setFuture(QtConcurrent::run(
        [this, request = *mRequest, skill] { return mMinds.think(request.battle, skill, request.isHint); }));
}

} // namespace hexmuster
