#include "games/custom/combat.h"

#include "game/board.h"
#include "game/tactics.h"
#include "games/custom/owngame.h"
#include "games/custom/resultstable.h"

namespace hexmuster::custom {
namespace {
constexpr int mostStrength = 99'999;

AidInput diceInput(const Ruleset &rules)
{
    const auto within = [&](const QString &column, Range range) {
        return qBound(range.lowest, option(rules.table("game"), column).number().value_or(0), range.highest);
    };
    const int lowest = within("die_low", faceRange);
    return rollInput({lowest, qMax(lowest, within("die_high", faceRange))}, within("dice", diceRange));
}

/// In how many ways each total comes up.
QMap<int, qint64> waysToRoll(const AidInput &roll)
{
    QMap<int, qint64> ways{{0, 1}};
    for (int die = 0; die < roll.dice; ++die) {
        const QMap<int, qint64> before = std::exchange(ways, {});
        for (const auto &[total, count] : before.asKeyValueRange()) {
            for (int face = facesOf(roll).lowest; face <= facesOf(roll).highest; ++face)
                ways[total + face] += count;
        }
    }
    return ways;
}

/// The rows of combat-modifiers by the keys of their ticks.
QList<std::pair<QString, RuleRow>> ticks(const Ruleset &rules)
{
    QStringList taken{"attack", "defense", "terrain", "shift", "extra", "roll", "from", "to", ""};
    QList<std::pair<QString, RuleRow>> all;
    for (const RuleRow &row : rules.table("combat-modifiers").rows()) {
        QString key = slugOf(row.text("name"));
        if (taken.contains(key))
            key = fill("modifier-%1", row.index() + 1);
        taken.append(key);
        all.append({key, row});
    }
    return all;
}

/// Finds the column, and leaves the die modifiers in the answer's steps.
Result<QString> chooseColumn(const Ruleset &rules, const ResultsTable &table, const AidCall &call,
                             AidAnswer &answer)
{
    qint64 defense = call.number("defense");
    int shift = call.number("shift");
    int factor = 1;
    QStringList reasons;
    const auto apply = [&](const QString &label, const RuleRow &row, const QString &topic) {
        shift += row.value("shift").value;
        if (row.value("shift").value != 0)
            reasons.append(fill(Tr::tr("%1: column shift %2."), label, signedText(row.value("shift").value)));
        answer.add(label, row.value("modifier"), topic);
    };
    for (const RuleRow &row : terrainRows(rules, call)) {
        if (isProhibited(row.cell("shift")))
            return Error{fill(Tr::tr("The terrain %1 allows no attack."), inQuotes(row.label("terrain")))};
        // Factors do not multiply each other: the best one counts.
        factor = qMax(factor, row.value("defense_factor").value);
        apply(readable(row.text("terrain")), row, "terrain");
    }
    for (const auto &[key, row] : ticks(rules)) {
        if (call.flag(key))
            apply(row.label("name"), row, "combat");
    }
    answer.add(Tr::tr("Other modifiers"), {call.number("extra"), Source::Own}, "combat");
    defense *= factor;
    if (factor > 1)
        reasons.prepend(fill(Tr::tr("The terrain multiplies the defense by %1."), factor));

    const int reached = table.columnFor(call.number("attack"), defense);
    if (qMax(reached, -1) + qMax(shift, 0) < 0 && option(rules.table("game"), "worse_odds").text() == "forbidden")
        return Error{fill(Tr::tr("%1 against %2 is worse than the first column, so the attack is not allowed."),
                          call.number("attack"), defense)};
    const int last = int(table.columns.size()) - 1;
    const QString column = table.columns.at(qBound(0, reached + shift, last)).name;
    reasons.append(fill(Tr::tr("%1 against %2, with a shift of %3, is column %4."), call.number("attack"), defense,
                        signedText(shift), column));
    answer.aside = reasons.join(' ');
    answer.facts.insert("shift", shift);
    return column;
}

Result<AidAnswer> resolveCombat(const Ruleset &rules, const AidCall &call)
{
    const ResultsTable table(rules);
    if (!table.problems.isEmpty())
        return Error{table.problems.first().message};
    AidAnswer answer{.sumLabel = Tr::tr("Die modifier")};
    const Result<QString> column = chooseColumn(rules, table, call, answer);
    if (!column)
        return column.error();
    const RuleTable &effects = rules.table("combat-effects");
    const auto effectOf = [&](const RuleRow &row) { return *effects.find(row.text(*column)); };
    const auto nameOfEffect = [](const RuleRow &effect) {
        return effect.label(effect.cell("name").isEmpty() ? "code" : "name");
    };

    QHash<int, qint64> ways;
    Chance success{"success", Tr::tr("Chance of success"), 0, 0};
    for (const auto &[roll, count] : waysToRoll(diceInput(rules)).toStdMap()) {
        const RuleRow effect = effectOf(table.rowFor(roll + answer.sum()));
        ways[effect.index()] += count;
        success.ways += effect.flag("success") ? count : 0;
        success.outOf += count;
    }
    for (const RuleRow &effect : effects.rows()) {
        if (effects.find(effect.text("code"))->index() == effect.index())
            answer.odds.append(
                {effect.text("code"), nameOfEffect(effect), ways.value(effect.index()), success.outOf});
    }
    answer.outlook = outlookOf(success);
    answer.facts.insert("column", *column);
    answer.facts.insert("modifier", answer.sum());
    answer.headline = fill(Tr::tr("Column %1"), *column);
    answer.instruction = Tr::tr("Roll the die.");

    const int total = call.number("roll") + answer.sum();
    for (const RuleRow &row : table.rows)
        answer.table.append({row.text("roll"), nameOfEffect(effectOf(row)), Source::Own,
                             call.has("roll") && row.index() == table.rowFor(total).index()});
    if (call.has("roll")) {
        const RuleRow effect = effectOf(table.rowFor(total));
        answer.roll = call.number("roll");
        answer.headline = fill("%1: %2", *column, nameOfEffect(effect));
        answer.instruction = effect.label("meaning");
        answer.facts.insert("total", total);
        answer.facts.insert("result", effect.text("code"));
    }
    return answer;
}

/// All in the attacker's hex that can reach the target join in, against all that are in it.
Result<AidValues> readCombat(const Board &board, const Unit &attacker, Hex target)
{
    const Ruleset &rules = board.rules();
    const Grid &grid = board.map().grid;
    const Hex from = *attacker.hex;
    const bool isAdjacent = grid.distance(from, target) == 1;
    const auto reaches = [&](const Unit &unit) {
        return isAdjacent || rules.fieldOfFire(board, unit).contains(target);
    };
    const Units defenders = enemiesAt(board, attacker, target);
    if (defenders.isEmpty() || !reaches(attacker))
        return checkContact(board, attacker, target).error();
    if (const QList<Obstacle> hiding = obstacles(board, from, target); !hiding.isEmpty())
        return Error{fill(Tr::tr("%1 is hidden by %2 in %3."), board.label(target), hiding.first().what,
                          board.label(hiding.first().hex))};

    const auto strength = [&](const Unit *unit, const QString &role) {
        return qMax(0, rules.currentValue(*unit, valueWithRole(rules.table("counter-values"), role)));
    };
    qint64 attack = 0;
    qint64 defense = 0;
    QStringList circumstances;
    for (const Unit *unit : board.stackAt(from)) {
        attack += sameName(unit->side, attacker.side) && reaches(*unit) ? strength(unit, "attack") : 0;
        if (rules.isLeader(*unit))
            circumstances.append("leader");
    }
    for (const Unit *unit : defenders)
        defense += strength(unit, "defense");
    if (attack == 0)
        return Error{fill(Tr::tr("%1 has no strength to attack with."), describe(attacker))};
    const Direction side = sideTowards(grid, target, from);
    if (isAdjacent && rules.facingRule() != FacingRule::None && defenders.first()->facing)
        circumstances.append(
            QStringList{"front", "flank", "rear"}.at(int(rules.approach(board, *defenders.first(), side).aspect)));

    AidValues values{{"attack", asText(attack)},
                     {"defense", asText(defense)},
                     {"terrain", attackTerrain(board, target, isAdjacent ? std::optional(side) : std::nullopt)}};
    for (const auto &[key, row] : ticks(rules)) {
        if (circumstances.contains(row.text("when")))
            values.insert(key, "yes");
    }
    return values;
}
} // namespace

Aid combatAid(const Ruleset &rules)
{
    QList<AidInput> inputs{needed(numberInput("attack", Tr::tr("Attack"), {1, mostStrength}, "4")),
                           needed(numberInput("defense", Tr::tr("Defense"), {0, mostStrength}, "2")),
                           terrainInput(rules.table("terrain"))};
    for (const auto &[key, row] : ticks(rules))
        inputs.append(flagInput(key, row.label("name")));
    inputs += {numberInput("shift", Tr::tr("Other shifts"), {-20, 20}, "0"),
               numberInput("extra", Tr::tr("Other modifiers"), {-99, 99}, "0"), diceInput(rules)};
    return {"combat",
            Tr::tr("Combat"),
            "combat",
            inputs,
            [&rules](const AidCall &call) { return resolveCombat(rules, call); },
            readCombat};
}

QList<Problem> checkCombatTable(const Ruleset &rules)
{
    const ResultsTable table(rules);
    QList<Problem> problems = table.problems;
    const Range rolls = diceInput(rules).range;
    if (problems.isEmpty() && (rolls.lowest < table.rows.firstKey() || rolls.highest > table.rows.lastKey()))
        problems.append({.rule = Rule::DiceRange,
                         .message = fill(Tr::tr("The dice give %1 to %2, but combat-results has rows for %3 to "
                                                "%4; the other rolls are read on its first or last row."),
                                         rolls.lowest, rolls.highest, table.rows.firstKey(), table.rows.lastKey()),
                         .cell = CellAddress{"game", 0, "dice"}});
    return problems;
}
} // namespace hexmuster::custom
