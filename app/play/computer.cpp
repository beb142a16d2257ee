#include "play/computer.h"
#include "battle/handover.h"
#include "battle/post/byfile.h"

#include <QtConcurrentRun>

namespace hexmuster {

ComputerMove Computer::Thinker::think(const Battle &battle, Skill skill, Task task)
{
    if (procedure != battle.sharedProcedure()) {
        players.clear();
        procedure = battle.sharedProcedure();
    }
    const SideId side = battle.decision().side;
    // A hint is thought out afresh, so that asking twice gives the same.
    const std::tuple role(side, skill, task);
    if (task == Task::Hint || !players.contains(role))
        players.insert_or_assign(role, battle.computer(skill));
    Player &player = players.at(role);
    if (task == Task::HandedUnits && handedShareOf(battle) == HandedShare::None)
        return {*std::ranges::find_if(battle.decision().choices, &Choice::declines)};

    Battle ahead = battle;
    ComputerMove move;
    // It ends at a die, or a hint would tell how that falls.
    const auto goesOn = [&] {
        const Decision &next = ahead.decision();
        return next.side == side && !next.isPause() && !next.question->isOpen && !next.purpose &&
               ahead.record().actions.last().chance.empty() &&
               (task != Task::HandedUnits || handedShareOf(ahead) == HandedShare::All) &&
               move.size() < (task == Task::Hint && !move.first().is(verbs::select) ? 1 : 4);
    };
    do {
        move.append(task == Task::HandedUnits ? chooseForHandedUnits(ahead, player)
                                              : player.choose(ahead.state()));
        ahead.apply(move.last());
    } while (goesOn());
    return move;
}

Computer::Computer()
{
    mPause.setSingleShot(true);
    connect(&mPause, &QTimer::timeout, this, &Computer::think);
    connect(&mWatcher, &QFutureWatcherBase::finished, this, [this] {
        if (!std::exchange(mIsAnswerWanted, false) || !mRequest)
            return;
        const Task task = mRequest->task;
        const ComputerMove move = mWatcher.result();
        if (task == Task::HandedUnits && mRequest->battle.decision().question->isOpen && move.first().declines())
            mFinishes.reset();
        mRequest.reset();
        task == Task::Hint ? emit hinted(move) : emit moved(move, task == Task::HandedUnits);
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

Computer::StepOfSide Computer::stepOf(const Battle &battle)
{
    return {battle.position().turn, battle.position().phase, battle.decision().side};
}

bool Computer::isToDecide(const Battle &battle) const
{
    const Decision &decision = battle.decision();
    if (!isToDecideHere(battle) || decision.purpose)
        return false;
    const HandedShare share = handedShareOf(battle);
    if (plays(decision.side) || share == HandedShare::All)
        return true;
    return mFinishes == stepOf(battle) && decision.question->isOpen &&
           (share == HandedShare::Some ||
            anyOf(decision.choices, [](const Choice &choice) { return choice.declines(); }));
}

void Computer::follow(const Battle &battle)
{
    forget();
    if (mFinishes &&
        (std::get<0>(*mFinishes) != battle.position().turn || std::get<1>(*mFinishes) != battle.position().phase))
        mFinishes.reset();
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
    mRequest = {battle, plays(battle.decision().side) ? Task::Side : Task::HandedUnits};
    mPause.start(pauseMs);
}

void Computer::hint(const Battle &battle)
{
    forget();
    mRequest = {battle, Task::Hint};
    mPause.start(0);
}

void Computer::think()
{
    if (!mRequest)
        return;
    if (mWatcher.isRunning())
        return mPause.start(10);
    mIsAnswerWanted = true;
    // The search of the strong player would plan with the units that the person has kept.
    const Skill skill = mSkills[mRequest->battle.decision().side].value_or(
        mRequest->task == Task::Hint ? Skill::Strong : Skill::Quick);
    mWatcher.setFuture(QtConcurrent::run(
        [this, request = *mRequest, skill] { return mThinker.think(request.battle, skill, request.task); }));
}

} // namespace hexmuster
