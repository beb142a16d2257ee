#include "play/battlesession.h"

#include "battle/wording.h"
#include "file/battlefile.h"

#include <QFileInfo>

namespace hexmuster {

namespace {
QString captionOf(const QStringList &labels, BattleSession::By by)
{
    // What the computer chose may be a secret order.
    return by == BattleSession::By::Person ? labels.join(": ").replace('\n', ' ').replace('&', "&&")
                                           : Tr::tr("Computer's Move");
}

bool showsChance(const Action &action)
{
    return !action.chance.empty() || action.verb == verbs::roll.id || action.kind == Action::Kind::TakenBack;
}
} // namespace

/// Replaces the end of the battle's record, which is then played again.
class BattleSession::Step : public QUndoCommand {
public:
    /// It has been done already. `before` and `after` have only the actions after the first `kept`.
    Step(BattleSession &session, const QString &description, By by, qsizetype kept, BattleRecord before,
         BattleRecord after)
        : QUndoCommand(description), mSession(session), mBy(by), mKept(kept), mBefore(std::move(before)),
          mAfter(std::move(after))
    {
    }

    int id() const override { return 0; }

    bool mergeWith(const QUndoCommand *command) override
    {
        const auto &next = *static_cast<const Step *>(command);
        if (next.mBy != By::Opponent)
            return false;
        mAfter.actions = mAfter.actions.first(next.mKept - mKept) + next.mAfter.actions;
        return true;
    }

    void redo() override
    {
        if (!std::exchange(mIsPushed, true))
            return;
        const qsizetype firstNew = mSession.mBattle.events().size();
        become(mAfter);
        emit mSession.takenBack();
        emit mSession.changed(qMin(firstNew, mSession.mBattle.events().size()));
    }

    void undo() override
    {
        Battle &battle = mSession.mBattle;
        const bool wasSeen = anyOf(battle.record().actions.mid(mKept + mBefore.actions.size()), showsChance);
        become(mBefore);
        if (wasSeen)
            battle.markTakenBack();
        emit mSession.takenBack();
        emit mSession.changed(battle.events().size());
    }

private:
    void become(const BattleRecord &end)
    {
        mSession.mBattle.become({end.start, mSession.mBattle.record().actions.first(mKept) + end.actions});
    }

    BattleSession &mSession;
    By mBy;
    bool mIsPushed = false;
    qsizetype mKept = 0;

    BattleRecord mBefore;
    BattleRecord mAfter;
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
    recallHistory();
    origin.id.isEmpty() ? mHistory.setClean() : mHistory.resetClean();
    connect(this, &BattleSession::changed, &mAutosave, &Autosave::schedule);
    connect(&mDisk, &DiskWatch::missingChanged, &mAutosave, &Autosave::schedule);
}

BattleSession::~BattleSession() = default;

QString BattleSession::name() const
{
    return mPath.isEmpty() ? titleOf(mBattle.field().board()) : QFileInfo(mPath).completeBaseName();
}

void BattleSession::recallHistory()
{
    struct Recalled {
        qsizetype first = 0; ///< Of its actions.
        By by = By::Person;
        QStringList labels;
    };
    std::vector<Recalled> steps;
    bool goesOn = false;
    const auto recall = [&](const Battle &then, const Action &action) {
        const qsizetype index = then.record().actions.size();
        if (index == 0)
            return;
        if (!goesOn)
            steps.push_back({index});
        // The mark of an undo goes with what follows it, and so does picking a unit up.
        goesOn = action.kind == Action::Kind::TakenBack;
        const Decision &decision = then.decision();
        if (const std::optional<Choice> choice = action.choiceIn(decision)) {
            goesOn = choice->is(verbs::select) && decision.question->is(questions::mover);
            steps.back().labels.append(labelOf(then, *choice));
            if (mBattle.seats()[decision.side] && !decision.purpose)
                steps.back().by = mBattle.seats()[enemyOf(decision.side)] ? By::Computers : By::Opponent;
        } else if (!goesOn) {
            steps.back().labels.append(action.kind == Action::Kind::Ruling ? Tr::tr("Umpire")
                                                                           : Tr::tr("Roll", "the number rolled"));
        }
    };
    const BattleRecord &record = mBattle.record();
    std::ignore = Battle::replay(mBattle.sharedProcedure(), record, recall);
    for (auto step = steps.begin(); step != steps.end() && !step->labels.isEmpty(); ++step) {
        const qsizetype end = step + 1 == steps.end() ? record.actions.size() : (step + 1)->first;
        const qsizetype marks = record.actions.at(step->first).kind == Action::Kind::TakenBack ? 1 : 0;
        mHistory.push(new Step(*this, captionOf(step->labels, step->by), step->by, step->first,
                               {record.start, record.actions.mid(step->first, marks)},
                               {record.start, record.actions.sliced(step->first, end - step->first)}));
    }
}

void BattleSession::adopt(const QString &description, Battle next, By by)
{
    const BattleRecord &before = mBattle.record();
    const BattleRecord &after = next.record();
    // The mark of an undo goes with this step, since redoing the one before takes it away.
    const qsizetype kept = qMin(std::ranges::mismatch(before.actions, after.actions).in1 - before.actions.begin(),
                                before.actions.size() - (mBattle.wasTakenBack() ? 1 : 0));
    auto *step = new Step(*this, description, by, kept, {before.start, before.actions.mid(kept)},
                          {after.start, after.actions.mid(kept)});
    const qsizetype firstNew = mBattle.events().size();
    mBattle = std::move(next);
    mHistory.push(step);
    emit changed(qMin(firstNew, mBattle.events().size()));
}

void BattleSession::apply(const QList<Choice> &choices, By by)
{
    Battle next = mBattle;
    QStringList labels;
    for (const Choice &choice : choices) {
        labels.append(labelOf(next, choice));
        next.apply(choice);
    }
    adopt(captionOf(labels, by), std::move(next), by);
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
    if (next.record().actions.size() > mBattle.record().actions.size())
        adopt(Tr::tr("Roll", "the number rolled"), next);
}

void BattleSession::setSeats(const Seats &seats)
{
    mBattle.setSeats(seats);
    mAutosave.schedule();
}

void BattleSession::takeFromDisk(const Battle &loaded, const QString &stamp)
{
    // On this session's field, which its map and its players refer to.
    Battle next = mBattle;
    next.cup().asksPlayers = loaded.asksForDice();
    next.setSeats(mSavedSeats = loaded.seats());
    next.become(loaded.record());
    adopt(Tr::tr("Load From Disk"), next);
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
