#include "file/migration/oldfile.h"

#include "file/houserulesjson.h"

namespace hexmuster::migration {

void changeObject(QJsonObject &parent, const QString &key, const ObjectChange &change)
{
    if (!parent.value(key).isObject())
        return;
    QJsonObject object = parent.take(key).toObject();
    change(object);
    parent.insert(key, object);
}

void changeEach(QJsonObject &parent, const QString &key, const ObjectChange &change)
{
    changeObject(parent, key, [&](QJsonObject &members) {
        for (const QString &name : members.keys())
            changeObject(members, name, change);
    });
    if (!parent.value(key).isArray())
        return;
    const QJsonArray items = parent.value(key).toArray();
    QJsonArray changed;
    for (const QJsonValueConstRef item : items) {
        QJsonObject object = item.toObject();
        if (item.isObject())
            change(object);
        changed.append(item.isObject() ? QJsonValue(object) : QJsonValue(item));
    }
    parent.insert(key, changed);
}

void changeAt(QJsonObject &parent, const QStringList &path, const ObjectChange &change)
{
    if (path.isEmpty())
        return change(parent);
    if (!parent.contains(path.first()))
        parent.insert(path.first(), QJsonObject());
    changeObject(parent, path.first(), [&](QJsonObject &child) { changeAt(child, path.mid(1), change); });
}

QStringList textsOf(const QJsonValue &list)
{
    QStringList texts;
    const QJsonArray items = list.toArray();
    for (const QJsonValueConstRef item : items)
        texts.append(item.toString());
    return texts;
}

const Table *OldFile::builtIn(const QString &table) const
{
    const RuleTables &tables = game.builtInTables();
    const auto found = std::ranges::find(tables, table, [](const Table &each) { return each.schema.name; });
    return found == tables.end() ? nullptr : &*found;
}

std::optional<RuleTables> OldFile::rules() const
{
    std::optional<Error> fault;
    RuleTables tables = houseRulesFromJson(JsonValue(json.value("house_rules"), fault), game);
    return fault ? std::nullopt : std::optional(std::move(tables));
}

void OldFile::changeRows(const QString &table, const ObjectChange &change)
{
    const auto inPatches = [&](QJsonObject &patches) {
        changeObject(patches, table, [&](QJsonObject &patch) {
            changeEach(patch, "changed", change);
            changeEach(patch, "added", change);
        });
    };
    if (builtIn(table))
        changeObject(json, "house_rules", inPatches);
    else
        changeEach(json, table, change);
    changeEach(json, "differences", inPatches);
}

} // namespace hexmuster::migration
