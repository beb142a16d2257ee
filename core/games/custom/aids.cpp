#include "games/custom/aids.h"

#include "games/custom/owngame.h"
#include "games/custom/play/setup.h"
#include "ruleset/aidchart.h"
#include "ruleset/aidparts.h"
#include "ruleset/tactics.h"

namespace hexmuster::custom {
namespace {
constexpr int mostStrength = 99'999;

/// Lists the die modifiers, and returns what changes the column.
QStringList explain(const Charts &charts, const Combat &combat, const Outcome &outcome, AidAnswer &answer)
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
    return reasons;
}

QString nameOfEffect(const SourcedRow &effect)
{
    return effect.label(effect.cell("name").isEmpty() ? "code" : "name");
}

Error barred(const Terrain &terrain)
{
    return againstRules(fill(Tr::tr("The terrain %1 allows no attack."), inQuotes(terrain.row.label("terrain"))));
}

Combat combatIn(const Charts &charts, const AidCall &call)
{
    Combat combat{call.number("attack"), call.number("defense"), terrainIn(charts.rules, call), {},
                  call.number("shift"),  call.number("extra")};
    const QStringList keys = tickKeys(charts.rules);
    for (int tick = 0; tick < keys.size(); ++tick) {
        if (call.flag(keys.at(tick)))
            combat.ticks.append(tick);
    }
    return combat;
}

Result<AidAnswer> presentCombat(const Charts &charts, const AidCall &call)
{
    if (!charts.faults.isEmpty())
        return Error{charts.faults.first().message, ErrorKind::BrokenTable};
    const Combat combat = combatIn(charts, call);
    const Outcome outcome = resolve(charts, combat, call.number("roll"));
    if (outcome.barredBy)
        return barred(*outcome.barredBy);
    if (outcome.isTooWeak)
        return againstRules(
            fill(Tr::tr("%1 against %2 is worse than the first column, so the attack is not allowed."),
                 combat.attack, qint64(combat.defense) * outcome.defenseFactor));
    const QString column = charts.columns.at(outcome.column).name;
    AidAnswer answer{.headline = fill(Tr::tr("Column %1"), column),
                     .instruction = Tr::tr("Roll the die."),
                     .sumLabel = Tr::tr("Die modifier"),
                     .facts = {{"column", column}, {"shift", outcome.shift}, {"modifier", outcome.modifier}}};
    const QStringList reasons =
        explain(charts, combat, outcome, answer)
        << fill(Tr::tr("%1 against %2, with a shift of %3, is column %4."), combat.attack,
                qint64(combat.defense) * outcome.defenseFactor, signedText(outcome.shift), column);
    answer.aside = reasons.join(' ');

    const SourcedTable &effects = charts.rules.table("combat-effects");

    QHash<int, qint64> ways;
    Chance success{"success", Tr::tr("Chance of success"), 0, 0};
    for (const auto &[roll, count] : waysToRoll(charts.faces, charts.dice).toStdMap()) {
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

int strengthIn(const Ruleset &rules, const Units &units, const QString &role)
{
    const QString column = valueWithRole(rules.table("counter-values"), role);
    qint64 total = 0;
    for (const Unit *unit : units)
        total += qMax(0, rules.currentValue(*unit, column));
    return int(qMin<qint64>(total, INT_MAX));
}

Fate fateInCombat(const Ruleset &rules, const AidAnswer &answer, const Lineup &lineup, const Unit &unit)
{
    const bool attacks = lineup.first.contains(&unit);
    const SourcedTable &effects = rules.table("combat-effects");
    const std::optional<SourcedRow> effect = effects.find(answer.facts.value("result").toString());
    const int steps = effect ? resultOf(*effect).fates.at(attacks ? 0 : 1).losses : 0;
    const auto stepsLeft = [&](const Unit *each) {
        return rules.status(*each).flipped || !hasBack(rules, *each) ? 1 : 2;
    };
    const Units &party = attacks ? lineup.first : lineup.second;
    if (steps >= std::transform_reduce(party.begin(), party.end(), 0, std::plus(), stepsLeft))
        return {eliminatedStatus};
    // Among several, the players choose who takes a loss.
    return {steps > 0 && party.size() == 1 ? rules.statuses().last().id : QString()};
}

void describeCombat(const Charts &charts, AidChart &chart)
{
    using Entry = AidChart::Entry;
    if (!charts.faults.isEmpty())
        return chart.addSteps({}, {});
    for (const QString &key : QStringList{"terrain", "shift", "extra"} + tickKeys(charts.rules)) {
        chart.addTable({key}, [&](const AidCall &call) -> Result<Entry> {
            const Combat combat = combatIn(charts, call);
            const Outcome outcome = resolve(charts, combat, 0);
            if (outcome.barredBy)
                return barred(*outcome.barredBy);
            AidAnswer answer;
            const QString note = explain(charts, combat, outcome, answer).join(' ');
            return Entry{answer.steps, {{"shifted", outcome.shift}, {"factor", outcome.defenseFactor - 1}}, note};
        });
    }
    QList<std::pair<qint64, qint64>> columns;
    for (const Charts::Heading &column : charts.columns)
        columns.append({column.attack, column.defense});
    const int count = int(columns.size());
    chart.addLadder(columns, charts.isByOdds);
    chart.addNumber("shifted", {-count, count});
    chart.addNumber("column", {0, count - 1});
    chart.addTable({"reached", "shifted"}, [&](const AidCall &call) -> Result<Entry> {
        Outcome outcome{.shift = call.number("shifted")};
        findColumn(charts, call.number("reached"), outcome);
        if (outcome.isTooWeak)
            return againstRules(Tr::tr("That is worse than the first column, so the attack is not allowed."));
        return Entry{.adds = {{"column", outcome.column}},
                     .heading = fill(Tr::tr("Column %1"), charts.columns.at(outcome.column).name)};
    });
    chart.setResults({charts.effects.firstKey(), charts.effects.lastKey()}, {"column"}, [&](const AidCall &call) {
        const SourcedRow effect(
            charts.rules.table("combat-effects"),
            charts.effects.value(rowFor(charts, call.number("total"))).at(call.number("column")));
        return Entry{.verdict = AidAnswer{.headline = nameOfEffect(effect),
                                          .instruction = effect.label("meaning"),
                                          .facts = {{"result", effect.text("code")}}}};
    });
}

/// All in the attackers' hexes that can reach the target join in, against all that are in it.
Result<AidValues> readCombat(const Board &board, const Units &attackers, Hex target)
{
    const Ruleset &rules = board.rules();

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
            attack +=
                sameName(unit->side, attacker->side) && reaches(*unit) ? strengthIn(rules, {unit}, "attack") : 0;
        if (attack == before)
            return againstRules(fill(Tr::tr("%1 has no strength to attack with."), describe(*attacker)));
        contacts.append({terrainMet(board, from, target),
                         isAdjacent ? std::optional(sideTowards(board.map().grid, target, from)) : std::nullopt,
                         hasLeader(from)});
    }

    Combat combat{int(qMin<qint64>(attack, INT_MAX)), strengthIn(rules, defenders, "defense")};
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
    Aid aid{"combat",
            Tr::tr("Combat"),
            "combat",
            inputs,
            [&charts](const AidCall &call) { return presentCombat(charts, call); },
            readCombat,
            Parties::Stacks};
    aid.readUnits = [&rules](const Lineup &lineup) -> Result<AidValues> {
        AidValues values{{"attack", asText(strengthIn(rules, lineup.first, "attack"))}};
        if (values.value("attack") == "0")
            return againstRules(
                fill(Tr::tr("%1 has no strength to attack with."), describe(*lineup.first.first())));
        if (!lineup.second.isEmpty())
            values.insert("defense", asText(strengthIn(rules, lineup.second, "defense")));
        return values;
    };
    aid.fateOf = [&rules](const AidValues &, const AidAnswer &answer, const Lineup &lineup, const Unit &unit) {
        return fateInCombat(rules, answer, lineup, unit);
    };
    aid.describe = [&charts](AidChart &chart) { describeCombat(charts, chart); };
    return aid;
}

QList<Reply> columnReplies(const Charts &charts, const Inquiry &question)
{
    if (question.numbers.size() != 2)
        return {};
    Terrains terrain;
    std::ranges::copy(question.terrain, std::back_inserter(terrain));
    const AidLink link{
        {}, "combat", valuesOf(charts, {question.numbers.first(), question.numbers.last(), terrain})};
    const Result<AidAnswer> answer = combatAid(charts).resolve(link.values);
    if (!answer)
        return answer.error().kind == ErrorKind::AgainstRules
                   ? QList<Reply>{{Tr::tr("Not possible"), answer.error().message, "combat", attackNotions()}}
                   : QList<Reply>();
    QStringList rows;
    for (const ResultRow &row : answer->table)
        rows.append(fill(Tr::tr("%1: %2"), row.when, row.what));
    return {{answer->headline, answer->aside + ' ' + rows.join("; ") + '.', "combat", attackNotions(), link}};
}

bool hasBack(const Ruleset &rules, const Unit &unit)
{
    return std::ranges::any_of(rules.valueColumns(), [&](const Column &column) {
        return !column.frontKey.isEmpty() && !rules.value(unit, column.key).isEmpty();
    });
}

} // namespace hexmuster::custom
