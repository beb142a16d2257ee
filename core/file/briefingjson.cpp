#include "file/briefingjson.h"

#include "file/rowjson.h"
#include "file/templatejson.h"
#include "ruleset/problem.h"

namespace hexmuster {
namespace {
using BriefingText = std::pair<const char *, QString Briefing::*>;
constexpr std::array<BriefingText, 5> briefingLines{{{"title", &Briefing::title},
                                                     {"author", &Briefing::author},
                                                     {"revision", &Briefing::revision},
                                                     {"date", &Briefing::date},
                                                     {"first_player", &Briefing::firstPlayer}}};

constexpr std::array<std::pair<const char *, QString HouseStyle::*>, 4> styleTexts{
    {{"heading_font", &HouseStyle::headingFont},
     {"text_font", &HouseStyle::textFont},
     {"publisher", &HouseStyle::publisher},
     {"logo", &HouseStyle::logo}}};
constexpr std::array<std::pair<const char *, QColor HouseStyle::*>, 3> styleColors{
    {{"accent", &HouseStyle::accent}, {"banner", &HouseStyle::banner}, {"trim", &HouseStyle::trim}}};

QJsonObject styleToJson(const HouseStyle &style)
{
    QJsonObject json;
    for (const auto &[key, text] : styleTexts)
        putUnless(json, key, style.*text);
    for (const auto &[key, color] : styleColors)
        putUnless(json, key, (style.*color).name(), (HouseStyle().*color).name());
    return json;
}

HouseStyle styleFromJson(const JsonValue &json)
{
    json.only({"heading_font", "text_font", "publisher", "logo", "accent", "banner", "trim"});
    HouseStyle style;
    for (const auto &[key, text] : styleTexts)
        style.*text = json[key].text();
    for (const auto &[key, color] : styleColors) {
        if (const QColor read = QColor::fromString(json[key].text()); read.isValid())
            style.*color = read;
        else if (!json[key].isMissing())
            json[key].fail(Tr::tr("expected a colour such as #6b2420"));
    }
    return style;
}
} // namespace

QJsonObject briefingToJson(const Scenario &scenario)
{
    const Briefing &briefing = scenario.briefing;
    QJsonObject json;
    for (const auto &[key, text] : briefingLines)
        putUnless(json, key, briefing.*text);
    for (size_t index = 0; const SharedStore &store : paragraphStores())
        putUnless(json, briefingTexts.at(index++).first, rowsToJson(*store, scenario));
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

void readBriefing(const JsonValue &json, Scenario &scenario)
{
    json.only({"title", "author", "revision", "date", "first_player", "history", "special_rules", "victory",
               "turns", "start", "minutes", "metres", "own"});
    Briefing briefing{.turns = json["turns"].integer(0, 0, turnRange.highest)};
    briefing.clock = {parseTime(json["start"].text()), json["minutes"].integer(0, 0)};
    if (!json["start"].isMissing() && !briefing.clock.start)
        json["start"].fail(Tr::tr("expected a time of day such as 14:00"));
    briefing.metres = json["metres"].integer(0, 0);
    json["own"].only(scenario.userColumns.value(scaleTable().schema.name));
    for (const auto &[key, cell] : json["own"].members())
        briefing.cells.insert(key, cellFromJson(cell, usersColumn(key)));
    for (const auto &[key, text] : briefingLines)
        briefing.*text = json[key].text();
    scenario.briefing = briefing;
    for (size_t index = 0; const SharedStore &store : paragraphStores())
        readRows(json[briefingTexts.at(index++).first], *store, scenario);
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

    if (plan.sections != BookletPlan().sections)
        json.insert("sections", sections);
    putUnless(json, "pictures", toJson(plan.pictures));
    putUnless(json, "style", styleToJson(plan.style));
    putUnless(json, "credits", QJsonArray::fromStringList(plan.credits.split('\n')), QJsonArray{""});
    putUnless(json, "no_cover", !plan.hasCover, false);
    putUnless(json, "notes", plan.printsNotes, false);
    return json;
}

BookletPlan bookletFromJson(const JsonValue &json)
{
    json.only({"sections", "pictures", "style", "credits", "no_cover", "notes"});
    BookletPlan plan{.pictures = picturesFromJson(json["pictures"]),
                     .style = styleFromJson(json["style"]),
                     .credits = json["credits"].texts().join('\n'),
                     .hasCover = !json["no_cover"].flag(),
                     .printsNotes = json["notes"].flag()};
    if (!json["sections"].isMissing())
        plan.sections.clear();
    for (const JsonValue &item : json["sections"].items(limits::bookletSections)) {
        item.only({"kind", "title", "text", "forecast_of"});
        plan.sections.append({item["kind"].required().choice(SectionKind::Own), item["title"].text(),
                              item["text"].texts().join('\n'), item["forecast_of"].text()});
    }
    return plan;
}

} // namespace hexmuster
