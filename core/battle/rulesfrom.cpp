#include "battle/rulesfrom.h"

namespace hexmuster {
namespace {
/// None if a condition can no longer hold. One that always does from now on is left out.
std::optional<QString> broughtForward(const Battlefield &field, const Position &position, const QString &cell)
{
    const int past = qMax(0, position.turn - 1);
    QStringList phrases;
    for (const QString &text : splitOutsideQuotes(cell)) {
        std::optional<RulePhrase> phrase = readPhrase(text, PhraseKind::Condition);
        std::optional<bool> isSettled;
        if (const Result<Range> turns = phrase && phrase->word == Word::Turn
                                            ? readTurns(field.board(), phrase->values.first())
                                            : Error{}) {
            const int first = qMax(1, turns->lowest - past);
            phrase->values = {turns->highest == openEnd ? fill("%1+", first)
                                                        : fill("%1-%2", first, turns->highest - past)};
            if (turns->highest <= past)
                isSettled = false;
        } else if (const RuleId rule = phrase && phrase->word == Word::After
                                           ? field.ruleNamed(unquoted(phrase->values.first()))
                                           : none;
                   rule && position.rules.rules.at(rule.index()).hasHappened) {
            isSettled = true;
        }
        if (!isSettled)
            phrases.append(phrase ? phrase->text() : text);
        else if (*isSettled == phrase->isNegated)
            return std::nullopt;
    }
    return phrases.join("; ");
}

QString idsOf(const Battlefield &field, const UnitList &units)
{
    QStringList ids;
    for (const UnitId unit : units)
        ids.append("id=" + quotedIfNeeded(field.unit(unit).id));
    return ids.join("; ");
}

QList<SpecialRow> rowsRestoring(const Battlefield &field, const Position &position)
{
    QList<SpecialRow> rows;
    const auto add = [&](const QString &side, const QString &units, const RulePhrase &effect) {
        rows.append(
            {.rule = Tr::tr("So far"), .when = "start", .side = side, .units = units, .effects = effect.text()});
    };
    const RuleRecord &record = position.rules;
    for (const MarkId mark : IdRange<MarkId>(field.specialRules().markCount)) {
        const UnitList bearers = unitsAmong(field.units(), [&](UnitId unit) {
            return position.pieces[unit].has(mark) && position.pieces[unit].where < Where::Withdrawn;
        });
        if (!bearers.isEmpty())
            add({}, idsOf(field, bearers),
                {Word::Mark, false, {quotedIfNeeded(field.ruleBook().marks.at(mark.index()))}});
    }
    for (const TallyId id : field.specialRules().tallies.ids()) {
        if (const NamedTally &tally = field.tally(id); tally.kind == RuleTally::Kind::Own)
            add({}, {}, {Word::Add, false, {asText(record.tallies.at(id.index())), quotedIfNeeded(tally.name)}});
    }
    for (const SideId side : bothSides) {
        if (const int points = record.points.at(side.index()); points != 0)
            add(field.sideName(side), {}, {Word::Score, false, {asText(points)}});
    }
    for (const GroundChange &change : record.ground)
        add({}, {},
            {Word::GroundBecomes,
             false,
             {field.label(change.hex) + (change.side ? '/' + asText(change.side->hour()) : QString()),
              quotedIfNeeded(field.rules().terrain(change.terrain).name)}});
    return rows;
}
} // namespace

QList<SpecialRow> rulesFrom(const Board &board, const Battlefield &field, const Position &position)
{
    if (field.specialRules().isEmpty())
        return board.scenario().specialRules;
    QList<SpecialRow> rows = rowsRestoring(field, position);
    for (const RuleRowId id : field.specialRules().rows.ids()) {
        const RuleRow &compiled = field.specialRules().rows[id];
        SpecialRow row = field.ruleRow(id).typed;
        UnitList left;
        UnitList switchedOn;
        int groupsLeft = 0;
        int used = 0;
        for (int group = 0; group < int(compiled.groups.size()); ++group) {
            const RuleProgress &progress = position.rules.of(compiled, group);
            if (progress.isOn && !progress.isOver && !compiled.lapses())
                switchedOn.append(compiled.groups[group]);
            if (progress.isOver || compiled.when == RuleTime::Start ||
                (compiled.times && progress.times >= *compiled.times))
                continue;
            ++groupsLeft;
            used = qMax(used, progress.times);
            left.append(compiled.groups[group]);
        }
        const auto isGone = [&](UnitId unit) { return position.pieces[unit].where >= Where::Withdrawn; };
        const bool losesSome =
            groupsLeft < int(compiled.groups.size()) || (!row.units.isEmpty() && anyOf(left, isGone));
        left.removeIf(isGone);
        switchedOn.removeIf(isGone);
        row.until = broughtForward(field, position, row.until).value_or(QString());
        QStringList lasting = splitOutsideQuotes(row.effects);
        lasting.removeIf([](const QString &text) {
            return !isStandingEffect(readPhrase(text, PhraseKind::Effect).value_or(RulePhrase()).word) ||
                   text.endsWith("roll");
        });
        if (!switchedOn.isEmpty() && !lasting.isEmpty())
            rows.append({.rule = row.rule,
                         .units = idsOf(field, switchedOn),
                         .until = row.until,
                         .scope = row.scope,
                         .effects = lasting.join("; ")});

        const std::optional<QString> conditions = broughtForward(field, position, row.conditions);
        if (!conditions || groupsLeft == 0 || (losesSome && left.isEmpty()))
            continue;
        row.conditions = *conditions;
        row.units = losesSome ? idsOf(field, left) : row.units;
        row.times = row.times ? std::optional(*row.times - used) : std::nullopt;
        if (std::ranges::count(board.scenario().specialRules, row.rowId, &SpecialRow::rowId) == 0)
            row.rowId = noRow;
        rows.append(row);
    }
    return rows;
}

QList<FormationPlan> plansFrom(const Board &board, const Battlefield &field, const Position &position)
{
    QList<FormationPlan> plans;
    for (FormationPlan plan : board.scenario().plans) {
        const std::optional<QString> conditions = broughtForward(field, position, plan.conditions);
        const std::optional<QString> until = broughtForward(field, position, plan.until);
        // An end that can no longer come has passed, and one with nothing left to wait for has come.
        if (!conditions || !until || (until->isEmpty() && !plan.until.isEmpty()))
            continue;
        plan.conditions = *conditions;
        plan.until = *until;
        plans.append(plan);
    }
    return plans;
}
} // namespace hexmuster
