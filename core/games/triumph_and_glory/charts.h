#pragma once

#include "ruleset/combat.h"

namespace hexmuster::triumph {
enum class Arm { Infantry, Cavalry, Artillery, None, Unknown };
enum class Weight { None, Light, Heavy };
enum class Order { Good, Disordered, Routed, Square };

/// The tables as plain values.
struct Charts {
    struct Ground {
        SourcedValue fire;
        SourcedValue shock;
        SourcedValue cover; ///< For a cohesion check.
        int chargeCost = 0;
        bool barsShock = false;
        bool barsCharge = false;
        bool isAllFront = false;
        bool needsOpenFlank = false;
        bool holdsRetreat = false; ///< One that fire calls for.
    };
    struct Odds {
        int attack = 1;
        int defense = 1;
        SourcedValue modifier;

        bool isReached(qint64 attacking, qint64 defending) const
        {
            return attacking * defense >= defending * attack;
        }
    };

    explicit Charts(const Ruleset &bound);
    const Ground &of(const Terrain *terrain) const { return ground.at(terrain->row.index()); }

    const Ruleset &rules;
    QList<Ground> ground;
    QList<Odds> odds; ///< From the best down.
    Range die{qBound(-360, setting("die-low"), 360), qBound(-360, setting("die-high"), 360)};

    ResultBands shockResults{rules.table("shock-results")};
    Modifier routed = modifier("shock-modifiers", "routed");
    Modifier rear = modifier("shock-modifiers", "rear");
    Modifier enveloped = modifier("shock-modifiers", "enveloped");
    Modifier heavyCharge = modifier("shock-modifiers", "heavy-charge");
    Modifier lightCharge = modifier("shock-modifiers", "light-charge");
    Modifier counterCharge = modifier("shock-modifiers", "counter-charge");
    Modifier chargeAtSquare = modifier("shock-modifiers", "square");
    Modifier pursuit = modifier("shock-modifiers", "pursuit");
    bool cancelsChargeBonus = setting("cancel-charge-bonus") != 0;
    int chargeCostLimit = setting("charge-cost-limit", "limits");

    ResultBands fireResults{rules.table("artillery-results")};
    Modifier fireAtSquare = modifier("artillery-modifiers", "square");
    Modifier stacked = modifier("artillery-modifiers", "stacked");
    Modifier barrage = modifier("artillery-modifiers", "barrage");
    Modifier massedTarget = modifier("artillery-modifiers", "massed-target");
    Modifier pointBlank = modifier("artillery-modifiers", "point-blank");
    Modifier longRange = modifier("artillery-modifiers", "long-range");
    bool massCountsGuns = setting("massed-target-counts-artillery") != 0;
    bool fireRetreats = setting("fire-retreats") != 0;
    int pointBlankRange = setting("point-blank-range", "limits");

    bool stacksByBrigade = setting("stack-by-brigade") != 0;
    // The most that may stack.
    int units = setting("stack-units");
    int mixedFormations = setting("stack-mixed-formations");
    int mixedWithBattery = setting("stack-mixed-with-battery", "limits");
    int batteries = setting("stack-batteries");
    int batteryStrength = setting("stack-battery-strength");
    int batteriesWithTroops = setting("stack-batteries-with-troops");

private:
    int setting(const char *id, const char *table = "settings") const
    {
        return rules.table(table).setting(id).value;
    }
    Modifier modifier(const char *table, const char *id) const
    {
        return {table, id, rules.table(table).modifier(id)};
    }
};

/// `rules` must be this game's.
const Charts &chartsOf(const Ruleset &rules);
Weight weightOf(const QString &word);
Arm armOf(const UnitType *type);
inline Arm armOf(const Ruleset &rules, const Unit &unit)
{
    return armOf(rules.type(unit.type));
}
Order orderOf(const Ruleset &rules, const QString &status);
} // namespace hexmuster::triumph
