#include "battle/post/digests.h"

#include <QMessageAuthenticationCode>
#include <QRandomGenerator>
#include <QtEndian>

namespace hexmuster::digests {
namespace {
Digest hashed(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

Digest keyed(const Digest &key, const QByteArray &message)
{
    return QMessageAuthenticationCode::hash(message, key, QCryptographicHash::Sha256);
}
} // namespace

Digest random()
{
    Digest bytes(digestBytes, 0);
    std::ranges::generate(bytes, [] { return char(QRandomGenerator::system()->bounded(256)); });
    return bytes;
}

Digest ofLink(const Digest &link)
{
    return hashed(link);
}

Digest linkAfter(const Digest &secret, const Digest &link)
{
    return keyed(secret, link);
}

Digest ofChoice(const Battlefield &field, const Action &choice, const Digest &salt)
{
    const QStringList parts{QString::fromStdString(choice.verb),
                            choice.unit ? field.unit(choice.unit).id : QString(), field.label(choice.hex),
                            choice.number ? QString::number(*choice.number) : QString()};
    return keyed(salt, parts.join('\n').toUtf8());
}

Digest courseAfter(const Digest &course, const Digest &choice)
{
    return hashed(course + choice);
}

Digest ofPosition(const Battlefield &field, const Position &position)
{
    QStringList lines{QString::number(position.turn)};
    for (const UnitId unit : field.units()) {
        const Piece &piece = position.pieces[unit];
        lines.append(piece.isOnMap()
                         ? fill("%1 %2 %3", field.label(piece.hex), piece.facing.hour(), piece.status.index())
                         : QString());
    }
    return hashed(lines.join('\n').toUtf8());
}

Digest saltFor(const Digest &key, Routine routine)
{
    return keyed(key, nameOf(routine).toUtf8());
}

Digest ofAnswer(StandingAnswer answer, const Digest &salt)
{
    return keyed(salt, nameOf(answer).toUtf8());
}

entries::Seal sealOf(const StandingAnswers &answers, const Digest &key)
{
    entries::Seal seal{.key = key};
    for (const Routine routine : allRoutines())
        seal.hashes[routine] = ofAnswer(answers[routine], saltFor(key, routine));
    return seal;
}

std::optional<StandingAnswers> answersIn(const entries::Seal &seal)
{
    StandingAnswers answers;
    for (const Routine routine : allRoutines()) {
        const Digest salt = saltFor(seal.key, routine);
        const QList<StandingAnswer> possible = answersFor(routine);
        const auto found = std::ranges::find_if(
            possible, [&](StandingAnswer answer) { return ofAnswer(answer, salt) == seal.hashes[routine]; });
        if (found == possible.end())
            return std::nullopt;
        answers[routine] = *found;
    }
    return answers;
}

quint64 streamOf(const Digest &links, const Digest &context)
{
    return qFromBigEndian<quint64>(keyed(links, context).constData());
}
} // namespace hexmuster::digests
