#pragma once
#include <QString>

namespace hexmuster {
/// What a scenario tells its players in words.
struct Briefing {
    QString title;
    QString author;
    QString revision;
    QString date;
    QString firstPlayer; ///< A side's name.
    QString history;
    QString specialRules;
    QString victory;
    int turns = 0; ///< 0 for no limit.

    bool operator==(const Briefing &) const = default;
};
} // namespace hexmuster
