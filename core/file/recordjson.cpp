#include "file/recordjson.h"

#include "file/eventjson.h"

namespace hexmuster {
template <>
inline QStringList namesOf<Action::Maker>()
{
    return {"player", "helper", "seal"};
}

namespace {
constexpr QLatin1String goOn("go-on");
constexpr QLatin1String umpire("umpire");
constexpr QLatin1String takeBack("take-back");

int wholeNumberOf(const JsonValue &json)
{
    return json.integer(0, INT_MIN + 1, INT_MAX);
}

QJsonValue chanceToJson(const ChanceOutcome &outcome)
{
    if (outcome.kind == ChanceOutcome::Kind::Rolled)
        return outcome.value;
    return QJsonObject{{outcome.kind == ChanceOutcome::Kind::Typed ? "typed" : "drawn", outcome.value}};
}

ChanceOutcome chanceFromJson(const JsonValue &json)
{
    if (!json.raw().isObject())
        return {ChanceOutcome::Kind::Rolled, json.integer()};
    if (json["typed"].isMissing())
        return {ChanceOutcome::Kind::Drawn, json.only({"drawn"})["drawn"].required().integer()};
    return {ChanceOutcome::Kind::Typed, json.only({"typed"})["typed"].integer()};
}

QJsonObject actionToJson(const Battlefield &field, const Action &action)
{
    const Ruling &ruling = action.ruling;
    QJsonObject json;
    if (action.kind == Action::Kind::Choice)
        json = choiceToJson(field, action);
    else if (action.kind == Action::Kind::Ruling)
        json.insert("action", umpire);
    else
        json.insert("action", action.kind == Action::Kind::GoOn ? goOn : takeBack);
    putUnless(json, "by", nameOf(action.maker), nameOf(Action::Maker::Player));
    if (action.stream)
        json.insert("dice", QString::number(*action.stream));

    if (ruling.unit)
        json.insert("unit", field.unit(ruling.unit).id);
    putUnless(json, "hex", field.label(ruling.hex));
    if (ruling.facing)
        json.insert("facing", ruling.facing->hour());
    if (ruling.status)
        json.insert("status", field.rules().statuses().at(ruling.status.index()).id);
    putUnless(json, "removes", ruling.removes, false);
    if (ruling.rule)
        json.insert(ruling.endsRule ? "ends" : "sets_off", field.ruleName(ruling.rule));
    putUnless(json, "asks_for_dice", action.asksForDice, false);

    QJsonArray chance;
    for (const ChanceOutcome &outcome : action.chance)
        chance.append(chanceToJson(outcome));
    putUnless(json, "chance", chance);
    return json;
}

Ruling rulingFromJson(const JsonValue &json, const Battlefield &field)
{
    json.only(
        {"action", "unit", "hex", "facing", "status", "removes", "sets_off", "ends", "asks_for_dice", "chance"});
    Ruling ruling{.removes = json["removes"].flag(), .endsRule = !json["ends"].isMissing()};
    if (const JsonValue name = json[ruling.endsRule ? "ends" : "sets_off"]; !name.isMissing()) {
        ruling.rule = field.ruleNamed(name.text());
        if (!ruling.rule)
            name.fail(fill(Tr::tr("the scenario has no %1"), inQuotes(name.text())));
    }
    if (!ruling.rule || !json["unit"].isMissing())
        ruling.unit = unitFromJson(json["unit"], field);
    if (!json["hex"].isMissing())
        ruling.hex = hexFromJson(json["hex"], field);
    if (!json["facing"].isMissing())
        ruling.facing = Direction(json["facing"].integer(12, 1, 12));
    if (!json["status"].isMissing()) {
        const QList<UnitStatus> &statuses = field.rules().statuses();
        if (const auto status = std::ranges::find(statuses, json["status"].text(), &UnitStatus::id);
            status != statuses.end())
            ruling.status = StatusId(status - statuses.begin());
        else
            json["status"].fail(fill(Tr::tr("the scenario has no %1"), inQuotes(json["status"].text())));
    }
    return ruling;
}

quint64 largeNumberFromJson(const JsonValue &json)
{
    bool isNumber = false;
    const quint64 number = json.text().toULongLong(&isNumber);
    if (!isNumber)
        json.fail(Tr::tr("expected a whole number"));
    return number;
}

Action actionFromJson(const JsonValue &json, const Battlefield &field)
{
    Action action;
    const QString kind = json["action"].text();
    if (kind == umpire) {
        action.kind = Action::Kind::Ruling;
        action.ruling = rulingFromJson(json, field);
    } else if (kind == goOn || kind == takeBack) {
        json.only({"action", "dice", "asks_for_dice", "chance"});
        action.kind = kind == goOn ? Action::Kind::GoOn : Action::Kind::TakenBack;
        if (!json["dice"].isMissing())
            action.stream = largeNumberFromJson(json["dice"]);
    } else {
        static const QStringList keys = choiceKeys() + QStringList{"by", "asks_for_dice", "chance"};
        action = choiceFromJson(json.only(keys), field);
        action.maker = json["by"].choice(Action::Maker::Player);
    }
    action.asksForDice = json["asks_for_dice"].flag();
    for (const JsonValue &item : json["chance"].items())
        action.chance.push_back(chanceFromJson(item));
    return action;
}
} // namespace

QJsonObject snapshotToJson(const Snapshot &snapshot)
{
    QJsonObject json;
    for (const auto &[table, rows] : snapshot) {
        QJsonArray list;
        for (const SnapshotRow &row : rows) {
            QJsonObject fields;
            for (const auto &[name, value] : row) {
                const QString key = QString::fromStdString(name);
                if (const auto *text = std::get_if<std::string>(&value))
                    fields.insert(key, QString::fromStdString(*text));
                else if (const int *number = std::get_if<int>(&value))
                    fields.insert(key, *number);
                else
                    fields.insert(key, std::get<bool>(value));
            }
            list.append(fields);
        }
        json.insert(QString::fromStdString(table), list);
    }
    return json;
}

Snapshot snapshotFromJson(const JsonValue &json)
{
    Snapshot snapshot;
    for (const auto &[table, list] : json.required().members()) {
        std::vector<SnapshotRow> &rows = snapshot[table.toStdString()];
        for (const JsonValue &item : list.items()) {
            SnapshotRow &row = rows.emplace_back();
            for (const auto &[name, value] : item.members()) {
                SnapshotValue &field = row[name.toStdString()];
                if (value.raw().isString())
                    field = value.text().toStdString();
                else if (value.raw().isBool())
                    field = value.flag();
                else
                    field = wholeNumberOf(value);
            }
        }
    }
    return snapshot;
}

QJsonObject startToJson(const BattleRecord::Start &start)
{
    if (!start.snapshot)
        return start.isByFile ? QJsonObject{{"by_file", true}}
                              : QJsonObject{{"seed", QString::number(start.seed)}};
    QJsonObject json{{"snapshot", snapshotToJson(*start.snapshot)}, {"events", start.events.size()}};
    putUnless(json, "untouched", start.isUntouched, false);
    putUnless(json, "by_file", start.isByFile, false);
    return json;
}

BattleRecord::Start startFromJson(const JsonValue &json, const Events &events)
{
    const bool isByFile = json.required()["by_file"].flag();
    if (json["snapshot"].isMissing()) {
        json.only({isByFile ? "by_file" : "seed"});
        return {.seed = isByFile ? 0 : largeNumberFromJson(json["seed"]), .isByFile = isByFile};
    }
    json.only({"snapshot", "events", "untouched", "by_file"});
    return {.snapshot = snapshotFromJson(json["snapshot"]),
            .events = events.mid(0, json["events"].integer(0, 0, int(events.size()))),
            .isUntouched = json["untouched"].flag(),
            .isByFile = isByFile};
}

QStringList choiceKeys()
{
    return {"choice", "unit", "hex", "number"};
}

QJsonObject choiceToJson(const Battlefield &field, const Action &action)
{
    QJsonObject json{{"choice", QString::fromStdString(action.verb)}};
    if (action.unit)
        json.insert("unit", field.unit(action.unit).id);
    putUnless(json, "hex", field.label(action.hex));
    if (action.number)
        json.insert("number", *action.number);
    return json;
}

Action choiceFromJson(const JsonValue &json, const Battlefield &field)
{
    Action action{.kind = Action::Kind::Choice, .verb = json["choice"].required().text().toStdString()};
    if (!json["unit"].isMissing())
        action.unit = unitFromJson(json["unit"], field);
    if (!json["hex"].isMissing())
        action.hex = hexFromJson(json["hex"], field);
    if (!json["number"].isMissing())
        action.number = json["number"].integer();
    return action;
}

QJsonArray actionsToJson(const Battlefield &field, const QList<Action> &actions)
{
    QJsonArray json;
    for (const Action &action : actions)
        json.append(actionToJson(field, action));
    return json;
}

QList<Action> actionsFromJson(const JsonValue &json, const Battlefield &field)
{
    QList<Action> actions;
    for (const JsonValue &item : json.required().items())
        actions.append(actionFromJson(item, field));
    return actions;
}
} // namespace hexmuster
