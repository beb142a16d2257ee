#pragma once

#include "base/names.h"
#include "playtest/forecast.h"
#include "undo/edit.h"

namespace hexmuster {

/// What a suggestion may change.
enum class Lever { Victory, Arrivals, Length, Rules, Forces };
template <>
inline QStringList namesOf<Lever>()
{
    return {"victory", "arrivals", "length", "rules", "forces"};
}
using Levers = QList<Lever>;
/// The order of battle is history, and so is left alone.
inline const Levers usualLevers{Lever::Victory, Lever::Arrivals, Lever::Length, Lever::Rules};

/// A small change to a scenario.
struct Tweak {
    QString description; ///< A sentence.
    QString name;        ///< Short, for a variant.
    Edit edit;
    /// The things that it changes. Two tweaks that share one are never put together.
    QStringList subjects;
};

/// Those that may bring the first side's share of the games nearer to `target`, from 0 to 1.
QList<Tweak> tweaksTowards(const Forecast &forecast, double target, const Levers &levers);
/// A rule a turn earlier or later, or a face likelier or less likely. Which side that helps only games can tell.
QList<Tweak> tweaksOfRules(const Forecast &forecast);

} // namespace hexmuster
