#pragma once

#include "battle/moment.h"
#include "games/dawn_of_battle/play/setup.h"

namespace hexmuster::dawn {

inline constexpr const char *standInPage = "stand-in-rules";

/// The steps of a battle. Each comment names what its frame holds.
class Play : public Moment {
public:
    /// Files hold these numbers, so new ones go at the end.
    enum Step {
        Turn = Procedure::firstStep,
        Points,
        Initiative,
        RollInitiative,
        Phase,
        PlaceLeader,
        Act,
        Destination,
        Face,
        Shoot,
        Rally,
        Melees,
        Withdraw,
        ReadCard,
        DrawCard,
        Morale,
        ElephantResult,
        RollElephant,
        Stampede,
        Trample,
        Advance,
        TurnEnd,
        StepCount
    };
    enum Flag : quint32 { Acted = 1 << 0, Shot = 1 << 1, Attacked = 1 << 2, Yellow = 1 << 3, Red = 1 << 4 };
    static constexpr size_t registerCount = 3;

    Play(const Moment &now, const Setup &setup) : Moment(now), mSetup(setup) {}

    void perform(const Frame &frame);
    std::optional<AidLink> preview(const Choice &choice) const;

private:
    using Asks = Setup::Asks;

    // turn.cpp
    void turn(const Frame &frame);
    void points(const Frame &frame); ///< The side.
    void initiative(const Frame &frame);
    void rollInitiative(const Frame &frame); ///< The side, and the first player's die.
    void phase(const Frame &frame);          ///< Its place in the printed sequence.
    void placeLeader(const Frame &frame);    ///< The leader.
    void turnEnd(const Frame &frame);
    /// For a step that the owner has asked: yes, no, or else the stand-in. None while there is no answer.
    std::optional<Choice> askOwner(const Question &question, int unit);

    // actions.cpp
    void act(const Frame &frame);         ///< The side, and the passes so far.
    void destination(const Frame &frame); ///< The unit.
    void face(const Frame &frame);        ///< The unit.
    void shoot(const Frame &frame);       ///< The unit, its target, and whether the owner has been asked.
    void rally(const Frame &frame);       ///< The unit, nothing, and the same.
    void offerActions(int unit);
    Setup::Passing passing(int unit, int hex) const;
    void disrupt(int unit) { setStatus(unit, 1); }

    // fight.cpp
    void melees(const Frame &frame);         ///< The side, and the passes so far.
    void withdraw(const Frame &frame);       ///< The attacker and the defender.
    void readCard(const Frame &frame);       ///< The same, and whether it is an elephant's panic.
    void drawCard(const Frame &frame);       ///< The same.
    void morale(const Frame &frame);         ///< The unit, the modifier, and whether the owner has been asked.
    void elephantResult(const Frame &frame); ///< The unit that has taken a result.
    void rollElephant(const Frame &frame);   ///< The elephant.
    void stampede(const Frame &frame);       ///< The elephant.
    void trample(const Frame &frame);        ///< The elephant and the hex.
    void advance(const Frame &frame);        ///< The unit and the hex.
    Melee meleeOf(int attacker, int defender) const;
    bool canFight(int attacker, int defender) const;
    void settle(const Frame &frame, const Melee &melee, const Ladder &card, const AidValues &source);
    void eliminate(int unit);
    void shift(int unit, MoveKind kind, int hex);

    int &pointsOf(int side) const { return at.registers[side]; }
    int &firstToAct() const { return at.registers[2]; }

    const Setup &mSetup;
};

inline constexpr Phrase standInVerb{"stand-in", QT_TRANSLATE_NOOP("Tr", "Use the stand-in")};
inline constexpr Phrase denyVerb{"no", QT_TRANSLATE_NOOP("Tr", "No"), true};
inline constexpr Phrase rallyVerb{"rally", QT_TRANSLATE_NOOP("Tr", "Rally %1")};
inline constexpr Phrase passVerb{"done", QT_TRANSLATE_NOOP("Tr", "Pass")};
inline constexpr Phrase resultVerb{"result", "%3", true};
/// What a card can say, by the number of resultVerb.
inline constexpr std::array<char, 5> cardLetters{0, 'm', 'd', 'D', 'E'};

} // namespace hexmuster::dawn
