#include "file/importjson.h"

#include "base/sizelimits.h"
#include "base/text.h"
#include "file/ancestorjson.h"

namespace hexmuster {

namespace {
constexpr std::array<std::pair<const char *, QSet<QString> SheetChoices::*>, 4> importSets{
    {{"left_out", &SheetChoices::leftOut},
     {"filled_down", &SheetChoices::filledDown},
     {"skipped_rows", &SheetChoices::skippedRows},
     {"as_they_are", &SheetChoices::asTheyAre}}};
constexpr std::array<std::pair<const char *, QMap<QString, QString> SheetChoices::*>, 3> importMaps{
    {{"map", &SheetChoices::matches},
     {"set", &SheetChoices::constants},
     {"corrections", &SheetChoices::corrections}}};

QJsonObject textsToJson(const QMap<QString, QString> &texts)
{
    QJsonObject json;
    for (const auto &[key, text] : texts.asKeyValueRange())
        json.insert(key, text);
    return json;
}

QMap<QString, QString> textsFromJson(const JsonValue &json)
{
    QMap<QString, QString> texts;
    for (const auto &[key, text] : json.members())
        texts.insert(key, text.text());
    return texts;
}
} // namespace

QJsonArray importsToJson(const QList<StoredImport> &imports, const Board &base)
{
    QJsonArray list;
    for (const auto &[table, path, choices, variant, stamp, ancestors, origin] : imports) {
        QJsonObject json{{"table", table}, {"path", path}, {"mode", nameOf(choices.mode)}};
        putUnless(json, "variant", variant);
        putUnless(json, "stamp", stamp);
        putUnless(json, "origin", origin);
        putUnless(json, "ancestors", ancestorsToJson(ancestors, base, variant));
        putUnless(json, "sheet", choices.sheet);
        putUnless(json, "encoding", choices.encoding);
        putUnless(json, "guess", choices.guesses, false);
        putUnless(json, "header_row", choices.headerRow, 0);
        putUnless(json, "visible_rows", choices.takesOnlyVisibleRows, false);
        putUnless(json, "keep_set_up", choices.keepsSetUp, false);
        putUnless(json, "match", QJsonArray::fromStringList(choices.matchBy));
        putUnless(json, "nesting", QJsonArray::fromStringList(choices.nesting));
        for (const auto &[key, set] : importSets) {
            QStringList names = (choices.*set).values();
            names.sort();
            putUnless(json, key, QJsonArray::fromStringList(names));
        }
        for (const auto &[key, map] : importMaps)
            putUnless(json, key, textsToJson(choices.*map));
        QJsonObject values;
        for (const auto &[column, texts] : choices.values.asKeyValueRange())
            values.insert(column, textsToJson(texts));
        putUnless(json, "values", values);
        list.append(json);
    }
    return list;
}

QList<StoredImport> importsFromJson(const JsonValue &json, const Board &base)
{
    QList<StoredImport> imports;
    for (const JsonValue &item : json.items(limits::storedImports)) {
        item.only({"table",       "path",         "mode",         "variant", "stamp",    "sheet",
                   "encoding",    "guess",        "keep_set_up",  "match",   "nesting",  "left_out",
                   "filled_down", "skipped_rows", "as_they_are",  "map",     "set",      "corrections",
                   "values",      "header_row",   "visible_rows", "origin",  "ancestors"});
        ImportChoices choices{{.nesting = item["nesting"].texts(),
                               .headerRow = item["header_row"].integer(0, 0),
                               .takesOnlyVisibleRows = item["visible_rows"].flag()},
                              item["mode"].choice(ImportMode::Replace),
                              item["encoding"].text(),
                              item["keep_set_up"].flag(),
                              item["sheet"].text(),
                              item["match"].texts(),
                              item["guess"].flag()};
        for (const auto &[key, set] : importSets) {
            const QStringList names = item[key].texts();
            choices.*set = {names.begin(), names.end()};
        }
        for (const auto &[key, map] : importMaps)
            choices.*map = textsFromJson(item[key]);
        for (const auto &[column, texts] : item["values"].members())
            choices.values.insert(column, textsFromJson(texts));
        imports.append({item["table"].required().text(), item["path"].required().text(), choices,
                        item["variant"].text(), item["stamp"].text(),
                        ancestorsFromJson(item["ancestors"], base, item["variant"].text()),
                        item["origin"].text()});
    }
    return imports;
}

} // namespace hexmuster
