#pragma once

#include "rules/tablegame.h"

namespace hexmuster {

class AidForm;
class RulesBrowser;

/// Joins the counters to the aids: it fills a form from the units that are picked, logs its answer, and does to
/// those units what the answer says.
class TableCombat : public QObject {
    Q_OBJECT
public:
    TableCombat(TableGame &game, RulesBrowser &browser);

    void pick(RowId key);
    bool isPicked(RowId key) const { return mNow.first.contains(key) || mNow.second.contains(key); }
    void clear();
    /// What to do next, or why the pick was refused.
    QString prompt() const;

signals:
    void changed();

private:
    struct Pending {
        RowId unit;
        AidLink link;
    };

    /// An answer that has been applied, and that another roll takes back.
    struct Settlement {
        int place = 0; ///< In the history, after it.
        QString line;
        TableState before;
    };
    /// One form of a combat, such as the shock or a check after it.
    struct Stage {
        QString aid;
        QList<RowId> first;
        QList<RowId> second;
        QList<Pending> pending; ///< What the units still have to do, after its answer.
        qsizetype owed = 0;     ///< How many of those are from earlier answers.
        std::optional<Settlement> settlement;
        QList<RowId> outOfHarmsWay;
        QStringList filled; ///< The inputs that the picks gave.
    };

    Lineup lineup() const;
    QString parties() const;
    QString aidFor(const Unit &unit) const;
    /// In a battle, it also picks the other units that the rules bring into the combat.
    Result<AttackForm> readPicks(const Aid &aid);
    void fillForm(AidForm &form);
    void returnTo(const AidForm &form);
    void takeBack();
    void amend(AidForm &form);
    void settle(AidForm &form, const AidValues &values, const AidAnswer &answer);
    void goOn();

    TableGame &mGame;
    RulesBrowser &mBrowser;
    Stage mNow;
    QList<Stage> mEarlier;
    QString mRefusal;
    bool mIsFormSpent = false; ///< Its values are those of a combat that is over.
};

} // namespace hexmuster
