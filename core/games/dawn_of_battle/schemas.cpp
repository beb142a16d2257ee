#include "games/dawn_of_battle/aids.h"
#include "games/dawn_of_battle/dawnofbattle.h"
#include "games/schemaparts.h"

#include <QRegularExpression>

namespace hexmuster::dawn {
namespace {
using namespace schema;

QStringList sizes()
{
    return {"light", "medium", "heavy"};
}

TableSchema unitTypes()
{
    Column size = choice("size", Tr::tr("Size"), sizes());
    size.sourceColumn = "size_source";
    Column code = key("code", Tr::tr("Code"));
    Column name{"name", Tr::tr("Name")};
    code.sourceColumn = name.sourceColumn = "name_source";
    QList<Column> columns{
        code,
        name,
        withSource(choice("arm", Tr::tr("Arm"), {"infantry", "cavalry", "elephant", "engine", "leader"}),
                   Source::Assumed),
        size,
        source("size_source", Tr::tr("Size source")),
        withSource(flag("dispersed", Tr::tr("Dispersed")), Source::Assumed)};
    for (const bool onBack : {false, true}) {
        const Column holder =
            onBack ? source("back_source", Tr::tr("Back source")) : source("front_source", Tr::tr("Front source"));
        for (Column value : valueColumns()) {
            value.sourceColumn = holder.key;
            if (value.frontKey.isEmpty() != onBack)
                columns.append(value);
        }
        columns.append(holder);
    }
    columns.append(source("name_source", Tr::tr("Name source")));
    columns.append(look("symbol", Tr::tr("Symbol")));
    columns += headCounts();
    return {"unit-types",
            Tr::tr("Unit types"),
            Tr::tr("The values that a unit has unless it is given its own. The leader is an assumed 24th type."),
            columns,
            {"code"}};
}

TableSchema clashOfShields()
{
    QList<Column> columns{withSource(key("defender", Tr::tr("Defender")), Source::Printed)};
    columns.first().keysOf = "unit-types";
    for (const QString &code : QString("LI MI HI PX PK MM LA HA LG HG LC HC KT CC MA CT HT CH BC EL").split(' '))
        columns.append(withSource(shift(code, code, {"E"}), Source::Printed));
    return {.name = "clash-of-shields",
            .title = Tr::tr("Clash of Shields"),
            .description = Tr::tr(
                "The melee shift. The column is the attacker, the row the defender; E eliminates the defender."),
            .columns = columns,
            .keyColumns = {"defender"},
            .isMatrix = true,
            .columnsFrom = "unit-types"};
}

TableSchema actionCards()
{
    QList<Column> columns{key("card", Tr::tr("Card")),
                          number("command_value", Tr::tr("Command value")),
                          shift("command_modifier", Tr::tr("Command modifier")),
                          {"event", Tr::tr("Event")},
                          {"event_text", Tr::tr("Event text")},
                          number("die", Tr::tr("Die"), Range{1, 6}),
                          choice("die_color", Tr::tr("Die colour"), {"red", "black", "gray", "blue", "white"}),
                          flag("reshuffle", Tr::tr("Reshuffle"))};
    for (int row = 6; row >= -6; --row)
        columns.append({.key = signedText(row),
                        .title = signedText(row),
                        .kind = ColumnKind::Code,
                        .readCode = readLadderResult});
    columns.append(source());
    return {
        "action-cards",
        Tr::tr("Action cards"),
        Tr::tr("Each card's ladder of melee results. The player aid shows one card; add the rest of your deck."),
        columns,
        {"card"}};
}

TableSchema passThrough()
{
    const QStringList effects{"free", "pay", "disrupt"};
    return {"pass-through",
            Tr::tr("Moving through friends"),
            Tr::tr("The row is the size of the unit that moves, the column that of the friend in its way."),
            {key("mover", Tr::tr("Mover"), sizes()), choice("light", Tr::tr("Through light"), effects),
             choice("medium", Tr::tr("Through medium"), effects),
             choice("heavy", Tr::tr("Through heavy"), effects), source()},
            {"mover"},
            true};
}
} // namespace

Result<QString> readLadderResult(const QString &text)
{
    static const QRegularExpression form("^([mMdDeE])(.*)$");
    const QRegularExpressionMatch match = form.match(text);
    const std::optional<int> modifier = parseWholeNumber(match.captured(2));
    if (!match.hasMatch() || (match.capturedLength(2) > 0 && !modifier))
        return Error{Tr::tr("m, d, D or E, with a number after it if the card has one, such as d+1")};
    const QString letter = match.captured(1).replace('M', 'm').replace('e', 'E');
    return modifier ? letter + signedText(*modifier) : letter;
}

QList<Column> valueColumns()
{
    constexpr Range missileRange{-9, 9};
    const Column strength = number("strength", Tr::tr("Strength"), strengthRange);
    const Column movement = number("movement", Tr::tr("Movement"), distanceRange);
    const Column defense = number("missile_defense", Tr::tr("Missile defense"), missileRange);
    return {strength,
            movement,
            defense,
            number("missile_attack", Tr::tr("Missile attack"), missileRange),
            number("missile_range", Tr::tr("Missile range"), distanceRange),
            back(strength, Tr::tr("Back strength")),
            back(movement, Tr::tr("Back movement")),
            back(defense, Tr::tr("Back missile defense"))};
}

QList<TableSchema> DawnOfBattle::schemas() const
{
    return {
        unitTypes(),
        clashOfShields(),
        actionCards(),
        {"vectors",
         Tr::tr("Vectors"),
         Tr::tr("The melee shift for the direction from which the defender is attacked."),
         {key("vector", Tr::tr("Vector"), {"front", "front-flank", "rear-flank", "rear"}),
          shift("shift", Tr::tr("Shift")), source()},
         {"vector"},
         true},
        terrain(
            Tr::tr("A hexside's cost and shift add to the hex's, and a road's cost replaces it. P is prohibited."),
            {cost("mp_infantry", Tr::tr("Infantry MP")), cost("mp_cavalry", Tr::tr("Cavalry MP")),
             shift("melee_shift", Tr::tr("Melee shift"), {"P"}), flag("blocks_sight", Tr::tr("Blocks sight")),
             source()}),
        passThrough(),
        results("elephant-effects", Tr::tr("Elephant effects"),
                Tr::tr("What an elephant does on each roll of the die."),
                {"none", "balks", "frightened", "panics"}, {1, 6}),
        {"dice-colors",
         Tr::tr("Dice colours"),
         Tr::tr("What the colour of a card's die calls for."),
         {key("color", Tr::tr("Colour")), {"meaning", Tr::tr("Meaning")}, source()},
         {"color"}},
        {"sequence-of-play",
         Tr::tr("Sequence of play"),
         Tr::tr("The steps of a turn."),
         {number("step", Tr::tr("Step")), key("name", Tr::tr("Name")), source()},
         {"step"}},
        settings("settings", Tr::tr("Settings"),
                 Tr::tr("Stacking, the arc of fire and the cost of passing a friend."),
                 {"pass-through-cost", "stack-units", "arc-of-fire"}),
        settings("limits", Tr::tr("Limits"),
                 Tr::tr("The ends of the ladder, and the range from which sight matters."),
                 {"ladder-top", "ladder-bottom", "sight-from-range"}),
        settings("stand-in-rules", Tr::tr("Stand-in rules"),
                 Tr::tr("What a battle uses where the player aid is silent. None of it is the publisher's. An "
                        "owner of the game can have each step asked instead."),
                 {"leader-shift", "rally", "rally-with-leader", "row-die-1", "row-die-2", "row-die-3", "row-die-4",
                  "row-die-5", "row-die-6"},
                 {"ask-leaders", "ask-action-points", "ask-initiative", "ask-shooting", "ask-rally", "ask-melee",
                  "ask-morale", "ask-elephants", "ask-turn-end"}),
    };
}
} // namespace hexmuster::dawn
