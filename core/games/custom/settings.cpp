// Each column of the table `game` in plain words. charts.cpp reads the same cells for the engine.
#include "games/custom/settings.h"

#include "games/custom/owngame.h"

namespace hexmuster::custom {
namespace {
using Options = QList<GameSetting::Option>;

class SettingsWriter {
public:
    explicit SettingsWriter(const BoundCharts &charts)
        : mCharts(charts), mGame(charts.rules.table(settingsTableName)),
          mHasZones(charts.zones != Charts::Zones::None)
    {
    }

    QList<GameSetting> basics() const
    {
        GameSetting name = choice("name", {{}});
        name.isText = true;
        name.value = option(mGame, "name").text();
        return {name, number("dice", {}), number("die_low", {}), number("die_high", {})};
    }

    QList<GameSetting> movement() const
    {
        const bool hasOverruns =
            anyOf(mCharts.phases, [](const Charts::Phase &phase) { return phase.allows == Allows::Overrun; });
        return {
            number("stacking",
                   mCharts.mostUnits == 1
                       ? Tr::tr("Only one unit may end a move in a hex, besides leaders.")
                       : Tr::tr("At the end of a move, at most %1 units may be in a hex, besides leaders."),
                   "b:a2 >a2b1c2 b:c2 =c2,%1"),
            choice(
                "minimum_move",
                {{"yes", Tr::tr("Yes"),
                  Tr::tr("A unit may always move one hex that is not prohibited, whatever it costs."),
                  "t:c2 b:b1 >b1c2"},
                 {"no", Tr::tr("No"), Tr::tr("A unit enters only a hex that it can pay for."), "t:c2 b:b1 x:c2"}}),
            choice("facing", {{"none", Tr::tr("None"), Tr::tr("Units have no facing."), "b:c2"},
                              {"hexside", Tr::tr("A hexside"),
                               Tr::tr("A unit faces a hexside. The three hexes ahead are its front, and it fires "
                                      "within 120 degrees."),
                               "f:b1 f:c1 f:d1 b:c2"},
                              {"corner", Tr::tr("A corner"),
                               Tr::tr("A unit faces a corner. The two hexes beside that are its front, and it "
                                      "fires within 120 degrees."),
                               "f:d1 f:d2 b:c2"}}),
            choice(
                "lone_leader",
                {{"lost", Tr::tr("Is lost"), Tr::tr("A leader who is alone is lost when an enemy enters his hex."),
                  "r:d1 l:c2 !d1c2 x:c2"},
                 {"escapes", Tr::tr("Escapes"),
                  Tr::tr("A leader who is alone escapes to the nearest friend when an enemy enters his hex."),
                  "r:d1 l:c2 b:a2 !d1c2 >c2b1a2"}},
                anyOf(mCharts.rules.types(), std::mem_fn(&UnitType::isLeader))),
            number(
                "overrun_cost",
                Tr::tr(
                    "In a step with overruns, a unit may attack a neighbour for the cost of its hex and %1 more "
                    "movement points, and friends that can pay may join in. Those who clear the hex may move on."),
                "b:a2 r:c2 >a2b1 !b1c2 >c2d2", hasOverruns)};
    }

    QList<GameSetting> zones() const
    {
        Options entries{{"stop", Tr::tr("Ends the move"),
                         Tr::tr("A unit stops when it enters an enemy zone of control."), "z:c2 r:c2 b:a1 >a1b1"}};
        for (int cost = 0; cost <= qMax(6, mCharts.zoneEntryCost.value_or(0)); ++cost)
            entries.append(
                {asText(cost), fill(Tr::tr("Costs %1 more"), cost),
                 fill(Tr::tr("Entering an enemy zone of control costs %1 more, and does not end the move."), cost),
                 fill("z:c2 r:c2 b:a1 >a1b1a2 =b1,+%1", cost)});
        const bool isLocked = mCharts.zoneMoves == ZoneMoves::Locked;
        return {
            choice("zones",
                   {{"none", Tr::tr("None"), Tr::tr("Units have no zones of control."), "r:c2"},
                    {"front", Tr::tr("The front hexes"),
                     Tr::tr("A unit's zone of control is its front hexes, but for those that the terrain blocks."),
                     "o:b1 o:c1 o:d1 r:c2"},
                    {"all", Tr::tr("All six hexes"),
                     Tr::tr("A unit's zone of control is the six hexes around it, but for those that the terrain "
                            "blocks."),
                     "z:c2 r:c2"}}),
            choice("zone_entry", entries, mHasZones),
            choice(
                "zone_moves",
                {{"free", Tr::tr("Anywhere"),
                  Tr::tr("A unit may leave an enemy zone, and go straight into another."), "z:c2 r:c2 b:b1 >b1b2"},
                 {"not-same-enemy", Tr::tr("Not round the same enemy"),
                  Tr::tr("A unit may not go straight from one hex of an enemy's zone to another hex of that same "
                         "zone."),
                  "z:c2 r:c2 b:b1 x:c1 >b1a2b2"},
                 {"not-zone-to-zone", Tr::tr("Not straight into a zone"),
                  Tr::tr("A unit may not go straight from a hex in an enemy zone to another."),
                  "z:c2 r:c2 b:b1 x:c1 x:b2 >b1a2"},
                 {"locked", Tr::tr("Only by combat"),
                  Tr::tr("A unit in an enemy zone cannot move. It leaves only by the result of a combat."),
                  "z:c2 r:c2 b:b1 x:a1 x:a2 x:b2 x:c1"}},
                mHasZones),
            number("leave_zone_cost",
                   option(mGame, "leave_zone_cost").number() > 0
                       ? Tr::tr("Leaving an enemy zone costs %1 more.")
                       : Tr::tr("Leaving an enemy zone costs nothing more."),
                   "z:c2 r:c2 b:b1 >b1a2 =a3,+%1", mHasZones && !isLocked),
            choice("arrive_in_zones",
                   {{"yes", Tr::tr("Yes"), Tr::tr("A reinforcement may enter the map in an enemy zone."),
                     "z:b1 r:b1 b:a2"},
                    {"no", Tr::tr("No"), Tr::tr("A reinforcement may not enter the map in an enemy zone."),
                     "z:b1 r:b1 x:a1 x:a2 b:a3"}},
                   mHasZones)};
    }

    QList<GameSetting> attacks() const
    {
        const bool isCompulsory = mCharts.mustAttack == MustAttack::Yes && mHasZones;
        return {
            choice("must_attack",
                   {{"no", Tr::tr("No"), Tr::tr("Nobody has to attack."), "b:b1 b:b2 r:c1 r:c3 !b1c1"},
                    {"yes", Tr::tr("All in an enemy zone"),
                     Tr::tr("Every unit in an enemy zone must attack a neighbour, and every enemy whose zone "
                            "holds one must be attacked. The attacker groups them, and a weak unit may soak an "
                            "enemy off so that the others can mass."),
                     "b:b1 b:b2 r:c1 r:c3 !b1c1 !b2c3"},
                    {"if-attacking", Tr::tr("All neighbours of an attacker"),
                     Tr::tr("Nobody has to attack. But if a unit does, every enemy whose zone holds it must be "
                            "attacked in that step, by it or by others."),
                     "b:b1 b:a3 r:c1 r:c2 !b1c1 !b1c2"}},
                   mHasZones),
            choice("several_hexes",
                   {{"no", Tr::tr("No"), Tr::tr("An attack is against one hex."), "b:b1 r:c1 r:c2 !b1c1"},
                    {"yes", Tr::tr("Yes"), severalHexesSentence(), "b:b1 r:c1 r:c2 !b1c1 !b1c2"}},
                   mCharts.mustAttack != MustAttack::IfAttacking),
            choice("defends", {{"repeatedly", Tr::tr("Any number of times"),
                                Tr::tr("A hex may be attacked again in the same step, by other units."),
                                "b:b1 b:b2 r:c2 !b1c2 !b2c2 =a1,1 =a3,2"},
                               {"once", Tr::tr("Once in a step"),
                                Tr::tr("A unit is attacked once in a step. If it retreats into a hex that is "
                                       "attacked later, it adds no strength, but shares the result."),
                                "b:b1 b:b2 r:c2 !b1c2 x:b2"}}),
            choice("declare_first",
                   {{"no", Tr::tr("No"), Tr::tr("Each attack is fought before the next is chosen."),
                     "b:b1 r:c1 b:b2 r:c3 !b1c1 =d1,1"},
                    {"yes", Tr::tr("Yes"),
                     Tr::tr("All the attacks of a step are declared before the first is fought. The attacker "
                            "picks their order."),
                     "b:b1 r:c1 b:b2 r:c3 !b1c1 !b2c3 =d1,1 =d2,2"}}),
            choice(
                "worse_odds",
                {{"first-column", Tr::tr("Use the first column"),
                  Tr::tr("An attack below the first column is read on that column."), "b:b1 r:c2 !b1c2 =d1,1-9"},
                 {"forbidden", Tr::tr("Are not allowed"),
                  isCompulsory
                      ? Tr::tr("An attack below the first column is not allowed, unless a shift lifts it there. "
                               "Units that must attack and cannot reach it are eliminated without a roll.")
                      : Tr::tr("An attack below the first column is not allowed, unless a shift lifts it there."),
                  "b:b1 r:c2 x:c2 =d1,1-9"},
                 {"no-effect", Tr::tr("Have no effect"),
                  Tr::tr("An attack that is below the first column after its shifts has no effect."),
                  "b:b1 r:c2 !b1c2 =d1,1-9 =d2,–"}}),
            choice("lower_odds",
                   {{"no", Tr::tr("No"), Tr::tr("An attack is fought on the column that it reaches."),
                     "b:b1 r:c2 !b1c2 =d1,4-1"},
                    {"yes", Tr::tr("Yes"), Tr::tr("Before rolling, the attacker may pick a lower column."),
                     "b:b1 r:c2 !b1c2 =d1,4-1 x:d1 =d2,3-1"}}),
            choice("choose_table",
                   {{"no", Tr::tr("No"),
                     Tr::tr("Combats are read on the first table, unless a special rule names another."),
                     "b:b1 r:c2 !b1c2 =d1,A"},
                    {"yes", Tr::tr("Yes"),
                     Tr::tr("The attacker picks the table for each combat, unless a special rule names it."),
                     "b:b1 r:c2 !b1c2 =d1,A =d2,B"}},
                   mCharts.tables.size() > 1)};
    }

    QList<GameSetting> results() const
    {
        const QString byOwner = Tr::tr("The owner picks the way of a retreat.");
        const QString byOpponent = Tr::tr("The opponent picks the way of a retreat, among the safest.");
        const QString blueWays = "r:d1 b:c2 !d1c2 >c2b1 >c2b2";
        const QString redWays = "r:d1 b:c2 !d1c2 !c2b1 !c2b2";
        return {
            choice("chooser", {{"owner", Tr::tr("The owner"),
                                Tr::tr("The owner picks which of his units take losses."), "b:b1 b:b2 r:c2 =a2,?"},
                               {"opponent", Tr::tr("The opponent"),
                                Tr::tr("The opponent picks which units take losses."), "b:b1 b:b2 r:c2 =d1,?"}}),
            choice("retreat_chooser", {{{},
                                        Tr::tr("The same player"),
                                        mCharts.ownerChoosesLosses ? byOwner : byOpponent,
                                        mCharts.ownerChoosesLosses ? blueWays : redWays},
                                       {"owner", Tr::tr("The owner"), byOwner, blueWays},
                                       {"opponent", Tr::tr("The opponent"), byOpponent, redWays}}),
            choice("retreats", {{"away", Tr::tr("Away from the enemy"),
                                 Tr::tr("Each hex of a retreat must lead further from the nearest enemy of that "
                                        "combat. A unit that has no way is eliminated."),
                                 "r:d1 b:c2 !d1c2 >c2b2a3"},
                                {"anywhere", Tr::tr("Any way"),
                                 Tr::tr("A retreat may go any way, but must end its full distance away. A unit "
                                        "that has no way is eliminated."),
                                 "r:d1 b:c2 !d1c2 >c2b2a3 >c2b1a1"}}),
            choice("retreat_zones",
                   {{"closed", Tr::tr("Are closed"), Tr::tr("A retreat may not enter an enemy zone."),
                     "z:a2 r:a2 r:d1 b:c2 !d1c2 x:b1 x:b2"},
                    {"friends", Tr::tr("Are open where a friend stands"),
                     Tr::tr("A retreat may enter an enemy zone only where a friend stands."),
                     "z:a2 r:a2 r:d1 b:c2 b:b2 !d1c2 x:b1 >c2b2"},
                    {"step", Tr::tr("Cost a step"),
                     Tr::tr("A unit loses a step for each hex of an enemy zone that it retreats into."),
                     "z:a2 r:a2 r:d1 b:c2 !d1c2 >c2b2 =c3,−1"}},
                   mHasZones),
            choice("overstack",
                   {{"no", Tr::tr("Are not allowed"), Tr::tr("A retreat may not end in a full hex."),
                     "r:d1 b:c2 b:b2 !d1c2 x:b2"},
                    {"yes", Tr::tr("Overstack"), Tr::tr("A retreat or an advance may end in a full hex."),
                     "r:d1 b:c2 b:b2 !d1c2 >c2b2"},
                    {"displace", Tr::tr("Displace a friend"),
                     Tr::tr("If no other hex is open, a retreating unit takes a friend's hex, and the friend "
                            "retreats one hex, perhaps displacing another. If that would lose any of them, the "
                            "first is eliminated instead. Guns that have given way do not fire in that step."),
                     "r:d1 b:c2 b:b2 !d1c2 >c2b2 >b2a3"},
                    {"further", Tr::tr("Go on further"),
                     Tr::tr("If every hex where a retreat could end is full, the unit goes on to the nearest that "
                            "has room."),
                     "r:d1 b:c2 b:b2 !d1c2 >c2b2a3"}}),
            choice("advance", {{"any", Tr::tr("All that fit"),
                                Tr::tr("Where a result allows it, the winners may advance into a hex that the "
                                       "enemy has left, whatever the zones."),
                                "b:b1 b:b2 r:d1 >b1c2 >b2c2"},
                               {"one", Tr::tr("One unit"),
                                Tr::tr("Where a result allows it, one of the winners may advance into a hex that "
                                       "the enemy has left, whatever the zones."),
                                "b:b1 b:b2 r:d1 >b1c2"},
                               {"path", Tr::tr("Along the whole retreat"),
                                Tr::tr("Where a result allows it, the winners may advance into a hex that the "
                                       "enemy has left, and on along the way of his retreat, whatever the zones."),
                                "b:a2 r:d1 >a2b2c2"}})};
    }

    static QString severalHexesSentence()
    {
        return Tr::tr(
            "One attack may take on several hexes, if each attacker touches them all; distant guns need only one "
            "in range. Each hex multiplies its own defenders, and the best of their shifts counts.");
    }

private:
    GameSetting choice(const QString &column, const Options &options, bool applies = true) const
    {
        return {.column = column,
                .title = about(column).title,
                .options = options,
                .applies = applies,
                .value = option(mGame, column).text()};
    }

    /// In the sentence and the sketch, %1 is the number.
    GameSetting number(const QString &column, QString sentence, QString sketch = {}, bool applies = true) const
    {
        const QString value = option(mGame, column).text();
        GameSetting setting =
            choice(column, {{value, value, sentence.replace("%1", value), sketch.replace("%1", value)}}, applies);
        setting.range = about(column).range;
        return setting;
    }

    const Column &about(const QString &column) const
    {
        const TableSchema &schema = mGame.builtIn().schema;
        return schema.columns.at(schema.column(column));
    }

    const BoundCharts &mCharts;
    const SourcedTable &mGame;
    bool mHasZones;
};
} // namespace

QList<SettingGroup> settingsOf(const BoundCharts &charts)
{
    const SettingsWriter writer(charts);
    QList<GameSetting> attacks = writer.attacks();
    if (charts.mustAttack == MustAttack::IfAttacking) {
        for (GameSetting::Option &option : attacks.first().options)
            option.sentence += ' ' + SettingsWriter::severalHexesSentence();
    }
    return {{Tr::tr("Name and dice"), {}, writer.basics()},
            {Tr::tr("Moving"), "movement", writer.movement()},
            {Tr::tr("Zones of control"), "movement", writer.zones()},
            {Tr::tr("Attacking"), "attacks-and-retreats", attacks},
            {Tr::tr("Losses, retreats and advances"), "attacks-and-retreats", writer.results()}};
}
} // namespace hexmuster::custom
