#include "file/turnfile.h"

#include "base/files.h"
#include "battle/post/byfile.h"
#include "file/battlefile.h"
#include "file/exportfile.h"
#include "file/postjson.h"
#include "file/scenariofile.h"

#include <QJsonDocument>

namespace hexmuster {
namespace {

QStringList keysOfTurnFile()
{
    return QStringList{"format", "version", "rules", "checksum", "title", "dice"} + turnKeys() << "scenario";
}
} // namespace

QByteArray toBytes(const Battle &battle, const TurnFile &file)
{
    QJsonObject json = turnToJson(battle.field(), file);
    json.insert("format", turnFormat);
    json.insert("version", turnFormatVersion);
    json.insert("rules", rulesRevision);
    json.insert("title", titleOf(battle.field().board()));
    json.insert("dice", nameOf(battle.post()->trust));
    if (file.isFirst())
        json.insert("scenario", playedScenarioToJson(battle));
    json.insert("checksum", checksumOfBattle(json));
    return formatJson(json, keysOfTurnFile());
}

Result<IncomingTurn> IncomingTurn::fromBytes(const QByteArray &bytes)
{
    if (bytes.trimmed().isEmpty())
        return Error{Tr::tr("The file is empty.")};
    const Result<QJsonObject> document = bytes.left(64).contains('{') ? parseJson(bytes) : QJsonObject();
    if (!document)
        return document.error();
    if (document->value("format") != turnFormat)
        return Error{document->value("format") == battleFormat
                         ? Tr::tr("This is a whole battle. Your opponent has to send the file that Send writes.")
                         : Tr::tr("This is not a Hexmuster turn file.")};

    std::optional<Error> fault;
    const JsonValue json(*document, fault);
    if (const int version = json["version"].required().integer(1, 1, INT_MAX); version > turnFormatVersion)
        return newerFormat(version, turnFormatVersion);
    json.only(keysOfTurnFile());
    const int revision = json["rules"].required().integer(1, 1, INT_MAX);
    if (fault)
        return *fault;
    if (document->value("checksum") != checksumOfBattle(*document))
        return Error{Tr::tr("The file is damaged, or was changed by hand: it does not match its checksum.")};
    if (revision > rulesRevision)
        return Error{Tr::tr(
            "The battle was played by a newer Hexmuster, whose rules differ. Update Hexmuster to open it.")};
    return IncomingTurn(*document);
}

Result<IncomingTurn> IncomingTurn::open(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, limits::fileBytes);
    if (!bytes)
        return bytes.error();
    Result<IncomingTurn> turn = fromBytes(*bytes);
    return turn ? turn : inFile(path, turn.error());
}

Digest IncomingTurn::battleId() const
{
    return QByteArray::fromHex(mJson.value("battle").toString().toLatin1());
}

Result<TurnFile> IncomingTurn::read(const Battlefield &field) const
{
    std::optional<Error> fault;
    TurnFile file = turnFromJson(JsonValue(mJson, fault), field);
    if (fault)
        return *fault;
    if (file.isFirst() != isFirst())
        return Error{Tr::tr("The file is damaged, or was changed by hand.")};
    return file;
}

Result<Battle> IncomingTurn::join(const Games &games, const Progress &progress) const
{
    if (!isFirst())
        return Error{
            Tr::tr("This file goes on with a battle that has begun already, and needs your copy of that battle.")};
    std::optional<Error> fault;
    const Trust trust = JsonValue(mJson, fault)["dice"].required().choice(Trust::Sealed);
    if (fault)
        return *fault;
    const Result<Board> board = hexmuster::fromBytes(
        QJsonDocument(mJson.value("scenario").toObject()).toJson(QJsonDocument::Compact), games);
    const Result<SharedProcedure> procedure = board ? prepareBattleByFile(*board, progress) : board.error();
    const Result<TurnFile> file = procedure ? read((*procedure)->field()) : procedure.error();
    return file ? joinBattle(*procedure, trust, *file) : file.error();
}

Result<Battle> IncomingTurn::applyTo(const Battle &battle) const
{
    // Another battle's units would mean nothing on this field.
    if (!battle.post() || battle.post()->id != battleId())
        return checkIsNext(battle, {}).error();
    const Result<TurnFile> file = read(battle.field());
    if (!file)
        return file.error();
    if (mJson.value("dice") != nameOf(battle.post()->trust) ||
        mJson.value("title") != titleOf(battle.field().board()))
        return Error{Tr::tr("The file is damaged, or was changed by hand.")};
    return receive(battle, *file);
}

Status saveSentTurn(const Battle &sent, const QString &battlePath, const TurnFile &file, const QString &turnPath)
{
    const QByteArray bytes = toBytes(sent, file);
    const Status fits = checkJsonSize(bytes);
    // A first file has a scenario in it, but can be written again.
    if (Status free = fits && !isTurnFile(turnPath) ? checkNotAScenario(turnPath) : fits; !free)
        return free;
    return writeFile(turnPath, [&](QIODevice &device) {
        return device.write(bytes) == bytes.size() ? saveBattle(sent, battlePath)
                                                   : cannotWrite(turnPath, device.errorString());
    });
}
} // namespace hexmuster
