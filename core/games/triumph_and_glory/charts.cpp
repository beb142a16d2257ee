#include "games/triumph_and_glory/charts.h"

namespace hexmuster::triumph {
Charts::Charts(const Ruleset &bound) : rules(bound)
{
    for (const SourcedRow &row : rules.table("terrain").rows())
        ground.append({row.value("artillery_drm"), row.value("shock_drm"), row.value("cohesion_check_drm"),
                       row.value("mp_cavalry").value, isProhibited(row.cell("shock_drm")),
                       row.text("charge") == "no", row.flag("all_front"), row.flag("needs_open_flank"),
                       row.cell("holds_retreat") == Cell("yes")});
    for (const SourcedRow &row : rules.table("odds").rows())
        odds.append({row.value("attack").value, row.value("defense").value, row.value("modifier")});
    odds.removeIf([](const Odds &column) { return column.attack < 1 || column.defense < 1; });
    std::ranges::stable_sort(odds, [](const Odds &a, const Odds &b) { return !a.isReached(b.attack, b.defense); });
}

Weight weightOf(const QString &word)
{
    return word == "heavy" ? Weight::Heavy : word == "light" ? Weight::Light : Weight::None;
}

Arm armOf(const UnitType *type)
{
    return !type                      ? Arm::Unknown
           : type->arm == "infantry"  ? Arm::Infantry
           : type->arm == "cavalry"   ? Arm::Cavalry
           : type->arm == "artillery" ? Arm::Artillery
                                      : Arm::None;
}

Order orderOf(const Ruleset &rules, const QString &status)
{
    return Order(&rules.status({.status = status}) - rules.statuses().constData());
}
} // namespace hexmuster::triumph
