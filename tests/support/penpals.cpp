#include "support/penpals.h"

#include "battle/wording.h"
#include "file/battlefile.h"
#include "file/turnfile.h"
#include "games/games.h"

#include <QJsonDocument>

namespace hexmuster::test {
namespace {
template <class Value>
Value orStop(Result<Value> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().message));
    return std::move(*result);
}
} // namespace

PenPals::PenPals(const Board &board, Trust trust)
    : mHost(hostBattle(orStop(prepareBattleByFile(board)), trust, sideOne))
{
}

void PenPals::play(SideId side, const QString &tokens)
{
    for (const QString &token : tokens.split(' ')) {
        if (!isToDecideHere(of(side)))
            qFatal("%s: %s", qPrintable(token), qPrintable(nextText(of(side))));
        decide(of(side), orStop(findChoice(of(side), token)));
    }
}

QByteArray PenPals::send(SideId side, const QString &chat)
{
    const TurnFile file = orStop(hexmuster::send(of(side), chat));
    return mFiles.emplaceBack(toBytes(of(side), file));
}

Status PenPals::deliver(SideId reader, const QByteArray &file)
{
    const Result<IncomingTurn> turn = IncomingTurn::fromBytes(file);
    if (!turn)
        return turn.error();
    const bool joins = reader == sideTwo && !mGuest;
    Result<Battle> battle = joins ? turn->join(allGames()) : turn->applyTo(of(reader));
    if (!battle)
        return battle.error();
    (joins ? mGuest.emplace(*battle) : of(reader)) = std::move(*battle);
    return Done{};
}

SideId PenPals::exchange()
{
    for (;;) {
        const NextByFile ofHost = nextByFile(mHost);
        const NextByFile ofGuest = mGuest ? nextByFile(*mGuest) : NextByFile::Nothing;
        if (ofHost == NextByFile::Choose || ofGuest == NextByFile::Choose)
            return ofHost == NextByFile::Choose ? sideOne : sideTwo;
        if (ofHost != NextByFile::Send && ofGuest != NextByFile::Send)
            return none;
        const SideId sender = ofHost == NextByFile::Send ? sideOne : sideTwo;
        orStop(deliver(enemyOf(sender), send(sender)));
    }
}

QByteArray forged(const QByteArray &file, const std::function<void(QJsonObject &)> &change)
{
    QJsonObject json = QJsonDocument::fromJson(file).object();
    change(json);
    json.insert("checksum", checksumOfBattle(json));
    return QJsonDocument(json).toJson();
}
} // namespace hexmuster::test
