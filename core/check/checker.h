#pragma once
#include "ruleset/board.h"

namespace hexmuster {
/// Keeps a scenario's problems up to date, checking again only what an edit touched.
class Checker {
public:
    /// Who runs slowChecks().
    enum class Slow { Included, LeftToCaller };

    explicit Checker(const Board &board, Slow slow = Slow::Included) : mSlow(slow)
    {
        update(board, Change::everything());
    }

    static QList<Problem> slowChecks(const Board &board);

    static bool affectsSlowChecks(const Change &change);
    /// Takes what slowChecks() found. Returns whether that is news.
    bool setSlowProblems(const QList<Problem> &problems);

    /// Returns whether the problems may be other than they were.
    bool update(const Board &board, const Change &change);
    /// Sorted by rule, hex and id.
    QList<Problem> problems() const;

private:
    enum class Subject { Roster, Ground, Features, Objectives, RuleTables, Slow };

    Slow mSlow;
    int mTurns = 0;
    QList<Waiver> mWaivers;

    QMap<RowId, QList<Problem>> mByUnit;
    QMap<Hex, QList<Problem>> mByHex;
    QMap<Subject, QList<Problem>> mBySubject;
};
} // namespace hexmuster
