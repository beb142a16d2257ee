#include "file/attachmentsjson.h"

#include "battle/handover.h"
#include "file/eventjson.h"
#include "file/postjson.h"

namespace hexmuster {
namespace {
QJsonObject instructionsToJson(const Battlefield &field, SideId side, const Instructions &instructions)
{
    QJsonObject answers;
    for (const Routine routine : allRoutines())
        putUnless(answers, nameOf(routine), nameOf(instructions.answers[routine]), nameOf(StandingAnswer::Ask));
    QJsonArray handovers;
    for (const Handover &handover : instructions.handovers) {
        QJsonObject json{{"formation", handover.formation}, {"plan", nameOf(handover.posture)}};
        putUnless(json, "where", field.label(handover.place));
        handovers.append(json);
    }
    return {{"side", field.sideName(side)}, {"answers", answers}, {"handed_over", handovers}};
}

Instructions instructionsFromJson(const JsonValue &json, const Battlefield &field, SideId side)
{
    Instructions instructions;
    json["answers"].only(namesOf<Routine>());
    for (const Routine routine : allRoutines()) {
        const JsonValue answer = json["answers"][nameOf(routine)];
        instructions.answers[routine] = answer.choice(StandingAnswer::Ask);
        if (!answersFor(routine).contains(instructions.answers[routine]))
            answer.fail(Tr::tr("that question has no such answer"));
    }
    const QStringList formations = side ? formationsOf(field, side) : QStringList();
    for (const JsonValue &item : json["handed_over"].items(formations.size())) {
        item.only({"formation", "plan", "where"});
        if (!formations.contains(item["formation"].required().text()))
            item["formation"].fail(fill(Tr::tr("the scenario has no %1"), inQuotes(item["formation"].text())));
        instructions.handovers.append({item["formation"].text(), item["plan"].choice(Posture::Free),
                                       item["where"].isMissing() ? none : hexFromJson(item["where"], field)});
    }
    return instructions;
}
} // namespace

void putAttachments(QJsonObject &json, const Battlefield &field, const Attachments &attachments)
{
    QJsonArray instructions;
    for (const SideId side : bothSides) {
        if (attachments.instructions[side] != Instructions())
            instructions.append(instructionsToJson(field, side, attachments.instructions[side]));
    }
    putUnless(json, "instructions", instructions);
    QJsonArray remarks;
    for (const Remark &remark : attachments.remarks)
        remarks.append(
            QJsonObject{{"turn", remark.turn}, {"side", field.sideName(remark.side)}, {"text", remark.text}});
    putUnless(json, "remarks", remarks);
    if (attachments.post)
        json.insert("by_file", correspondenceToJson(field, *attachments.post));
}

Attachments attachmentsFromJson(const JsonValue &json, const Battlefield &field)
{
    Attachments attachments;
    for (const JsonValue &item : json["instructions"].items(2)) {
        const SideId side = sideFromJson(item.only({"side", "answers", "handed_over"})["side"], field);
        attachments.instructions[side] = instructionsFromJson(item, field, side);
    }
    for (const JsonValue &item : json["remarks"].items()) {
        const Result<QString> text = remarkOf(item.only({"turn", "side", "text"})["text"].required().text());
        if (!text)
            item["text"].fail(text.error());
        attachments.remarks.append({item["turn"].required().integer(1, 1, field.turns()),
                                    sideFromJson(item["side"], field), text ? *text : QString()});
    }
    if (!json["by_file"].isMissing())
        attachments.post = correspondenceFromJson(json["by_file"], field);
    return attachments;
}
} // namespace hexmuster
