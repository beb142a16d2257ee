#include "games/custom/aids.h"

#include "compile/battlefield.h"
#include "games/custom/owngame.h"
#include "games/custom/pages.h"
#include "ruleset/aidchart.h"
#include "ruleset/aidparts.h"

namespace hexmuster::custom {
namespace {
constexpr int mostStrength = 99'999;

/// Lists the die modifiers, and returns what changes the column.
QStringList explain(const BoundCharts &charts, const Combat &combat, const Outcome &outcome, AidAnswer &answer)
{
    QStringList reasons;
    if (outcome.defenseFactor > 1) {
        reasons.append(fill(Tr::tr("The terrain multiplies the defense by %1."), outcome.defenseFactor));
        answer.columnTerms.append(fill(Tr::tr("defense ×%1"), outcome.defenseFactor));
    }
    const auto list = [&](const QString &label, const Charts::Influence &influence, const QString &topic) {
        if (influence.shift != 0) {
            reasons.append(fill(Tr::tr("%1: column shift %2."), label, signedText(influence.shift)));
            answer.columnTerms.append(fill(Tr::tr("%1 shift %2"), label, signedText(influence.shift)));
        }
        answer.add(label, influence.modifier, topic);
    };
    for (const TerrainId terrain : combat.terrain)
        list(readable(charts.rules.terrain(terrain).key()), charts.terrain[terrain], "terrain");
    for (const ModifierId modifier : combat.modifiers)
        list(SourcedRow(charts.rules.table("combat-modifiers"), modifier.index()).label("name"),
             charts.modifiers[modifier], "combat");
    answer.add(Tr::tr("Other modifiers"), {combat.extra, Source::Own}, "combat", "combat/extra");
    if (combat.atMost)
        answer.columnTerms.append(Tr::tr("odds lowered"));

    return reasons;
}

SourcedRow rowOf(const BoundCharts &charts, EffectId effect)
{
    return {charts.rules.table("combat-effects"), effect.index()};
}

/// With what those at a distance are spared.
QString nameOfEffect(const BoundCharts &charts, EffectId effect, const AidCall &call)
{
    const SourcedRow row = rowOf(charts, effect);
    const QString name = row.label(row.cell("name").isEmpty() ? "code" : "name");
    const QString text =
        textForAfar(charts.effects[effect], fromName<Afar>(call.text(afarKey)).value_or(Afar::None));
    return text.isEmpty() ? name : inWords(text.toUtf8().constData(), {name, row.text("code")});
}

QString instructionFor(const BoundCharts &charts, EffectId effect, const AidCall &call)
{
    const Charts::Effect &does = charts.effects[effect];
    const bool isSpared =
        call.text(afarKey) == nameOf(Afar::All) && does.attackers.harms() && !does.harmsFromAfar();
    return isSpared ? Tr::tr("Nothing happens.") : meaningOf(charts, effect);
}

Error barred(const Terrain &terrain)
{
    return againstRules(fill(Tr::tr("The terrain %1 allows no attack."), inQuotes(terrain.row.label("terrain"))));
}

Combat combatIn(const BoundCharts &charts, const AidCall &call)
{
    Combat combat{call.number("attack"), call.number("defense"), terrainIn(charts.rules, call), {},
                  call.number("shift"),  call.number("extra")};
    const QStringList keys = tickKeys(charts.rules);
    for (int tick = 0; tick < keys.size(); ++tick) {
        if (call.flag(keys.at(tick)))
            combat.modifiers.append(ModifierId(tick));
    }
    combat.isMultiplied = call.flag("multiplied");
    combat.table = ResultsId(qMax(0, charts.tableNames.indexOf(call.text("table"))));
    combat.atMost = OddsId(charts.columnNames.indexOf(call.text("at-most")));

    return combat;
}

AidAnswer noEffect()
{
    return {.headline = Tr::tr("No effect"),
            .instruction = Tr::tr("The attack is below the first column, so no die is rolled."),
            .outlook = outlookOf({"success", Tr::tr("Chance of success"), 0, 1}),
            .facts = {{"result", noEffectResult}}};
}

/// With its table, if there are several.
QString columnLabel(const BoundCharts &charts, ResultsId table, int column)
{
    const QString &name = charts.nameOf(table, column);
    return charts.tables.size() > 1 ? fill("%1 (%2)", name, spoken(charts.tableNames.at(table.index()))) : name;
}

Result<AidAnswer> presentCombat(const BoundCharts &charts, const AidCall &call)
{
    if (!charts.faults.isEmpty())
        return Error{charts.faults.first().message, ErrorKind::BrokenTable};
    const Combat combat = combatIn(charts, call);
    const Outcome outcome = resolve(charts, combat, call.number("roll"));
    if (outcome.barredBy)
        return barred(charts.rules.terrain(outcome.barredBy));
    if (outcome.isTooWeak)
        return againstRules(
            fill(Tr::tr("%1 against %2 is worse than the first column, so the attack is not allowed."),
                 combat.attack, qint64(combat.defense) * outcome.defenseFactor));
    if (outcome.hasNoEffect) {
        AidAnswer answer = noEffect();
        AidAnswer working;
        answer.aside = explain(charts, combat, outcome, working).join(' ');
        answer.columnTerms = working.columnTerms;

        return answer;
    }
    const QString column = columnLabel(charts, combat.table, outcome.column);
    AidAnswer answer{.headline = fill(Tr::tr("Column %1"), column),
                     .instruction = Tr::tr("Roll the die."),
                     .sumLabel = Tr::tr("Die modifier"),
                     .facts = {{"column", charts.nameOf(combat.table, outcome.column)},
                               {"shift", outcome.shift},
                               {"modifier", outcome.modifier}}};
    const QStringList reasons =
        explain(charts, combat, outcome, answer)
        << fill(combat.atMost ? Tr::tr("%1 against %2, with a shift of %3, is fought on column %4.")
                              : Tr::tr("%1 against %2, with a shift of %3, is column %4."),
                combat.attack, qint64(combat.defense) * outcome.defenseFactor, signedText(outcome.shift), column);
    answer.aside = reasons.join(' ');

    const SourcedTable &effects = charts.rules.table("combat-effects");
    ById<EffectId, qint64> ways(charts.effects.size());
    Chance success{"success", Tr::tr("Chance of success"), 0, 0};
    for (const auto &[roll, count] : charts.dice.waysToRoll()) {
        const EffectId effect = resolve(charts, combat, roll).effect;
        ways[effect] += count;
        success.ways += rowOf(charts, effect).flag("success") ? count : 0;
        success.outOf += count;
    }
    for (const EffectId effect : charts.effects.ids()) {
        if (const QString code = rowOf(charts, effect).text("code"); effects.find(code)->index() == effect.index())
            answer.odds.append({code, nameOfEffect(charts, effect, call), ways[effect], success.outOf});
    }
    answer.outlook = outlookOf(success);
    for (const auto &[roll, row] : charts.tables[combat.table].rows)
        answer.table.append({asText(roll), nameOfEffect(charts, row.at(outcome.column), call), Source::Own,
                             call.has("roll") && roll == outcome.row});
    if (call.has("roll")) {
        answer.roll = call.number("roll");
        answer.headline = fill("%1: %2", column, nameOfEffect(charts, outcome.effect, call));
        answer.instruction = instructionFor(charts, outcome.effect, call);
        answer.facts.insert("total", *answer.roll + outcome.modifier);
        answer.facts.insert("result", rowOf(charts, outcome.effect).text("code"));
    }
    return answer;
}

UnitChange changeInCombat(const BoundCharts &charts, const AidCall &call, const Lineup &lineup, const Unit &unit)
{
    const Ruleset &rules = charts.rules;
    const Charts::Effect &effect =
        charts.effects[resolve(charts, combatIn(charts, call), call.number("roll")).effect];
    const bool attacks = lineup.first.contains(&unit);
    Units exposed = attacks ? lineup.first : lineup.second;
    exposed.removeIf([&](const Unit *each) { return lineup.outOfHarmsWay.contains(each); });
    if (!exposed.contains(&unit) || (attacks && call.text(afarKey) == nameOf(Afar::All)))
        return {};
    const int losses = (attacks ? effect.attackers : effect.defenders).losses;
    int steps = 0;
    for (const Unit *each : std::as_const(exposed))
        steps += qMax(1, rules.stepsOf(*each) - rules.status(*each).stepsLost);
    // Among several, the players choose who takes a loss, and they alone know who is at a distance.
    if (attacks && call.text(afarKey) == nameOf(Afar::Some) && lineup.outOfHarmsWay.isEmpty())
        return {};
    if (losses >= steps)
        return {eliminatedStatus};
    return {losses > 0 && exposed.size() == 1 ? rules.statuses().at(rules.status(unit).stepsLost + losses).id
                                              : QString()};
}

void describeCombat(const BoundCharts &charts, AidChart &chart)
{
    using Entry = AidChart::Entry;
    if (!charts.faults.isEmpty())
        return chart.addSteps({}, {});
    for (const QString &key : QStringList{"terrain", "shift", "extra"} + tickKeys(charts.rules)) {
        chart.addTable(
            QStringList{key} + QStringList(key == "terrain" && charts.attacksSeveralHexes ? 1 : 0, "multiplied"),
            [&](const AidCall &call) -> Result<Entry> {
                const Combat combat = combatIn(charts, call);
                const Outcome outcome = resolve(charts, combat, 0);
                if (outcome.barredBy)
                    return barred(charts.rules.terrain(outcome.barredBy));
                AidAnswer answer;
                const QString note = explain(charts, combat, outcome, answer).join(' ');
                return Entry{
                    answer.steps, {{"shifted", outcome.shift}, {"factor", outcome.defenseFactor - 1}}, note};
            });
    }
    const QStringList ofTable(charts.tables.size() > 1 ? 1 : 0, "table");
    const QStringList ofOdds(charts.lowersOdds ? 1 : 0, "at-most");
    QList<std::pair<qint64, qint64>> columns;
    for (const Charts::Heading &column : charts.headings)
        columns.append({column.attack, column.defense});
    const int count = int(columns.size());
    chart.addLadder(columns, charts.isByOdds);
    chart.addNumber("shifted", {-count, count});
    chart.addNumber("column", {0, count - 1});
    chart.addTable(
        QStringList{"reached", "shifted"} + ofTable + ofOdds, [&](const AidCall &call) -> Result<Entry> {
            Outcome outcome{.shift = call.number("shifted")};
            const Combat combat = combatIn(charts, call);
            findColumn(charts, combat, call.number("reached"), outcome);
            if (outcome.hasNoEffect)
                return Entry{.verdict = noEffect()};
            if (outcome.isTooWeak)
                return againstRules(Tr::tr("That is worse than the first column, so the attack is not allowed."));
            return Entry{.adds = {{"column", outcome.column}},
                         .heading = fill(Tr::tr("Column %1"), columnLabel(charts, combat.table, outcome.column))};
        });
    Range totals = rowsOf(*charts.tables.begin());
    for (const Charts::Results &table : charts.tables)
        totals = {qMin(totals.lowest, rowsOf(table).lowest), qMax(totals.highest, rowsOf(table).highest)};
    chart.setResults(totals, QStringList{"column", afarKey} + ofTable, [&](const AidCall &call) {
        const Charts::Results &table = charts.tables[combatIn(charts, call).table];
        const EffectId effect =
            table.effectOf(call.number("total"), qMin(call.number("column"), int(table.columns.size()) - 1));
        return Entry{.verdict = AidAnswer{.headline = nameOfEffect(charts, effect, call),
                                          .instruction = instructionFor(charts, effect, call),
                                          .facts = {{"result", rowOf(charts, effect).text("code")}}}};
    });
}

} // namespace

Aid combatAid(const BoundCharts &charts)
{
    const Ruleset &rules = charts.rules;
    QList<AidInput> inputs{needed(numberInput("attack", Tr::tr("Attack"), {1, mostStrength}, "4")),
                           needed(numberInput("defense", Tr::tr("Defense"), {0, mostStrength}, "2")),
                           terrainInput(rules.table("terrain"))};
    const QStringList keys = tickKeys(rules);
    for (const SourcedRow &row : rules.table("combat-modifiers").rows())
        inputs.append(flagInput(keys.at(row.index()), row.label("name")));
    const auto choicesOf = [](const QStringList &names) {
        QList<AidChoice> choices;
        for (const QString &name : names)
            choices.append({name, spoken(name)});
        return choices;
    };
    if (charts.tables.size() > 1)
        inputs.append(choiceInput("table", Tr::tr("Table"), choicesOf(charts.tableNames)));
    if (charts.attacksSeveralHexes)
        inputs.append(rare(flagInput("multiplied", Tr::tr("The defense is multiplied already"))));
    if (charts.lowersOdds)
        inputs.append(rare(
            choiceInput("at-most", Tr::tr("Lowered to"),
                        QList<AidChoice>{{"full", Tr::tr("The full odds")}} + choicesOf(charts.columnNames))));
    inputs += {numberInput("shift", Tr::tr("Other shifts"), {-20, 20}, "0"),
               numberInput("extra", Tr::tr("Other modifiers"), {-99, 99}, "0"),
               rare(choiceInput(afarKey, Tr::tr("Attackers at a distance"),
                                {{nameOf(Afar::None), Tr::tr("None")},
                                 {nameOf(Afar::Some), Tr::tr("Some")},
                                 {nameOf(Afar::All), Tr::tr("All")}})),
               rollInput(charts.dice.faces, charts.dice.count)};
    Aid aid{"combat",
            Tr::tr("Combat"),
            "combat",
            inputs,
            [&charts](const AidCall &call) { return presentCombat(charts, call); },
            AttackKind::Close,
            Parties::Stacks};
    aid.changeOf = [&charts](const AidValues &values, const AidAnswer &, const Lineup &lineup, const Unit &unit) {
        return changeInCombat(charts, {values}, lineup, unit);
    };
    aid.describe = [&charts](AidChart &chart) { describeCombat(charts, chart); };
    return aid;
}

AidValues valuesOf(const BoundCharts &charts, const Combat &combat)
{
    AidValues values{{"attack", asText(combat.attack)},
                     {"defense", asText(combat.defense)},
                     {"terrain", terrainValue(charts.rules, combat.terrain)}};
    const QStringList keys = tickKeys(charts.rules);
    for (const ModifierId modifier : combat.modifiers)
        values.insert(keys.at(modifier.index()), "yes");
    if (charts.tables.size() > 1)
        values.insert("table", charts.tableNames.at(combat.table.index()));
    if (combat.isMultiplied)
        values.insert("multiplied", "yes");
    if (combat.atMost)
        values.insert("at-most", charts.columnNames.at(combat.atMost.index()));

    return values;
}

QString textForAfar(const Charts::Effect &effect, Afar afar)
{
    if (afar == Afar::None || !effect.attackers.harms())
        return {};
    if (afar == Afar::All && !effect.harmsFromAfar())
        return translatable("Tr", "%2, which does nothing to attackers at a distance");
    return translatable("Tr", "%1, but attackers at a distance suffer nothing");
}

QList<Reply> columnReplies(const BoundCharts &charts, const Inquiry &question)
{
    if (question.numbers.size() != 2)
        return {};
    Terrains terrain;
    for (const Terrain *named : question.terrain)
        terrain.append(named->id());
    const AidLink link{
        {}, "combat", valuesOf(charts, {question.numbers.first(), question.numbers.last(), terrain})};
    const Result<AidAnswer> answer = combatAid(charts).resolve(link.values);
    if (!answer)
        return answer.error().kind == ErrorKind::AgainstRules
                   ? QList<Reply>{{Tr::tr("Not possible"), answer.error().message, "combat", attackNotions()}}
                   : QList<Reply>();
    if (answer->table.isEmpty())
        return {{answer->headline, answer->instruction, "combat", attackNotions(), link}};
    QStringList rows;
    for (const ResultRow &row : answer->table)
        rows.append(fill(Tr::tr("%1: %2"), row.when, row.what));
    return {{answer->headline, answer->aside + ' ' + rows.join("; ") + '.', "combat", attackNotions(), link}};
}

} // namespace hexmuster::custom
