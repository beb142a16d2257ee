#include "game/tactics.h"
#include "games/dawn_of_battle/aids.h"
#include "games/schemaparts.h"

namespace hexmuster::dawn {
namespace {
QString effectOf(const QString &result, bool isDisrupted)
{
    if (result.startsWith('m'))
        return "morale-check";
    if (result.startsWith('E') || (result.startsWith('D') && isDisrupted))
        return "eliminated";
    return result.isEmpty() || isDisrupted ? "none" : "disrupted";
}

QList<AidChoice> meleeEffects()
{
    return {{"none", Tr::tr("No effect")},
            {"morale-check", Tr::tr("Morale check")},
            {"disrupted", Tr::tr("Disrupted")},
            {"eliminated", Tr::tr("Eliminated")}};
}

QString instructionFor(const QString &result, bool isDisrupted)
{
    const QString effect = effectOf(result, isDisrupted);
    if (effect == "eliminated")
        return Tr::tr("The defender is eliminated: take it off the map.");
    if (effect == "disrupted")
        return Tr::tr("Flip the defender to its disrupted side.");
    if (effect == "none")
        return result.isEmpty() ? Tr::tr("Nothing happens.")
                                : Tr::tr("The defender is disrupted already, so nothing more happens.");
    const QString check =
        result.size() > 1
            ? fill(Tr::tr("The defender checks morale with a modifier of %1 (see your rulebook)."), result.mid(1))
            : Tr::tr(
                  "The defender checks morale, with the number on the card as its modifier (see your rulebook).");
    return check + ' ' +
           (isDisrupted ? Tr::tr("It is disrupted already, so a failure changes nothing.")
                        : Tr::tr("If it fails, flip it to its disrupted side."));
}

std::optional<RuleRow> clashRow(const Ruleset &rules, const QString &defender)
{
    return rules.table("clash-of-shields").find(defender);
}

/// Empty if the type has no column, and so only defends.
QString clashColumn(const Ruleset &rules, const QString &attacker)
{
    for (const Column &column : rules.table("clash-of-shields").schema().columns.mid(1)) {
        if (sameName(column.key, attacker))
            return column.key;
    }
    return {};
}

QString clashText(const RuleRow &row, const QString &column)
{
    const Cell clash = row.cell(column);
    return (clash.text() == "E" ? "E" : signedText(row.value(column).value)) + sourceMark(row.source(column));
}

int strengthOf(const Ruleset &rules, const AidCall &call, const QString &role)
{
    const Unit typical{.type = call.text(role), .status = call.text(role + "-status")};
    return call.number(role + "-strength", rules.currentValue(typical, "strength"));
}

/// Returns the row of the ladder.
int addUp(const Ruleset &rules, const AidCall &call, RuleValue clash, AidAnswer &answer)
{
    answer.steps = {
        {Tr::tr("Clash of Shields"), clash, "clash-of-shields"},
        {Tr::tr("Attacker's strength"), {strengthOf(rules, call, "attacker"), Source::Assumed}, "melee"},
        {Tr::tr("Defender's strength"), {-strengthOf(rules, call, "defender"), Source::Assumed}, "melee"}};
    answer.add(rules.term("vectors", call.text("vector")).name,
               rules.table("vectors").modifier(call.text("vector"), "shift"), "vectors");
    for (const RuleRow &terrain : terrainRows(rules, call))
        answer.add(readable(terrain.text("terrain")), terrain.value("melee_shift"), "terrain");
    answer.add(Tr::tr("Other shift"), {call.number("shift"), Source::Assumed}, "melee");

    // The cards have no rows past 6, whatever the limits say.
    const RuleValue top = rules.table("limits").setting("ladder-top");
    const RuleValue bottom = rules.table("limits").setting("ladder-bottom");
    const int row = qBound(-6, qMax(bottom.value, qMin(answer.sum(), top.value)), 6);
    answer.add(Tr::tr("Held at the end of the ladder"), {row - answer.sum(), qMax(top.source, bottom.source)},
               "melee");
    answer.sumLabel = Tr::tr("Row");
    return row;
}

Result<QString> readResult(const Ruleset &rules, const AidCall &call, bool isRead, int row)
{
    if (call.has("result") && call.has("card"))
        return Error{Tr::tr("Give either a card or a result, not both.")};
    const bool isBlank = QStringList{"none", "blank", "-"}.contains(folded(call.text("result")));
    const Result<QString> read =
        call.has("result") && !isBlank ? readLadderResult(call.text("result")) : QString();
    if (!read)
        return Error{
            fill(Tr::tr("result: %1 is not none, %2."), inQuotes(call.text("result")), read.error().message)};
    if (!isRead || call.has("result"))
        return isRead ? *read : "E";
    const RuleTable &cards = rules.table("action-cards");
    if (cards.rows().isEmpty())
        return Error{Tr::tr("The action-cards table is empty, so give the result on your card.")};
    return cards.find(call.text("card")).value_or(cards.rows().first()).text(signedText(row));
}

Result<AidAnswer> resolveMelee(const Ruleset &rules, const AidCall &call)
{
    const UnitType &attacker = *rules.type(call.text("attacker"));
    const UnitType &defender = *rules.type(call.text("defender"));
    const QString column = clashColumn(rules, attacker.code);
    const std::optional<RuleRow> clash = clashRow(rules, defender.code);
    if (column.isEmpty())
        return Error{fill(Tr::tr("%1 cannot attack: it has no column in Clash of Shields."), attacker.name)};
    if (!clash)
        return Error{fill(Tr::tr("%1 cannot be attacked: it has no row in Clash of Shields."), defender.name)};
    for (const RuleRow &terrain : terrainRows(rules, call)) {
        if (isProhibited(terrain.cell("melee_shift")))
            return Error{fill(Tr::tr("Melee is prohibited by %1 (%2)."), terrain.label("terrain"),
                              sourceLabel(terrain.source("melee_shift")))};
    }

    AidAnswer answer;
    // An E in Clash of Shields settles it without a card.
    const bool isRead = clash->text(column) != "E";
    const int row = isRead ? addUp(rules, call, clash->value(column), answer) : 0;
    const Result<QString> result = readResult(rules, call, isRead, row);
    if (!result)
        return result.error();
    const bool isDisrupted = call.text("defender-status") == "disrupted";
    const bool isSettled = !isRead || call.has("result") || call.has("card");
    const QList<RuleRow> cards = rules.table("action-cards").rows();
    answer.headline = isRead ? fill(Tr::tr("Shift %1 · read row %2"), clashText(*clash, column), signedText(row))
                             : fill(Tr::tr("%1: eliminated outright"), clashText(*clash, column));
    answer.instruction = isSettled ? instructionFor(*result, isDisrupted)
                                   : Tr::tr("Draw a card, and pick the result that it has in that row.");
    if (isRead && !call.has("result")) {
        const QString card = call.has("card") ? call.text("card") : cards.first().text("card");
        answer.aside = fill(Tr::tr("The card %1 has %2 there."), inQuotes(card),
                            result->isEmpty() ? Tr::tr("a blank") : *result) +
                       (isSettled ? "" : ' ' + instructionFor(*result, isDisrupted));
    }
    if (isRead)
        answer.aside = (answer.aside + ' ' + Tr::tr("How the row is added up is assumed.")).trimmed();

    for (const QString letter : {"", "m", "d", "D", "E"}) {
        const QList<AidChoice> effects = meleeEffects();
        answer.table.append({letter.isEmpty() ? Tr::tr("blank") : letter,
                             std::ranges::find(effects, effectOf(letter, isDisrupted), &AidChoice::value)->label,
                             Source::Printed, isSettled && result->left(1) == letter});
    }
    for (const AidChoice &effect : cards.size() > 1 ? meleeEffects() : QList<AidChoice>()) {
        const auto hasEffect = [&](const RuleRow &card) {
            return effectOf(isRead ? card.text(signedText(row)) : "E", isDisrupted) == effect.value;
        };
        answer.odds.append({effect.value, effect.label, std::ranges::count_if(cards, hasEffect), cards.size()});
    }
    answer.outlook = {isRead ? signedText(row) : "E", isRead ? row / 6.0 : 1,
                      Tr::tr("The row to read on the action card (how it is added up is assumed)")};
    const std::optional<int> modifier = parseWholeNumber(result->mid(1));
    answer.facts = {{"clash", isRead ? QJsonValue(clash->value(column).value) : "E"},
                    {"row", isRead ? row : QJsonValue()},
                    {"result", result->isEmpty() ? "none" : result->left(1)},
                    {"modifier", modifier ? *modifier : QJsonValue()},
                    {"effect", effectOf(*result, isDisrupted)}};
    return answer;
}

Result<AidValues> readMelee(const Board &board, const Unit &attacker, Hex target)
{
    if (const Status contact = checkContact(board, attacker, target); !contact)
        return contact.error();
    const Ruleset &rules = board.rules();
    const Unit &defender = *enemiesAt(board, attacker, target).first();
    const Direction side = sideTowards(board.map().grid, target, *attacker.hex);
    return AidValues{{"attacker", attacker.type},
                     {"defender", defender.type},
                     {"attacker-strength", asText(rules.currentValue(attacker, "strength"))},
                     {"defender-strength", asText(rules.currentValue(defender, "strength"))},
                     {"defender-status", rules.status(defender).id},
                     {"vector", vectorOf(defender, side)},
                     {"terrain", attackTerrain(board, target, side)}};
}

/// The type that these words name: by its code, or by the start of each word of its name.
const UnitType *typeNamed(const Ruleset &rules, const QStringList &words)
{
    if (const UnitType *exact = rules.type(words.join(' ')))
        return exact;
    for (const UnitType &type : rules.types()) {
        const auto starts = [](const QString &name, const QString &typed) {
            return name.startsWith(typed) || name + 's' == typed;
        };
        if (words.join(' ').size() >= 3 && (std::ranges::equal(searchWords(type.name), words, starts) ||
                                            std::ranges::equal(searchWords(type.row.text("name")), words, starts)))
            return &type;
    }
    return nullptr;
}
} // namespace

QString vectorOf(const Unit &defender, Direction side)
{
    return QStringList{"front", "front-flank", "rear-flank", "rear"}.at(
        defender.facing.value_or(side).hoursTo(side) / 2);
}

QList<AidLink> clashAnswers(const Ruleset &rules, const QStringList &words)
{
    QStringList names = words;
    names.removeIf([](const QString &word) {
        return QStringList{"vs", "v", "versus", "against", "attacks"}.contains(word);
    });
    for (qsizetype split = 1; split < names.size(); ++split) {
        const UnitType *first = typeNamed(rules, names.first(split));
        const UnitType *second = typeNamed(rules, names.sliced(split));
        if (!first || !second)
            continue;
        QList<AidLink> answers;
        for (const auto &[attacker, defender] : {std::pair(first, second), {second, first}}) {
            const QString column = clashColumn(rules, attacker->code);
            const std::optional<RuleRow> row = clashRow(rules, defender->code);
            const QString shift = row && !column.isEmpty() ? clashText(*row, column) : Tr::tr("not possible");
            answers.append({fill(Tr::tr("%1 attacking %2: %3"), attacker->name, defender->name, shift),
                            "melee",
                            {{"attacker", attacker->code}, {"defender", defender->code}}});
        }
        return answers.first(first == second ? 1 : 2);
    }
    return {};
}

Aid meleeAid(const Ruleset &rules)
{
    QList<AidChoice> vectors;
    for (const QString &vector : rules.table("vectors").schema().columns.first().words)
        vectors.append({vector, rules.term("vectors", vector).name});
    QList<AidChoice> cards{{{}, Tr::tr("The one I draw")}};
    for (const RuleRow &card : rules.table("action-cards").rows())
        cards.append({card.text("card"), card.text("card")});
    const QList<AidChoice> results{{"none", Tr::tr("blank")}, {"m", "m"}, {"d", "d"}, {"D", "D"}, {"E", "E"}};
    return {"melee",
            Tr::tr("Melee"),
            "melee",
            {needed(choiceInput("attacker", Tr::tr("Attacker"), typeChoices(rules))),
             numberInput("attacker-strength", Tr::tr("Attacker's strength"), schema::strengthRange),
             needed(choiceInput("defender", Tr::tr("Defender"), typeChoices(rules))),
             numberInput("defender-strength", Tr::tr("Defender's strength"), schema::strengthRange),
             statusInput(rules, "defender-status", Tr::tr("Defender is")),
             choiceInput("vector", Tr::tr("From its"), vectors),
             terrainInput(rules.table("terrain")),
             rare(statusInput(rules, "attacker-status", Tr::tr("Attacker is"))),
             rare(numberInput("shift", Tr::tr("Other shift"), {-99, 99}, "0")),
             rare(choiceInput("card", Tr::tr("Card"), cards)),
             {"result", Tr::tr("Result"), InputKind::Reading, {}, results}},
            [&rules](const AidCall &call) { return resolveMelee(rules, call); },
            readMelee};
}
} // namespace hexmuster::dawn
