#pragma once
#include "ruleset/board.h"

namespace hexmuster {
struct Fix {
    QString label;
    Edit edit;
};

/// None unless one way to mend the problem is obvious.
std::optional<Fix> fixFor(const Board &board, const Problem &problem);

/// Mends one after the other, up to a thousand at a time.
std::optional<Fix> fixForAll(const Board &board, const QList<Problem> &problems);
/// For a unit of an unknown type: the known ones, the likeliest first. Otherwise empty.
QList<const UnitType *> typesFor(const Board &board, const Problem &problem);
/// Gives that type to all units that share the problem's unknown one.
Fix retype(const Board &board, const Problem &problem, const UnitType &type);
/// With no reason, it takes the waivers back.
Edit waive(const Board &board, const QList<Problem> &problems, const std::optional<QString> &reason);
} // namespace hexmuster
