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
struct RollCombat {
    SideId side;
    HexId hex;
};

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
struct RetreatAll {
    SideId side;
    int hexes = 0;
};
struct Retreat {
    UnitId unit;
    int hexes = 0;
};
struct OfferAdvance {
    SideId side;
};

using Any =
    AnyStep<PlayFrom, AskWhatItAllows, AskWhoActs, BeginMoves, ChooseMover, Move, Face, BeginAttacks, ChooseAttack,
            JoinAttack, RollCombat, AskEffect, TakeLosses, RetreatAll, Retreat, OfferAdvance>;
} // namespace steps

// The decision's figure for each of these two is the row of sequence-of-play, and for the third that of
// combat-effects.
inline constexpr Question allowsQuestion{{"allows", translatable("Tr", "What does this step allow?")},
                                         "sequence-of-play"};
inline constexpr Question actorQuestion{{"actor", translatable("Tr", "Who acts in this step?")},
                                        "sequence-of-play"};
inline constexpr Question effectQuestion{{"effect", translatable("Tr", "What else does this result do?")},
                                         "combat"};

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

    std::unique_ptr<Adviser> adviser(const ScenarioGoals &goals) const override;
    void describe(SnapshotCodec &snapshot) override;

private:
    friend Sequence;

    // turn.cpp
    void perform(const steps::PlayFrom &step);
    void perform(const steps::AskWhatItAllows &step);
    void perform(const steps::AskWhoActs &step);
    void perform(const steps::BeginMoves &step);
    void perform(const steps::ChooseMover &step);
    void perform(const steps::Move &step);
    void perform(const steps::Face &step);
    /// The answer's place among the verbs, from 1; 0 while there is none.
    int askAboutPhase(const Question &question, std::span<const Phrase> answers);
    bool canMove(UnitId unit) const;
    /// Marks the hexes in the zones of the unit's enemies, as far as it could go with so many points.
    const ByHex<std::uint8_t> &enemyZones(UnitId unit, int points);
    void offerMoves(UnitId unit);
    void imagineMove(UnitId unit) override
    {
        imaginePhase(sideOf(unit), Allows::Move);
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
    void perform(const steps::RollCombat &step);
    void forgetCombat();
    void enlist(const UnitList &units, HexId target);
    bool isTooWeak(SideId side, HexId target) const;
    std::unique_ptr<Engagement> imagineChoice(const Choice &choice) override;

    // results.cpp
    void perform(const steps::AskEffect &step);
    void perform(const steps::TakeLosses &step);
    void perform(const steps::RetreatAll &step);
    void perform(const steps::Retreat &step);
    void perform(const steps::OfferAdvance &step);
    void thenCarryOut(SideId attacking, const Charts::Effect &effect);
    /// The side's units that a result of the combat can harm, wherever they are now.
    UnitList exposed(SideId side) const;
    /// chooser
    SideId chooserFor(SideId side) const { return charts().ownerChooses ? side : enemyOf(side); }
    /// overstack
    bool hasRoomAfterCombat(UnitId unit, HexId hex) const { return charts().mayOverstack || fits(unit, hex); }
};
} // namespace hexmuster::custom
