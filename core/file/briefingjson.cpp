#include "file/briefingjson.h"

#include "file/rowjson.h"
#include "file/templatejson.h"
#include "game/problem.h"
#include "model/rowkeys.h"

#include <QRegularExpression>

namespace hexmuster {
namespace {
using BriefingText = std::pair<const char *, QString Briefing::*>;
constexpr std::array<BriefingText, 5> briefingLines{{{"title", &Briefing::title},
                                                     {"author", &Briefing::author},
                                                     {"revision", &Briefing::revision},
                                                     {"date", &Briefing::date},
                                                     {"first_player", &Briefing::firstPlayer}}};
/// Stored as lists of paragraphs, so that each has a line of the file.
constexpr std::array<BriefingText, 3> briefingProse{{{"history", &Briefing::history},
                                                     {"special_rules", &Briefing::specialRules},
                                                     {"victory", &Briefing::victory}}};

/// The first release stored a forecast as plain text: a table of three shares with their ranges, in any language.
bool isUnstampedForecast(const QString &text)
{
    static const QRegularExpression wins(
        R"(^\|.*\|\n\|---\|---\|---\|\n(\|.*\| .*\d.?% \| [\d.,]+–[\d.,]+.?% \|\n){3})",
        QRegularExpression::MultilineOption);
    return text.contains(wins);
}
} // namespace

QJsonObject toJson(const Briefing &briefing)
{
    QJsonObject json;
    for (const auto &[key, text] : briefingLines)
        putUnless(json, key, briefing.*text);
    for (const auto &[key, text] : briefingProse)
        putUnless(json, key, QJsonArray::fromStringList((briefing.*text).split('\n')), QJsonArray{""});
    putUnless(json, "turns", briefing.turns, 0);
    putUnless(json, "start", briefing.clock.start ? timeText(*briefing.clock.start) : QString());
    putUnless(json, "minutes", briefing.clock.minutesATurn, 0);
    putUnless(json, "metres", briefing.metres, 0);
    QJsonObject own;
    for (const auto &[key, cell] : briefing.cells.asKeyValueRange())
        own.insert(key, toJson(cell));
    putUnless(json, "own", own);
    return json;
}

Briefing briefingFromJson(const JsonValue &json, const UserColumns &own)
{
    json.only({"title", "author", "revision", "date", "first_player", "history", "special_rules", "victory",
               "turns", "start", "minutes", "metres", "own"});
    Briefing briefing{.turns = json["turns"].integer(0, 0, turnRange.highest)};
    briefing.clock = {parseTime(json["start"].text()), json["minutes"].integer(0, 0)};
    if (!json["start"].isMissing() && !briefing.clock.start)
        json["start"].fail(Tr::tr("expected a time of day such as 14:00"));
    briefing.metres = json["metres"].integer(0, 0);
    json["own"].only(own.value(scaleTable().schema.name));
    for (const auto &[key, cell] : json["own"].members())
        briefing.cells.insert(key, cellFromJson(cell, usersColumn(key)));
    for (const auto &[key, text] : briefingLines)
        briefing.*text = json[key].text();
    for (const auto &[key, text] : briefingProse)
        briefing.*text = json[key].texts().join('\n');
    return briefing;
}

QJsonObject toJson(const BookletPlan &plan)
{
    QJsonArray sections;
    for (const BookletSection &section : plan.sections) {
        QJsonObject json{{"kind", nameOf(section.kind)}};
        putUnless(json, "title", section.title);
        putUnless(json, "forecast_of", section.forecastOf);
        putUnless(json, "text", QJsonArray::fromStringList(section.text.split('\n')), QJsonArray{""});
        sections.append(json);
    }
    QJsonObject json;
    putUnless(json, "markdown", plan.isMarkdown, false);
    if (plan.sections != BookletPlan().sections)
        json.insert("sections", sections);
    putUnless(json, "pictures", toJson(plan.pictures));
    return json;
}

BookletPlan bookletFromJson(const JsonValue &json)
{
    json.only({"markdown", "sections", "pictures"});
    BookletPlan plan{.isMarkdown = json["markdown"].flag(), .pictures = picturesFromJson(json["pictures"])};
    if (!json["sections"].isMissing())
        plan.sections.clear();
    for (const JsonValue &item : json["sections"].items(limits::bookletSections)) {
        item.only({"kind", "title", "text", "forecast_of"});
        const QString text = item["text"].texts().join('\n');
        plan.sections.append({item["kind"].required().choice(SectionKind::Own), item["title"].text(), text,
                              item["forecast_of"].text(isUnstampedForecast(text) ? "unknown" : "")});
    }
    return plan;
}

QJsonArray toJson(const QList<Waiver> &waivers)
{
    QJsonArray array;
    for (const Waiver &waiver : waivers) {
        QJsonObject json{{"rule", waiver.rule}};
        QJsonArray hexes;
        for (const Hex hex : waiver.hexes)
            hexes.append(toJson(Cell(hex)));
        putUnless(json, "units", QJsonArray::fromStringList(waiver.units));
        putUnless(json, "hexes", hexes);
        putUnless(json, "cell", waiver.cell);
        putUnless(json, "row", QJsonArray::fromStringList(waiver.row));
        putUnless(json, "reason", waiver.reason);
        array.append(json);
    }
    return array;
}

QList<Waiver> waiversFromJson(const JsonValue &json, const Ruleset &rules)
{
    QList<Waiver> waivers;
    for (const JsonValue &item : json.items()) {
        item.only({"rule", "units", "hexes", "cell", "row", "reason"});
        const QString id = folded(item["rule"].required().text());
        if (!rules.checkIds().contains(id))
            item["rule"].fail(fill(Tr::tr("expected one of: %1"), rules.checkIds().join(", ")));
        waivers.append(
            {id, item["units"].texts(), {}, item["cell"].text(), item["reason"].text(), item["row"].texts()});
        for (const JsonValue &hex : item["hexes"].items())
            waivers.last().hexes.append(hexFromJson(hex));
    }
    return waivers;
}

void keyWaiversByRow(Scenario &scenario)
{
    QHash<QString, QList<QStringList>> byTable;
    for (Waiver &waiver : scenario.waivers) {
        const int number = waiver.cell.section('/', -1).toInt();
        if (!waiver.row.isEmpty() || !waiver.units.isEmpty() || !waiver.hexes.isEmpty() ||
            waiver.cell.count('/') < 2 || number < 1)
            continue;
        const QString table = waiver.cell.section('/', 0, 0);
        if (!byTable.contains(table))
            byTable.insert(table, rowKeys(scenario, table));
        // One whose row is gone keeps its reason, and waives nothing.
        waiver.row = byTable[table].value(number - 1, {'#' + asText(number)});
        waiver.cell = waiver.cell.section('/', 0, -2);
    }
}
} // namespace hexmuster
