#pragma once
#include "base/names.h"
#include "engine/field/planrules.h"
#include "engine/play/decision.h"

// What a person has told the program to do for him in a battle.
namespace hexmuster {
enum class StandingAnswer { Ask, Always, Never, Computer };

template <>
inline QStringList namesOf<StandingAnswer>()
{
    return {"ask", "always", "never", "computer"};
}

template <>
inline QStringList namesOf<Routine>()
{
    return {"square",  "reaction-fire", "counter-charge", "advance",   "fall-back",
            "retreat", "orders-roll",   "attack-order",   "lower-odds"};
}

/// A value for each routine question.
template <class Value>
struct ByRoutine {
    std::array<Value, routineCount> values{};

    Value &operator[](Routine routine) { return values.at(std::size_t(routine)); }
    const Value &operator[](Routine routine) const { return values.at(std::size_t(routine)); }
    bool operator==(const ByRoutine &) const = default;
};

using StandingAnswers = ByRoutine<StandingAnswer>;

/// A formation, with its parts, that the computer moves.
struct Handover {
    QString formation;
    Posture posture = Posture::Free;
    HexId place; ///< May be none.

    bool operator==(const Handover &) const = default;
};

struct Instructions {
    StandingAnswers answers;
    QList<Handover> handovers;

    bool operator==(const Instructions &) const = default;
};

QList<Routine> allRoutines();
/// Those that make sense for it, such as no "always" for where to retreat.
QList<StandingAnswer> answersFor(Routine routine);
/// With these a player is asked no routine question.
StandingAnswers answersForAll();
QString labelOf(Routine routine);
QString labelOf(Routine routine, StandingAnswer answer);
} // namespace hexmuster
