#pragma once
#include "battle/instructions.h"
#include "engine/play/record.h"

// What a battle by file sends, and what it has to remember. docs/by-file.md explains the scheme.
namespace hexmuster {
enum class Trust { Trusting, Sealed };
template <>
inline QStringList namesOf<Trust>()
{
    return {"trusting", "sealed"};
}

/// A SHA-256 hash, or as many random bytes.
using Digest = QByteArray;
constexpr qsizetype digestBytes = 32;

/// What one machine tells the other. Whatever follows from these by the rules is not sent.
namespace entries {
struct Choose {
    Action choice;
    bool operator==(const Choose &) const = default;
};
/// A secret choice, as a salted hash.
struct Hide {
    Digest hash;
    bool operator==(const Hide &) const = default;
};
/// Those of the hidden choices that the game now shows. There may be none.
struct Show {
    struct Opening {
        Action choice;
        Digest salt;
        bool operator==(const Opening &) const = default;
    };
    QList<Opening> openings;
    bool operator==(const Show &) const = default;
};
/// The sender's share in the dice that are awaited, and the hash of his next.
struct Link {
    Digest link;
    Digest next;
    bool operator==(const Link &) const = default;
};
/// His standing answers, as salted hashes. Players who trust each other add the key to the salts.
struct Seal {
    ByRoutine<Digest> hashes;
    Digest key;
    bool operator==(const Seal &) const = default;
};
/// His standing answer to the question that has come up.
struct Unseal {
    StandingAnswer answer = StandingAnswer::Ask;
    Digest salt;
    bool operator==(const Unseal &) const = default;
};
/// He has seen a die, and undone what led to it.
struct TakeBack {
    bool operator==(const TakeBack &) const = default;
};
} // namespace entries

using Entry = std::variant<entries::Choose, entries::Hide, entries::Show, entries::Link, entries::Seal,
                           entries::Unseal, entries::TakeBack>;

/// What a .turn file says.
struct TurnFile {
    Digest battle;
    SideId from;
    int number = 1;   ///< Among the sender's files.
    int received = 0; ///< How many of the reader's he had had.
    int turn = 1;
    QString chat;
    Digest anchor; ///< In his first file, the hash of his first link.
    Digest before; ///< The course of the battle that the entries follow.
    QList<Entry> entries;
    Digest after; ///< Of the position that they lead to.

    /// It invites the reader to the battle, and so carries the scenario.
    bool isFirst() const { return number == 1 && received == 0; }
    bool operator==(const TurnFile &) const = default;
};

/// One side's standing answers, as far as this machine knows them.
struct SealedAnswers {
    entries::Seal seal;
    ByRoutine<std::optional<StandingAnswer>> opened; ///< What both machines know.

    bool operator==(const SealedAnswers &) const = default;
};

struct HiddenChoice {
    qsizetype action = 0; ///< Its place in the record.
    Digest hash;
    Digest salt; ///< Empty for the opponent's.

    bool operator==(const HiddenChoice &) const = default;
};

struct Correspondent {
    int files = 0;    ///< That he has sent and, for the opponent, that have arrived.
    Digest nextLink;  ///< Its hash. The opponent's is empty until his first file.
    Digest givenLink; ///< For the dice that are awaited.
    std::optional<SealedAnswers> answers;
    /// In a sealed battle new answers count from the next free choice, since the dice until then may be known.
    std::optional<SealedAnswers> comingAnswers;
    QList<HiddenChoice> hidden;
    QList<UnitId> shown; ///< Units for which none of those may still be opened.

    bool operator==(const Correspondent &) const = default;
};

struct Correspondence {
    Digest id;
    Trust trust = Trust::Sealed;
    SideId host; ///< Who started it.
    SideId own;
    // These two never leave this machine.
    Digest secret;
    Digest ownLink; ///< The next.

    Digest course; ///< A hash of all the choices so far.
    SideId lastAuthor;
    BySide<Correspondent> parties;

    QList<Entry> unsent;
    Digest courseBeforeUnsent;
    QList<TurnFile> unanswered; ///< Sent, but not known to have arrived.

    SideId opponent() const { return enemyOf(own); }
    bool operator==(const Correspondence &) const = default;
};
} // namespace hexmuster
