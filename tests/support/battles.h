#pragma once

#include "battle/wording.h"

#include <QSet>

namespace hexmuster::test {

/// Two turns of Red against Blue, Red first. The columns of `units` start with id and side; `tables` are
/// "name:csv" entries, merged in.
Board skirmish(const QString &gameId, const QString &units, const QStringList &tables = {});

/// For a merge into combat-effects: that result says what it does only in words.
QString resultInProse(const QString &code, const QString &meaning);

/// Stops the test run if it cannot be played.
SharedProcedure prepared(const Board &board);

/// A battle whose every choice and die a test gives.
class Bout {
public:
    explicit Bout(const Board &board);

    /// Tokens as the command line takes them; a bare number is a die. Stops the test run at an illegal one.
    Bout &play(const QString &tokens);
    /// Declines everything, and rolls the lowest face, until that side is asked that question.
    Bout &skipTo(const QString &question, const QString &side = {});
    /// The same, until the first decision of that turn.
    Bout &skipToTurn(int turn);

    Battle &battle() { return mBattle; }
    QString question() const { return mBattle.isOver() ? "end" : mBattle.decision().question->id; }
    /// What the die that is asked for is for.
    QString rollsFor() const { return mBattle.decision().purpose ? mBattle.decision().purpose->id : question(); }
    QStringList choices() const;
    /// The hexes among the choices, sorted.
    QString hexes() const;
    /// What the way to that hex costs; -1 if it is not offered.
    int costTo(const QString &hex) const;
    /// "0505 good", or only the status for a unit off the map.
    QString state(const QString &id) const;
    /// The last event with that `what`.
    Event last(const QString &what) const;
    /// In words, a line for each event.
    QString log() const;
    /// "+2 0 +1": the terms of the last combat with that aid, as the aid works them out.
    QString terms(const QString &aid) const;

private:
    void decline();

    Battle mBattle;
};

/// A small, crowded scenario on any grid, with random ground, units and settings.
Board generatedScenario(const QString &gameId, quint32 seed);

/// How often each question, answer and kind of event came up.
using Coverage = QMap<QString, qint64>;

/// Plays at random to the end. Returns the first thing that is wrong, or nothing. It saves and loads once in
/// `saveEvery` choices.
QString faultOfRandomPlay(const SharedProcedure &procedure, quint64 seed, int saveEvery, Coverage &coverage);

} // namespace hexmuster::test
