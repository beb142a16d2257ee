#pragma once
#include "playtest/findings.h"
#include "playtest/playedgames.h"
#include "playtest/review.h"
#include "playtest/suggestions.h"

namespace hexmuster {
/// A variant, or the base scenario, on a forecast's seeds.
struct VariantResult {
    QString name;  ///< Empty for the base.
    QString fault; ///< Why it cannot be played, if so.
    std::array<Share, 2> wins;
    Pairing pairing; ///< With the forecast.
    QStringList unplayed;
};

/// The base scenario and each of its variants. None if it was stopped.
std::optional<QList<VariantResult>> compareVariants(const Board &base, const Forecast &forecast,
                                                    const TaskWatch &watch = {});

/// All that is known of one scenario.
struct Study {
    Forecast forecast;
    std::optional<Forecast> other; ///< To compare it with.
    QString otherName;
    QList<VariantResult> variants;
    std::optional<Review> review;
    std::optional<Suggestions> suggestions;
    PlayedGames played;
};

/// Those of its review, and then those of its forecast.
QList<Finding> findingsOf(const Study &study);
} // namespace hexmuster
