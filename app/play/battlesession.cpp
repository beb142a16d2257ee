#include "play/battlesession.h"

#include "battle/wording.h"
#include "file/battlefile.h"

#include <QFileInfo>

namespace hexmuster {

class BattleSession::Step : public QUndoCommand {
public:
    Step(BattleSession &session, const QString &description, const Battle &next, By by)
        : QUndoCommand(description), mSession(session), mBy(by), mBefore(session.mBattle.position()),
          mAfter(next.position())
    {
        // Turning at the end of a move is part of that move's event.
        const Events &before = session.mBattle.events();
        const auto changed = std::ranges::mismatch(before, next.events()).in1;
        // The mark of an undo goes with this step, since redoing the one before takes it away.
        mKept = qMin(changed - before.begin(), before.size() - (session.mBattle.wasTakenBack() ? 1 : 0));
        mReplaced = before.mid(mKept);
        mEvents = next.events().mid(mKept);
    }

    int id() const override { return 0; }

    bool mergeWith(const QUndoCommand *command) override
    {
        const auto &next = *static_cast<const Step *>(command);
        if (next.mBy != By::Opponent)
            return false;
        if (next.mKept < mKept) {
            mReplaced = next.mReplaced.first(mKept - next.mKept) + mReplaced;
            mKept = next.mKept;
        }
        mEvents = mEvents.first(next.mKept - mKept) + next.mEvents;
        mAfter = next.mAfter;
        return true;
    }

    void redo() override
    {
        mSession.mBattle.goForward(mAfter, mKept, mEvents);
        if (std::exchange(mWasDone, true))
            emit mSession.takenBack();
        emit mSession.changed(mKept + mReplaced.size());
    }

    void undo() override
    {
        mSession.mBattle.goBack(mBefore, mKept, mReplaced);
        emit mSession.takenBack();
        emit mSession.changed(mSession.mBattle.events().size());
    }

private:
    BattleSession &mSession;
    By mBy;
    bool mWasDone = false;
    Position mBefore;
    Position mAfter;
    qsizetype mKept = 0;
    Events mReplaced;
    Events mEvents;
};

BattleSession::BattleSession(Document &document, Battle battle, const Recovery &origin)
    : mBattle(std::move(battle)), mPath(origin.path), mDisk(origin.path, origin.stamp),
      mAutosave(document, {.id = origin.id, .suffix = "battle"}, [this]() -> std::optional<Autosave::Work> {
          if (!isModified())
              return std::nullopt;
          return Autosave::Work{{{}, name(), mPath, mDisk.stamp()},
                                [copy = mBattle](const QString &path) { return saveBattle(copy, path); }};
      })
{
    if (!origin.id.isEmpty())
        mHistory.resetClean();
    connect(this, &BattleSession::changed, &mAutosave, &Autosave::schedule);
    connect(&mDisk, &DiskWatch::missingChanged, &mAutosave, &Autosave::schedule);
}

BattleSession::~BattleSession() = default;

QString BattleSession::name() const
{
    return mPath.isEmpty() ? titleOf(mBattle.field().board()) : QFileInfo(mPath).completeBaseName();
}

void BattleSession::adopt(const QString &description, const Battle &next, By by)
{
    mHistory.push(new Step(*this, description, next, by));
}

void BattleSession::apply(const QList<Choice> &choices, By by)
{
    Battle next = mBattle;
    QStringList labels;
    for (const Choice &choice : choices) {
        labels.append(labelOf(next, choice));
        next.apply(choice);
    }
    // What the computer chose may be a secret order.
    adopt(by == By::Person ? labels.join(": ").replace('\n', ' ').replace('&', "&&") : Tr::tr("Computer's Move"),
          next, by);
}

Status BattleSession::rule(const Ruling &ruling)
{
    Battle next = mBattle;
    Status ruled = next.rule(ruling);
    if (ruled)
        adopt(Tr::tr("Umpire"), next);
    return ruled;
}

void BattleSession::setAsksForDice(bool asks)
{
    // A roll that is being asked for is made at once, and that is a step like any other.
    Battle next = mBattle;
    next.setAsksForDice(asks);
    mBattle.cup().asksPlayers = asks;
    if (next.position() != mBattle.position())
        adopt(Tr::tr("Roll", "the number rolled"), next);
}

void BattleSession::setSeats(const Seats &seats)
{
    mBattle.setSeats(seats);
    mAutosave.schedule();
}

void BattleSession::takeFromDisk(const Battle &loaded, const QString &stamp)
{
    mBattle.cup().asksPlayers = loaded.asksForDice();
    mBattle.setSeats(mSavedSeats = loaded.seats());
    adopt(Tr::tr("Load From Disk"), loaded);
    mHistory.setClean();
    mDisk.setStamp(stamp);
}

Status BattleSession::saveAs(const QString &path)
{
    Status saved = saveBattle(mBattle, path);
    if (!saved)
        return saved;
    mPath = path;
    mSavedSeats = mBattle.seats();
    mDisk.follow(path);
    mHistory.setClean();
    mAutosave.discard();
    return saved;
}

} // namespace hexmuster
