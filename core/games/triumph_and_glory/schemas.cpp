#include "games/schemaparts.h"
#include "games/triumph_and_glory/triumphandglory.h"

namespace hexmuster::triumph {
namespace {
using namespace schema;

TableSchema unitTypes()
{
    const QList<Column> naming{key("code", Tr::tr("Code")),
                               {"name", Tr::tr("Name")},
                               choice("arm", Tr::tr("Arm"), {"infantry", "cavalry", "artillery", "none"})};
    const QList<Column> rest{source(), choice("weight", Tr::tr("Charge"), {"light", "heavy"}),
                             look("mark", Tr::tr("Mark")), look("symbol", Tr::tr("Symbol"))};
    return {"unit-types",
            Tr::tr("Unit types"),
            Tr::tr("The values that a unit has unless it is given its own."),
            naming + valueColumns() + rest + ratingColumns() + headCounts() +
                QList{look("figure", Tr::tr("Figure")),
                      withSource(choice("special", Tr::tr("Special rules of"), {"jaeger", "militia", "cossack"}),
                                 Source::Rulebook)},
            {"code"}};
}

TableSchema withEffects(TableSchema terrain)
{
    terrain.columns += {choice("disorders", Tr::tr("Disorders"), {"infantry", "cavalry", "troops"}),
                        flag("no_fire", Tr::tr("No fire")), flag("holds_retreat", Tr::tr("Holds retreat"))};
    terrain.rareRows = {"farm", "hedge", "sunken-road", "wall"};
    return terrain;
}

TableSchema odds()
{
    Column attack = number("attack", Tr::tr("Attack"), Range{1, 99});
    Column defense = number("defense", Tr::tr("Defense"), Range{1, 99});
    attack.required = defense.required = true;
    return {"odds",
            Tr::tr("Odds"),
            Tr::tr("The shock modifier for the ratio of strengths, rounded in the defender's favour."),
            {attack, defense, shift("modifier", Tr::tr("Modifier")), source()},
            {"attack", "defense"}};
}
} // namespace

QList<Column> valueColumns()
{
    const Column strength = number("strength", Tr::tr("Strength"), strengthRange);
    const Column cohesion = number("cohesion", Tr::tr("Cohesion"), Range{0, 9});
    const Column movement = number("movement", Tr::tr("Movement"), distanceRange);
    return {strength,
            cohesion,
            movement,
            number("effective_range", Tr::tr("Effective range"), distanceRange),
            number("max_range", Tr::tr("Maximum range"), distanceRange),
            back(strength, Tr::tr("Back strength")),
            back(cohesion, Tr::tr("Back cohesion")),
            back(movement, Tr::tr("Back movement"))};
}

QList<Column> ratingColumns()
{
    return {number("defensive_fire", Tr::tr("Defensive fire"), Range{0, 9}),
            number("orders", Tr::tr("Orders"), distanceRange), number("delay", Tr::tr("Delay"), Range{0, 9}),
            number("orders_range", Tr::tr("Orders range"), distanceRange),
            shift("command_modifier", Tr::tr("Command modifier"))};
}

QList<TableSchema> TriumphAndGlory::schemas() const
{
    return {
        unitTypes(),
        results("artillery-results", Tr::tr("Artillery results"),
                Tr::tr("Read with the die, the fire strength and the modifiers added up."),
                {"none", "check", "disorder", "rout"}),
        modifiers("artillery-modifiers", Tr::tr("Artillery modifiers"),
                  Tr::tr("Added to the die for artillery fire."),
                  {"square", "stacked", "barrage", "massed-target", "point-blank", "long-range"}),
        results("shock-results", Tr::tr("Shock results"), Tr::tr("Read with the die and the modifiers added up."),
                {"attacker-repulsed", "attacker-disordered", "defender-disordered", "defender-retreats"}),
        modifiers("shock-modifiers", Tr::tr("Shock modifiers"), Tr::tr("Added to the die for shock."),
                  {"routed", "rear", "enveloped", "heavy-charge", "light-charge", "counter-charge", "square",
                   "pursuit"}),
        odds(),
        withEffects(
            terrain(Tr::tr("From the chart of Lonato, another game in the series. Each game has its own chart, so "
                           "compare it with yours. P is prohibited."),
                    {cost("mp_infantry", Tr::tr("Infantry MP")), cost("mp_cavalry", Tr::tr("Cavalry MP")),
                     cost("mp_artillery", Tr::tr("Artillery MP")), shift("artillery_drm", Tr::tr("Artillery DRM")),
                     shift("shock_drm", Tr::tr("Shock DRM"), {"P"}),
                     shift("cohesion_check_drm", Tr::tr("Cohesion check DRM")), flag("charge", Tr::tr("Charge")),
                     flag("blocks_sight", Tr::tr("Blocks sight")), flag("all_front", Tr::tr("All front")),
                     flag("blocks_zoc", Tr::tr("Blocks ZOC")),
                     flag("needs_open_flank", Tr::tr("Needs open flank")), source(), note()})),
        settings("settings", Tr::tr("Settings"),
                 Tr::tr("The die, stacking, and switches for version 2.2 of the rules."),
                 {"die-low", "die-high", "stack-units", "stack-mixed-formations", "stack-batteries",
                  "stack-battery-strength", "stack-batteries-with-troops", "chit-rating", "combined-chit"},
                 {"cancel-charge-bonus", "massed-target-counts-artillery", "stack-by-brigade", "fire-retreats",
                  "keep-clear-of-entries", "simple-sequence", "barrage-chit", "first-initiative"}),
        settings("limits", Tr::tr("Limits"), Tr::tr("Ranges and costs that no other table holds."),
                 {"point-blank-range", "sight-from-range", "leave-zone-cost", "path-divisor",
                  "stack-mixed-with-battery", "charge-cost-limit"}),
    };
}
} // namespace hexmuster::triumph
