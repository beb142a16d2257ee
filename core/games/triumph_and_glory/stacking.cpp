#include "games/triumph_and_glory/triumphandglory.h"

namespace hexmuster::triumph {
namespace {
/// Assumed: an empty formation matches nothing.
bool ofOneFormation(const Units &units)
{
    return std::ranges::all_of(units, [&](const Unit *unit) {
        return !unit->formation.isEmpty() && sameName(unit->formation, units.first()->formation);
    });
}

/// A unit without a brigade has its formation for one.
bool ofOneBrigade(const Units &units)
{
    const auto brigadeOf = [](const Unit *unit) {
        const Cell own = laterCell(unit->cells, "brigade");
        return folded(own.isEmpty() ? unit->formation : own.text());
    };
    return std::ranges::all_of(units, [&](const Unit *unit) {
        return !brigadeOf(unit).isEmpty() && brigadeOf(unit) == brigadeOf(units.first());
    });
}

std::optional<QString> batteriesAloneFault(const Charts &charts, const Units &batteries, const QString &hexLabel)
{

    if (const int most = charts.batteries; batteries.size() > qMax(0, most))
        return fill(Tr::tr("%1 holds %2 batteries; at most %3 may stack."), hexLabel, batteries.size(), most);
    if (batteries.size() < 2)
        return std::nullopt;
    if (!ofOneFormation(batteries))
        return fill(
            Tr::tr(
                "%1 holds %2 batteries of different formations; batteries may stack only within one formation."),
            hexLabel, batteries.size());
    qint64 strength = 0;
    for (const Unit *battery : batteries)
        strength += charts.rules.currentValue(*battery, "strength");
    if (const int most = charts.batteryStrength; strength > most)
        return fill(Tr::tr("%1 holds batteries of %2 strength in all; at most %3 may stack."), hexLabel, strength,
                    most);
    return std::nullopt;
}
} // namespace

std::optional<QString> stackingFault(const Charts &charts, const Units &units, const QString &hexLabel)
{
    QMap<Arm, Units> byArm;
    for (const Unit *unit : units)
        byArm[armOf(charts.rules, *unit)].append(unit);
    const Units infantry = byArm.value(Arm::Infantry);
    const Units cavalry = byArm.value(Arm::Cavalry);
    const Units batteries = byArm.value(Arm::Artillery);
    const Units troops = infantry + cavalry;

    if (const int most = charts.units; units.size() > qMax(0, most))
        return fill(Tr::tr("%1 holds %2 combat units; at most %3 may stack."), hexLabel, units.size(), most);
    if (!infantry.isEmpty() && !cavalry.isEmpty())
        return fill(Tr::tr("%1 holds infantry and cavalry; they never share a hex."), hexLabel);
    if (troops.isEmpty())
        return batteriesAloneFault(charts, batteries, hexLabel);

    const bool mixed =
        troops.size() > 1 && !(charts.stacksByBrigade ? ofOneBrigade(troops) : ofOneFormation(troops));
    if (const int most = charts.mixedFormations; mixed && troops.size() > most) {
        const QString text =
            charts.stacksByBrigade ? Tr::tr("%1 holds %2 units of different brigades; at most %3 may stack.")
            : cavalry.isEmpty()
                ? Tr::tr("%1 holds %2 infantry units of different formations; at most %3 may stack.")
                : Tr::tr("%1 holds %2 cavalry units of different formations; at most %3 may stack.");
        return fill(text, hexLabel, troops.size(), most);
    }
    if (const int most = charts.batteriesWithTroops; batteries.size() > qMax(0, most))
        return fill(Tr::tr("%1 holds %2 batteries with troops; at most %3 may stack with them."), hexLabel,
                    batteries.size(), most);
    if (mixed && !batteries.isEmpty() && troops.size() > charts.mixedWithBattery)
        return fill(
            charts.stacksByBrigade
                ? Tr::tr("%1 holds a battery with %2 units of different brigades; they may stack with it only if "
                         "they are of one brigade.")
                : Tr::tr("%1 holds a battery with %2 units of different formations; they may stack with it only "
                         "if they are of one formation."),
            hexLabel, troops.size());
    return std::nullopt;
}
} // namespace hexmuster::triumph
