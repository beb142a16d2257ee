#include "cli/studyjson.h"

#include "battle/seats.h"
#include "playtest/studytext.h"

#include <QJsonArray>

namespace hexmuster::cli {
namespace {
QJsonObject withRate(QJsonObject json, const Share &wins)
{
    const auto [low, high] = wins.interval();
    json.insert("wins", wins.count);
    json.insert("rate", wins.rate());
    json.insert("interval", QJsonArray{low, high});
    return json;
}

QJsonArray sidesToJson(const Forecast &forecast, const std::array<Share, 2> &wins)
{
    QJsonArray sides;
    for (const SideId side : bothSides)
        sides.append(withRate(
            {{"name", forecast.field().sideName(side)}, {"player", nameOf(forecast.settings().skillOf(side))}},
            wins.at(side.index())));
    return sides;
}

QJsonArray sidesToJson(const Forecast &forecast)
{
    return sidesToJson(forecast, {forecast.wins(sideOne), forecast.wins(sideTwo)});
}

QJsonArray findingsToJson(const Study &study)
{
    const Battlefield &field = study.forecast.field();
    QJsonArray findings;
    for (const Finding &finding : findingsOf(study)) {
        QJsonArray units;
        QJsonArray hexes;
        for (const UnitId unit : finding.units)
            units.append(field.unit(unit).id);
        for (const HexId hex : finding.hexes)
            hexes.append(field.label(hex));
        QJsonObject json{{"rule", finding.rule}, {"message", finding.message}, {"units", units}, {"hexes", hexes}};
        if (finding.game) {
            const PlaytestSettings &settings = finding.game->settings;
            json.insert("watch", QJsonObject{{"game", finding.game->number},
                                             {"seed", qint64(settings.seed)},
                                             {"players", QJsonArray{nameOf(settings.players[0]),
                                                                    nameOf(settings.players[1])}}});
        }
        findings.append(json);
    }
    return findings;
}

QJsonArray marginsToJson(const Forecast &forecast, Measure measure)
{
    QJsonArray margins;
    for (const auto &[margin, games] : forecast.margins(measure).asKeyValueRange())
        margins.append(QJsonObject{{"margin", margin}, {"games", games.total()}});
    return margins;
}

QJsonArray formationsToJson(const Forecast &forecast)
{
    QJsonArray formations;
    for (const FormationLoss &each : lossesByFormation(forecast)) {
        if (!each.name.isEmpty())
            formations.append(QJsonObject{
                {"name", each.name}, {"side", forecast.field().sideName(each.side)}, {"lost", each.lost.rate()}});
    }
    return formations;
}

QJsonArray rulesToJson(const Study &study)
{
    const Forecast &forecast = study.forecast;
    const QList<RuleEffect> effects = study.review ? study.review->rules : QList<RuleEffect>();
    QJsonArray rules;
    for (const int games : forecast.rulesMattered()) {
        const RuleId rule(rules.size());
        QJsonObject json{{"rule", forecast.field().ruleName(rule)},
                         {"games", Share{games, forecast.games()}.rate()}};
        if (const auto found = std::ranges::find(effects, rule, &RuleEffect::rule); found != effects.end()) {
            json.insert("effect", found->effect);
            json.insert("significant", found->isMoreThanChance);
        }
        rules.append(json);
    }
    return rules;
}

void addReview(QJsonObject &json, const Review &review)
{
    QJsonArray skills;
    for (const Forecast *forecast : {&review.quick, &review.strong})
        skills.append(QJsonObject{{"player", nameOf(forecast->settings().players[0])},
                                  {"games", forecast->games()},
                                  {"sides", sidesToJson(*forecast)}});
    QJsonArray crude;
    for (const CrudeTrial &trial : review.crude)
        crude.append(withRate({{"side", review.quick.field().sideName(trial.side)}, {"plan", nameOf(trial.plan)}},
                              trial.wins));
    json.insert("skills", skills);
    json.insert("crude", crude);
}

QJsonArray variantsToJson(const Study &study)
{
    QJsonArray variants;
    for (const VariantResult &variant : study.variants) {
        QJsonObject json{{"name", variantLabel(variant.name)}};
        if (variant.fault.isEmpty()) {
            json.insert("sides", sidesToJson(study.forecast, variant.wins));
            json.insert("p", variant.pairing.chance());
            json.insert("unplayed", QJsonArray::fromStringList(variant.unplayed));
        } else {
            json.insert("error", variant.fault);
        }
        // The base has the figures at the top, unless a variant was asked for.
        if (!variant.name.isEmpty() || !study.forecast.field().board().scenario().shownVariant.isEmpty())
            variants.append(json);
    }
    return variants;
}

QJsonArray playedToJson(const Study &study)
{
    QJsonArray games;
    for (const auto &[name, battle] : study.played) {
        const GameAmongForecast game = placeAmong(study.forecast, battle);
        QJsonArray remarks;
        for (const Remark &remark : battle.attachments().remarks)
            remarks.append(QJsonObject{
                {"turn", remark.turn}, {"side", battle.field().sideName(remark.side)}, {"text", remark.text}});
        games.append(
            QJsonObject{{"name", name},
                        {"winner", game.winner ? study.forecast.field().sideName(game.winner) : QJsonValue()},
                        {"turns", battle.position().turn},
                        {"score", QJsonArray{game.score[sideOne], game.score[sideTwo]}},
                        {"losses", QJsonArray{game.losses[sideOne], game.losses[sideTwo]}},
                        {"forecast", game.asGood.rate()},
                        {"remarks", remarks}});
    }
    return games;
}
} // namespace

QJsonObject toJson(const Study &study)
{
    const Forecast &forecast = study.forecast;
    QJsonObject json{{"heading", headingOf(study)},
                     {"caution", cautionOf(forecast)},
                     {"games", forecast.games()},
                     {"plans", nameOf(forecast.settings().plans)},
                     {"draws", forecast.wins(none).count},
                     {"sides", sidesToJson(forecast)},
                     {"margins", marginsToJson(forecast, Measure::Lead)},
                     {"loss_margins", marginsToJson(forecast, Measure::Losses)},
                     {"formations", formationsToJson(forecast)},
                     {"findings", findingsToJson(study)},
                     {"rules", rulesToJson(study)},
                     {"unplayed", QJsonArray::fromStringList(unplayedOf(forecast.procedure()))},
                     {"assumed", QJsonArray::fromStringList(assumptionsOf(forecast.procedure()))}};
    if (study.other) {
        const Pairing pairing = Pairing::of(study.other->winners(), forecast.winners());
        json.insert("compared",
                    QJsonObject{{"name", study.otherName},
                                {"sides", sidesToJson(*study.other)},
                                {"unplayed", QJsonArray::fromStringList(unplayedOf(study.other->procedure()))},
                                {"p", pairing.chance()},
                                {"significant", pairing.isMoreThanChance()}});
    }
    if (!study.variants.isEmpty())
        json.insert("variants", variantsToJson(study));
    if (!study.played.isEmpty())
        json.insert("played", playedToJson(study));
    if (study.review)
        addReview(json, *study.review);
    if (study.suggestions) {
        QJsonArray best;
        for (const Suggestion &each : study.suggestions->best)
            best.append(QJsonObject{{"change", each.tweak.description},
                                    {"games", each.wins[0].of},
                                    {"sides", sidesToJson(forecast, each.wins)}});
        json.insert("suggestions", best);
    }
    return json;
}
} // namespace hexmuster::cli
