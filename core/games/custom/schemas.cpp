#include "games/custom/charts.h"
#include "games/custom/owngame.h"
#include "games/schemaparts.h"

namespace hexmuster::custom {
namespace {
using namespace schema;

Column naming(const QString &key, const QString &title, const QString &table)
{
    return {.key = key, .title = title, .keysOf = table};
}

TableSchema basics()
{
    return {"game",
            Tr::tr("Game"),
            Tr::tr("Your game's name, its dice, and how units move, fight and retreat."),
            {key("id", Tr::tr("Setting"), {"game"}),
             look("name", Tr::tr("Name")),
             number("stacking", Tr::tr("Stacking limit"), Range{1, 99}),
             choice("facing", Tr::tr("Facing"), {"none", "hexside", "corner"}),
             choice("zones", Tr::tr("Zones of control"), {"none", "front", "all"}),
             number("leave_zone_cost", Tr::tr("Cost to leave"), distanceRange),
             number("dice", Tr::tr("Dice"), diceRange),
             number("die_low", Tr::tr("Lowest face"), faceRange),
             number("die_high", Tr::tr("Highest face"), faceRange),
             choice("worse_odds", Tr::tr("Worse odds"), {"first-column", "forbidden", "no-effect"}),
             choice("retreats", Tr::tr("Retreats go"), {"away", "anywhere"}),
             choice("overstack", Tr::tr("Retreats into a full hex"), {"no", "yes", "displace", "further"}),
             choice("chooser", Tr::tr("Losses are picked by"), {"owner", "opponent"}),
             flag("minimum_move", Tr::tr("One hex is always allowed")),
             choice("lone_leader", Tr::tr("A leader alone with an enemy"), {"lost", "escapes"}),
             {"zone_entry", Tr::tr("Entering a zone"), ColumnKind::Number, distanceRange, {"stop"}},
             choice("zone_moves", Tr::tr("Moving out of a zone"),
                    {"free", "not-same-enemy", "not-zone-to-zone", "locked"}),
             flag("arrive_in_zones", Tr::tr("Arrivals may enter in a zone")),
             number("overrun_cost", Tr::tr("Cost of an overrun"), distanceRange),
             choice("must_attack", Tr::tr("Compulsory attacks"), {"no", "yes", "if-attacking"}),
             choice("defends", Tr::tr("A unit is attacked"), {"repeatedly", "once"}),
             flag("several_hexes", Tr::tr("Several hexes in one attack")),
             flag("lower_odds", Tr::tr("The odds may be lowered")),
             flag("declare_first", Tr::tr("Attacks are declared first")),
             flag("choose_table", Tr::tr("The attacker picks the table")),
             choice("retreat_zones", Tr::tr("Retreats through zones"), {"closed", "friends", "step"}),
             choice("retreat_chooser", Tr::tr("Retreats are picked by"), {"owner", "opponent"}),
             choice("advance", Tr::tr("Advance after combat"), {"any", "one", "path"})},
            {"id"},
            true};
}

TableSchema typesOfUnit()
{
    TableSchema types{"unit-types",
                      Tr::tr("Unit types"),
                      Tr::tr("The values that a unit has unless it is given its own."),
                      {key("code", Tr::tr("Code")),
                       {"name", Tr::tr("Name")},
                       naming("arm", Tr::tr("Arm"), "arms"),
                       look("symbol", Tr::tr("Symbol")),
                       number("attack", Tr::tr("Attack"), valueRange),
                       number("defense", Tr::tr("Defense"), valueRange),
                       number("movement", Tr::tr("Movement"), valueRange),
                       number("range", Tr::tr("Range"), valueRange),
                       number("back_attack", Tr::tr("Back attack"), valueRange),
                       number("back_defense", Tr::tr("Back defense"), valueRange),
                       number("back_movement", Tr::tr("Back movement"), valueRange)},
                      {"code"}};
    types.columns += headCounts();
    types.columnsFrom = "counter-values";
    types.addedLike = number({}, {}, valueRange);
    return types;
}

Column price(const QString &key, const QString &title)
{
    Column column = cost(key, title);
    column.words << "stop"
                 << "road";
    column.takesFraction = true;
    return column;
}

TableSchema ground()
{
    TableSchema table = terrain(
        Tr::tr("What each arm pays to enter or cross, and what helps a defender. A cost may be a fraction; P is "
               "prohibited, stop ends the move, and road is only along one."),
        {price("foot", Tr::tr("Foot")), price("mounted", Tr::tr("Mounted")), price("tracked", Tr::tr("Tracked")),
         price("staff", Tr::tr("Staff")), number("defense_factor", Tr::tr("Defense times"), Range{1, 9}),
         shift("shift", Tr::tr("Column shift"), {"P"}), shift("modifier", Tr::tr("Die modifier")),
         flag("blocks_sight", Tr::tr("Blocks sight")), flag("blocks_zoc", Tr::tr("Blocks ZOC")), note()});
    table.columnsFrom = "arms";
    table.addedLike = price({}, {});
    return table;
}

TableSchema combatEffects()
{
    TableSchema table{
        "combat-effects",
        Tr::tr("Combat effects"),
        Tr::tr("What each entry of the combat results table means, and what a battle does for it: steps lost "
               "(all, or match for as much strength as the other side), hexes of retreat, an advance and a mark. "
               "Where a row says none of these, the players are asked."),
        {key("code", Tr::tr("Code")),
         {"name", Tr::tr("Name")},
         {"meaning", Tr::tr("Meaning")},
         {.key = "success",
          .title = Tr::tr("Success"),
          .kind = ColumnKind::Flag,
          .words = {"yes", "no"},
          .isLook = true}},
        {"code"}};
    for (Column column : {number("attacker_losses", Tr::tr("Attacker's losses"), distanceRange),
                          number("attacker_retreat", Tr::tr("Attacker's retreat"), distanceRange),
                          flag("attacker_advance", Tr::tr("Attacker may advance")),
                          number("defender_losses", Tr::tr("Defender's losses"), distanceRange),
                          number("defender_retreat", Tr::tr("Defender's retreat"), distanceRange),
                          flag("defender_advance", Tr::tr("Defender may advance"))}) {
        if (column.key.endsWith("losses"))
            column.words = {"all", "match"};

        column.isLook = true;
        table.columns.append(column);
    }
    table.columns << look("attacker_mark", Tr::tr("Attacker's mark"))
                  << look("defender_mark", Tr::tr("Defender's mark"));

    return table;
}

TableSchema combatResults()
{
    TableSchema table{
        "combat-results",
        Tr::tr("Combat results"),
        Tr::tr("Name the columns as odds (1-2, 3-2, 4-1) or as differences (-2, 0, +3). A roll past "
               "the first or last row is read on that row. For several tables, add a column called table."),
        {{"roll", Tr::tr("Roll", "the number rolled"), ColumnKind::Number, {}, {}, true}},
        {"roll"}};
    for (const QString odds : {"1-3", "1-2", "1-1", "3-2", "2-1", "3-1", "4-1", "5-1"})
        table.columns.append(naming(odds, odds, "combat-effects"));
    table.isMatrix = true;
    table.partColumn = {.key = "table", .title = Tr::tr("Table"), .isUsers = true};
    return table;
}
} // namespace

QList<TableSchema> OwnGame::schemas() const
{
    QList<TableSchema> all{
        basics(),
        {"counter-values",
         Tr::tr("Counter values"),
         Tr::tr("Each row is a number on a counter, and a column of Unit types and of Forces. Its role tells the "
                "rules how to use it."),
         {key("value", Tr::tr("Value")),
          choice("role", Tr::tr("Role"), {"attack", "defense", "combat", "movement", "range"}),
          naming("back_of", Tr::tr("Back of"), "counter-values")},
         {"value"}},
        {"arms",
         Tr::tr("Arms"),
         Tr::tr("Each way of moving has a column of costs in Terrain. One arm can be that of leaders, who stack "
                "freely."),
         {key("arm", Tr::tr("Arm")), flag("leader", Tr::tr("Leaders"))},
         {"arm"}},
        typesOfUnit(),
        ground(),
        combatResults(),
        combatEffects(),
        {"combat-modifiers",
         Tr::tr("Combat modifiers"),
         Tr::tr("Each is a tick in the combat aid. Say when it applies, and the map and a battle tick it; if not, "
                "the players do."),
         {key("name", Tr::tr("Modifier")),
          shift("shift", Tr::tr("Column shift")),
          shift("modifier", Tr::tr("Die modifier")),
          {.key = "when",
           .title = Tr::tr("From the map"),
           .kind = ColumnKind::Choice,
           .words = circumstanceWords(),
           .isLook = true}},
         {"name"}},
        {"sequence-of-play",
         Tr::tr("Sequence of play"),
         Tr::tr(
             "The steps of a turn, with who acts in each and what it allows. Where that is empty, a battle asks."),
         {key("step", Tr::tr("Step")),
          choice("side", Tr::tr("Side"), {"first", "second", "both"}),
          choice("allows", Tr::tr("Allows"), allowsWords()),
          {.key = "units", .title = Tr::tr("Only these units"), .takesUnits = true},
          {"turns", Tr::tr("Only in turns")},
          naming("along", Tr::tr("Only along"), "terrain")},
         {"step"}},
        {"pages",
         Tr::tr("Reference pages"),
         Tr::tr("Your own words, in Markdown. The first three pages follow those that are written from the "
                "settings. {{table terrain}} puts in a live table, and [text](topic:movement) "
                "links to a page."),
         {key("title", Tr::tr("Title")),
          {"keywords", Tr::tr("Search words")},
          {.key = "text", .title = Tr::tr("Text"), .isProse = true}},
         {"title"}},
    };
    for (TableSchema &table : all)
        table.isOwn = true;
    return all;
}
} // namespace hexmuster::custom
