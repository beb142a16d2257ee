#pragma once

#include "battle/moment.h"
#include "games/custom/play/setup.h"

namespace hexmuster::custom {

/// The steps of a battle. Each comment names what its frame holds.
class Play : public Moment {
public:
    /// Files hold these numbers, so new ones go at the end.
    enum Step {
        Phase = Procedure::firstStep,
        AskAllows,
        AskActor,
        Open,
        Movers,
        Destination,
        Face,
        Attacks,
        Join,
        Roll,
        Interpret,
        Losses,
        Retreats,
        Retreat,
        Advance,
        StepCount
    };
    enum Flag : quint32 {
        Acted = 1 << 0,
        Attacking = 1 << 1,
        Defending = 1 << 2,
        Ranged = 1 << 3,
        CalledOff =
            1 << 4, ///< It began an attack that was called off, which a computer player does not try again.
    };

    Play(const Moment &now, const Setup &setup) : Moment(now), mSetup(setup) {}

    static size_t registerCount(const Setup &setup) { return 2 * setup.phases.size() + setup.charts.ticks.size(); }
    void perform(const Frame &frame);
    std::optional<AidLink> preview(const Choice &choice);

private:
    // turn.cpp
    void phase(const Frame &frame); ///< The row of the sequence.
    void askAllows(const Frame &frame);
    void askActor(const Frame &frame);
    void open(const Frame &frame);        ///< The side, and Movers or Attacks.
    void movers(const Frame &frame);      ///< The side.
    void destination(const Frame &frame); ///< The unit.
    void face(const Frame &frame);        ///< The unit.
    bool canMove(int unit) const;
    /// Marks the hexes in the zones of the unit's enemies, as far as it could go with so many points.
    std::span<const quint8> enemyZones(int unit, int points) const;

    // attack.cpp
    void attacks(const Frame &frame);    ///< The side.
    void join(const Frame &frame);       ///< The side and the target.
    void rollCombat(const Frame &frame); ///< The side and the target.
    bool isReady(int unit) const;
    bool reaches(int unit, int target) const;
    Party reserves(int side, int target) const;
    void enlist(int unit, int target);
    void callOff(int side, int target);
    Combat combatAt(int side, int target) const;

    // results.cpp
    void interpret(const Frame &frame); ///< The attacking side, the target and the row of combat-effects.
    void losses(const Frame &frame);    ///< The side and the steps that it has yet to lose.
    void retreats(const Frame &frame);  ///< The side and the hexes.
    void retreat(const Frame &frame);   ///< The unit and the hexes.
    void advance(const Frame &frame);   ///< The side.
    void carryOut(int attackingSide, const std::array<Setup::Fate, 2> &fates);
    /// The side's units that fought, wherever they are now. Those that attacked from a distance suffer nothing.
    Party engaged(int side) const;
    int chooser(int side) const { return mSetup.ownerChooses ? side : 1 - side; }
    bool hasRoom(int unit, int hex) const { return mSetup.mayOverstack || procedure.fits(at, unit, hex); }

    /// Where the unit stood when it fought.
    int &post(int unit) const { return piece(unit).notes[0]; }
    // What the players have said of a step, and which modifiers they have ticked.
    int &saidAllows(int phase) const { return at.registers[2 * size_t(phase)]; }
    int &saidActor(int phase) const { return at.registers[2 * size_t(phase) + 1]; }
    int &ticked(int modifier) const { return at.registers[2 * mSetup.phases.size() + modifier]; }

    const Setup &mSetup;
};

inline constexpr Phrase allVerb{"all", QT_TRANSLATE_NOOP("Tr", "Attack with all that can")};
inline constexpr Phrase goVerb{"done", QT_TRANSLATE_NOOP("Tr", "Attack")};
inline constexpr Phrase callOffVerb{"no", QT_TRANSLATE_NOOP("Tr", "Call it off: the odds are too low")};
inline constexpr Phrase thinkAgainVerb{"no", QT_TRANSLATE_NOOP("Tr", "Call it off"), true};
inline constexpr Phrase tickVerb{"tick", QT_TRANSLATE_NOOP("Tr", "Apply: %3"), true};
inline constexpr Phrase untickVerb{"untick", QT_TRANSLATE_NOOP("Tr", "Do not apply: %3"), true};

} // namespace hexmuster::custom
