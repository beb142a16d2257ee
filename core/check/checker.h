#pragma once
#include "game/board.h"

namespace hexmuster {
/// Keeps a scenario's problems up to date, checking again only what an edit touched.
class Checker {
public:
    /// Who runs checkReach(), the one slow check.
    enum class Reach { Included, LeftToCaller };

    explicit Checker(const Board &board, Reach reach = Reach::Included) : mReach(reach)
    {
        update(board, Change::everything());
    }

    static bool affectsReach(const Change &change);
    /// Takes what checkReach() found. Returns whether that is news.
    bool setUnreachable(const QList<Problem> &problems);

    /// Returns whether the problems may be other than they were.
    bool update(const Board &board, const Change &change);
    /// Sorted by rule, hex and id.
    QList<Problem> problems() const;

private:
    enum class Subject { Roster, Ground, Features, Objectives, RuleTables, Reach };

    Reach mReach;
    QList<Waiver> mWaivers;

    QMap<UnitKey, QList<Problem>> mByUnit;
    QMap<Hex, QList<Problem>> mByHex;
    QMap<Subject, QList<Problem>> mBySubject;
};
} // namespace hexmuster
