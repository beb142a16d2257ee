#pragma once

#include "playtest/forecast.h"
#include "undo/edit.h"

namespace hexmuster {

/// A small change to a scenario.
struct Tweak {
    QString description; ///< A sentence.
    QString name;        ///< Short, for a variant.
    Edit edit;
};

/// Those that may bring the first side's share of the games nearer to `target`, from 0 to 1.
QList<Tweak> tweaksTowards(const Forecast &forecast, double target);

} // namespace hexmuster
