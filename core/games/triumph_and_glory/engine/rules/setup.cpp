#include "games/triumph_and_glory/engine/rules/setup.h"

#include "games/triumph_and_glory/engine/rules/combat.h"

namespace hexmuster::triumph {
Setup::Setup(const Charts &tables, const Field &field) : charts(tables)
{
    for (const Terrains &terrain : field.encounters())
        goings.append(goingOver(terrain));
}

Setup::Going Setup::goingOver(const Terrains &terrain) const
{
    Going going;
    barOfGround(charts, terrain, false, going.barsShock);
    TerrainId unused;
    going.barsCharge = barOfGround(charts, terrain, true, unused) != Bar::None;
    for (const TerrainId each : terrain) {
        const Charts::Ground &ground = charts.ground[each];
        Going::Disorders &disorders = ground.kind == TerrainKind::Hex ? going.hex : going.hexside;
        disorders.infantry |= ground.disordersInfantry;
        disorders.cavalry |= ground.disordersCavalry;
        if (ground.barsFire)
            going.barsFire = each;
    }
    return going;
}
} // namespace hexmuster::triumph
