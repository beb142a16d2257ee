#pragma once

#include "battle/battle.h"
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

    /// Undo takes a computer opponent's answers back together with what led to them.
    enum class By { Person, Opponent, Computers };
    /// One step of the history. Each choice must be among those that the one before leads to.
    void apply(const QList<Choice> &choices, By by = By::Person);
    Status rule(const Ruling &ruling);
    void setAsksForDice(bool asks);
    void setSeats(const Seats &seats);
    /// Goes on from what its file now holds, as one step of the history. It must be of the same scenario.
    void takeFromDisk(const Battle &loaded, const QString &stamp);
    Status saveAs(const QString &path);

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

    Battle mBattle;
    QString mPath;
    QUndoStack mHistory;
    Seats mSavedSeats = mBattle.seats();
    DiskWatch mDisk;
    Autosave mAutosave;
};

} // namespace hexmuster
