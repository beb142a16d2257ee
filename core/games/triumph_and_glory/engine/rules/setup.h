#pragma once
#include "engine/field/field.h"
#include "games/triumph_and_glory/engine/rules/stacking.h"

namespace hexmuster::triumph {
/// [5.11] An activation group: a formation, or a side's units that are in none.
using GroupId = Id<struct GroupTag>;

/// What the game needs to know of a field's units and ground, beyond what every game knows.
struct Setup {
    /// [2.2] The values on a counter.
    struct Counter {
        Stacker stacker;
        Weight weight = Weight::None;
        GroupId group;
        Faces strength;
        Faces cohesion;
        int effectiveRange = 0;
        int maxRange = 0;
        int defensiveFire = 0;
    };

    struct Group {
        SideId side;
        bool isIndependent = false; ///< It is of the units that are in no formation.
        int rating = 0;
        int arrivalChits = 2;
        GroupId partner; ///< [5.34] With which it can share the combined chit.
        std::vector<UnitId> units;
    };

    /// [5.61]
    struct Commander {
        UnitId unit;
        int orders = 0;
        int delay = 0;
        int range = 0;
        int modifier = 0;
    };

    /// What the ground does to a step, a shot or an attack from one hex into the next.
    struct Going {
        struct Disorders {
            bool infantry = false;
            bool cavalry = false;

            bool affects(Arm arm) const
            {
                return (arm == Arm::Infantry && infantry) || (arm == Arm::Cavalry && cavalry);
            }
        };

        Disorders hexside;
        Disorders hex; ///< The next hex itself, which a road avoids.
        TerrainId barsFire;
        TerrainId barsShock;
        bool barsCharge = false;
    };

    /// Works out the ground, and leaves the units to be filled in. The charts must outlive it.
    Setup(const Charts &tables, const Field &field);

    Going goingOver(const Terrains &terrain) const;

    const Charts &charts;
    ById<Encounter, Going> goings;
    ByUnit<Counter> counters;
    ById<GroupId, Group> groups;
    /// Each side's in the order of their ranks, and last the ratings of a side that has none on the map.
    BySide<std::vector<Commander>> commanders;
};
} // namespace hexmuster::triumph
