#pragma once
#include "engine/base/ids.h"

#include <QList>
#include <QString>
#include <array>
#include <optional>
#include <span>

namespace hexmuster {

/// So many of so many games.
struct Share {
    qint64 count = 0;
    qint64 of = 0;
    std::optional<int> shownSteps; ///< In place of the nearest whole percent, or tenth of one.

    double rate() const { return of == 0 ? 0 : double(count) / double(of); }
    /// Wilson's, at 95%.
    std::pair<double, double> interval() const;
    /// "47%", with a decimal only where the interval is narrower than two points. It is never 0% or 100% by
    /// rounding.
    QString text() const;
    /// "42–52%".
    QString intervalText() const;
};

/// Shares for counts that make up `whole`, rounded so that their figures add up to its own.
QList<Share> partsOf(const Share &whole, const QList<qint64> &counts);

/// Two runs on the same seeds, game by game.
struct Pairing {
    int games = 0;
    /// In how many the second run went better for each side: a win for a draw, or a draw for a loss, counts.
    BySide<int> better;

    /// From each run's winners, as far as both go.
    static Pairing of(std::span<const SideId> before, std::span<const SideId> after);
    /// How often chance alone would divide them at least so unevenly: a two-sided sign test.
    double chance() const;
    bool isMoreThanChance() const { return chance() < 0.05; }
};

} // namespace hexmuster
