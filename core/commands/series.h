#pragma once
#include <QString>
#include <optional>

namespace hexmuster {
/// "Bruttii 2" after "Bruttii 1", "R10" after "R09", "2nd Foot" after "1st Foot", "Legio IV" after "Legio III".
/// None for a text without a number.
std::optional<QString> nextInSeries(const QString &text);
} // namespace hexmuster
