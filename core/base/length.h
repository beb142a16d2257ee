#pragma once
#include "base/result.h"

#include <compare>

namespace hexmuster {
/// A distance on paper.
struct Length {
    qint64 micrometres = 0;

    static constexpr Length mm(double value) { return {qRound64(value * 1000)}; }
    static constexpr Length inches(double value) { return mm(value * 25.4); }
    static constexpr Length points(double value) { return inches(value / 72); }
    /// Reads "15mm", "1.5cm", "5/8in" or "45pt". Only 0 needs no unit.
    static Result<Length> parse(const QString &text);

    constexpr double toMm() const { return double(micrometres) / 1000; }
    constexpr double toPoints() const { return toMm() * 72 / 25.4; }
    /// "15.875mm", which parse() reads back exactly.
    QString toText() const;

    auto operator<=>(const Length &) const = default;
    constexpr Length operator+(Length other) const { return {micrometres + other.micrometres}; }
    constexpr Length operator-(Length other) const { return {micrometres - other.micrometres}; }
    constexpr Length operator*(int factor) const { return {micrometres * factor}; }
    constexpr Length operator/(int divisor) const { return {micrometres / divisor}; }
    /// How many whole times `other` fits.
    constexpr int operator/(Length other) const { return int(micrometres / other.micrometres); }
};

constexpr double mmPerPoint = 25.4 / 72;
} // namespace hexmuster
