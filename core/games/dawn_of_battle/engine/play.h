#pragma once
#include "engine/play/sequence.h"
#include "games/dawn_of_battle/engine/dawnstate.h"

namespace hexmuster::dawn {
// The steps of a turn, in the order of play. Where the game's owner can have a step asked, `usesStandIn` says that
// he has left this one to the stand-in rule.
namespace steps {
// turn.cpp
struct Turn {};
struct ActionPointsPhase {};
struct ReceivePoints {
    SideId side;
};
struct DrawPoints {
    SideId side;
};
struct InitiativePhase {};
struct ChooseInitiative {};
struct RollInitiative {
    SideId side;
    int rivalTotal = 0;
};
struct LeadersPhase {};
struct PlaceLeader {
    UnitId unit;
};

// actions.cpp
struct ActionPhase {};
struct Act {
    SideId side;
    bool followsPass = false;
};
struct Move {
    UnitId unit;
};
struct Face {
    UnitId unit;
};
struct Shoot {
    UnitId unit;
    UnitId enemy;
    bool usesStandIn = false;
};
struct Rally {
    UnitId unit;
    bool usesStandIn = false;
};

// melee.cpp. `unit` attacks `enemy`, who may be a friend if it is an elephant in a panic.
struct MeleePhase {};
struct ChooseMelee {
    SideId side;
    bool followsPass = false;
};
struct OfferWithdrawal {
    UnitId unit;
    UnitId enemy;
};
struct ReadCard {
    UnitId unit;
    UnitId enemy;
    bool isPanic = false;
};
struct DrawCard {
    UnitId unit;
    UnitId enemy;
    bool isPanic = false;
};
struct CheckMorale {
    UnitId unit;
    int modifier = 0;
    bool usesStandIn = false;
};
struct OfferAdvance {
    UnitId unit;
    HexId hex;
};

// elephants.cpp
struct OfferElephantRoll {
    UnitId unit;
};
struct RollForElephant {
    UnitId unit;
};
struct Stampede {
    UnitId unit;
};
struct Trample {
    UnitId unit;
    HexId hex;
};

// turn.cpp
struct EndPhase {};
struct CheckForDefeat {};

using Any = AnyStep<Turn, ActionPointsPhase, ReceivePoints, DrawPoints, InitiativePhase, ChooseInitiative,
                    RollInitiative, LeadersPhase, PlaceLeader, ActionPhase, Act, Move, Face, Shoot, Rally,
                    MeleePhase, ChooseMelee, OfferWithdrawal, ReadCard, DrawCard, CheckMorale, OfferAdvance,
                    OfferElephantRoll, RollForElephant, Stampede, Trample, EndPhase, CheckForDefeat>;
} // namespace steps

inline constexpr const char *standInPage = "stand-in-rules";
/// Its decision's figure is the action points that are left.
inline constexpr Question actionQuestion{
    {"mover", translatable("Tr", "Which unit moves, shoots or rallies?")}, standInPage, true};
/// Its decision's figure is the row.
inline constexpr Question cardQuestion{{"card", translatable("Tr", "What does your card say in that row?")},
                                       "melee"};
inline constexpr Phrase standInVerb{"stand-in", translatable("Tr", "Use the stand-in")};
inline constexpr Phrase denyVerb{"no", translatable("Tr", "No"), true};
inline constexpr Phrase rallyVerb{"rally", translatable("Tr", "Rally %1")};
inline constexpr Phrase passVerb{"done", translatable("Tr", "Pass")};
inline constexpr Phrase resultVerb{"result", "%3", true};
inline constexpr Phrase rowRoll{"row", translatable("Tr", "Row of the melee")};
/// What a card can say, by the number of resultVerb.
inline constexpr std::array<char, 5> cardLetters{0, 'm', 'd', 'D', 'E'};
inline constexpr int mostActionPoints = 2'000;

/// A battle of the game. Each step has a perform(), which asks or rolls at most once, and names with then() what
/// comes next.
class Play final : public Sequence<Play, DawnState, steps::Any> {
public:
    using Sequence::Sequence;

    std::unique_ptr<Adviser> adviser(const ScenarioGoals &goals, const WeightSource &weights) const override;
    void describe(SnapshotCodec &snapshot) override;

private:
    friend Sequence;

    // turn.cpp
    void perform(const steps::Turn &step);
    void perform(const steps::ActionPointsPhase &step);
    void perform(const steps::ReceivePoints &step);
    void perform(const steps::DrawPoints &step);
    void perform(const steps::InitiativePhase &step);
    void perform(const steps::ChooseInitiative &step);
    void perform(const steps::RollInitiative &step);
    void perform(const steps::LeadersPhase &step);
    void perform(const steps::PlaceLeader &step);
    void perform(const steps::EndPhase &step);
    void perform(const steps::CheckForDefeat &step);
    void enter(Phase phase) { position().phase = int(phase); }
    /// For a step that the owner has asked: yes, no, or else the stand-in. None while there is no answer.
    std::optional<Choice> askOwner(const Question &question, UnitId unit);

    // actions.cpp
    void perform(const steps::ActionPhase &step);
    void perform(const steps::Act &step);
    void perform(const steps::Move &step);
    void perform(const steps::Face &step);
    void perform(const steps::Shoot &step);
    void perform(const steps::Rally &step);
    void offerActions(UnitId unit);
    void offerMoves(UnitId unit);
    void receivePoints(SideId side, std::int64_t points);
    void offerPlaces(UnitId leader);
    void imagineMove(UnitId unit) override
    {
        enter(isLeader(unit) ? Phase::PlaceLeaders : Phase::ActionCycle);
        isLeader(unit) ? offerPlaces(unit) : offerMoves(unit);
    }
    void settle(UnitId unit, MoveKind kind) override
    {
        if (kind == MoveKind::Place)
            then(steps::Face{unit});
    }
    void disrupt(UnitId unit) { setStatus(unit, faceDown); }

    // melee.cpp
    void perform(const steps::MeleePhase &step);
    void perform(const steps::ChooseMelee &step);
    void perform(const steps::OfferWithdrawal &step);
    void perform(const steps::ReadCard &step);
    void perform(const steps::DrawCard &step);
    void perform(const steps::CheckMorale &step);
    void perform(const steps::OfferAdvance &step);
    void conclude(MeleeEngagement combat, const Ladder &card, bool isPanic);
    void eliminate(UnitId unit);
    /// With its leaders.
    void stepInto(UnitId unit, MoveKind kind, HexId hex);

    // elephants.cpp
    void perform(const steps::OfferElephantRoll &step);
    void perform(const steps::RollForElephant &step);
    void perform(const steps::Stampede &step);
    void perform(const steps::Trample &step);
};
} // namespace hexmuster::dawn
