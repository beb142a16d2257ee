#include "games/bundledgame.h"

#include "base/files.h"
#include "file/templatejson.h"
#include "import/sheet.h"

namespace hexmuster {
namespace {
void readBundled(const QString &path, const std::function<void(const JsonValue &)> &read)
{
    const Result<QJsonObject> json = parseJson(readResource(path));
    std::optional<Error> fault = json ? std::nullopt : std::optional(json.error());
    if (json)
        read(JsonValue(*json, fault));
    if (fault)
        qFatal("%s: %s", qPrintable(path), qPrintable(fault->message));
}
} // namespace

const RuleTables &BundledGame::builtInTables() const
{
    std::call_once(mTablesRead, [this] {
        for (TableSchema &schema : schemas()) {
            schema.traits = TableTrait::NamedElsewhere;
            schema.mostRows = limits::ruleRows;
            const QString path = fill("games/%1/tables/%2.csv", id(), schema.name);
            const Result<Sheet> sheet =
                readSheet(*splitSheet(QString::fromUtf8(readResource(path)), schema), schema, {});
            if (!sheet || sheet->table.schema != schema)
                qFatal("%s: %s", qPrintable(path),
                       sheet ? "the columns differ from the schema" : qPrintable(sheet.error().message));
            Table &table = mTables.emplaceBack(sheet->table);
            for (const Row &row : std::as_const(table.rows))
                table.rowIds.append(builtInRowId(schema.keyOf(row)));
        }
    });
    return mTables;
}

const QList<CounterTemplate> &BundledGame::builtInTemplates() const
{
    std::call_once(mTemplatesRead, [this] {
        readBundled(fill("games/%1/counters.json", id()),
                    [this](const JsonValue &json) { mTemplates = templatesFromJson(json["templates"]); });
    });
    return mTemplates;
}

const QList<CounterStyle> &BundledGame::counterStyles() const
{
    std::call_once(mStylesRead, [this] {
        readBundled(fill("games/%1/styles.json", id()), [this](const JsonValue &json) {
            for (const JsonValue &style : json["styles"].items())
                mStyles.append({style["id"].text(), templatesFromJson(style["templates"])});
        });
    });
    return mStyles;
}
} // namespace hexmuster
