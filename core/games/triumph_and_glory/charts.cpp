#include "games/triumph_and_glory/charts.h"

#include "ruleset/aidparts.h"

namespace hexmuster::triumph {
namespace {
Charts::Ground groundOf(const Terrain &terrain)
{
    const SourcedRow &row = terrain.row;
    const QString disorders = folded(row.cell("disorders").text());
    return {.kind = terrain.kind,
            .fire = row.value("artillery_drm"),
            .shock = row.value("shock_drm"),
            .cover = row.value("cohesion_check_drm"),
            .chargeCost = row.value("mp_cavalry").value,
            .barsFire = row.cell("no_fire") == Cell("yes"),
            .barsShock = isProhibited(row.cell("shock_drm")),
            .barsCharge = row.text("charge") == "no",
            .isAllFront = row.flag("all_front"),
            .needsOpenFlank = row.flag("needs_open_flank"),
            .holdsRetreat = row.cell("holds_retreat") == Cell("yes"),
            .disordersInfantry = disorders == "infantry" || disorders == "troops",
            .disordersCavalry = disorders == "cavalry" || disorders == "troops"};
}
} // namespace

BoundCharts::BoundCharts(const Ruleset &bound) : rules(bound)
{
    const auto setting = [&](const char *id) { return rules.table("settings").setting(id).value; };
    const auto isOn = [&](const char *id) { return setting(id) != 0; };
    const auto limit = [&](const char *id) { return rules.table("limits").setting(id).value; };
    const auto modifier = [&](const char *table, const char *id) {
        return Modifier{table, id, rules.table(table).modifier(id)};
    };

    die = {qBound(-360, setting("die-low"), 360), qBound(-360, setting("die-high"), 360)};
    for (const Terrain &terrain : rules.allTerrains())
        ground.append(groundOf(terrain));
    stacking = {.isByBrigade = isOn("stack-by-brigade"),
                .units = setting("stack-units"),
                .mixedFormations = setting("stack-mixed-formations"),
                .mixedWithBattery = limit("stack-mixed-with-battery"),
                .batteries = setting("stack-batteries"),
                .batteryStrength = setting("stack-battery-strength"),
                .batteriesWithTroops = setting("stack-batteries-with-troops")};

    isSimple = isOn("simple-sequence");
    hasBarrage = isOn("barrage-chit");
    combinedChits = setting("combined-chit");
    hasFirstInitiative = isOn("first-initiative");
    keepsClearOfEntries = isOn("keep-clear-of-entries");

    fireResults = bandsOf(rules.table("artillery-results"));
    fireAtSquare = modifier("artillery-modifiers", "square");
    stacked = modifier("artillery-modifiers", "stacked");
    barrage = modifier("artillery-modifiers", "barrage");
    massedTarget = modifier("artillery-modifiers", "massed-target");
    pointBlank = modifier("artillery-modifiers", "point-blank");
    longRange = modifier("artillery-modifiers", "long-range");
    massCountsGuns = isOn("massed-target-counts-artillery");
    fireRetreats = isOn("fire-retreats");
    pointBlankRange = limit("point-blank-range");

    for (const SourcedRow &row : rules.table("odds").rows())
        odds.push_back({row.value("attack").value, row.value("defense").value, row.value("modifier")});
    std::erase_if(odds, [](const Odds &column) { return column.attack < 1 || column.defense < 1; });
    std::ranges::stable_sort(odds, [](const Odds &a, const Odds &b) { return !a.isReached(b.attack, b.defense); });
    shockResults = bandsOf(rules.table("shock-results"));
    routed = modifier("shock-modifiers", "routed");
    rear = modifier("shock-modifiers", "rear");
    enveloped = modifier("shock-modifiers", "enveloped");
    heavyCharge = modifier("shock-modifiers", "heavy-charge");
    lightCharge = modifier("shock-modifiers", "light-charge");
    counterCharge = modifier("shock-modifiers", "counter-charge");
    chargeAtSquare = modifier("shock-modifiers", "square");
    pursuit = modifier("shock-modifiers", "pursuit");
    cancelsChargeBonus = isOn("cancel-charge-bonus");
    chargeCostLimit = limit("charge-cost-limit");
}

Weight weightOf(const QString &word)
{
    return Weight(qMax(0, QStringList{"none", "light", "heavy"}.indexOf(word)));
}

Arm armOf(const UnitType *type)
{
    if (!type)
        return Arm::Unknown;
    const qsizetype arm = QStringList{"infantry", "cavalry", "artillery"}.indexOf(type->arm);
    return arm < 0 ? Arm::None : Arm(arm);
}

Special specialOf(const UnitType *type)
{
    const auto special =
        Special(type ? QStringList{"jaeger", "militia", "cossack"}.indexOf(type->row.text("special")) + 1 : 0);
    return armOf(type) == (special == Special::Cossack ? Arm::Cavalry : Arm::Infantry) ? special : Special::None;
}

Order orderOf(const Ruleset &rules, const QString &status)
{
    return Order(rules.statusId({.status = status}).index());
}
} // namespace hexmuster::triumph
