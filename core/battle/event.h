#pragma once
#include "compile/procedure.h"

namespace hexmuster {
enum class EventKind { Turn, Activate, Move, Combat, Check, Status, Note, End, Rule, Ground };
template <>
inline QStringList namesOf<EventKind>()
{
    return {"turn", "activate", "move", "combat", "check", "status", "note", "end", "rule", "ground"};
}

template <>
inline QStringList namesOf<MoveKind>()
{
    return {"enter", "move", "extended", "charge", "advance", "retreat", "place", "exit"};
}

template <>
inline QStringList namesOf<Verdict::Reason>()
{
    return {"score", "condition", "panic", "rule"};
}

/// Something that happened. The log, the replay and the battle report are all read from these.
struct Event {
    EventKind kind = EventKind::Note;
    int turn = 0;
    SideId side; ///< That acts or rolls; at the end, the winner.
    UnitId unit;
    QString
        what; ///< The id of an aid, a check, a status or a note; a rule's name; a terrain; at the end, the reason.
    /// Of a check or a note, yet to be translated. A combat may have one too, in which %1 is its result in words.
    QString text;

    MoveKind move = MoveKind::Move;
    QList<HexId> path; ///< For a combat, the hex attacked.
    Direction facing;

    QList<UnitId> units;     ///< Those that act or attack.
    QList<UnitId> defenders; ///< For a note, the other units that it names.
    AidValues inputs;
    QList<ExtraTerm> extras;
    QString result; ///< At the end, the level of victory.

    std::optional<int> roll;
    bool isTyped = false; ///< The players rolled it.
    int modifier = 0;
    std::optional<int> need; ///< For ground, the hour of the hexside.
    bool passed = false;

    QList<int> points;
    bool isUmpires = false;

    bool operator==(const Event &) const = default;
};

using Events = QList<Event>;

/// "withdrawn", "eliminated" and so on, or one of the game's statuses.
QString statusOf(const Battlefield &field, const Piece &piece);
/// Empty if its condition names none.
QString levelOf(const Battlefield &field, const Verdict &verdict);

/// None for any other event, and for a terrain that the table lacks.
std::optional<GroundChange> groundChangeOf(const Battlefield &field, const Event &event);

/// Writes down what happens in a state.
class LogWriter : public BattleObserver {
public:
    /// All three must outlive it.
    LogWriter(const Procedure &procedure, const State &state, Events &events)
        : mProcedure(procedure), mState(state), mEvents(events)
    {
    }

    void turnBegan() override { add(EventKind::Turn); }
    void activated(SideId side, std::span<const UnitId> units) override;
    void moved(UnitId unit, MoveKind kind, std::span<const HexId> path) override;
    void faced(UnitId unit, Direction before) override;
    void changed(UnitId unit, const Piece &before) override;
    void rolled(const Roll &roll) override;
    void resolved(const Engagement &combat) override;
    void noted(const Note &note) override;
    void ruleTested(const RuleNews &news) override;
    void tallied(TallyId tally, int amount) override;
    void resultChanged(const RuleTerm &term) override;
    void groundChanged(const GroundChange &change) override;
    void finished(const Verdict &verdict) override;

private:
    Event &add(EventKind kind, SideId side = none, UnitId unit = none);

    const Procedure &mProcedure;
    const State &mState;
    Events &mEvents;
};
} // namespace hexmuster
