#include "file/postjson.h"

#include "battle/post/digests.h"
#include "file/eventjson.h"
#include "file/recordjson.h"

namespace hexmuster {
namespace {
QString hexOf(const Digest &digest)
{
    return QString::fromLatin1(digest.toHex());
}

Digest requiredDigest(const JsonValue &json)
{
    return digestFromJson(json.required());
}

int countFromJson(const JsonValue &json, int least)
{
    return json.required().integer(least, least, INT_MAX - 1);
}

QJsonObject sealToJson(const entries::Seal &seal)
{
    QJsonObject hashes;
    for (const Routine routine : allRoutines())
        hashes.insert(nameOf(routine), hexOf(seal.hashes[routine]));
    QJsonObject json{{"seal", hashes}};
    putUnless(json, "key", hexOf(seal.key));
    return json;
}

entries::Seal sealFromJson(const JsonValue &json)
{
    entries::Seal seal{.key = digestFromJson(json["key"])};
    json["seal"].required().only(namesOf<Routine>());
    for (const Routine routine : allRoutines())
        seal.hashes[routine] = requiredDigest(json["seal"][nameOf(routine)]);
    return seal;
}

struct EntryWriter {
    const Battlefield &field;

    QJsonObject operator()(const entries::Choose &entry) const { return choiceToJson(field, entry.choice); }
    QJsonObject operator()(const entries::Hide &entry) const { return {{"hidden", hexOf(entry.hash)}}; }
    QJsonObject operator()(const entries::Show &entry) const
    {
        QJsonArray openings;
        for (const auto &[choice, salt] : entry.openings) {
            QJsonObject opening = choiceToJson(field, choice);
            opening.insert("salt", hexOf(salt));
            openings.append(opening);
        }
        return {{"shown", openings}};
    }
    QJsonObject operator()(const entries::Link &entry) const
    {
        return {{"link", hexOf(entry.link)}, {"next", hexOf(entry.next)}};
    }
    QJsonObject operator()(const entries::Seal &entry) const { return sealToJson(entry); }
    QJsonObject operator()(const entries::Unseal &entry) const
    {
        return {{"answer", nameOf(entry.answer)}, {"salt", hexOf(entry.salt)}};
    }
    QJsonObject operator()(const entries::TakeBack &) const { return {{"taken_back", true}}; }
};

Entry entryFromJson(const JsonValue &json, const Battlefield &field)
{
    const auto is = [&](const QStringList &keys) {
        const bool hasFirst = !json[keys.first()].isMissing();
        if (hasFirst)
            json.only(keys);
        return hasFirst;
    };
    if (is({"hidden"}))
        return entries::Hide{requiredDigest(json["hidden"])};
    if (is({"link", "next"}))
        return entries::Link{requiredDigest(json["link"]), requiredDigest(json["next"])};
    if (is({"seal", "key"}))
        return sealFromJson(json);
    if (is({"answer", "salt"}))
        return entries::Unseal{json["answer"].choice(StandingAnswer::Ask), requiredDigest(json["salt"])};
    if (is({"taken_back"}))
        return entries::TakeBack{};
    if (!is({"shown"}))
        return entries::Choose{choiceFromJson(json.only(choiceKeys()), field)};
    entries::Show show;
    for (const JsonValue &item : json["shown"].items(field.unitCount()))
        show.openings.append(
            {choiceFromJson(item.only(choiceKeys() << "salt"), field), requiredDigest(item["salt"])});
    return show;
}

QJsonArray entriesToJson(const Battlefield &field, const QList<Entry> &all)
{
    QJsonArray json;
    for (const Entry &entry : all)
        json.append(std::visit(EntryWriter{field}, entry));
    return json;
}

QList<Entry> entriesFromJson(const JsonValue &json, const Battlefield &field)
{
    QList<Entry> all;
    for (const JsonValue &item : json.items())
        all.append(entryFromJson(item, field));
    return all;
}

void putAnswers(QJsonObject &json, const QString &key, const std::optional<SealedAnswers> &answers)
{
    if (!answers)
        return;
    QJsonObject opened;
    for (const Routine routine : allRoutines()) {
        if (const std::optional<StandingAnswer> answer = answers->opened[routine])
            opened.insert(nameOf(routine), nameOf(*answer));
    }
    QJsonObject sealed = sealToJson(answers->seal);
    sealed.insert("opened", opened);
    json.insert(key, sealed);
}

std::optional<SealedAnswers> answersFromJson(const JsonValue &json, bool isOwn)
{
    if (json.isMissing())
        return std::nullopt;
    SealedAnswers answers{sealFromJson(json.only({"seal", "key", "opened"}))};
    if (isOwn && !digests::answersIn(answers.seal))
        json.fail(Tr::tr("the key does not fit the seal"));
    for (const Routine routine : allRoutines()) {
        if (const JsonValue answer = json["opened"][nameOf(routine)]; !answer.isMissing())
            answers.opened[routine] = answer.choice(StandingAnswer::Ask);
    }
    return answers;
}

QJsonObject correspondentToJson(const Battlefield &field, const Correspondent &party)
{
    QJsonArray hidden;
    for (const HiddenChoice &choice : party.hidden) {
        QJsonObject json{{"entry", choice.action}, {"hash", hexOf(choice.hash)}};
        putUnless(json, "salt", hexOf(choice.salt));
        hidden.append(json);
    }
    QJsonArray shown;
    for (const UnitId unit : party.shown)
        shown.append(field.unit(unit).id);
    QJsonObject json{{"files", party.files}};
    putUnless(json, "next_link", hexOf(party.nextLink));
    putUnless(json, "given_link", hexOf(party.givenLink));
    putAnswers(json, "answers", party.answers);
    putAnswers(json, "coming_answers", party.comingAnswers);
    putUnless(json, "hidden", hidden);
    putUnless(json, "shown", shown);
    return json;
}

Correspondent correspondentFromJson(const JsonValue &json, const Battlefield &field, bool isOwn)
{
    json.only({"files", "next_link", "given_link", "answers", "coming_answers", "hidden", "shown"});
    Correspondent party{countFromJson(json["files"], 0), digestFromJson(json["next_link"]),
                        digestFromJson(json["given_link"]), answersFromJson(json["answers"], isOwn),
                        answersFromJson(json["coming_answers"], isOwn)};
    for (const JsonValue &item : json["hidden"].items()) {
        item.only({"entry", "hash", "salt"});
        party.hidden.append(
            {countFromJson(item["entry"], 0), requiredDigest(item["hash"]), digestFromJson(item["salt"])});
    }
    for (const JsonValue &item : json["shown"].items())
        party.shown.append(unitFromJson(item, field));
    return party;
}
} // namespace

Digest digestFromJson(const JsonValue &json)
{
    Digest digest = QByteArray::fromHex(json.text().toLatin1());
    if (!json.isMissing() && (digest.size() != digestBytes || hexOf(digest) != json.text()))
        json.fail(Tr::tr("expected a hash of 64 lower-case hexadecimal digits"));
    return digest;
}

SideId sideFromJson(const JsonValue &json, const Battlefield &field)
{
    const SideId side = field.sideNamed(json.required().text());
    if (!side)
        json.fail(fill(Tr::tr("the scenario has no %1"), inQuotes(json.text())));
    return side;
}

QStringList turnKeys()
{
    return {"battle", "from", "number", "received", "turn", "chat", "anchor", "before", "entries", "after"};
}

QJsonObject turnToJson(const Battlefield &field, const TurnFile &file)
{
    QJsonObject json{{"battle", hexOf(file.battle)},
                     {"from", field.sideName(file.from)},
                     {"number", file.number},
                     {"received", file.received},
                     {"turn", file.turn},
                     {"before", hexOf(file.before)},
                     {"entries", entriesToJson(field, file.entries)},
                     {"after", hexOf(file.after)}};
    putUnless(json, "chat", file.chat);
    putUnless(json, "anchor", hexOf(file.anchor));
    return json;
}

TurnFile turnFromJson(const JsonValue &json, const Battlefield &field)
{
    const Result<QString> chat = remarkOf(json["chat"].text());
    if (!chat)
        json["chat"].fail(chat.error());
    return {.battle = requiredDigest(json["battle"]),
            .from = sideFromJson(json["from"], field),
            .number = countFromJson(json["number"], 1),
            .received = countFromJson(json["received"], 0),
            .turn = json["turn"].required().integer(1, 1, field.turns()),
            .chat = chat ? *chat : QString(),
            .anchor = digestFromJson(json["anchor"]),
            .before = requiredDigest(json["before"]),
            .entries = entriesFromJson(json["entries"].required(), field),
            .after = requiredDigest(json["after"])};
}

QJsonObject correspondenceToJson(const Battlefield &field, const Correspondence &post)
{
    QJsonArray unanswered;
    for (const TurnFile &file : post.unanswered)
        unanswered.append(turnToJson(field, file));
    QJsonObject json{{"battle", hexOf(post.id)},
                     {"dice", nameOf(post.trust)},
                     {"host", field.sideName(post.host)},
                     {"side", field.sideName(post.own)},
                     {"secret", hexOf(post.secret)},
                     {"link", hexOf(post.ownLink)},
                     {"course", hexOf(post.course)},
                     {"last_author", field.sideName(post.lastAuthor)},
                     {"own", correspondentToJson(field, post.parties[post.own])},
                     {"opponent", correspondentToJson(field, post.parties[post.opponent()])}};
    putUnless(json, "unsent", entriesToJson(field, post.unsent));
    putUnless(json, "before_unsent", hexOf(post.courseBeforeUnsent));
    putUnless(json, "unanswered", unanswered);
    return json;
}

Correspondence correspondenceFromJson(const JsonValue &json, const Battlefield &field)
{
    json.only({"battle", "dice", "host", "side", "secret", "link", "course", "last_author", "own", "opponent",
               "unsent", "before_unsent", "unanswered"});
    Correspondence post{.id = requiredDigest(json["battle"]),
                        .trust = json["dice"].required().choice(Trust::Sealed),
                        .host = sideFromJson(json["host"], field),
                        .own = sideFromJson(json["side"], field),
                        .secret = requiredDigest(json["secret"]),
                        .ownLink = requiredDigest(json["link"]),
                        .course = requiredDigest(json["course"]),
                        .lastAuthor = sideFromJson(json["last_author"], field),
                        .unsent = entriesFromJson(json["unsent"], field),
                        .courseBeforeUnsent = digestFromJson(json["before_unsent"])};
    post.parties[post.own] = correspondentFromJson(json["own"].required(), field, true);
    post.parties[post.opponent()] = correspondentFromJson(json["opponent"].required(), field, false);
    if (post.parties[post.own].nextLink != digests::ofLink(post.ownLink))
        json["link"].fail(Tr::tr("the key does not fit the seal"));
    for (const JsonValue &item : json["unanswered"].items())
        post.unanswered.append(turnFromJson(item.only(turnKeys()), field));
    return post;
}
} // namespace hexmuster
