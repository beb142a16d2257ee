#pragma once
#include "battle/position.h"
#include "ruleset/aid.h"

namespace hexmuster {
enum class EventKind { Turn, Activate, Move, Combat, Check, Status, Note, End };
template <>
inline QStringList namesOf<EventKind>()
{
    return {"turn", "activate", "move", "combat", "check", "status", "note", "end"};
}

enum class MoveKind { Enter, Move, Extended, Charge, Advance, Retreat, Place, Exit };
template <>
inline QStringList namesOf<MoveKind>()
{
    return {"enter", "move", "extended", "charge", "advance", "retreat", "place", "exit"};
}

/// A term of a combat that its aid has no input for, and so takes among the other modifiers.
struct ExtraTerm {
    QString text; ///< Yet to be translated.
    int value = 0;

    bool operator==(const ExtraTerm &) const = default;
};

/// Something that happened. The log, the replay and the statistics are all read from these.
struct Event {
    EventKind kind = EventKind::Note;
    int turn = 0;
    int side = none; ///< That acts or rolls; at the end, the winner.
    int unit = none;
    QString what; ///< The id of an aid, a check, a status or a note; at the end, the reason.
    /// Of a check or a note, yet to be translated. A combat may have one too, in which %1 is its result in words.
    QString text;
    MoveKind move = MoveKind::Move;
    QList<int> path; ///< For a combat, the hex attacked.
    int facing = 12;
    QList<int> units; ///< Those that act or attack.
    QList<int> defenders;
    AidValues inputs;
    QList<ExtraTerm> extras;
    QString result; ///< At the end, the level of victory.
    std::optional<int> roll;
    bool isTyped = false; ///< The players rolled it.
    int modifier = 0;
    std::optional<int> need;
    bool passed = false;
    QList<int> points;
    bool isUmpires = false;

    bool operator==(const Event &) const = default;
};

using Events = QList<Event>;
} // namespace hexmuster
