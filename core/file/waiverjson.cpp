#include "file/waiverjson.h"

#include "file/rowjson.h"

namespace hexmuster {

QJsonArray waiversToJson(const Board &board)
{
    QJsonArray array;
    for (const Waiver &waiver : board.scenario().waivers) {
        QJsonArray units;
        for (const RowId id : waiver.units)
            units.append(rowReference(id, board.unit(id) ? board.unit(id)->id : QString()));
        QJsonObject json{{"rule", waiver.rule}};
        putUnless(json, "units", units);
        if (!waiver.hexes.isEmpty())
            json.insert("hexes", toJson(Cell(waiver.hexes)));
        putUnless(json, "cell", waiver.cell);
        if (const SourcedTable *rules = board.rules().findTable(waiver.cell.section('/', 0, 0));
            waiver.row != noRow)
            json.insert("row", rowReference(waiver.row, {}, rules ? &rules->builtIn() : nullptr));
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
        Waiver waiver{.rule = folded(item["rule"].required().text()),
                      .cell = item["cell"].text(),
                      .reason = item["reason"].text()};
        if (!rules.checkIds().contains(waiver.rule))
            item["rule"].fail(fill(Tr::tr("expected one of: %1"), rules.checkIds().join(", ")));
        for (const QString &unit : item["units"].texts())
            waiver.units.append(referencedRow(unit));
        std::ranges::sort(waiver.units);
        for (const JsonValue &hex : item["hexes"].items())
            waiver.hexes.append(hexFromJson(hex));
        if (!item["row"].isMissing())
            waiver.row = referencedRow(item["row"].text());
        waivers.append(waiver);
    }
    return waivers;
}

} // namespace hexmuster
