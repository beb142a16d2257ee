#pragma once

#include "battle/groupmove.h"
#include "document/autosave.h"

#include <QUndoStack>

namespace hexmuster {

/// The battle that is being played in a window, with its file, its history and its copy against a crash.
class BattleSession : public QObject {
    Q_OBJECT

public:
    /// `origin` has the path and the stamp of its file, if it has one, and the id of a copy from which it was
    /// recovered.
    BattleSession(Document &document, Battle battle, const Recovery &origin);
    ~BattleSession() override;

    const Battle &battle() const { return mBattle; }
    QUndoStack &history() { return mHistory; }
    QString path() const { return mPath; }
    QString name() const;
    DiskWatch &disk() { return mDisk; }
    /// Whether closing it would lose something.
    bool isModified() const
    {
        return !mHistory.isClean() || mDisk.isMissing() || (!mPath.isEmpty() && mSavedSeats != mBattle.seats());
    }

    /// Undo takes the answers of a computer opponent, and of one that moves a person's formation, back together
    /// with what led to them.
    enum class By { Person, Opponent, Deputy, Computers };
    // Each of these is one step of the history, with all that then need not be asked.
    /// Each choice must be among those that the one before leads to.
    void apply(const QList<Choice> &choices, By by = By::Person);
    /// False if none of the units would move or turn.
    bool march(const GroupOrder &order);
    Status rule(const Ruling &ruling);
    void instruct(const QString &description, const BySide<Instructions> &instructions);
    void addRemark(const Remark &remark);
    void setAsksForDice(bool asks);
    /// Goes on from what its file now holds. It must be of the same scenario, and neither may be by file.
    void takeFromDisk(const Battle &loaded, const QString &stamp);

    void setSeats(const Seats &seats);
    Status saveAs(const QString &path);

    // A battle by file. Neither can be undone, since the opponent has seen it.
    /// `sent` is the battle that has just sent the file. It is saved too, so it must have a path.
    Status send(const Battle &sent, const TurnFile &file, const QString &turnPath);
    void receive(Battle next);

signals:
    /// The events from `firstNew` on have just happened. After an undo there are none.
    void changed(qsizetype firstNew);
    /// By an undo or a redo, just before that.
    void takenBack();

private:
    class Step;

    /// Makes steps of the record that the battle came with, so that they can be undone too.
    void recallHistory();
    void adopt(const QString &description, Battle next, By by = By::Person);
    void noteSaved(const QString &path);

    Battle mBattle;
    BySide<std::optional<March>> mMarches;
    QString mPath;
    QUndoStack mHistory;
    Seats mSavedSeats = mBattle.seats();
    DiskWatch mDisk;
    Autosave mAutosave;
};

/// Where the battle by file with that id was last saved; empty if that is not known, or if it is gone.
QString pathOfBattleByFile(const Digest &id);

} // namespace hexmuster
