#include "games/triumph_and_glory/play/setup.h"

namespace hexmuster::triumph {

Setup::Setup(const Battlefield &field) : charts(chartsOf(field.rules()))
{
    readUnits(field);
    readGround(field);
}

void Setup::readUnits(const Battlefield &field)
{
    const Ruleset &rules = field.rules();
    const Table &builtIn = rules.table("unit-types").builtIn();
    const auto commanderOf = [&](int index, const Unit &unit) {
        const auto rating = [&](const QString &column) {
            return rules.extraValue(unit, column)
                .value_or(builtIn.cell(builtIn.rowCount() - 1, column).number().value_or(0));
        };
        return Commander{index, rating("orders"), rating("delay"), rating("orders_range"),
                         rating("command_modifier")};
    };
    Stackers names;
    QHash<std::pair<int, QString>, int> groupsByName;
    for (int index = 0; index < field.unitCount(); ++index) {
        const Profile &profile = field.profile(index);
        Unit front = *profile.unit;
        front.status.clear();
        constexpr int horseMovement = 8;
        Values &values = units.emplace_back(
            Values{names.of(rules, front), weightOf(profile.type->row.text("weight")), none,
                   field.faces(index, "strength"), field.faces(index, "cohesion"),
                   rules.currentValue(front, "effective_range"), rules.currentValue(front, "max_range"),
                   rules.extraValue(front, "defensive_fire").value_or(0)});
        values.isHorseArtillery = values.stacker.arm == Arm::Artillery && profile.movement[0] >= horseMovement;
        if (values.stacker.arm == Arm::Cavalry && values.weight == Weight::None)
            values.weight = Weight::Light;
        if (profile.isLeader) {
            commanders.at(profile.side).push_back(commanderOf(index, front));
            continue;
        }
        const std::pair key(profile.side, folded(front.formation));
        if (!groupsByName.contains(key)) {
            const Formation *formation = field.board().formation(front.side, front.formation);
            const auto own = [&](const QString &column) {
                return formation ? formation->cells.value(column).number() : std::nullopt;
            };
            groupsByName.insert(key, int(groups.size()));
            groups.push_back({profile.side, front.formation,
                              own("rating").value_or(rules.table("settings").setting("chit-rating").value),
                              qBound(1, own("arrival_chits").value_or(2), 2)});
        }
        values.group = groupsByName.value(key);
        groups[values.group].units.push_back(index);
    }
    for (std::vector<Commander> &side : commanders) {
        std::ranges::stable_sort(side, {}, [&](const Commander &commander) {
            return rules.extraValue(*field.profile(commander.unit).unit, "rank").value_or(INT_MAX);
        });
        side.push_back(commanderOf(none, {.type = "commander"}));
    }
}

void Setup::readGround(const Battlefield &field)
{
    QList<quint8> disorders;
    QList<bool> barsFire;
    for (const SourcedRow &row : field.rules().table("terrain").rows()) {
        const QString whom = folded(row.cell("disorders").text());
        const auto bit = [&](Arm arm, const char *word) {
            return whom == word || whom == "troops" ? 1 << int(arm) : 0;
        };
        disorders.append(quint8(bit(Arm::Infantry, "infantry") | bit(Arm::Cavalry, "cavalry")));
        barsFire.append(row.cell("no_fire") == Cell("yes"));
    }
    for (int hex = 0; hex < field.hexCount(); ++hex) {
        const Terrain *ground = field.board().terrainAt(field.hexAt(hex));
        isAllFront.push_back(ground && charts.of(ground).isAllFront);
        for (const int next : field.around(hex)) {
            Step &step = steps.emplace_back();
            if (next == none)
                continue;
            Shock shock{.terrain = field.terrainMet(hex, next)};
            step.barsShock = resolve(charts, shock, 0).refusal != Refusal::None;
            shock.charge = Weight::Light;
            step.barsCharge = resolve(charts, shock, 0).refusal != Refusal::None;
            for (const Terrain *terrain : shock.terrain) {
                (terrain->kind == TerrainKind::Hex ? step.disordersBeyond : step.disordersAcross) |=
                    disorders.at(terrain->row.index());
                step.barsFire = step.barsFire || barsFire.at(terrain->row.index());
            }
        }
    }
}

} // namespace hexmuster::triumph
