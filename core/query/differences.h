#pragma once

#include "ruleset/board.h"

namespace hexmuster {
/// What changed in one part of a scenario, in a designer's words.
struct Differences {
    QString heading;
    QStringList lines;
};

/// Parts that are the same are left out.
QList<Differences> differences(const Board &old, const Board &now);
/// How the rules tables differ from the built-in ones.
QList<Differences> houseRules(const Board &board);
QString asText(const QList<Differences> &parts);
} // namespace hexmuster
