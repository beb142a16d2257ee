#include "file/eventjson.h"

#include "battle/wording.h"

namespace hexmuster {
namespace {
template <class AnyId>
AnyId known(AnyId id, const JsonValue &json)
{
    if (!id)
        json.fail(fill(Tr::tr("the scenario has no %1"), inQuotes(json.text())));
    return id;
}

/// The key under which an event of that kind has its `what`.
QString whatKeyOf(EventKind kind)
{
    switch (kind) {
    case EventKind::Combat:
        return "aid";
    case EventKind::Status:
        return "status";
    case EventKind::End:
        return "reason";
    case EventKind::Rule:
        return "rule";
    case EventKind::Ground:
        return "terrain";
    default:
        return "what";
    }
}
} // namespace

UnitId unitFromJson(const JsonValue &json, const Battlefield &field)
{
    return known(field.unitWithId(json.text()), json);
}

HexId hexFromJson(const JsonValue &json, const Battlefield &field)
{
    const std::optional<Hex> hex = field.board().map().numbering.parse(json.text());
    return known(hex ? field.idOf(*hex) : none, json);
}

Event eventFromJson(const JsonValue &json, const Battlefield &field)
{
    const auto unitsIn = [&](const JsonValue &list) {
        QList<UnitId> units;
        for (const JsonValue &item : list.items())
            units.append(unitFromJson(item, field));
        return units;
    };
    const auto anyNumber = [](const JsonValue &value) { return value.integer(0, INT_MIN + 1, INT_MAX); };
    const auto numberAt = [&](const QString &key) {
        return json[key].raw().isDouble() ? std::optional(anyNumber(json[key])) : std::nullopt;
    };

    Event event{json["event"].required().choice(EventKind::Note), json["turn"].integer()};
    const bool isEnd = event.kind == EventKind::End;
    const bool isCombat = event.kind == EventKind::Combat;
    if (const JsonValue side = json[isEnd ? "winner" : "side"];
        side.raw().isString() || event.kind == EventKind::Activate || event.kind == EventKind::Check)
        event.side = known(field.sideNamed(side.text()), side);
    if (!json["unit"].isMissing() || event.kind == EventKind::Move || event.kind == EventKind::Status)
        event.unit = unitFromJson(json["unit"], field);
    event.what = json[whatKeyOf(event.kind)].text();
    event.text = json["text"].text();
    event.move = json["kind"].choice(MoveKind::Move);
    for (const JsonValue &item : json[isCombat ? "hexes" : "path"].items())
        event.path.append(hexFromJson(item, field));
    event.facing = Direction(numberAt("facing").value_or(12));
    event.units = unitsIn(json[isCombat ? "attackers" : "units"]);
    event.defenders = unitsIn(json["defenders"]);
    for (const auto &[key, value] : json["inputs"].members())
        event.inputs.insert(key, value.text());
    for (const JsonValue &item : json["extras"].items())
        event.extras.append(
            {item["text"].text(), anyNumber(item["value"]), item["kind"].choice(ExtraTerm::Kind::Game)});
    event.result = json[isEnd ? "level" : "result"].text();
    event.roll = numberAt("roll");
    event.isTyped = json["typed"].flag();
    event.modifier = anyNumber(json["modifier"]);
    event.need = numberAt(event.kind == EventKind::Ground ? "hexside" : (isEnd ? "condition" : "need"));
    event.passed = json[event.kind == EventKind::Rule ? "happened" : "passed"].raw().toBool();
    if (isEnd) {
        for (const SideId side : bothSides)
            event.points.append(anyNumber(json["points"][field.sideName(side)]));
    }
    event.isUmpires = json["umpire"].flag();
    return event;
}

QJsonObject eventToJson(const Battlefield &field, const Event &event)
{
    const auto ids = [&](const QList<UnitId> &units) {
        QJsonArray list;
        for (const UnitId unit : units)
            list.append(field.unit(unit).id);
        return list;
    };
    const auto orNull = [](std::optional<int> number) { return number ? QJsonValue(*number) : QJsonValue(); };
    QJsonArray path;
    for (const HexId hex : event.path)
        path.append(field.label(hex));
    QJsonObject inputs;
    for (const auto &[key, value] : event.inputs.asKeyValueRange())
        inputs.insert(key, value);
    QJsonArray extras;
    for (const ExtraTerm &extra : event.extras) {
        QJsonObject term{{"text", extra.text}, {"value", extra.value}};
        if (extra.kind != ExtraTerm::Kind::Game)
            term.insert("kind", nameOf(extra.kind));
        extras.append(term);
    }
    const QJsonValue side = event.side ? field.sideName(event.side) : QJsonValue();

    QJsonObject json;
    switch (event.kind) {
    case EventKind::Turn:
        break;
    case EventKind::Activate:
        json = {{"units", ids(event.units)}};
        break;
    case EventKind::Move:
        json = {{"kind", nameOf(event.move)},
                {"path", path},
                {"facing", field.hasFacing() ? event.facing.hour() : QJsonValue()}};
        break;
    case EventKind::Combat:
        json = {{"aid", event.what},
                {"attackers", ids(event.units)},
                {"defenders", ids(event.defenders)},
                {"hexes", path},
                {"inputs", inputs},
                {"roll", orNull(event.roll)},
                {"result", event.result}};
        putUnless(json, "text", event.text);
        putUnless(json, "extras", extras);
        break;
    case EventKind::Check:
        json = {{"what", event.what},         {"text", event.text},
                {"roll", orNull(event.roll)}, {"modifier", event.modifier},
                {"need", orNull(event.need)}, {"passed", event.need ? QJsonValue(event.passed) : QJsonValue()}};
        break;
    case EventKind::Status:
        json = {{"status", event.what}};
        break;
    case EventKind::Note:
        json = {{"what", event.what}, {"text", event.text}};
        putUnless(json, "result", event.result);
        break;
    case EventKind::Rule:
        json = {{"rule", event.what},
                {"units", ids(event.units)},
                {"roll", orNull(event.roll)},
                {"modifier", event.modifier},
                {"happened", event.passed}};
        break;
    case EventKind::Ground:
        json = {{"terrain", event.what}, {"path", path}, {"hexside", orNull(event.need)}};
        break;
    case EventKind::End:
        json = {{"winner", side},
                {"reason", event.what},
                {"level", event.result},
                {"condition", orNull(event.need)},
                {"points", QJsonObject{{field.sideName(sideOne), event.points.value(0)},
                                       {field.sideName(sideTwo), event.points.value(1)}}}};
        break;
    }
    json.insert("event", nameOf(event.kind));
    json.insert("turn", event.turn);
    if (event.kind != EventKind::End)
        putUnless(json, "side", side);
    if (event.unit)
        json.insert("unit", field.unit(event.unit).id);
    putUnless(json, "umpire", event.isUmpires, false);
    putUnless(json, "typed", event.isTyped, false);
    return json;
}

QJsonObject toJson(const Battlefield &field, const Event &event)
{
    QJsonObject json = eventToJson(field, event);
    if (event.kind != EventKind::Check && json.contains("text"))
        json.insert("text", eventText(field, event));
    return json;
}
} // namespace hexmuster
