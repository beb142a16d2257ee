#include "file/migration.h"

#include "base/markdown.h"
#include "file/exportfile.h"
#include "file/migration/oldfile.h"

#include <QRegularExpression>

namespace hexmuster {

namespace migration {
namespace {
/// Each paragraph was a bare text.
void makeParagraphsRows(QJsonObject &briefing)
{
    for (const auto &[key, member] : briefingTexts) {
        const QJsonArray texts = briefing.value(key).toArray();
        if (texts.isEmpty() ||
            !std::all_of(texts.begin(), texts.end(), [](const QJsonValue &text) { return text.isString(); }))
            continue;
        QJsonArray rows;
        for (const QString &text : textsOf(texts).join('\n').split('\n'))
            rows.append(QJsonObject{{"text", text}});
        briefing.insert(key, rows);
    }
}

/// Unless the booklet said otherwise, the briefing was plain text.
void makeBriefingMarkdown(OldFile &file)
{
    const auto escape = [](QJsonObject &row) {
        if (row.value("text").isString())
            row.insert("text", escapedForMarkdown(row.value("text").toString()));
    };
    for (const auto &text : briefingTexts) {
        changeObject(file.json, "briefing",
                     [&](QJsonObject &briefing) { changeEach(briefing, text.first, escape); });
        file.changeRows(QString("briefing/") + text.first, escape);
    }
}

/// The order of battle was not among the usual sections, and a forecast did not say what it was of.
void settleSections(QJsonObject &booklet)
{
    if (!booklet.contains("sections")) {
        QJsonArray sections;
        for (const char *kind : {"history", "set-up", "forces", "reinforcements", "rules"})
            sections.append(QJsonObject{{"kind", kind}});
        booklet.insert("sections", sections);
    }
    // A table of three shares with their ranges, in any language.
    static const QRegularExpression forecast(
        R"(^\|.*\|\n\|---\|---\|---\|\n(\|.*\| .*\d.?% \| [\d.,]+–[\d.,]+.?% \|\n){3})",
        QRegularExpression::MultilineOption);
    changeEach(booklet, "sections", [](QJsonObject &section) {
        if (!section.contains("forecast_of") && textsOf(section.value("text")).join('\n').contains(forecast))
            section.insert("forecast_of", "unknown");
    });
}

QJsonObject migrate1to2(const QJsonObject &document, const Game &game)
{
    OldFile file{document, game};
    file.json.insert("version", 2);
    keepYoungerTypesOut(file);
    settleRulesColumns(file);
    settleRulesRows(file);
    const std::optional<RuleTables> tables = file.rules();
    if (!tables || document.value("format") != scenarioFormat)
        return file.json;
    const std::shared_ptr<const Ruleset> rules = game.bind(*tables);
    settleListColumns(file, *rules);
    changeObject(file.json, "briefing", makeParagraphsRows);
    referToRowIds(file, *rules);
    waiveYoungerRanges(file, *tables);
    changeAt(file.json, {"booklet"}, settleSections);
    if (!document.value("booklet").toObject().value("markdown").toBool())
        makeBriefingMarkdown(file);
    changeObject(file.json, "booklet", [](QJsonObject &booklet) { booklet.remove("markdown"); });
    file.json.insert("last_row", file.lastRowId);
    return file.json;
}
} // namespace
} // namespace migration

QJsonObject migrated(const QJsonObject &document, const Game &game)
{
    return document.value("version") == 1 ? migration::migrate1to2(document, game) : document;
}

QJsonObject withEncircledAsked(QJsonObject scenario, const Game &game)
{
    const QString table = "combat-modifiers";
    if (migration::OldFile{{}, game}.builtIn(table))
        migration::changeAt(scenario, {"house_rules", table, "changed", "encircled"}, [](QJsonObject &row) {
            if (!row.contains("when"))
                row.insert("when", QJsonValue());
        });
    return scenario;
}

} // namespace hexmuster
