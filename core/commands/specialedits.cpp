#include "commands/specialedits.h"

#include "commands/references.h"
#include "commands/rowedits.h"
#include "ruleset/naming.h"

namespace hexmuster {
namespace {
/// The one of that name, or else the first that is a crossing, or is none. Empty if the game has no such hexside.
QString hexsideLike(const Ruleset &rules, const QString &name, bool isCrossing)
{
    if (rules.terrain(name, TerrainKind::Hexside))
        return name;
    for (const Terrain *terrain : rules.terrains(TerrainKind::Hexside)) {
        if (terrain->isCrossing == isCrossing && terrain->slope == Slope::None)
            return quotedIfNeeded(terrain->name);
    }
    return {};
}

Result<Edit> insertSentences(const Board &board, qsizetype at, const QList<SpecialRow> &rows)
{
    const Status fits = checkRowCount(*tableRows(board, specialRulesTableName),
                                      board.scenario().specialRules.size() + rows.size());
    return fits ? Result<Edit>(Edit{Splice<SpecialRow>{&Scenario::specialRules, at, 0, rows}}) : fits.error();
}
} // namespace

QList<RuleSample> ruleGallery(const Board &board)
{
    const Ruleset &rules = board.rules();
    const Dice dice = rules.dice();
    const Range rolls{dice.count * dice.faces.lowest, dice.count * dice.faces.highest};
    const int third = (rolls.highest - rolls.lowest + 1) / 3;
    const QString low = fill("%1-%2", rolls.lowest, rolls.lowest + qMax(1, third) - 1);
    const QString high = fill("%1-%2", rolls.highest - qMax(1, third) + 1, rolls.highest);
    const QString side = board.scenario().sides.value(0).name;
    const QString lastTurn = fill("turn %1+", qMax(1, board.scenario().briefing.turns));
    const QString midTurn = fill("turn %1", qMax(1, board.scenario().briefing.turns / 2));
    const QString ford = hexsideLike(rules, "ford", true);
    const QString river = hexsideLike(rules, "river", false);
    const QString noCharge = rules.ruleWords().deeds.contains(Deed::Charge) ? "; may not charge" : "";
    constexpr RuleScope together = RuleScope::Together;

    QList<RuleSample> gallery{
        {Tr::tr("Released when the enemy nears"),
         Tr::tr("A formation may not move until an enemy comes within so many hexes."),
         {{.units = "?", .until = "enemy within 4", .scope = together, .effects = "may not move"}}},
        {Tr::tr("Arrives on a roll"),
         Tr::tr("Units that have no hex are rolled for each turn, with a chance that rises."),
         {{.when = "turn-start",
           .units = "?",
           .conditions = "turn 2+; is waiting",
           .scope = together,
           .roll = low,
           .rise = 1,
           .effects = "arrive in ?"}}},
        {Tr::tr("Leader hit"),
         Tr::tr("A roll each turn may take a leader out of the battle."),
         {{.when = "turn-start",
           .units = "?",
           .conditions = "turn 2+",
           .roll = asText(rolls.lowest),
           .times = 1,
           .effects = "remove"}}},
        {Tr::tr("Night"),
         Tr::tr("From some turn on, units see little and move slowly."),
         {{.conditions = lastTurn, .effects = "sight 1; movement x 1/2" + noCharge}}},
        {Tr::tr("Mud"),
         Tr::tr("For some turns, units crawl, and attack at half strength."),
         {{.conditions = midTurn, .effects = "movement = 1"},
          {.conditions = midTurn + "; attacking", .effects = "strength x 1/2"}}},
        {Tr::tr("Panic"),
         Tr::tr("Shaky troops roll when the enemy first comes near."),
         {{.when = "at-once",
           .units = "?",
           .conditions = "enemy within 2",
           .roll = high,
           .effects = "becomes " + rules.statuses().value(1).id}}},
        {Tr::tr("Reverse slope"),
         Tr::tr("Units behind a crest cannot be fired at until the enemy is upon them."),
         {{.side = side, .conditions = "in ?; not enemy within 1", .effects = "may not be fired at"}}},
        {Tr::tr("A ford to find"),
         Tr::tr("A unit on the bank may search for a crossing."),
         {{.when = "turn-start",
           .side = side,
           .conditions = "in ?",
           .scope = together,
           .roll = low,
           .times = 1,
           .effects = "? becomes " + ford}}},
        {Tr::tr("A bridge to blow"),
         Tr::tr("A side with a unit at a bridge may destroy it."),
         {{.when = "turn-start",
           .side = side,
           .conditions = "in ?",
           .scope = together,
           .choice = "yes",
           .times = 1,
           .effects = "? becomes " + river}}},
        {Tr::tr("A camp to loot"),
         Tr::tr("A unit that reaches the camp scores, and stays there."),
         {{.when = "at-once",
           .side = side,
           .conditions = "within 1 of ?",
           .effects = "score 1; mark " + quotedIfNeeded(Tr::tr("looting")) + "; may not move"}}},
        {Tr::tr("New rule"), Tr::tr("Start from a plain sentence."), {{.units = "?", .effects = "movement +1"}}}};
    gallery.removeIf([](const RuleSample &sample) { return sample.rows.first().effects.endsWith("becomes "); });
    return gallery;
}

Result<Edit> addRule(const Board &board, const RuleSample &sample)
{
    const QList<SpecialRow> &all = board.scenario().specialRules;
    QString name = sample.title;
    for (int number = 2; std::ranges::any_of(all, [&](const SpecialRow &row) { return sameName(row.rule, name); });
         ++number)
        name = fill("%1 %2", sample.title, number);
    QList<SpecialRow> rows = sample.rows;
    for (SpecialRow &row : rows)
        row.rule = name;
    return insertSentences(board, all.size(), rows);
}

Result<Edit> addSentence(const Board &board, int row)
{
    SpecialRow copy = board.scenario().specialRules.at(row);
    copy.rowId = noRow;
    copy.notes.clear();
    return insertSentences(board, row + 1, {copy});
}

Edit changeSentence(const Board &board, int row, const SpecialRow &changed)
{
    QList<SpecialRow> rows = board.scenario().specialRules;
    const QString oldName = std::exchange(rows[row], changed).rule;
    Renames renames;
    if (changed.rule != oldName)
        renames.insert(folded(oldName), changed.rule);
    for (SpecialRow &other : rows)
        other.rule = renames.value(folded(other.rule), other.rule);
    return withRenames(board, replaceRecords(board.scenario(), &Scenario::specialRules, rows),
                       specialRulesTableName, renames);
}

Result<Edit> addArea(const Board &board, const QString &typed)
{
    const QString name = unquoted(typed);
    if (name.isEmpty())
        return Error{Tr::tr("It needs a name.")};
    if (placeNamed(board, '"' + name + '"'))
        return Error{fill(Tr::tr("%1 already names an area, a terrain or a hex."), inQuotes(name))};
    const Status fits = checkRowCount(*tableRows(board, "areas"), board.scenario().areas.size() + 1);
    return fits ? Result<Edit>(Edit{appendRecords(board.scenario(), &Scenario::areas, {{name}})}) : fits.error();
}

Edit paintArea(const Board &board, const QSet<Hex> &hexes, const QString &name, bool erases)
{
    QList<Area> areas = board.scenario().areas;
    for (Area &area : areas) {
        if (area.name != name)
            continue;
        const QSet<Hex> before(area.hexes.begin(), area.hexes.end());
        const QSet<Hex> after = erases ? before - hexes : before + hexes;
        if (after == before)
            continue;
        area.hexes = after.values();
        std::ranges::sort(area.hexes);
    }
    return replaceRecords(board.scenario(), &Scenario::areas, areas);
}
} // namespace hexmuster
