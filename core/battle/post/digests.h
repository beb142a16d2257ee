#pragma once
#include "battle/post/correspondence.h"
#include "compile/battlefield.h"

// Every hash of a battle by file. Each is SHA-256 or its HMAC, and all are part of the format of .turn.
namespace hexmuster::digests {
/// From the system's generator.
Digest random();
Digest ofLink(const Digest &link);
Digest linkAfter(const Digest &secret, const Digest &link);

Digest ofChoice(const Battlefield &field, const Action &choice, const Digest &salt);
/// `choice` is its hash, with or without a salt.
Digest courseAfter(const Digest &course, const Digest &choice);
Digest ofPosition(const Battlefield &field, const Position &position);

Digest saltFor(const Digest &key, Routine routine);
Digest ofAnswer(StandingAnswer answer, const Digest &salt);
entries::Seal sealOf(const StandingAnswers &answers, const Digest &key);
/// By the seal's key. None if a hash is of no answer that its question allows.
std::optional<StandingAnswers> answersIn(const entries::Seal &seal);

/// The start of the stream from which the next dice fall.
quint64 streamOf(const Digest &links, const Digest &context);
} // namespace hexmuster::digests
