#pragma once
#include "engine/play/sequence.h"
#include "games/custom/engine/ownstate.h"

namespace hexmuster::custom {
// The steps of a turn, in the order of play.
namespace steps {
// turn.cpp
/// A row of sequence-of-play, and then those below it.
struct PlayFrom {
    int row = 0;
};
struct AskWhatItAllows {};
struct AskWhoActs {};

// moves.cpp
struct BeginSetUp {
    SideId side;
};
struct ChooseToSetUp {
    SideId side;
};
struct SetUp {
    UnitId unit;
};
struct BeginMoves {
    SideId side;
};
struct ChooseMover {
    SideId side;
};
struct Move {
    UnitId unit;
};
struct Face {
    UnitId unit;
};
struct EndOverrun {
    SideId side;
    HexId hex;
};

// attack.cpp
struct BeginAttacks {
    SideId side;
};
struct ChooseAttack {
    SideId side;
};
struct JoinAttack {
    SideId side;
    HexId hex;
};

// fight.cpp
struct ChooseDeclared {
    SideId side;
};
/// The attack in hand, with what the attacker has chosen for it so far.
struct Fight {
    SideId side;
    HexId hex;
    ResultsId table;
    OddsId atMost;

    Fight after(const Choice &choice) const;
};
struct ChooseTable : Fight {};
struct ChooseOdds : Fight {};
struct RollCombat : Fight {};

// results.cpp
struct AskEffect {
    SideId side;
    HexId hex;
    EffectId effect;
};
struct TakeLosses {
    SideId side;
    int losses = 0;
};
struct MatchLosses {
    SideId side;
    bool withTerrain = false;
};
struct MarkAll {
    SideId side;
    MarkId mark;
};

// retreats.cpp
struct RetreatAll {
    SideId side;
    int hexes = 0;
};
struct Retreat {
    UnitId unit;
    int hexes = 0;
    bool isDisplaced = false;
};
struct Displace {
    UnitId unit; ///< That needs the room.
};
struct OfferAdvance {
    SideId side;
};

using Any =
    AnyStep<PlayFrom, AskWhatItAllows, AskWhoActs, BeginSetUp, ChooseToSetUp, SetUp, BeginMoves, ChooseMover, Move,
            Face, EndOverrun, BeginAttacks, ChooseAttack, JoinAttack, ChooseDeclared, ChooseTable, ChooseOdds,
            RollCombat, AskEffect, TakeLosses, MatchLosses, MarkAll, RetreatAll, Retreat, Displace, OfferAdvance>;
} // namespace steps

class AttackDuties;

/// More than any unit has, in parts.
inline constexpr int allPoints = 99'999'999;

// The decision's figure for each of these two is the row of sequence-of-play, and for the third that of
// combat-effects.
inline constexpr Question allowsQuestion{{"allows", translatable("Tr", "What does this step allow?")},
                                         "sequence-of-play"};
inline constexpr Question actorQuestion{{"actor", translatable("Tr", "Who acts in this step?")},
                                        "sequence-of-play"};
inline constexpr Question effectQuestion{{"effect", translatable("Tr", "What else does this result do?")},
                                         "combat"};

/// Its figure is the strength that is still owed.
inline constexpr Question matchQuestion = routinely(
    Routine::Retreat, {{"loss", translatable("Tr", "Which unit loses a step?")}, "attacks-and-retreats"});
inline constexpr Question setUpQuestion{{"destination", translatable("Tr", "Where does %1 set up?")},
                                        "sequence-of-play"};
inline constexpr Phrase calledOffNote{"called-off", translatable("Tr", "The attack on %3 is called off.")};

inline constexpr Phrase alsoVerb{"also", translatable("Tr", "Attack %2 as well")};
// The number of each of these two counts the tables, or all their columns, from 1.
inline constexpr Phrase tableVerb{"table", "%3"};
inline constexpr Phrase lowerVerb{"lower", translatable("Tr", "Lower them to %3")};
inline constexpr Phrase allVerb{"all", translatable("Tr", "Attack with all that can")};
inline constexpr Phrase goVerb{"done", translatable("Tr", "Attack")};
inline constexpr Phrase callOffVerb{"no", translatable("Tr", "Call it off: the odds are too low")};
inline constexpr Phrase thinkAgainVerb{"no", translatable("Tr", "Call it off"), true};
// The number of each of these two counts the rows of combat-modifiers from 1.
inline constexpr Phrase tickVerb{"tick", translatable("Tr", "Apply: %3"), true};
inline constexpr Phrase untickVerb{"untick", translatable("Tr", "Do not apply: %3"), true};

/// A battle of the game. Each step has a perform(), which asks or rolls at most once, and names with then() what
/// comes next.
class Play final : public Sequence<Play, OwnState, steps::Any> {
public:
    using Sequence::Sequence;

    std::unique_ptr<Adviser> adviser(const ScenarioGoals &goals, const WeightSource &weights) const override;
    void describe(SnapshotCodec &snapshot) override;
    AttackGroup dutiesLeft() const override;
    HexList hexesUnderAttack() const override;
    std::optional<Choice> choiceTowards(const AttackGroup &attack) const override;
    std::optional<Refusal> barToMoving(UnitId unit) const override;

    bool canMove(UnitId unit) const
    {
        return !activity(unit).hasActed && isFreeToMove(unit) && limits().includes(unit) && !startsOffPath(unit) &&
               (pointsLeftOf(unit) > 0 || !isOnMap(unit)) && !isLocked(unit);
    }
    using OwnState::combatOf;
    CombatEngagement combatOf(const steps::Fight &fight) const;
    AttackGroup declaredAttack(SideId side, int number) const;
    /// Of a unit that fights, as an exchange counts it.
    int printedStrength(UnitId unit, StatusId status, bool withTerrain) const;

private:
    friend Sequence;

    /// One hex of a retreat in the present combat.
    struct Footprint {
        SideId side;
        HexId from;
        HexId to;
    };

    // turn.cpp
    void perform(const steps::PlayFrom &step);
    void perform(const steps::AskWhatItAllows &step);
    void perform(const steps::AskWhoActs &step);
    /// The answer's place among the verbs, from 1; 0 while there is none.
    int askAboutPhase(const Question &question, std::span<const Phrase> answers);
    /// Forgets what the units have done.
    void beginStep();

    // moves.cpp
    void perform(const steps::BeginSetUp &step);
    void perform(const steps::ChooseToSetUp &step);
    void perform(const steps::SetUp &step);
    void perform(const steps::BeginMoves &step);
    void perform(const steps::ChooseMover &step);
    void perform(const steps::Move &step);
    void perform(const steps::Face &step);
    void perform(const steps::EndOverrun &step);
    bool maySetUp(UnitId unit) const;

    bool isLocked(UnitId unit) const;
    bool startsOffPath(UnitId unit) const;

    bool mayLeaveZone(SideId side, HexId from, HexId to) const;
    /// Whether the step's path runs through the hex or, with a side, out of that.
    bool isOnPath(HexId hex, std::optional<Direction> side = {}) const;
    Cost costAlongPath(UnitId unit, HexId hex, Direction side) const;
    void offerMoves(UnitId unit);
    void imagineMove(UnitId unit) override
    {
        imaginePhase(unit, Allows::Move);
        if (limits().includes(unit))
            offerMoves(unit);
    }
    void settle(UnitId unit, MoveKind kind) override
    {
        if (kind == MoveKind::Place)
            then(steps::Face{unit});
    }

    // attack.cpp
    void perform(const steps::BeginAttacks &step);
    void perform(const steps::ChooseAttack &step);
    void perform(const steps::JoinAttack &step);
    /// Returns whether one of them has to be made.
    bool offerAttacks(SideId side);
    void offerJoins(const AttackDuties &duties, const AttackGroup &attack);
    void offerTicks();
    void forgetCombat();
    void takeInHand(const AttackGroup &attack);
    void commit(SideId side, const AttackGroup &attack);
    void forfeit(const AttackGroup &attack);
    bool isDeclaring() const { return charts().declaresFirst && !isOverrunStep(); }
    std::unique_ptr<Engagement> imagineChoice(const Choice &choice) override;

    // fight.cpp
    void perform(const steps::ChooseDeclared &step);
    void perform(const steps::ChooseTable &step);
    void perform(const steps::ChooseOdds &step);
    void perform(const steps::RollCombat &step);
    void thenFight(SideId side, HexId target);
    void takePosts(const CombatEngagement &combat);
    std::unique_ptr<Engagement> imagineFight(const Choice &choice) const;

    // results.cpp
    void perform(const steps::AskEffect &step);
    void perform(const steps::TakeLosses &step);
    void perform(const steps::MatchLosses &step);
    void perform(const steps::MarkAll &step);
    void thenCarryOut(SideId attacking, const Charts::Effect &effect);
    void thenExchange(SideId attacking);
    /// The side's units that a result of the combat can harm, wherever they are now.
    UnitList exposed(SideId side) const;
    std::optional<UnitId> askForLoss(SideId side, const Question &question, int figure);
    void loseStep(UnitId unit);
    int strengthLeft(SideId side, bool withTerrain) const;
    int strengthLost(SideId side, bool withTerrain) const;
    /// chooser
    SideId lossChooserFor(SideId side) const { return charts().ownerChoosesLosses ? side : enemyOf(side); }

    // retreats.cpp
    void perform(const steps::RetreatAll &step);
    void perform(const steps::Retreat &step);
    void perform(const steps::Displace &step);
    void perform(const steps::OfferAdvance &step);
    /// Those that the side fights in the present combat, wherever they are now.
    UnitList opponentsOf(SideId side) const;
    Passage retreatAcross(UnitId unit, HexId from, Direction way, const UnitList &enemies, bool isDisplaced) const;
    void offerRetreats(const steps::Retreat &step);
    bool canGiveWay(UnitId unit, HexList &tried) const;
    bool canBeCleared(HexId hex, HexList &tried) const;
    std::vector<HexList> advancesOf(UnitId unit) const;
    /// retreat_chooser
    SideId retreatChooserFor(SideId side) const { return charts().ownerChoosesRetreats ? side : enemyOf(side); }
    /// overstack
    bool hasRoomAfterCombat(UnitId unit, HexId hex) const
    {
        return charts().overstack == Overstack::Yes || fits(unit, hex);
    }

    std::vector<Footprint> mTrail;
};
} // namespace hexmuster::custom
