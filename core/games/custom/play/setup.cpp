#include "games/custom/play/setup.h"

#include "games/custom/aids.h"
#include "games/custom/owngame.h"

namespace hexmuster::custom {

Setup::Result resultOf(const SourcedRow &row)
{
    const QStringList columns{"attacker_losses", "attacker_retreat", "attacker_advance",
                              "defender_losses", "defender_retreat", "defender_advance"};
    Setup::Result result;
    bool isSaid = false;
    bool isRead = true;
    const auto amount = [&](int column) {
        const Cell cell = row.cell(columns.at(column));
        const QString word = folded(cell.text());
        isSaid = isSaid || !cell.isEmpty();
        isRead = isRead && (cell.number() || QStringList{"", "all", "yes", "no"}.contains(word));
        return word == "all"   ? 2 * limits::unitsInBattle
               : word == "yes" ? 1
                               : qBound(0, cell.number().value_or(0), 99);
    };
    for (const int party : {0, 1})
        result.fates.at(party) = {amount(3 * party), amount(3 * party + 1), amount(3 * party + 2) > 0};
    result.isAsked = !isSaid || !isRead;
    return result;
}

Setup::Phase phaseOf(const SourcedRow &row)
{
    const auto word = [&](const QString &column, const QStringList &words) {
        return words.indexOf(folded(row.cell(column).text())) + 1;
    };
    return {Setup::Actor(word("side", {"first", "second", "both"})),
            Setup::Allows(word("allows", {"nothing", "move", "attack", "move-attack"}))};
}

Setup::Setup(const Battlefield &field) : charts(chartsOf(field.rules()))
{
    const Ruleset &rules = field.rules();
    for (const SourcedRow &row : rules.table("sequence-of-play").rows())
        phases.append(phaseOf(row));
    for (const SourcedRow &row : rules.table("combat-effects").rows())
        results.append(resultOf(row));

    const auto withRole = [&](int unit, const QString &role) {
        const auto [front, back] = field.faces(unit, valueWithRole(rules.table("counter-values"), role));
        return std::array{qBound(0, front, valueRange.highest), qBound(0, back, valueRange.highest)};
    };
    for (int unit = 0; unit < field.unitCount(); ++unit) {

        units.push_back({withRole(unit, "attack"), withRole(unit, "defense"), withRole(unit, "range"),
                         hasBack(rules, *field.profile(unit).unit)});
    }
    for (int hex = 0; hex < field.hexCount(); ++hex) {
        const Terrain *terrain = field.board().terrainAt(field.hexAt(hex));
        blocksZone.push_back(terrain && terrain->blocksZone);
        isOpenToAttack.push_back(std::ranges::none_of(field.around(hex), [&](int from) {
            return from != none && std::ranges::any_of(field.terrainMet(from, hex), [&](const Terrain *met) {
                       return charts.terrain.at(met->row.index()).barsAttack;
                   });
        }));
    }

    const auto setting = [&](const QString &column) { return folded(option(rules.table("game"), column).text()); };
    hasZones = setting("zones") == "all" || setting("zones") == "front";
    hasRearZones = setting("zones") == "all" || field.facings().isEmpty();
    mostUnits = setting("stacking").toInt();
    retreatsAway = setting("retreats") != "anywhere";
    mayOverstack = setting("overstack") == "yes";
    ownerChooses = setting("chooser") != "opponent";
    hasMinimumMove = setting("minimum_move") != "no";
    losesLoneLeaders = setting("lone_leader") != "escapes";
}

} // namespace hexmuster::custom
