#include "ruleset/aid.h"

#include <QLocale>

namespace hexmuster {
namespace {
Result<QString> readChoice(const AidInput &input, const QString &text)
{
    // Two of a user's names may differ only in a dash.
    for (const AidChoice &choice : input.choices) {
        if (sameName(choice.value, text))
            return choice.value;
    }
    QStringList accepted;
    for (const auto name : {&AidChoice::value, &AidChoice::label}) {
        for (const AidChoice &choice : input.choices) {
            if (headerKey(choice.*name) == headerKey(text))
                return choice.value;
            accepted.append(choice.value);
        }
    }
    accepted.removeDuplicates();
    accepted.removeAll({});
    return Error{fill(Tr::tr("%1 is not one of: %2"), inQuotes(text), accepted.join(", "))};
}

Result<QString> readInput(const AidInput &input, const QString &text)
{
    switch (input.kind) {
    case InputKind::Number:
    case InputKind::Roll:
        if (const std::optional<int> number = parseWholeNumber(text); number && input.range.contains(*number))
            return asText(*number);
        return Error{fill(Tr::tr("%1 is not a whole number from %2 to %3"), inQuotes(text), input.range.lowest,
                          input.range.highest)};
    case InputKind::Flag: {
        const Result<Cell> cell = parseCell(text, {.kind = ColumnKind::Flag}, {});
        return cell ? Result<QString>(cell->text()) : cell.error();
    }
    case InputKind::Choice:
        return readChoice(input, text);
    case InputKind::Terrain: {
        QStringList known;
        for (const AidChoice &choice : input.choices)
            known << choice.value << choice.label;
        QStringList names;
        for (const QString &part : splitNames(text, known)) {
            Result<QString> name = readChoice(input, part);
            if (!name)
                return name;
            names.append(*name);
        }
        names.removeDuplicates();
        return joinNames(names);
    }
    case InputKind::Reading:
        return text.trimmed();
    }
    Q_UNREACHABLE();
}
} // namespace

QString Chance::percent() const
{
    return fill(Tr::tr("%1%"), QLocale().toString(100 * probability(), 'g', 3));
}

int AidAnswer::sum() const
{
    int total = 0;
    for (const AidStep &step : steps)
        total += step.term.value;
    return total;
}

void AidAnswer::add(const QString &label, SourcedValue term, const QString &topic, const QString &id)
{
    if (term.value != 0)
        steps.append({label, term, topic, id});
}

QString AidAnswer::working() const
{
    QStringList terms;
    for (const AidStep &step : steps)
        terms.append(
            fill(Tr::tr("%1: %2"), step.label, signedText(step.term.value) + sourceMark(step.term.source)));
    if (roll)
        terms.append(fill(Tr::tr("%1: %2"), Tr::tr("Die"), *roll));
    return terms.join("; ");
}

AidValues Aid::suggested(AidValues values) const
{
    for (const AidInput &input : inputs) {
        if (input.suggest && values.value(input.key).isEmpty())
            values.insert(input.key,
                          asText(qBound(input.range.lowest, input.suggest(values), input.range.highest)));
    }
    if (assume)
        assume(values);
    return values;
}

Result<AidAnswer> Aid::resolve(const AidValues &values) const
{
    QStringList keys;
    for (const AidInput &input : inputs)
        keys.append(input.key);
    for (const QString &key : values.keys()) {
        if (!keys.contains(key))
            return Error{fill(Tr::tr("%1 has no key %2. Its keys are: %3."), id, inQuotes(key), keys.join(", "))};
    }
    AidCall call;
    for (const AidInput &input : inputs) {
        const QString given = values.value(input.key).trimmed();
        const QString text = given.isEmpty() && !input.required ? input.initial : given;
        if (text.isEmpty() && input.required && input.kind != InputKind::Roll)
            return Error{fill(Tr::tr("%1 needs a value for %2."), id, input.key)};
        if (text.isEmpty())
            continue;
        const Result<QString> value = readInput(input, text);
        if (!value)
            return Error{fill("%1: %2.", input.key, value.error().message)};
        if (!value->isEmpty())
            call.values.insert(input.key, *value);
    }
    return answer(call);
}

AidInput numberInput(const QString &key, const QString &label, Range range, const QString &initial)
{
    return {key, label, InputKind::Number, range, {}, initial};
}

AidInput flagInput(const QString &key, const QString &label, bool initial)
{
    return {key, label, InputKind::Flag, {}, {}, initial ? "yes" : "no"};
}

AidInput choiceInput(const QString &key, const QString &label, const QList<AidChoice> &choices)
{
    return {key, label, InputKind::Choice, {}, choices, choices.value(0).value};
}

AidInput rollInput(Range faces, int dice)
{
    return {.key = "roll",
            .label = dice == 1 ? Tr::tr("Die") : Tr::tr("Dice"),
            .kind = InputKind::Roll,
            .range = {faces.lowest * dice, faces.highest * dice},
            .dice = dice};
}

Range facesOf(const AidInput &roll)
{
    return {roll.range.lowest / roll.dice, roll.range.highest / roll.dice};
}

AidInput terrainInput(const SourcedTable &terrain)
{
    AidInput input{"terrain", Tr::tr("Terrain"), InputKind::Terrain};
    for (const SourcedRow &row : terrain.rows())
        input.choices.append(
            {row.text("terrain").simplified(), readable(row.text("terrain")), row.text("kind") == "hexside"});
    return input;
}

AidInput needed(AidInput input)
{
    input.required = true;
    return input;
}

AidInput rare(AidInput input)
{
    input.isRare = true;
    return input;
}

Outlook outlookOf(const Chance &success)
{
    return {success.percent(), 2 * success.probability() - 1, success.label};
}

bool isOtherTerm(const QString &aidId, const AidStep &step)
{
    return step.id == aidId + "/extra" || step.id == aidId + "/shift";
}

QString bandText(const SourcedRow &row)
{
    const QString from = row.text("from");
    const QString to = row.text("to");
    if (from.isEmpty())
        return to.isEmpty() ? Tr::tr("any") : fill(Tr::tr("%1 or less"), to);
    if (to.isEmpty())
        return fill(Tr::tr("%1 or more"), from);
    return from == to ? from : fill(Tr::tr("%1 to %2"), from, to);
}
} // namespace hexmuster
