#pragma once

#include "battle/battlefield.h"
#include "games/triumph_and_glory/combat.h"
#include "games/triumph_and_glory/stacking.h"

namespace hexmuster::triumph {

/// What a battle needs of the game's tables and of a field's units and ground, as plain values.
struct Setup {
    struct Values {
        Stacker stacker;
        Weight weight = Weight::None;
        int group = none;
        std::array<int, 2> strength{}; ///< On the front and on the back.
        std::array<int, 2> cohesion{};
        int effectiveRange = 0;
        int maxRange = 0;
        int defensiveFire = 0;
        bool isHorseArtillery = false;
    };

    /// A formation, or a side's units that are in none.
    struct Group {
        int side = 0;
        QString name; ///< Empty for those.
        int rating = 0;
        int arrivalChits = 2;
        std::vector<int> units;

        QString label() const { return name.isEmpty() ? Tr::tr("Independent units") : name; }
    };

    struct Commander {
        int unit = none;
        int orders = 0;
        int delay = 0;
        int range = 0;
        int modifier = 0;
    };

    /// For leaving a hex by one side.
    struct Step {
        // Whom it disorders: a bit for each of Arm.
        quint8 disordersAcross = 0;
        quint8 disordersBeyond = 0; ///< The next hex itself, which a road avoids.
        bool barsFire = false;
        bool barsShock = false;
        bool barsCharge = false;
    };

    explicit Setup(const Battlefield &field);

    /// For an attack on a unit in that hex, so many hours from its facing.
    Aspect aspect(int unit, Order order, int hex, int hoursOff) const
    {
        return order == Order::Square || (units[unit].stacker.arm == Arm::Infantry && isAllFront[hex])
                   ? Aspect::Front
                   : aspectAt(hoursOff);
    }
    const Step &step(int hex, int side) const { return steps[size_t(hex) * 6 + side]; }

    const Charts &charts;
    std::vector<Values> units;
    std::vector<Group> groups;
    /// By side: its commanders in the order of their ranks, and last the ratings of a side with none on the map.
    std::array<std::vector<Commander>, 2> commanders;
    std::vector<Step> steps;
    std::vector<bool> isAllFront; ///< By hex, for infantry.
    bool isSimple = isOn("simple-sequence");
    bool keepsClearOfEntries = isOn("keep-clear-of-entries");
    bool hasBarrage = isOn("barrage-chit");
    bool hasFirstInitiative = isOn("first-initiative");

private:
    bool isOn(const QString &id) const { return charts.rules.table("settings").setting(id).value != 0; }
    void readUnits(const Battlefield &field);
    void readGround(const Battlefield &field);
};

} // namespace hexmuster::triumph
