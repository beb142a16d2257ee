#include "play/battlesession.h"

#include "battle/post/byfile.h"
#include "battle/routine.h"
#include "battle/wording.h"
#include "file/battlefile.h"
#include "file/turnfile.h"

#include <QFileInfo>
#include <QSettings>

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

bool joinsStepBefore(BattleSession::By by)
{
    return by == BattleSession::By::Opponent || by == BattleSession::By::Deputy;
}

QString settingOf(const Digest &battle)
{
    return "battle/by-file/" + QString::fromLatin1(battle.toHex());
}

/// Makes the choices that a person has given already, or that cannot matter.
void passOverNeedless(Battle &battle, BySide<std::optional<March>> &marches)
{
    while (isToDecideHere(battle) && !battle.decision().purpose && !battle.seats()[battle.decision().side]) {
        std::optional<March> &march = marches[battle.decision().side];
        std::optional<Choice> choice = march ? march->next(battle.state()) : std::nullopt;
        choice = choice ? choice : standingChoice(battle);
        choice = choice ? choice : needlessChoice(battle);
        if (!choice)
            break;
        decide(battle, *choice, Action::Maker::Helper);
    }
    for (std::optional<March> &march : marches) {
        if (march && march->isOver(battle.state()))
            march.reset();
    }
}
} // namespace

/// Replaces the end of the battle's record, which is then played again.
class BattleSession::Step : public QUndoCommand {
public:
    /// Of the record, only the actions after the first `kept`.
    struct End {
        BattleRecord record;
        Attachments attachments;
    };

    /// It has been done already.
    Step(BattleSession &session, const QString &description, By by, qsizetype kept, End before, End after)
        : QUndoCommand(description), mSession(session), mBy(by), mKept(kept), mBefore(std::move(before)),
          mAfter(std::move(after))
    {
    }

    int id() const override { return 0; }

    bool mergeWith(const QUndoCommand *command) override
    {
        const auto &next = *static_cast<const Step *>(command);
        if (!joinsStepBefore(next.mBy))
            return false;
        mAfter.record.actions = mAfter.record.actions.first(next.mKept - mKept) + next.mAfter.record.actions;
        mAfter.attachments = next.mAfter.attachments;
        return true;
    }

    void redo() override
    {
        if (!std::exchange(mIsPushed, true))
            return;
        const qsizetype firstNew = mSession.mBattle.events().size();
        become(mAfter);
        if (leavesChanceUndone())
            confessTakingBack(mSession.mBattle);
        emit mSession.takenBack();
        emit mSession.changed(qMin(firstNew, mSession.mBattle.events().size()));
    }

    void undo() override
    {
        Battle &battle = mSession.mBattle;
        const bool wasSeen =
            anyOf(battle.record().actions.mid(mKept + mBefore.record.actions.size()), showsChance);
        become(mBefore);
        if (wasSeen)
            confessTakingBack(battle);
        emit mSession.takenBack();
        emit mSession.changed(battle.events().size());
    }

private:
    /// While this step is being redone: whether a later one has shown a die.
    bool leavesChanceUndone() const
    {
        const QUndoStack &history = mSession.mHistory;
        for (int later = history.index() + 1; later < history.count(); ++later) {
            if (anyOf(static_cast<const Step *>(history.command(later))->mAfter.record.actions, showsChance))
                return true;
        }
        return false;
    }

    void become(const End &end)
    {
        Battle &battle = mSession.mBattle;
        battle.become({end.record.start, battle.record().actions.first(mKept) + end.record.actions});
        battle.attachments() = end.attachments;
        mSession.mMarches = {};
    }

    BattleSession &mSession;
    By mBy;
    bool mIsPushed = false;
    qsizetype mKept = 0;

    End mBefore;
    End mAfter;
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
    // What a battle by file has done before is mostly in the opponent's hands.
    if (!mBattle.post())
        recallHistory();
    if (mPath.isEmpty())
        passOverNeedless(mBattle, mMarches);
    const bool isUnsaved = !origin.id.isEmpty() || (mBattle.post() && mPath.isEmpty() && !mBattle.isUntouched() &&
                                                    nextByFile(mBattle) != NextByFile::Nothing);
    isUnsaved ? mHistory.resetClean() : mHistory.setClean();
    if (mBattle.post() && !mPath.isEmpty())
        QSettings().setValue(settingOf(mBattle.post()->id), mPath);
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
        if (index == 0 || (action.maker == Action::Maker::Helper && steps.empty()))
            return;
        // What the program did for a person belongs to the step before, and so does the mark of an undo before it.
        if (action.maker == Action::Maker::Helper) {
            if (goesOn && steps.back().labels.isEmpty())
                steps.pop_back();
            goesOn = false;
            return;
        }
        if (!goesOn)
            steps.push_back({index});
        // The mark of an undo goes with what follows it, and so does picking a unit up.
        goesOn = action.kind == Action::Kind::TakenBack;
        const Decision &decision = then.decision();
        if (const std::optional<Choice> choice = action.choiceIn(decision)) {
            goesOn = choice->is(verbs::select) && decision.question->is(questions::mover);
            steps.back().labels.append(labelOf(then, *choice, Audience::Player));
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
        mHistory.push(new Step(
            *this, captionOf(step->labels, step->by), step->by, step->first,
            {{record.start, record.actions.mid(step->first, marks)}, mBattle.attachments()},
            {{record.start, record.actions.sliced(step->first, end - step->first)}, mBattle.attachments()}));
    }
}

void BattleSession::adopt(const QString &description, Battle next, By by)
{
    const BattleRecord &before = mBattle.record();
    const BattleRecord &after = next.record();
    // The mark of an undo goes with this step, since redoing the one before takes it away.
    const qsizetype kept = qMin(std::ranges::mismatch(before.actions, after.actions).in1 - before.actions.begin(),
                                before.actions.size() - (mBattle.wasTakenBack() ? 1 : 0));
    auto *step =
        new Step(*this, description, by, kept, {{before.start, before.actions.mid(kept)}, mBattle.attachments()},
                 {{after.start, after.actions.mid(kept)}, next.attachments()});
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
        // In a battle by file, a standing answer may have come between two of them.
        if (!isToDecideHere(next) || !Action::of(choice).choiceIn(next.decision()))
            break;
        labels.append(labelOf(next, choice, Audience::Player));
        decide(next, choice, by == By::Deputy ? Action::Maker::Helper : Action::Maker::Player);
    }
    passOverNeedless(next, mMarches);
    adopt(captionOf(labels, by), std::move(next), by);
}

bool BattleSession::march(const GroupOrder &order)
{
    March march(mBattle.state(), planGroupMove(mBattle, order), order.isExtended);
    const std::optional<Choice> first = march.next(mBattle.state());
    if (!first)
        return false;
    Battle next = mBattle;
    mMarches[next.decision().side] = march;
    decide(next, *first);
    passOverNeedless(next, mMarches);
    adopt(Tr::tr("Move %n Units", nullptr, int(order.units.size())), std::move(next));
    return true;
}

void BattleSession::instruct(const QString &description, const BySide<Instructions> &instructions)
{
    if (instructions == mBattle.attachments().instructions)
        return;
    Battle next = mBattle;
    for (const SideId side : bothSides)
        hexmuster::instruct(next, side, instructions[side]);
    passOverNeedless(next, mMarches);
    adopt(description, std::move(next));
}

void BattleSession::addRemark(const Remark &remark)
{
    Battle next = mBattle;
    next.attachments().remarks.append(remark);
    adopt(Tr::tr("Remark"), std::move(next));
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
    if (next.record().actions.size() == mBattle.record().actions.size())
        return;
    passOverNeedless(next, mMarches);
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
    next.attachments() = loaded.attachments();
    adopt(Tr::tr("Load From Disk"), next);

    mHistory.setClean();
    mDisk.setStamp(stamp);
}

Status BattleSession::saveAs(const QString &path)
{
    Status saved = saveBattle(mBattle, path);
    if (saved)
        noteSaved(path);
    return saved;
}

void BattleSession::noteSaved(const QString &path)
{
    mPath = path;
    mSavedSeats = mBattle.seats();
    mDisk.follow(path);
    mHistory.setClean();
    mAutosave.discard();
    if (mBattle.post())
        QSettings().setValue(settingOf(mBattle.post()->id), path);
}

Status BattleSession::send(const Battle &sent, const TurnFile &file, const QString &turnPath)
{
    Status saved = saveSentTurn(sent, mPath, file, turnPath);
    if (!saved)
        return saved;
    mBattle = sent;
    mHistory.clear();
    noteSaved(mPath);
    emit changed(mBattle.events().size());
    return saved;
}

void BattleSession::receive(Battle next)
{
    passOverNeedless(next, mMarches);
    mBattle = std::move(next);
    mHistory.clear();
    mHistory.resetClean();
    emit changed(mBattle.events().size());
}

QString pathOfBattleByFile(const Digest &id)
{
    const QString path = QSettings().value(settingOf(id)).toString();
    return QFileInfo::exists(path) ? path : QString();
}

} // namespace hexmuster
