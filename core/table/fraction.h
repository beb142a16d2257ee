#pragma once
#include "table/cell.h"

namespace hexmuster {
/// In its lowest terms.
struct Fraction {
    int numerator = 0;
    int denominator = 1;

    static Fraction of(int numerator, int denominator);
    /// As a cell holds it: "3/2".
    QString text() const;
    /// As a player reads it: "1½".
    QString label() const;
};

/// Reads "1/2", "1 1/2", "½" or "0.5", with a denominator that divides 120 and is at most 12.
std::optional<Fraction> parseFraction(const QString &typed);
/// A whole number too.
std::optional<Fraction> fractionIn(const Cell &cell);
} // namespace hexmuster
