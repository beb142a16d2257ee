#include "games/custom/aids.h"

#include "game/aidparts.h"
#include "game/tactics.h"
#include "games/custom/owngame.h"

namespace hexmuster::custom {
namespace {
constexpr int mostStrength = 99'999;

/// In how many ways each total comes up.
QMap<int, qint64> waysToRoll(const Charts &charts)
{
    QMap<int, qint64> ways{{0, 1}};
    for (int die = 0; die < charts.dice; ++die) {
        const QMap<int, qint64> before = std::exchange(ways, {});
        for (const auto &[total, count] : before.asKeyValueRange()) {
            for (int face = charts.faces.lowest; face <= charts.faces.highest; ++face)
                ways[total + face] += count;
        }
    }
    return ways;
}

/// Says how the column was found, and lists the die modifiers.
void explain(const Charts &charts, const Combat &combat, const Outcome &outcome, AidAnswer &answer)
{
    QStringList reasons;
    if (outcome.defenseFactor > 1)
        reasons.append(fill(Tr::tr("The terrain multiplies the defense by %1."), outcome.defenseFactor));
    const auto list = [&](const QString &label, const Charts::Influence &influence, const QString &topic) {
        if (influence.shift != 0)
            reasons.append(fill(Tr::tr("%1: column shift %2."), label, signedText(influence.shift)));
        answer.add(label, influence.modifier, topic);
    };
    for (const Terrain *terrain : combat.terrain)
        list(readable(terrain->key()), charts.terrain.at(terrain->row.index()), "terrain");
    for (const int tick : combat.ticks)
        list(SourcedRow(charts.rules.table("combat-modifiers"), tick).label("name"), charts.ticks.at(tick),
             "combat");
    answer.add(Tr::tr("Other modifiers"), {combat.extra, Source::Own}, "combat");
    reasons.append(fill(Tr::tr("%1 against %2, with a shift of %3, is column %4."), combat.attack,
                        qint64(combat.defense) * outcome.defenseFactor, signedText(outcome.shift),
                        charts.columns.at(outcome.column).name));
    answer.aside = reasons.join(' ');
}

Result<AidAnswer> presentCombat(const Charts &charts, const AidCall &call)
{
    if (!charts.faults.isEmpty())
        return Error{charts.faults.first().message, ErrorKind::BrokenTable};
    Combat combat{call.number("attack"), call.number("defense"), terrainIn(charts.rules, call), {},
                  call.number("shift"),  call.number("extra")};
    const QStringList keys = tickKeys(charts.rules);
    for (int tick = 0; tick < keys.size(); ++tick) {
        if (call.flag(keys.at(tick)))
            combat.ticks.append(tick);
    }
    const Outcome outcome = resolve(charts, combat, call.number("roll"));
    if (outcome.barredBy)
        return againstRules(
            fill(Tr::tr("The terrain %1 allows no attack."), inQuotes(outcome.barredBy->row.label("terrain"))));
    if (outcome.isTooWeak)
        return againstRules(
            fill(Tr::tr("%1 against %2 is worse than the first column, so the attack is not allowed."),
                 combat.attack, qint64(combat.defense) * outcome.defenseFactor));
    const QString column = charts.columns.at(outcome.column).name;
    AidAnswer answer{.headline = fill(Tr::tr("Column %1"), column),
                     .instruction = Tr::tr("Roll the die."),
                     .sumLabel = Tr::tr("Die modifier"),
                     .facts = {{"column", column}, {"shift", outcome.shift}, {"modifier", outcome.modifier}}};
    explain(charts, combat, outcome, answer);

    const SourcedTable &effects = charts.rules.table("combat-effects");
    const auto nameOfEffect = [](const SourcedRow &effect) {
        return effect.label(effect.cell("name").isEmpty() ? "code" : "name");
    };
    QHash<int, qint64> ways;
    Chance success{"success", Tr::tr("Chance of success"), 0, 0};
    for (const auto &[roll, count] : waysToRoll(charts).toStdMap()) {
        const SourcedRow effect(effects, resolve(charts, combat, roll).effect);
        ways[effect.index()] += count;
        success.ways += effect.flag("success") ? count : 0;
        success.outOf += count;
    }
    for (const SourcedRow &effect : effects.rows()) {
        if (effects.find(effect.text("code"))->index() == effect.index())
            answer.odds.append(
                {effect.text("code"), nameOfEffect(effect), ways.value(effect.index()), success.outOf});
    }
    answer.outlook = outlookOf(success);
    for (const auto &[roll, row] : charts.effects.asKeyValueRange())
        answer.table.append({asText(roll), nameOfEffect({effects, row.at(outcome.column)}), Source::Own,
                             call.has("roll") && roll == outcome.row});
    if (call.has("roll")) {
        const SourcedRow effect(effects, outcome.effect);
        answer.roll = call.number("roll");
        answer.headline = fill("%1: %2", column, nameOfEffect(effect));
        answer.instruction = effect.label("meaning");
        answer.facts.insert("total", *answer.roll + outcome.modifier);
        answer.facts.insert("result", effect.text("code"));
    }
    return answer;
}

/// All in the attackers' hexes that can reach the target join in, against all that are in it.
Result<AidValues> readCombat(const Board &board, const Units &attackers, Hex target)
{
    const Ruleset &rules = board.rules();
    const auto strength = [&](const Unit *unit, const QString &role) {
        return qMax(0, rules.currentValue(*unit, valueWithRole(rules.table("counter-values"), role)));
    };
    const Units defenders = enemiesAt(board, *attackers.first(), target);
    qint64 attack = 0;
    QList<Contact> contacts;
    const auto hasLeader = [&](Hex hex) {
        return std::ranges::any_of(board.stackAt(hex), [&](const Unit *unit) { return rules.isLeader(*unit); });
    };
    for (const Unit *attacker : attackers) {
        const Hex from = *attacker->hex;
        const bool isAdjacent = board.map().grid.distance(from, target) == 1;
        const auto reaches = [&](const Unit &unit) {
            return isAdjacent || rules.fieldOfFire(board, unit).contains(target);
        };
        if (defenders.isEmpty() || !reaches(*attacker))
            return checkContact(board, *attacker, target).error();
        if (const QList<Obstacle> hiding = obstacles(board, from, target); !hiding.isEmpty())
            return againstRules(fill(Tr::tr("%1 is hidden by %2 in %3."), board.label(target), hiding.first().what,
                                     board.label(hiding.first().hex)));
        const qint64 before = attack;
        for (const Unit *unit : board.stackAt(from))
            attack += sameName(unit->side, attacker->side) && reaches(*unit) ? strength(unit, "attack") : 0;
        if (attack == before)
            return againstRules(fill(Tr::tr("%1 has no strength to attack with."), describe(*attacker)));
        contacts.append({terrainMet(board, from, target),
                         isAdjacent ? std::optional(sideTowards(board.map().grid, target, from)) : std::nullopt,
                         hasLeader(from)});
    }
    qint64 defense = 0;
    for (const Unit *unit : defenders)
        defense += strength(unit, "defense");

    Combat combat{int(qMin<qint64>(attack, INT_MAX)), int(qMin<qint64>(defense, INT_MAX))};
    readContacts(
        chartsOf(rules), contacts,
        {rules.isFacing(*defenders.first()) ? defenders.first()->facing : std::nullopt, hasLeader(target)},
        combat);
    return valuesOf(chartsOf(rules), combat);
}
} // namespace

Aid combatAid(const Charts &charts)
{
    const Ruleset &rules = charts.rules;
    QList<AidInput> inputs{needed(numberInput("attack", Tr::tr("Attack"), {1, mostStrength}, "4")),
                           needed(numberInput("defense", Tr::tr("Defense"), {0, mostStrength}, "2")),
                           terrainInput(rules.table("terrain"))};
    const QStringList keys = tickKeys(rules);
    for (const SourcedRow &row : rules.table("combat-modifiers").rows())
        inputs.append(flagInput(keys.at(row.index()), row.label("name")));
    inputs +=
        {numberInput("shift", Tr::tr("Other shifts"), {-20, 20}, "0"),
         numberInput("extra", Tr::tr("Other modifiers"), {-99, 99}, "0"), rollInput(charts.faces, charts.dice)};
    return {"combat",
            Tr::tr("Combat"),
            "combat",
            inputs,
            [&charts](const AidCall &call) { return presentCombat(charts, call); },
            readCombat};
}

} // namespace hexmuster::custom
