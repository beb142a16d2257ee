#include "file/battlefile.h"

#include "base/files.h"
#include "battle/wording.h"
#include "file/exportfile.h"
#include "file/json.h"
#include "file/migration.h"
#include "file/scenariofile.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace hexmuster {
namespace {

QString checksumOf(QJsonObject json)
{
    json.remove("checksum");
    return QString::fromLatin1(
        QCryptographicHash::hash(QJsonDocument(json).toJson(QJsonDocument::Compact), QCryptographicHash::Sha256)
            .toHex());
}

/// The players need no picture to trace, and no other variant.
QJsonObject scenarioToJson(const Board &board)
{
    Scenario scenario = board.scenario();
    scenario.briefing.title = scenario.shownVariant.isEmpty() ? scenario.briefing.title : titleOf(board);
    scenario.variants.clear();
    scenario.imports.clear();
    scenario.mergedWorkbooks.clear();
    scenario.backdrop = scenario.backdrop.isPrinted ? scenario.backdrop : Backdrop();
    return QJsonDocument::fromJson(toBytes(Board(board.game(), scenario))).object();
}

QString numbersText(std::span<const int> numbers)
{
    QStringList texts;
    for (const int number : numbers)
        texts.append(asText(number));
    return texts.join(' ');
}

QList<int> numbersFromJson(const JsonValue &json, qsizetype count)
{
    QList<int> numbers;
    for (const QString &text : json.text().split(' ', Qt::SkipEmptyParts))
        numbers.append(text.toInt());
    if (numbers.size() != count)
        json.fail(fill(Tr::tr("expected %1 numbers"), count));
    numbers.resize(count);
    return numbers;
}

QJsonObject positionToJson(const Position &position)
{
    QJsonArray pieces;
    for (const Piece &piece : position.pieces)
        pieces.append(numbersText(
            QList<int>{piece.hex, piece.below, int(piece.where), piece.status, piece.facing, int(piece.flags)} +
            QList<int>(piece.notes.begin(), piece.notes.end())));
    QJsonArray agenda;
    for (const Frame &frame : position.agenda)
        agenda.append(numbersText(QList{frame.step, frame.a, frame.b, frame.c}));
    QString holders;
    for (const Plot &plot : position.plots)
        holders += plot.holder == none ? '.' : char('0' + plot.holder);
    return {{"turn", position.turn},     {"phase", position.phase},
            {"winner", position.winner}, {"dice", QString::number(position.dice)},
            {"pieces", pieces},          {"agenda", agenda},
            {"holders", holders},        {"registers", numbersText(position.registers)}};
}

/// Each stack must be one chain that holds all the units of its hex.
bool linkStacks(const Battlefield &field, Position &position)
{
    std::vector<int> above(position.pieces.size());
    for (const Piece &piece : position.pieces) {
        if (piece.below != none && (!piece.isOnMap() || !position.pieces[piece.below].isOnMap() ||
                                    position.pieces[piece.below].hex != piece.hex || ++above[piece.below] > 1))
            return false;
    }
    qsizetype linked = 0;
    for (int unit = 0; unit < field.unitCount(); ++unit) {
        if (!position.pieces[unit].isOnMap() || above[unit] > 0)
            continue;
        Plot &plot = position.plots[position.pieces[unit].hex];
        if (std::exchange(plot.top, qint16(unit)) != none)
            return false;
        for (const int member : Stack(position, position.pieces[unit].hex)) {
            ++linked;
            plot.occupier = field.profile(member).isLeader ? plot.occupier : qint8(field.profile(member).side);
        }
    }
    return linked == std::ranges::count_if(position.pieces, &Piece::isOnMap);
}

Position positionFromJson(const JsonValue &json, const Procedure &procedure)
{
    const Battlefield &field = procedure.field();
    json.required().only({"turn", "phase", "winner", "dice", "pieces", "agenda", "holders", "registers"});
    Position position{json["turn"].integer(1, 1, field.turns()),
                      json["phase"].integer(0, 0, qMax(0, int(procedure.phases().size()) - 1)),
                      json["winner"].integer(none, none, 1), json["dice"].text().toULongLong()};
    for (const JsonValue &item : json["pieces"].items(field.unitCount())) {
        const QList<int> numbers = numbersFromJson(item, 11);
        Piece &piece =
            position.pieces.emplace_back(Piece{numbers[0], qint16(numbers[1]), Where(numbers[2]),
                                               qint8(numbers[3]), quint8(numbers[4]), quint32(numbers[5])});
        std::copy(numbers.begin() + 6, numbers.end(), piece.notes.begin());
        if (!Range{piece.isOnMap() ? 0 : none, field.hexCount() - 1}.contains(piece.hex) ||
            !Range{none, field.unitCount() - 1}.contains(piece.below) ||
            !Range{0, int(Where::Exited)}.contains(numbers[2]) ||
            !Range{0, int(field.rules().statuses().size()) - 1}.contains(piece.status))
            item.fail(Tr::tr("this is no possible state of a unit"));
    }
    for (const JsonValue &item : json["agenda"].items()) {
        const QList<int> numbers = numbersFromJson(item, 4);
        position.agenda.push_back({numbers[0], numbers[1], numbers[2], numbers[3]});
        if (!Range{0, procedure.stepCount() - 1}.contains(numbers[0]))
            item.fail(Tr::tr("this version of Hexmuster has no such step"));
    }
    for (const QChar holder : json["holders"].text())
        position.plots.push_back({.holder = qint8(holder == '0' ? 0 : holder == '1' ? 1 : none)});
    const QList<int> registers = numbersFromJson(json["registers"], qsizetype(procedure.registerCount()));
    position.registers.assign(registers.begin(), registers.end());
    if (!json.failed() && (int(position.pieces.size()) != field.unitCount() ||
                           int(position.plots.size()) != field.hexCount() || !linkStacks(field, position)))
        json.fail(Tr::tr("the position does not fit the scenario"));
    return position;
}

Event eventFromJson(const JsonValue &json, const Battlefield &field)
{
    const auto known = [&](int index, const JsonValue &place) {
        if (index == none)
            place.fail(fill(Tr::tr("the scenario has no %1"), inQuotes(place.text())));
        return index;
    };
    const auto unitsIn = [&](const JsonValue &list) {
        QList<int> units;
        for (const JsonValue &item : list.items())
            units.append(known(field.unitWithId(item.text()), item));
        return units;
    };
    const auto numberAt = [&](const QString &key) {
        return json[key].raw().isDouble() ? std::optional(json[key].integer()) : std::nullopt;
    };
    Event event{json["event"].required().choice(EventKind::Note), json["turn"].integer()};
    const bool isEnd = event.kind == EventKind::End;
    const bool isCombat = event.kind == EventKind::Combat;
    if (const JsonValue side = json[isEnd ? "winner" : "side"];
        side.raw().isString() || event.kind == EventKind::Activate || event.kind == EventKind::Check)
        event.side = known(field.sideNamed(side.text()), side);
    if (!json["unit"].isMissing() || event.kind == EventKind::Move || event.kind == EventKind::Status)
        event.unit = known(field.unitWithId(json["unit"].text()), json["unit"]);
    event.what = json[isCombat                          ? "aid"
                      : isEnd                           ? "reason"
                      : event.kind == EventKind::Status ? "status"
                                                        : "what"]
                     .text();
    event.text = json["text"].text();
    event.move = json["kind"].choice(MoveKind::Move);
    for (const JsonValue &item : json[isCombat ? "hexes" : "path"].items()) {
        const std::optional<Hex> hex = field.board().map().numbering.parse(item.text());
        event.path.append(known(hex ? field.indexOf(*hex) : none, item));
    }
    event.facing = numberAt("facing").value_or(12);
    event.units = unitsIn(json[isCombat ? "attackers" : "units"]);
    event.defenders = unitsIn(json["defenders"]);
    for (const auto &[key, value] : json["inputs"].members())
        event.inputs.insert(key, value.text());
    event.result = json[isEnd ? "level" : "result"].text();
    event.roll = numberAt("roll");
    event.modifier = json["modifier"].integer();
    event.need = numberAt(isEnd ? "condition" : "need");
    event.passed = json["passed"].raw().toBool();
    for (int side = 0; isEnd && side < 2; ++side)
        event.points.append(json["points"][field.sideName(side)].integer(0, INT_MIN + 1, INT_MAX));
    event.isUmpires = json["umpire"].flag();
    event.isTyped = json["typed"].flag();
    for (const JsonValue &item : json["extras"].items())
        event.extras.append({item["text"].text(), item["value"].integer()});
    return event;
}

constexpr QLatin1String person("person");

QJsonArray seatsToJson(const Seats &seats)
{
    QJsonArray json;
    for (const std::optional<Skill> skill : seats)
        json.append(skill ? nameOf(*skill) : person);
    return json;
}

Seats seatsFromJson(const JsonValue &json)
{
    Seats seats;
    for (size_t side = 0; const JsonValue &item : json.items(2))
        seats.at(side++) = item.text() == person ? std::nullopt : std::optional(item.choice(Skill::Quick));
    return seats;
}

/// With its texts as patterns that are yet to be translated.
QJsonObject eventToJson(const Battlefield &field, const Event &event)
{
    const auto ids = [&](const QList<int> &units) {
        QJsonArray list;
        for (const int unit : units)
            list.append(field.profile(unit).unit->id);
        return list;
    };
    const auto orNull = [](std::optional<int> number) { return number ? QJsonValue(*number) : QJsonValue(); };
    QJsonArray path;
    for (const int hex : event.path)
        path.append(field.board().label(field.hexAt(hex)));
    QJsonObject inputs;
    for (const auto &[key, value] : event.inputs.asKeyValueRange())
        inputs.insert(key, value);
    QJsonArray extras;
    for (const ExtraTerm &extra : event.extras)
        extras.append(QJsonObject{{"text", extra.text}, {"value", extra.value}});
    const QJsonValue side = event.side == none ? QJsonValue() : field.sideName(event.side);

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
                {"facing", field.facings().isEmpty() ? QJsonValue() : event.facing}};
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
    case EventKind::End:
        json = {{"winner", side},
                {"reason", event.what},
                {"level", event.result},
                {"condition", orNull(event.need)},
                {"points", QJsonObject{{field.sideName(0), event.points.value(0)},
                                       {field.sideName(1), event.points.value(1)}}}};
        break;
    }
    json.insert("event", nameOf(event.kind));
    json.insert("turn", event.turn);
    if (event.kind != EventKind::End)
        putUnless(json, "side", side);
    if (event.unit != none)
        json.insert("unit", field.profile(event.unit).unit->id);
    putUnless(json, "umpire", event.isUmpires, false);
    putUnless(json, "typed", event.isTyped, false);
    return json;
}

QStringList battleKeys()
{
    return {"format",    "version",  "checksum", "players", "typed_dice",
            "untouched", "scenario", "position", "events"};
}
} // namespace

QJsonObject toJson(const Battlefield &field, const Event &event)
{
    QJsonObject json = eventToJson(field, event);
    if (event.kind != EventKind::Check && json.contains("text"))
        json.insert("text", eventText(field, event));
    return json;
}

QByteArray toBytes(const Battle &battle)
{
    QJsonArray events;
    for (const Event &event : battle.events())
        events.append(eventToJson(battle.field(), event));
    QJsonObject json{{"format", battleFormat},
                     {"version", battleFormatVersion},
                     {"players", seatsToJson(battle.seats())},
                     {"scenario", scenarioToJson(battle.field().board())},
                     {"position", positionToJson(battle.position())},
                     {"events", events}};
    putUnless(json, "typed_dice", battle.asksForDice(), false);
    putUnless(json, "untouched", battle.isUntouched(), false);
    json.insert("checksum", checksumOf(json));
    return formatJson(json, battleKeys());
}

Result<Battle> battleFromBytes(const QByteArray &bytes, const Games &games)
{
    if (bytes.trimmed().isEmpty())
        return Error{Tr::tr("The file is empty.")};
    const Result<QJsonObject> document = bytes.left(64).contains('{') ? parseJson(bytes) : QJsonObject();
    if (!document)
        return document.error();
    if (document->value("format") != battleFormat)
        return Error{Tr::tr("This is not a Hexmuster battle.")};
    std::optional<Error> fault;
    const JsonValue json(*document, fault);
    if (const int version = json["version"].required().integer(1, 1, INT_MAX); version > battleFormatVersion)
        return Error{fill(Tr::tr("The file has format version %1, from a newer Hexmuster; this one reads up to "
                                 "version %2. Update Hexmuster to open it."),
                          version, battleFormatVersion)};
    json.only(battleKeys());
    if (fault)
        return *fault;
    // The steps' own notes cannot be checked one by one.
    if (document->value("checksum") != checksumOf(*document))
        return Error{Tr::tr("The battle is damaged, or was changed by hand: it does not match its checksum.")};

    QJsonObject scenario = document->value("scenario").toObject();
    if (const Result<const Game *> game = findGame(games, scenario.value("game").toString());
        game && json["players"].isMissing())
        scenario = withEncircledAsked(scenario, **game);
    const Result<Board> board = fromBytes(QJsonDocument(scenario).toJson(QJsonDocument::Compact), games);
    const Result<std::shared_ptr<const Procedure>> procedure =
        board ? prepareBattle(*board, Occasion::SavedBattle) : board.error();
    if (!procedure)
        return procedure.error();
    Position position = positionFromJson(json["position"], **procedure);
    Events events;
    for (const JsonValue &item : json["events"].items())
        events.append(eventFromJson(item, (*procedure)->field()));
    const bool asksForDice = json["typed_dice"].flag();
    const bool isUntouched = json["untouched"].flag();
    const Seats seats = seatsFromJson(json["players"]);
    if (fault)
        return *fault;
    Battle battle(*procedure, std::move(position), events, asksForDice, isUntouched);
    battle.setSeats(seats);
    return battle;
}

Result<Battle> openBattle(const QString &path, const Games &games)
{
    const Result<QByteArray> bytes = readFile(path, limits::fileBytes);
    if (!bytes)
        return bytes.error();
    Result<Battle> battle = battleFromBytes(*bytes, games);
    return battle ? battle : inFile(path, battle.error());
}

Status saveBattle(const Battle &battle, const QString &path)
{
    const QByteArray bytes = toBytes(battle);
    const Status fits = checkJsonSize(bytes);
    const Status free = fits ? checkNotAScenario(path, true) : fits;
    return free ? writeFile(path, bytes) : free;
}

bool haveSameScenario(const Battle &one, const Battle &other)
{
    return scenarioToJson(one.field().board()) == scenarioToJson(other.field().board());
}

Status checkNotPlayed(const QString &path)
{
    if (!isBattleFile(path))
        return Done{};
    const Result<QByteArray> bytes = readFile(path, limits::fileBytes);
    const Result<QJsonObject> document = bytes ? parseJson(*bytes) : bytes.error();
    if (document && document->value("untouched").toBool())
        return Done{};
    return Error{fill(Tr::tr("%1 is a battle that has been played in."), QDir::toNativeSeparators(path))};
}
} // namespace hexmuster
