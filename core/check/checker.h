#pragma once
#include "game/board.h"

namespace hexmuster {
/// Keeps a scenario's problems up to date, checking again only what an edit touched.
class Checker {
public:
    explicit Checker(const Board &board) { update(board, Change::everything()); }

    /// Returns whether the problems may be other than they were.
    bool update(const Board &board, const Change &change);
    /// Sorted by rule, hex and id.
    QList<Problem> problems() const;

private:
    enum class Subject { Roster, Ground, Features, Objectives, RuleTables };

    QMap<UnitKey, QList<Problem>> mByUnit;
    QMap<Hex, QList<Problem>> mByHex;
    QMap<Subject, QList<Problem>> mBySubject;
};
} // namespace hexmuster
