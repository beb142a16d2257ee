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

std::optional<QString> batteriesAloneFault(const Ruleset &rules, const Units &batteries, const QString &hexLabel)
{
    const RuleTable &settings = rules.table("settings");
    if (const int most = settings.setting("stack-batteries").value; batteries.size() > qMax(0, most))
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
        strength += rules.currentValue(*battery, "strength");
    if (const int most = settings.setting("stack-battery-strength").value; strength > most)
        return fill(Tr::tr("%1 holds batteries of %2 strength in all; at most %3 may stack."), hexLabel, strength,
                    most);
    return std::nullopt;
}
} // namespace

std::optional<QString> stackingFault(const Ruleset &rules, const Units &units, const QString &hexLabel)
{
    QMap<QString, Units> byArm;
    for (const Unit *unit : units)
        byArm[armOf(rules, *unit)].append(unit);
    const Units infantry = byArm.value("infantry");
    const Units cavalry = byArm.value("cavalry");
    const Units batteries = byArm.value("artillery");
    const Units troops = infantry + cavalry;
    const RuleTable &settings = rules.table("settings");

    if (const int most = settings.setting("stack-units").value; units.size() > qMax(0, most))
        return fill(Tr::tr("%1 holds %2 combat units; at most %3 may stack."), hexLabel, units.size(), most);
    if (!infantry.isEmpty() && !cavalry.isEmpty())
        return fill(Tr::tr("%1 holds infantry and cavalry; they never share a hex."), hexLabel);
    if (troops.isEmpty())
        return batteriesAloneFault(rules, batteries, hexLabel);

    const bool mixed = troops.size() > 1 && !ofOneFormation(troops);
    if (const int most = settings.setting("stack-mixed-formations").value; mixed && troops.size() > most) {
        const QString text =
            cavalry.isEmpty() ? Tr::tr("%1 holds %2 infantry units of different formations; at most %3 may stack.")
                              : Tr::tr("%1 holds %2 cavalry units of different formations; at most %3 may stack.");
        return fill(text, hexLabel, troops.size(), most);
    }
    if (const int most = settings.setting("stack-batteries-with-troops").value; batteries.size() > qMax(0, most))
        return fill(Tr::tr("%1 holds %2 batteries with troops; at most %3 may stack with them."), hexLabel,
                    batteries.size(), most);
    if (mixed && !batteries.isEmpty() &&
        troops.size() > rules.table("limits").setting("stack-mixed-with-battery").value)
        return fill(Tr::tr("%1 holds a battery with %2 units of different formations; they may stack with it only "
                           "if they are of one formation."),
                    hexLabel, troops.size());
    return std::nullopt;
}
} // namespace hexmuster::triumph
