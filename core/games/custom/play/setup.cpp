#include "games/custom/play/setup.h"

#include "games/custom/aids.h"
#include "games/custom/owngame.h"

namespace hexmuster::custom {

namespace {
/// A table from before these columns has them empty. A row that is still the built-in one means what that does.
Cell playCell(const SourcedTable &table, const SourcedRow &row, const QString &column, const QString &prose,
              const QStringList &columns)
{
    const int original = table.builtInRow(row.index());
    const bool isSilent =
        std::ranges::all_of(columns, [&](const QString &key) { return row.later(key).isEmpty(); });
    return isSilent && original >= 0 && row.cell(prose) == table.builtIn().cell(original, prose)
               ? table.builtIn().cell(original, column)
               : row.later(column);
}

} // namespace

Setup::Result resultOf(const SourcedTable &table, const SourcedRow &row)
{
    const QStringList columns{"attacker_losses", "attacker_retreat", "attacker_advance",
                              "defender_losses", "defender_retreat", "defender_advance"};
    Setup::Result result;
    bool isSaid = false;
    bool isRead = true;
    const auto amount = [&](int column) {
        const Cell cell = playCell(table, row, columns.at(column), "meaning", columns);
        const QString word = folded(cell.text());
        isSaid = isSaid || !cell.isEmpty();
        isRead = isRead && (numberIn(cell) || QStringList{"", "all", "yes", "no"}.contains(word));
        return word == "all"   ? 2 * limits::unitsInBattle
               : word == "yes" ? 1
                               : qBound(0, numberIn(cell).value_or(0), 99);
    };
    for (const int party : {0, 1})
        result.fates.at(party) = {amount(3 * party), amount(3 * party + 1), amount(3 * party + 2) > 0};
    result.isAsked = !isSaid || !isRead;
    return result;
}

Setup::Setup(const Battlefield &field) : charts(chartsOf(field.rules()))
{
    const Ruleset &rules = field.rules();
    const SourcedTable &sequence = rules.table("sequence-of-play");
    for (const SourcedRow &row : sequence.rows()) {
        const auto word = [&](const QString &column, const QStringList &words) {
            return words.indexOf(folded(playCell(sequence, row, column, "step", {"side", "allows"}).text())) + 1;
        };
        phases.append({Actor(word("side", {"first", "second", "both"})),
                       Allows(word("allows", {"nothing", "move", "attack", "move-attack"}))});
    }
    for (const SourcedRow &row : rules.table("combat-effects").rows())
        results.append(resultOf(rules.table("combat-effects"), row));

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
