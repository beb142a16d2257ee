#pragma once
#include "compile/procedure.h"

// An attack as the engine reads it, for the map, the command line and the play window. No rule is here. The
// special rules are those of `turn`.
namespace hexmuster {
struct AttackForm : CombatForm {
    QString note;  ///< What the aid cannot know, such as a second hex that is attacked too.
    Lineup lineup; ///< All who take part, as units of the field's board.

    /// The aid's answer to those values, which may differ from the form's.
    Result<AidAnswer> answer(const Aid &aid, const AidValues &values) const;
    /// Adds the note and the special rules to an answer of that aid, and returns what they say.
    QString explain(AidAnswer &answer, const QString &aidId) const;
};

struct Attack {
    AidLink aid;
    AidAnswer answer;
    QString note; ///< As its form has it.
};

/// For the map. The first of the units that can attack the hex decides the aid, and the others that could attack
/// it by that aid do so too, each with its stack. The error says why the first cannot, or why that is not one
/// combat. There must be at least one unit.
Result<Attack> readAttack(const Board &board, const Units &units, Hex target, int turn = 1);

/// For an attack from every one of these hexes.
Result<AttackForm> readHexes(const Board &board, const Aid &aid, const QList<Hex> &from, Hex to, int turn = 1);

/// By exactly these units of one side, as they stand in the state.
Result<AttackForm> readUnits(const Procedure &procedure, const State &state, const Aid &aid,
                             const UnitList &attackers, HexId target);

/// What the counters give, for units that may be anywhere by now. Those that were set up in one hex are taken to
/// share one still.
Result<AttackForm> readCounters(const Board &board, const Aid &aid, const Lineup &lineup, int turn = 1);

/// The names of the special rules that may bear on a combat of the unit in that row, each in quotes.
QStringList combatRulesOf(const RuleBook &book, int unitRow);
/// For such names, as %1.
QString uncountedRulesNote();
/// Refuses a counter of a kind that the aid's form does not offer, such as a camp as the attacker.
Result<AidValues> ifOffered(const Aid &aid, const AidValues &values);
} // namespace hexmuster
