#include "cli/battleprint.h"

#include "battle/post/byfile.h"
#include "battle/post/ledger.h"
#include "battle/wording.h"
#include "cli/command.h"
#include "file/eventjson.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace hexmuster::cli {
namespace {
void printCompact(const QJsonObject &json)
{
    printLine(QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)));
}

QJsonArray piecesToJson(const Battle &battle)
{
    const Battlefield &field = battle.field();
    QJsonArray units;
    for (const UnitId unit : field.units()) {
        const Piece &piece = battle.position().pieces[unit];
        units.append(QJsonObject{
            {"id", field.unit(unit).id},
            {"side", field.unit(unit).side},
            {"hex", piece.isOnMap() ? field.label(piece.hex) : QJsonValue()},
            {"facing", piece.isOnMap() && field.hasFacing() ? QJsonValue(piece.facing.hour()) : QJsonValue()},
            {"status", statusOf(field, piece)},
            {"marks", QJsonArray::fromStringList(field.marksOn(piece))}});
    }
    return units;
}
} // namespace

void printNews(const Battle &battle, qsizetype firstEvent)
{
    for (const Event &event : battle.events().mid(firstEvent)) {
        if (event.kind != EventKind::End)
            printLine(eventText(battle.field(), event));
    }
    printDecision(battle);
}

void printDecision(const Battle &battle)
{
    const Battlefield &field = battle.field();
    if (battle.isOver())
        printLine(questionText(battle));
    if (!isToDecideHere(battle)) {
        if (const QString next = battle.post() ? nextText(battle) : QString(); !next.isEmpty())
            printLine(next);
        return;
    }
    printLine(fill("%1 · %2 · %3", turnText(field.board().clock(), battle.position().turn),
                   battle.procedure().phases().value(battle.position().phase).name,
                   field.sideName(battle.decision().side)));
    printLine(questionText(battle));
    for (const Choice &choice : battle.decision().choices)
        printLine(fill("  %1 %2", tokenOf(field, choice).leftJustified(22), labelOf(battle, choice)));
}

void printStateAsJson(const Battle &battle)
{
    const Battlefield &field = battle.field();
    const Position &at = battle.position();
    const auto sideOrNull = [&](SideId side) { return side == none ? QJsonValue() : field.sideName(side); };
    QJsonArray choices;
    if (isToDecideHere(battle)) {
        for (const Choice &choice : battle.decision().choices)
            choices.append(tokenOf(field, choice));
    }
    const Correspondence *post = battle.post();
    QJsonObject json{{"turn", at.turn},
                     {"step", battle.procedure().phases().value(at.phase).id},
                     {"side", sideOrNull(post ? sideInHand(battle) : battle.decision().side)},
                     {"question", battle.isOver() ? QJsonValue() : battle.decision().question->id},
                     {"prompt", questionText(battle)},
                     {"choices", choices},
                     {"units", piecesToJson(battle)},
                     {"finished", battle.isOver()},
                     {"winner", sideOrNull(at.winner)},
                     {"assumed", battle.procedure().caveat()}};
    if (post)
        json.insert("by_file", QJsonObject{{"dice", nameOf(post->trust)},
                                           {"side", field.sideName(post->own)},
                                           {"next", nameOf(nextByFile(battle))},
                                           {"sent", post->parties[post->own].files},
                                           {"received", post->parties[post->opponent()].files}});
    printCompact(json);
}

void printLog(const Battle &battle, bool asJson)
{
    for (const Event &event : battle.events())
        asJson ? printCompact(toJson(battle.field(), event)) : printLine(eventText(battle.field(), event));
}
} // namespace hexmuster::cli
