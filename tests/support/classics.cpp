#include "support/classics.h"

#include "support/scenarios.h"
#include "support/specialrules.h"
#include "undo/edit.h"

#include <QRandomGenerator>

namespace hexmuster::test {
namespace {
void setGame(Board &board, const QString &settings)
{
    for (const QString &setting : settings.split(' ', Qt::SkipEmptyParts))
        load(board, "game", fill("id,%1|game,%2", setting.section('=', 0, 0), setting.section('=', 1)),
             ImportMode::Merge);
}

Board emptyClassic(MapSize size, const QString &game)
{
    Board board = emptyBoard("custom", size);
    load(board, "sides", "name|Red|Blue");
    load(board, "scale", "turns|4", ImportMode::Merge);
    setGame(board, "stacking=1 leave_zone_cost=0 " + game);
    load(board, "counter-values",
         "value,role,back_of|strength,combat,|movement,movement,|range,range,|back,,strength|last,,back");
    load(board, "unit-types",
         "code,arm,strength,movement,range|infantry,foot,4,4,|tank,tracked,4,6,|guns,foot,3,3,2");
    load(board, "combat-modifiers", "name,shift");
    load(board, "combat-effects",
         "code,attacker_losses,attacker_retreat,attacker_advance,defender_losses,defender_retreat|AR,0,1,no,0,0|"
         "DR,0,0,yes,0,1|EX,match,0,yes,all,0|DE,0,0,yes,all,0|D2,0,0,yes,0,2|NE,0,0,no,0,0");
    QString results = "roll,1-6,1-5,1-4,1-3,1-2,1-1,2-1,3-1,4-1,5-1,6-1";
    for (int roll = 1; const QString code : {"AR", "DR", "EX", "DE", "D2", "NE"})
        results += '|' + asText(roll++) + (',' + code).repeated(11);
    load(board, "combat-results", results);
    return board;
}
} // namespace

Board classic(const QString &units, const QString &game, const QStringList &tables)
{
    Board board = emptyClassic({12, 16}, game);
    for (const QString &entry : tables) {
        const QString name = entry.section(':', 0, 0);
        load(board, name, entry.section(':', 1),
             name == "combat-results" || name == "sequence-of-play" ? ImportMode::Replace : ImportMode::Merge);
    }
    QString csv = "id,side,strength,hex,type,back,status,last";
    for (const QString &row : units.split('|'))
        csv += '|' + row + (row.count(',') == 3 ? ",infantry" : "");
    load(board, "units", csv);
    return board;
}

Board linesInContact(int units, const QString &game)
{
    Board board = emptyClassic({8, units}, game);
    QString csv = "id,side,type,strength,hex";
    for (int row = 1; row <= units; ++row)
        csv += fill("|R%1,Red,infantry,%2,%3|B%1,Blue,infantry,%4,%5", row, 1 + row * 5 % 7, board.label({4, row}),
                    1 + row * 3 % 5, board.label({5, row}));
    load(board, "units", csv);
    return board;
}

Board withGeneratedProcedure(Board board, quint32 seed, Coverage &chosen)
{
    QRandomGenerator random(seed + 77);
    const auto anyOf = [&](const QString &column, const QStringList &values) {
        const QString &value = values.at(random.generate() % quint32(values.size()));
        ++chosen[column + '=' + value];
        return value;
    };
    const auto merge = [&](const QString &table, const QString &csv) {
        load(board, table, csv, ImportMode::Merge);
    };
    const TableSchema schema = board.rules().table("game").schema();
    for (const QString column : {"zone_moves", "arrive_in_zones", "must_attack", "defends", "several_hexes",
                                 "lower_odds", "declare_first", "choose_table", "worse_odds", "retreat_zones",
                                 "overstack", "retreat_chooser", "advance"})
        setGame(board, column + '=' + anyOf(column, schema.columns.at(schema.column(column)).words));
    setGame(board, "zone_entry=" + anyOf("zone_entry", {"stop", "0", "2"}) +
                       " overrun_cost=" + anyOf("overrun_cost", {"0", "2"}));

    merge("counter-values", "value,back_of|last_attack,back_attack|last_defense,back_defense");
    merge("unit-types", "code,last_attack,last_defense|armor,1,1");
    merge("terrain", fill("terrain,foot,tracked|road,%1,1/3|woods,%2,%3|stream,%3,1", anyOf("road", {"1", "1/2"}),
                          anyOf("woods", {"3/2", "stop", "road"}), anyOf("stream", {"1", "stop", "road"})));
    merge(
        "combat-effects",
        fill("code,attacker_losses,defender_losses,attacker_mark,defender_mark|EX,%1,%2,,|DL,0,1,,hit|AL,1,0,hit,",
             anyOf("attacker_losses", {"1", "match"}), anyOf("defender_losses", {"1", "all", "match"})));
    merge("combat-modifiers", "name,shift,when|Overrun,1,overrun");
    QString results = "roll,table,1-3,1-2,1-1,2-1,3-1";
    for (int roll = 1; roll <= 6; ++roll) {
        const QStringList codes =
            QStringList{"AE", "AL", "AR", "AR", "EX", "DR", "DR", "DR", "DL", "DE"}.mid(roll - 1, 5);
        results += fill("|%1,mild,%2|%1,harsh,,%3", roll, codes.join(','),
                        QStringList(codes.mid(1)).replaceInStrings("DR", "EX").join(','));
    }
    load(board, "combat-results", results);

    QString zones = "hex,side";
    for (const Unit &unit : board.scenario().units) {
        if (!unit.turn && board.stackAt(*unit.hex).first() == &unit)
            zones += fill("|%1,%2", board.label(*unit.hex), unit.side);
    }
    load(board, "zones", zones);
    load(board, "sequence-of-play",
         fill("step,side,allows,units,turns,along|Place,both,%1,,,|Red goes,first,move-attack,,,|Blue "
              "goes,second,move-attack,,,|More,both,%2,%3,%4,%5",
              anyOf("allows", {"nothing", "set-up"}), anyOf("allows", {"move", "overrun", "overrun"}),
              anyOf("units", {"", "armor; cavalry"}), anyOf("turns", {"", "1; 3+"}),
              anyOf("along", {"", "", "road"})));
    return withRules(board, {"Close fight / units cavalry / if attacking / then table harsh",
                             "Night / if turn 3 / then may not enter enemy zones"});
}
} // namespace hexmuster::test
