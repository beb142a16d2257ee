#include "playtest/studytext.h"

#include "battle/seats.h"

namespace hexmuster {
namespace {
/// With the draws last.
QList<Share> withDraws(const std::array<Share, 2> &wins)
{
    const qint64 games = wins[0].of;
    return partsOf({games, games}, {wins[0].count, wins[1].count, games - wins[0].count - wins[1].count});
}

QString winsText(const Battlefield &field, const std::array<Share, 2> &wins)
{
    const QList<Share> shares = withDraws(wins);
    return fill("%1 %2 (%3), %4 %5 (%6)", field.sideName(sideOne), shares[0].text(), shares[0].intervalText(),
                field.sideName(sideTwo), shares[1].text(), shares[1].intervalText());
}

QStringList headingsOfWins(const Battlefield &field, const QString &first)
{
    return {first, field.sideName(sideOne), field.sideName(sideTwo), Tr::tr("Draws")};
}

QStringList cellsOfWins(const QString &first, const std::array<Share, 2> &wins)
{
    QStringList cells{first};
    for (const Share &share : withDraws(wins))
        cells.append(share.text());
    return cells;
}

/// In points of a hundred, with its sign, and in brackets if it may be chance.
QString differenceText(double difference, bool isMoreThanChance)
{
    const int points = qRound(100 * difference);
    const QString text = (points > 0 ? "+" : points < 0 ? "−" : "") + asText(qAbs(points));
    return isMoreThanChance ? text : '(' + text + ')';
}
} // namespace

QString headingOf(const Study &study)
{
    const QString heading = headingOf(study.forecast);
    return study.review && study.review->skillDecides() ? fill(Tr::tr("%1: skill changes the winner"), heading)
                                                        : heading;
}

QString variantLabel(const QString &name)
{
    return name.isEmpty() ? Tr::tr("Base scenario") : name;
}

TextTable variantsTable(const Study &study)
{
    const Battlefield &field = study.forecast.field();
    TextTable table{Tr::tr("Variants"),
                    headingsOfWins(field, Tr::tr("Variant")) << Tr::tr("Change", "in the share of wins"),
                    {},
                    fill(Tr::tr("All on the same seeds. The change is in the share of %1, with a draw as half; in "
                                "brackets it may be chance."),
                         field.sideName(sideOne))};
    const QStringList unplayed = unplayedOf(study.forecast.procedure());
    for (const VariantResult &variant : study.variants) {
        const QString name = variantLabel(variant.name);
        if (!variant.fault.isEmpty()) {
            table.rows.append({{name, "–", "–", "–", "–"}});
            table.note += ' ' + fill(Tr::tr("%1: %2"), name, variant.fault.simplified());
            continue;
        }
        const double balance = 0.5 + (variant.wins[0].rate() - variant.wins[1].rate()) / 2;
        const bool isShown = variant.name == field.board().scenario().shownVariant;
        table.rows.append({cellsOfWins(name, variant.wins)
                           << (isShown ? "–"
                                       : differenceText(balance - study.forecast.balance().rate(),
                                                        variant.pairing.isMoreThanChance()))});
        QStringList more = variant.unplayed;
        more.removeIf([&](const QString &line) { return unplayed.contains(line); });
        if (!more.isEmpty())
            table.note += ' ' + fill(Tr::tr("Not played in %1: %2"), inQuotes(name), more.join(' '));
    }
    return table;
}

TextTable skillsTable(const Study &study)
{
    TextTable table{Tr::tr("By skill"), headingsOfWins(study.forecast.field(), Tr::tr("Both players"))
                                            << Tr::tr("Games")};
    if (!study.review)
        return table;
    for (const Forecast *forecast : {&study.review->quick, &study.review->strong})
        table.rows.append({cellsOfWins(labelOf(forecast->settings().players[0]),
                                       {forecast->wins(sideOne), forecast->wins(sideTwo)})
                           << asText(forecast->games())});
    return table;
}

TextTable crudeTable(const Study &study)
{
    const Battlefield &field = study.forecast.field();
    TextTable table{Tr::tr("Crude plans"),
                    {Tr::tr("Plan"), field.sideName(sideOne), field.sideName(sideTwo)},
                    {},
                    Tr::tr("How often each side wins with a plan that takes no thought, against a quick player.")};
    if (!study.review)
        return table;
    const Forecast &quick = study.review->quick;
    table.rows.append({{Tr::tr("None: a quick player"), quick.wins(sideOne).text(), quick.wins(sideTwo).text()}});
    const QStringList labels{Tr::tr("Sit still"), Tr::tr("Rush the enemy"), Tr::tr("Flee"),
                             Tr::tr("Raid the objectives"), Tr::tr("Snatch them at the end")};
    for (const Skill plan : crudeSkills) {
        QStringList cells{labels.at(int(plan) - int(Skill::Sit))};
        for (const CrudeTrial &trial : study.review->crude) {
            if (trial.plan == plan)
                cells.append(trial.wins.text());
        }
        table.rows.append({cells});
    }
    return table;
}

TextTable rulesTable(const Study &study)
{
    const Forecast &forecast = study.forecast;
    TextTable table{
        Tr::tr("Special rules"),
        {Tr::tr("Rule"), Tr::tr("Mattered")},
        {},
        Tr::tr("The games in which a rule happened, or changed a value, a combat or what a unit could do.")};
    for (int rule = 0; const int games : forecast.rulesMattered())
        table.rows.append({{forecast.field().ruleName(RuleId(rule++)), Share{games, forecast.games()}.text()}});
    if (!study.review)
        return table;
    table.headings.append(Tr::tr("Worth", "of a special rule"));
    table.note +=
        ' ' +
        fill(Tr::tr("Its worth is the share of %1 with it, less that without it; in brackets that may be chance."),
             forecast.field().sideName(sideOne));
    for (TextTable::Row &row : table.rows)
        row.cells.append("–");
    for (const RuleEffect &effect : study.review->rules)
        table.rows[effect.rule.index()].cells.last() = differenceText(effect.effect, effect.isMoreThanChance);
    return table;
}

QString labelOf(Lever lever)
{
    return QStringList{Tr::tr("Victory conditions"), Tr::tr("Arrivals"), Tr::tr("Number of turns"),
                       Tr::tr("Special rules"), Tr::tr("Order of battle")}
        .at(int(lever));
}

QString comparisonText(const Forecast &forecast, const Forecast &other, const QString &otherName)
{
    const Pairing pairing = Pairing::of(other.winners(), forecast.winners());
    const Battlefield &field = forecast.field();
    QStringList unplayed = unplayedOf(other.procedure());
    unplayed.removeIf(
        [named = unplayedOf(forecast.procedure())](const QString &line) { return named.contains(line); });
    return fill("%1: %2. ", otherName, winsText(other.field(), {other.wins(sideOne), other.wins(sideTwo)})) +
           (unplayed.isEmpty() ? QString() : fill(Tr::tr("Not played there: %1"), unplayed.join(' ')) + ' ') +
           (pairing.better == BySide<int>()
                ? Tr::tr("On the same seeds, all %n games have the same result here.", nullptr, pairing.games)
                : fill(Tr::tr("Of %n games on the same seeds, %1 go better for %2 here, and %3 for %4.", nullptr,
                              pairing.games),
                       pairing.better[sideOne], field.sideName(sideOne), pairing.better[sideTwo],
                       field.sideName(sideTwo)) +
                      ' ' +
                      (pairing.isMoreThanChance() ? Tr::tr("The difference is more than chance.")
                                                  : Tr::tr("The difference may be chance.")));
}

QString summaryOf(const Forecast &forecast, const Suggestions &suggestions)
{
    const QString target = fill(Tr::tr("The target is %1% for %2, with a draw as half a win."),
                                qRound(100 * suggestions.target), forecast.field().sideName(sideOne));
    QStringList parts{target};
    if (suggestions.isNearEnough)
        parts.append(Tr::tr("The scenario is within chance of it already."));
    else if (suggestions.tried == 0)
        parts.append(Tr::tr("The levers that may be moved offer no change."));
    else if (suggestions.best.isEmpty())
        parts.append(
            Tr::tr("None of the %n small changes that were tried comes nearer.", nullptr, suggestions.tried));
    else
        parts.append(Tr::tr("Of %n small changes, these come nearest, as confirmed on fresh seeds.", nullptr,
                            suggestions.tried));
    if (suggestions.hollow > 0)
        parts.append(
            Tr::tr("%n were left out, since a side would win with a wrecked army.", nullptr, suggestions.hollow));
    return parts.join(' ');
}

QString outcomeOf(const Forecast &forecast, const Suggestion &suggestion)
{
    const Share draws = withDraws(suggestion.wins).last();
    return winsText(forecast.field(), suggestion.wins) +
           (draws.count == 0 ? QString() : fill(", %1 %2", Tr::tr("Draws"), draws.text()));
}

} // namespace hexmuster
