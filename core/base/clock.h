#pragma once
#include "base/result.h"

#include <optional>

namespace hexmuster {
/// The time of day in a battle. Times are minutes after midnight.
struct Clock {
    std::optional<int> start; ///< Of turn 1.
    int minutesATurn = 0;

    bool tellsTime() const { return start && minutesATurn > 0; }
    /// When the turn begins, as "15:15". Empty without a clock, or where a turn takes whole days.
    QString timeOf(int turn) const;
    /// The turn in which the time falls. One before the start is the next day's, if that is at most 12 hours on.
    Result<int> turnAt(int time) const;
    bool operator==(const Clock &) const = default;
};

/// Reads "15:00", "15:00:00", "3 pm", "15h30" or "15.30 Uhr". A bare number is no time. A date may come first.
std::optional<int> parseTime(const QString &text);
/// The "1815-06-18" of "1815-06-18 15:00"; empty if there is none.
QString dateBeforeTime(const QString &text);
QString timeText(int time);
/// "Turn 3 (16:30)".
QString turnText(const Clock &clock, int turn);
} // namespace hexmuster
