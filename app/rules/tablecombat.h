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

    void pick(UnitKey key);
    bool isPicked(UnitKey key) const { return mFirst.contains(key) || mSecond.contains(key); }
    void clear();
    /// What to do next, or why the pick was refused.
    QString prompt() const;

signals:
    void changed();

private:
    struct Pending {
        UnitKey unit;
        AidLink link;
    };

    Lineup lineup() const;
    QString aidFor(const Unit &unit) const;
    void fillForm(AidForm &form);
    void settle(AidForm &form, const AidValues &values, const AidAnswer &answer);
    void goOn();

    TableGame &mGame;
    RulesBrowser &mBrowser;
    QList<UnitKey> mFirst;
    QList<UnitKey> mSecond;
    QList<Pending> mPending; ///< What the units still have to do, after the answer that shows.
    qsizetype mOwed = 0;     ///< How many of those are from earlier answers.
    QString mRefusal;
    /// The place in the history after the answer that shows, which another roll takes back.
    std::optional<int> mSettledAt;
};

} // namespace hexmuster
