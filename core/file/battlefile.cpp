#include "file/battlefile.h"

#include "base/files.h"
#include "battle/playedscenario.h"
#include "file/attachmentsjson.h"
#include "file/eventjson.h"
#include "file/exportfile.h"
#include "file/migration.h"
#include "file/recordjson.h"
#include "file/scenariofile.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>

namespace hexmuster {
namespace {
constexpr QLatin1String person("person");

QStringList battleKeys()
{
    return {"format",  "version", "rules",    "checksum", "players", "typed_dice", "untouched", "instructions",
            "remarks", "by_file", "scenario", "start",    "record",  "snapshot",   "events"};
}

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
    for (int side = 0; const JsonValue &item : json.items(2))
        seats[SideId(side++)] = item.text() == person ? std::nullopt : std::optional(item.choice(Skill::Quick));
    return seats;
}

Error altered(const QString &reason)
{
    return {Tr::tr("The battle is damaged, or was changed by hand.") + ' ' + reason};
}

/// Words are left out, since they follow the language and the release.
bool isSameHappening(Event one, Event other)
{
    for (Event *event : {&one, &other}) {
        event->text.clear();
        if (event->kind == EventKind::Note) {
            event->result.clear();
            event->defenders.clear();
        }
        for (ExtraTerm &extra : event->extras)
            extra.text.clear();
    }
    return one == other;
}

/// For a position that cannot be checked by replay.
Result<Battle> resumed(const SharedProcedure &procedure, const BattleRecord::Start &start, bool asksForDice)
{
    Result<Battle> battle = Battle::resume(procedure, start, asksForDice);
    if (!battle)
        return altered(battle.error().message);
    const Battlefield &field = procedure->field();
    const Position logged = positionAfter(field, battle->events(), battle->events().size());
    for (const UnitId unit : field.units()) {
        const Piece &piece = battle->position().pieces[unit];
        if (piece.isOnMap() != logged.pieces[unit].isOnMap() ||
            (piece.isOnMap() && piece.hex != logged.pieces[unit].hex))
            return altered(fill(Tr::tr("%1 is not where the log has it."), field.nameOf(unit)));
    }
    return battle;
}

Result<Battle> replayed(const SharedProcedure &procedure, const BattleRecord &record, const Events &events,
                        const Snapshot &snapshot)
{
    Result<Battle> battle = Battle::replay(procedure, record);
    if (!battle)
        return altered(battle.error().message);
    if (!std::ranges::equal(battle->events(), events, isSameHappening))
        return altered(Tr::tr("Its log is not what its choices and dice give."));
    if (snapshotOf(battle->state()) != snapshot)
        return altered(Tr::tr("Its position is not what its choices and dice give."));
    return battle;
}

/// The file as an object of a version that can be read, with its checksum right.
Result<QJsonObject> readDocument(const QByteArray &bytes, int revision)
{
    if (bytes.trimmed().isEmpty())
        return Error{Tr::tr("The file is empty.")};
    Result<QJsonObject> document = bytes.left(64).contains('{') ? parseJson(bytes) : QJsonObject();
    if (!document)
        return document;
    if (document->value("format") != battleFormat)
        return Error{Tr::tr("This is not a Hexmuster battle.")};

    std::optional<Error> fault;
    const JsonValue json(*document, fault);
    const int version = json["version"].required().integer(1, 1, INT_MAX);
    if (version > battleFormatVersion)
        return newerFormat(version, battleFormatVersion);
    if (version > 1 && json["rules"].required().integer(1, 1, INT_MAX) > revision)
        return Error{Tr::tr(
            "The battle was played by a newer Hexmuster, whose rules differ. Update Hexmuster to open it.")};
    json.only(version == 1 ? battleKeysOfVersion1() : battleKeys());
    if (fault)
        return *fault;
    if (document->value("checksum") != checksumOfBattle(*document))
        return Error{Tr::tr("The battle is damaged, or was changed by hand: it does not match its checksum.")};
    return document;
}
} // namespace

QJsonObject playedScenarioToJson(const Battle &battle)
{
    const Board &board = battle.field().board();
    return QJsonDocument::fromJson(toBytes(battle.isFromFile() ? board : forPlayers(board))).object();
}

QString checksumOfBattle(QJsonObject json)
{
    json.remove("checksum");
    return QString::fromLatin1(
        QCryptographicHash::hash(QJsonDocument(json).toJson(QJsonDocument::Compact), QCryptographicHash::Sha256)
            .toHex());
}

QByteArray toBytes(const Battle &battle)
{
    QJsonArray events;
    for (const Event &event : battle.events())
        events.append(eventToJson(battle.field(), event));
    QJsonObject json{{"format", battleFormat},
                     {"version", battleFormatVersion},
                     {"rules", rulesRevision},
                     {"players", seatsToJson(battle.seats())},
                     {"scenario", playedScenarioToJson(battle)},
                     {"start", startToJson(*battle.record().start)},
                     {"record", actionsToJson(battle.field(), battle.record().actions)},
                     {"snapshot", snapshotToJson(snapshotOf(battle.state()))},
                     {"events", events}};
    putUnless(json, "typed_dice", battle.asksForDice(), false);
    putUnless(json, "untouched", battle.isUntouched(), false);
    putAttachments(json, battle.field(), battle.attachments());
    json.insert("checksum", checksumOfBattle(json));
    return formatJson(json, battleKeys());
}

Result<Battle> battleFromBytes(const QByteArray &bytes, const Games &games, const Progress &progress, int revision)
{
    const Result<QJsonObject> document = readDocument(bytes, revision);
    if (!document)
        return document.error();
    std::optional<Error> fault;
    const JsonValue json(*document, fault);
    const bool isVersion1 = json["version"].integer() == 1;

    QJsonObject scenario = document->value("scenario").toObject();
    if (const Result<const Game *> game = findGame(games, scenario.value("game").toString());
        game && isVersion1 && json["players"].isMissing())
        scenario = withEncircledAsked(scenario, **game);
    const Result<Board> board = fromBytes(QJsonDocument(scenario).toJson(QJsonDocument::Compact), games);
    const Result<SharedProcedure> procedure =
        board ? prepareBattle(*board, Occasion::SavedBattle, progress) : board.error();
    if (!procedure)
        return procedure.error();
    const Battlefield &field = (*procedure)->field();

    Events events;
    for (const JsonValue &item : json["events"].items())
        events.append(eventFromJson(item, field));
    const Snapshot snapshot =
        isVersion1 ? snapshotOfVersion1(json["position"], **procedure) : snapshotFromJson(json["snapshot"]);
    const bool asksForDice = json["typed_dice"].flag();
    const Attachments attachments = attachmentsFromJson(json, field);
    const BattleRecord::Start here{.snapshot = snapshot,
                                   .events = events,
                                   .isUntouched = json["untouched"].flag(),
                                   .isByFile = attachments.post.has_value()};
    const Seats seats = seatsFromJson(json["players"]);
    std::optional<BattleRecord> record;
    if (!isVersion1)
        record = {std::make_shared<const BattleRecord::Start>(startFromJson(json["start"], events)),
                  actionsFromJson(json["record"], field)};
    if (fault)
        return *fault;
    if ((record && record->start->isByFile != here.isByFile) || (here.isByFile && asksForDice))
        return altered({});

    Result<Battle> battle = record ? replayed(*procedure, *record, events, snapshot) : Error{};
    if (!battle && (!record || json["rules"].integer() < revision))
        battle = resumed(*procedure, here, asksForDice);
    if (!battle)
        return battle;
    battle->cup().asksPlayers = asksForDice;
    battle->setSeats(seats);
    battle->attachments() = attachments;
    battle->markAsFromFile();
    return battle;
}

Result<Battle> openBattle(const QString &path, const Games &games, const Progress &progress)
{
    const Result<QByteArray> bytes = readFile(path, limits::fileBytes);
    if (!bytes)
        return bytes.error();
    Result<Battle> battle = battleFromBytes(*bytes, games, progress);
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
    return playedScenarioToJson(one) == playedScenarioToJson(other);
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
