#include "games/dawn_of_battle/aids.h"
#include "games/schemaparts.h"

namespace hexmuster::dawn {
namespace {

/// In the order of Effect.
QList<AidChoice> meleeEffects()
{
    return {{"none", Tr::tr("No effect")},
            {"morale-check", Tr::tr("Morale check")},
            {"disrupted", Tr::tr("Disrupted")},
            {"eliminated", Tr::tr("Eliminated")}};
}

QString letterOf(const Rung &rung)
{
    return rung.letter == 0 ? QString() : QString(QChar(rung.letter));
}

QString instructionFor(const Outcome &outcome, bool isDisrupted)
{
    const Effect effect = outcome.effect;
    if (effect == Effect::Eliminated)
        return Tr::tr("The defender is eliminated: take it off the map.");
    if (effect == Effect::Disrupted)
        return Tr::tr("Flip the defender to its disrupted side.");
    if (effect == Effect::None)
        return outcome.rung.letter == 0 ? Tr::tr("Nothing happens.")
                                        : Tr::tr("The defender is disrupted already, so nothing more happens.");
    const QString check =
        outcome.rung.modifier
            ? fill(Tr::tr("The defender checks morale with a modifier of %1 (see your rulebook)."),
                   signedText(*outcome.rung.modifier))
            : Tr::tr(
                  "The defender checks morale, with the number on the card as its modifier (see your rulebook).");
    return check + ' ' +
           (isDisrupted ? Tr::tr("It is disrupted already, so a failure changes nothing.")
                        : Tr::tr("If it fails, flip it to its disrupted side."));
}

int strengthOf(const Ruleset &rules, const AidCall &call, const QString &role)
{
    const Unit typical{.type = call.text(role), .status = call.text(role + "-status")};
    return call.number(role + "-strength", rules.currentValue(typical, "strength"));
}

/// The card that was named or else the first, or one that has the given result in every row.
Result<Ladder> cardIn(const BoundCharts &charts, const AidCall &call, bool isNeeded)
{
    if (call.has("result") && call.has("card"))
        return Error{Tr::tr("Give either a card or a result, not both.")};
    const bool isBlank = QStringList{"none", "blank", "-"}.contains(folded(call.text("result")));
    const Result<QString> read =
        call.has("result") && !isBlank ? readLadderResult(call.text("result")) : QString();
    if (!read)
        return Error{
            fill(Tr::tr("result: %1 is not none, %2."), inQuotes(call.text("result")), read.error().message)};
    Ladder given;
    given.fill(rungOf(*read));
    if (!isNeeded || call.has("result"))
        return given;
    if (charts.cards.empty())
        return Error{Tr::tr("The action-cards table is empty, so give the result on your card.")};
    const std::optional<SourcedRow> named = charts.rules.table("action-cards").find(call.text("card"));
    return charts.cards.at(named ? named->index() : 0).ladder;
}

Status checkMelee(const BoundCharts &charts, const Melee &melee)
{
    const Outcome outcome = resolve(charts, melee, {});
    if (!charts.types[melee.attacker].column)
        return againstRules(fill(Tr::tr("%1 cannot attack: it has no column in Clash of Shields."),
                                 charts.typeAt(melee.attacker).name));
    if (!outcome.clash)
        return againstRules(fill(Tr::tr("%1 cannot be attacked: it has no row in Clash of Shields."),
                                 charts.typeAt(melee.defender).name));
    if (outcome.barredBy) {
        const SourcedRow &terrain = charts.rules.terrain(outcome.barredBy).row;
        return againstRules(fill(Tr::tr("Melee is prohibited by %1 (%2)."), terrain.label("terrain"),
                                 sourceLabel(terrain.source("melee_shift"))));
    }
    return Done{};
}

Result<AidAnswer> presentMelee(const BoundCharts &charts, const AidCall &call)
{
    const Ruleset &rules = charts.rules;
    const Melee melee{idOf(*rules.type(call.text("attacker"))),
                      idOf(*rules.type(call.text("defender"))),
                      strengthOf(rules, call, "attacker"),
                      strengthOf(rules, call, "defender"),
                      call.text("defender-status") == "disrupted",
                      Vector(std::ranges::find(vectorIds, call.text("vector")) - vectorIds.begin()),
                      terrainIn(rules, call),
                      call.number("shift")};
    if (const Status allowed = checkMelee(charts, melee); !allowed)
        return allowed.error();
    const bool isRead = !charts.clash(melee.attacker, melee.defender)->isWord;
    const Result<Ladder> card = cardIn(charts, call, isRead);
    if (!card)
        return card.error();
    const Outcome outcome = resolve(charts, melee, *card);
    const Rung &rung = outcome.rung;
    const int row = outcome.modifiers.total;
    const bool isSettled = !isRead || call.has("result") || call.has("card");
    const QString instruction = instructionFor(outcome, melee.isDisrupted);
    AidAnswer answer{
        .headline = isRead ? fill(Tr::tr("Shift %1 · read row %2"), clashText(*outcome.clash), signedText(row))
                           : fill(Tr::tr("%1: eliminated outright"), clashText(*outcome.clash)),
        .instruction =
            isSettled ? instruction : Tr::tr("Draw a card, and pick the result that it has in that row."),
        .steps = stepsOf(rules, outcome.modifiers),
        .sumLabel = isRead ? Tr::tr("Row") : QString()};
    if (isRead && !call.has("result"))
        answer.aside =
            fill(Tr::tr("The card %1 has %2 there."),
                 inQuotes(call.has("card") ? call.text("card")
                                           : rules.table("action-cards").rows().first().text("card")),
                 rung.letter == 0 ? Tr::tr("a blank")
                                  : letterOf(rung) + (rung.modifier ? signedText(*rung.modifier) : "")) +
            (isSettled ? "" : ' ' + instruction);
    if (isRead)
        answer.aside = (answer.aside + ' ' + Tr::tr("How the row is added up is assumed.")).trimmed();

    const QList<AidChoice> effects = meleeEffects();
    for (const char letter : {'\0', 'm', 'd', 'D', 'E'})
        answer.table.append({letter == 0 ? Tr::tr("blank") : letterOf({letter}),
                             effects.at(int(effectOf(letter, melee.isDisrupted))).label, Source::Printed,
                             isSettled && rung.letter == letter});
    if (charts.cards.size() > 1) {
        for (const AidChoice &effect : effects)
            answer.odds.append({effect.value, effect.label, 0, qint64(charts.cards.size())});
        for (const Charts::Card &each : charts.cards)
            ++answer.odds[int(resolve(charts, melee, each.ladder).effect)].ways;
    }
    answer.outlook = {isRead ? signedText(row) : "E", isRead ? double(row) / ladderEnd : 1,
                      Tr::tr("The row to read on the action card (how it is added up is assumed)")};
    answer.facts = {{"clash", isRead ? QJsonValue(outcome.clash->value) : "E"},
                    {"row", isRead ? row : QJsonValue()},
                    {"result", rung.letter == 0 ? "none" : letterOf(rung)},
                    {"modifier", rung.modifier ? *rung.modifier : QJsonValue()},
                    {"effect", effects.at(int(outcome.effect)).value}};
    return answer;
}

AidInput strengthInput(const Ruleset &rules, const QString &role, const QString &label)
{
    AidInput input = numberInput(role + "-strength", label, schema::strengthRange);
    input.suggest = [&rules, role](AidValues values) {
        values.remove(role + "-strength");
        return strengthOf(rules, {values}, role);
    };
    return input;
}

void describeMelee(AidChart &chart)
{
    chart.addSuggestion("attacker-strength", {"attacker", "attacker-status"});
    chart.addSuggestion("defender-strength", {"defender", "defender-status"});
    chart.addSteps({"attacker", "defender"}, {"clash-of-shields/shift"});
    chart.addSteps({"attacker-strength"}, {"melee/attack"});
    chart.addSteps({"defender-strength"}, {"melee/defense"});
    chart.addSteps({"vector"}, {"vectors/front", "vectors/front-flank", "vectors/rear-flank", "vectors/rear"});
    chart.addSteps({"terrain"}, {"terrain"});
    chart.addSteps({"shift"}, {"melee/shift"});
    chart.setResults({-ladderEnd, ladderEnd}, "shift", {"result", "defender-status"}, [](const AidAnswer &answer) {
        return fill(Tr::tr("Read row %1"), signedText(answer.facts.value("row").toInt()));
    });
}
} // namespace

Aid meleeAid(const BoundCharts &charts)
{
    const Ruleset &rules = charts.rules;
    QList<AidChoice> vectors;
    for (const QString vector : vectorIds)
        vectors.append({vector, rules.term("vectors", vector).name});
    QList<AidChoice> cards{{{}, Tr::tr("The one I draw")}};
    for (const SourcedRow &card : rules.table("action-cards").rows())
        cards.append({card.text("card"), card.text("card")});
    const QList<AidChoice> results{{"none", Tr::tr("blank")}, {"m", "m"}, {"d", "d"}, {"D", "D"}, {"E", "E"}};
    const auto attacks = [&](const UnitType &type) { return charts.types[idOf(type)].column.has_value(); };
    const auto defends = [&](const UnitType &type) { return charts.types[idOf(type)].row.has_value(); };
    Aid aid{"melee",
            Tr::tr("Melee"),
            "melee",
            {needed(choiceInput("attacker", Tr::tr("Attacker"), typeChoices(rules, attacks))),
             strengthInput(rules, "attacker", Tr::tr("Attacker's strength")),
             needed(choiceInput("defender", Tr::tr("Defender"), typeChoices(rules, defends))),
             strengthInput(rules, "defender", Tr::tr("Defender's strength")),
             statusInput(rules, "defender-status", Tr::tr("Defender is")),
             choiceInput("vector", Tr::tr("From its"), vectors),
             terrainInput(rules.table("terrain")),
             rare(statusInput(rules, "attacker-status", Tr::tr("Attacker is"))),
             rare(numberInput("shift", Tr::tr("Other shift"), {-99, 99}, "0")),
             rare(choiceInput("card", Tr::tr("Card"), cards)),
             {"result", Tr::tr("Result"), InputKind::Reading, {}, results}},
            [&charts](const AidCall &call) { return presentMelee(charts, call); },
            AttackKind::Close,
            Parties::Duel};
    aid.changeOf = [](const AidValues &, const AidAnswer &answer, const Lineup &lineup, const Unit &unit) {
        // Its words for these two are those of the statuses.
        const QString effect = answer.facts.value("effect").toString();
        return UnitChange{lineup.second.contains(&unit) && (effect == "disrupted" || effect == eliminatedStatus)
                              ? effect
                              : QString()};
    };
    aid.describe = describeMelee;
    return aid;
}
} // namespace hexmuster::dawn
