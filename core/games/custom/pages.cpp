#include "games/custom/pages.h"

#include "games/custom/owngame.h"
#include "games/custom/settings.h"

namespace hexmuster::custom {
namespace {
QString sequencePage(const BoundCharts &charts)
{
    const QList<SourcedRow> steps = charts.rules.table("sequence-of-play").rows();
    QStringList parts{Tr::tr("Each turn has these steps. A unit acts once in each. Reinforcements enter in their "
                             "side's move, and pay for the hex that they enter at."),
                      "{{table sequence-of-play}}"};
    if (anyOf(charts.phases, [](const Charts::Phase &phase) { return phase.allows == Allows::SetUp; }))
        parts.append(Tr::tr("In a set-up step, which comes in the first turn unless it names others, a side "
                            "places its units as it likes within its set-up zone or their formation's area."));
    if (anyOf(steps, [](const SourcedRow &step) { return !step.cell("along").isEmpty(); }))
        parts.append(Tr::tr("In a step along a path, only units that start on it move, and they keep to it. Each "
                            "hex costs what the path does, or 1, whatever the terrain."));
    return parts.join("\n\n");
}

QString openingOf(const QString &topic, const BoundCharts &charts)
{
    if (topic == "sequence-of-play")
        return sequencePage(charts);
    if (topic == "movement")
        return Tr::tr("A unit spends movement points for each hex that it enters, as the [terrain](topic:terrain) "
                      "table says. It never enters an enemy's hex.");
    QStringList parts{Tr::tr("A unit may attack an enemy hex next to it, once in a step, and others may join in. "
                             "All units in the hex defend together: see [combat](topic:combat).")};
    if (!valueWithRole(charts.rules.table("counter-values"), "range").isEmpty())
        parts.append(Tr::tr("A unit with a range may also attack a hex that it can see within that range, and "
                            "then suffers no result."));
    const auto hasMatch = [&](bool ofBoth) {
        return anyOf(charts.effects, [ofBoth](const Charts::Effect &effect) {
            return int(effect.attackers.matches) + int(effect.defenders.matches) == (ofBoth ? 2 : 1);
        });
    };
    if (hasMatch(false) || hasMatch(true))
        parts.append(Tr::tr("In an exchange, a step is worth the printed strength that the counter loses by it."));
    return parts.join(' ');
}

QString writtenPage(const QString &topic, const BoundCharts &charts, const QList<SettingGroup> &groups)
{
    QStringList paragraphs{openingOf(topic, charts)};
    for (const SettingGroup &group : groups) {
        QStringList items;
        for (const GameSetting &setting : group.settings) {
            if (group.topic == topic && setting.applies)
                items.append("- " + setting.chosen().sentence);
        }
        if (!items.isEmpty())
            paragraphs << "### " + group.title << items.join('\n');
    }
    return paragraphs.join("\n\n");
}

QStringList sentencesOf(const BoundCharts &charts, const Charts::PartyEffect &effect, bool attacks)
{
    QStringList all;
    if (effect.losses >= allSteps)
        all.append(attacks ? Tr::tr("The attackers are eliminated.") : Tr::tr("The defenders are eliminated."));
    else if (effect.losses > 0)
        all.append(attacks ? Tr::tr("The attackers lose %n steps.", nullptr, effect.losses)
                           : Tr::tr("The defenders lose %n steps.", nullptr, effect.losses));
    if (effect.matches)
        all.append(attacks ? Tr::tr("The attackers lose at least as much printed strength.")
                           : Tr::tr("The defenders lose at least as much printed strength."));
    if (effect.mark)
        all.append(fill(attacks ? Tr::tr("The attackers get the marker “%1”.")
                                : Tr::tr("The defenders get the marker “%1”."),
                        charts.marks.at(effect.mark.index())));
    if (effect.retreat > 0 && effect.losses < allSteps)
        all.append(attacks ? Tr::tr("The attackers retreat %n hexes.", nullptr, effect.retreat)
                           : Tr::tr("The defenders retreat %n hexes.", nullptr, effect.retreat));
    return all;
}
} // namespace

QString meaningOf(const BoundCharts &charts, EffectId id)
{
    const SourcedTable &table = charts.rules.table("combat-effects");
    const SourcedRow row(table, id.index());
    Charts::Effect effect = charts.effects[id];
    if (effect.isAsked || !table.isEdited(row.index()))
        return row.label("meaning");
    QStringList all;
    if (effect.attackers.matches && effect.defenders.matches) {
        all.append(Tr::tr("The weaker party is eliminated, and the other loses at least as much strength. The "
                          "defender's terrain counts."));
        effect.attackers.matches = effect.defenders.matches = false;
    }
    const QStringList ofAttackers = sentencesOf(charts, effect.attackers, true);
    const QStringList ofDefenders = sentencesOf(charts, effect.defenders, false);
    all += effect.defenders.matches ? ofAttackers + ofDefenders : ofDefenders + ofAttackers;
    if (effect.attackers.advances)
        all.append(Tr::tr("The attackers may advance."));
    if (effect.defenders.advances)
        all.append(Tr::tr("The defenders may advance."));
    if (all.isEmpty())
        all.append(Tr::tr("Nothing happens."));
    // The built-in words are of the row as it was.
    if (const Cell own = row.cell("meaning");
        !own.isEmpty() && own != table.builtInCell(row.index(), table.schema().column("meaning")) &&
        own.text() != all.join(' '))
        all.append('(' + own.text() + ')');
    return all.join(' ');
}

QList<Topic> pagesOf(const BoundCharts &charts)
{
    const SourcedTable &table = charts.rules.table("pages");
    QList<Topic> topics;
    for (const SourcedRow &row : table.rows())
        topics.append({slugOf(row.text("title")), row.text("title"), Tr::tr("Rules"), row.text("keywords"),
                       row.text("text")});

    const QList<SettingGroup> groups = settingsOf(charts);
    const SourcedTable builtIn(table.builtIn(), table.builtIn());
    for (const SourcedRow &row : builtIn.rows()) {
        const QString id = slugOf(row.text("title"));
        auto page = std::ranges::find(topics, id, &Topic::id);
        if (page == topics.end())
            page = topics.insert(topics.end(), {id, row.text("title"), Tr::tr("Rules"), row.text("keywords")});
        page->markdown = (writtenPage(id, charts, groups) + "\n\n" + page->markdown).trimmed();
    }
    return topics;
}
} // namespace hexmuster::custom
