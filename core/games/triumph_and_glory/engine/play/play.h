#pragma once
#include "games/triumph_and_glory/engine/play/steps.h"
#include "games/triumph_and_glory/engine/rules/seriesstate.h"

namespace hexmuster::triumph {

inline constexpr Phrase topVerb{"top", translatable("Tr", "Put %1 on top")};
inline constexpr Phrase leaveSquareVerb{"leave-square", translatable("Tr", "Leave square")};
inline constexpr Phrase counterChargeVerb{"counter-charge", translatable("Tr", "Counter-charge")};
inline constexpr Phrase barrageVerb{"barrage", translatable("Tr", "Barrage chit")};
inline constexpr Phrase shootVerb{"done", translatable("Tr", "Open fire")};
// These stand for a whole command or group, which %3 names.
inline constexpr Phrase orderVerb{"order", translatable("Tr", "Order %3")};
inline constexpr Phrase commandVerb{"command", "%3"};
inline constexpr Phrase chitVerb{"chit", "%3"};
// These stand for the group and its partner.
inline constexpr Phrase combineVerb{"combine", translatable("Tr", "Combine %3")};
inline constexpr Phrase combinedChitVerb{"combined", "%3"};
// These stand for a whole stack.
inline constexpr Phrase shockVerb{"attack", translatable("Tr", "%1 attacks %2")};
inline constexpr Phrase chargeVerb{"charge", translatable("Tr", "%1 charges %2")};
inline constexpr Phrase stackAdvanceVerb{"advance", translatable("Tr", "%1 advances to %2")};
inline constexpr Phrase resolveVerb{"resolve", translatable("Tr", "The attack on %2")};

/// [10.52] Two thirds of a group's troops, counted by pieces.
constexpr bool isEnoughToCollapse(int lost, int troops)
{
    return troops > 0 && 3 * lost >= 2 * troops;
}

/// A battle of the series. Each step of steps.h has a perform(), which asks or rolls at most once, and names with
/// then() what comes next. ask(), roll() and check() give no value while the players have yet to answer: the step
/// must then change nothing, and is done again with the answer.
class Play final : public Sequence<Play, SeriesState, steps::Any> {
public:
    using Sequence::Sequence;

    Phase phase() const { return Phase(position().phase); }

    // What the computer players ask too.
    bool canMove(UnitId unit) const;
    int allowance(UnitId unit) const;
    // Each of these two is added to the die for commitment.
    int commitmentOfOrders(UnitId unit) const;
    int defensiveFire(HexId hex, HexId attacker) const;
    struct GroupLosses {
        int lost = 0;
        int troops = 0;
    };
    GroupLosses lossesOf(GroupId group) const;

    // questions.cpp
    Aim aimOf(UnitId unit, HexId hex) const override;
    AttackReading attackOffMap(AttackKind kind, const OffMapAttack &attack) const override;
    bool concerns(const Choice &choice, UnitId unit) const override;
    const char *markerOn(UnitId unit) const override;
    const char *secretOf(UnitId unit) const override;
    std::vector<Chit> chitsInCup() const override;
    const char *fault() const override;
    void guessSecrets(SideId side, std::uint64_t &stream) override;
    // ../advice/seriesadviser.cpp
    std::unique_ptr<Adviser> adviser(const ScenarioGoals &goals, const WeightSource &weights) const override;
    using Chits = SmallList<GroupId, 4>;
    /// For a player's thoughts: these are drawn next, the last first, even if the cup has none of them.
    void imagineChits(const Chits &chits) { mImaginedChits = chits; }
    const Chits &imaginedChits() const { return mImaginedChits; }
    // snapshot.cpp
    void describe(SnapshotCodec &snapshot) override;

private:
    friend Sequence;

    // turn.cpp
    void perform(const steps::Turn &step);
    void perform(const steps::InitiativePhase &step);
    void perform(const steps::RollInitiative &step);
    void perform(const steps::OfferCombinedChit &step);
    void perform(const steps::PickFirstChit &step);
    void perform(const steps::DrawChit &step);
    void perform(const steps::ActOnChit &step);
    void perform(const steps::ShowOrders &step);
    void perform(const steps::ActivateSide &step);
    void perform(const steps::EndActivation &step);
    void perform(const steps::CommandersPhase &step);
    void perform(const steps::MoveCommanders &step);
    void enter(Phase phase) { position().phase = int(phase); }
    void fillCup();
    bool takesPartInPhase(UnitId unit) const override;
    void playChit(GroupId group);
    void playCombinedChit(SideId side);

    void playBarrage(SideId side);
    void activate(SideId side, Activation kind, std::span<const UnitId> units);
    void thenAct();
    void forgetActivities();

    // orders.cpp
    void perform(const steps::OrdersPhase &step);
    void perform(const steps::RollForDelay &step);
    void perform(const steps::KeepOrderedPart &step);
    void perform(const steps::SpreadOrders &step);
    void perform(const steps::AssignOrders &step);
    void perform(const steps::OfferOrdersRoll &step);
    void perform(const steps::RollForOrders &step);
    bool areLinked(UnitId unit, UnitId other) const;
    void findCommands(SideId side);
    UnitList commandsOf(SideId side) const;
    UnitList gunsOnMap(SideId side) const;

    // fire.cpp
    void perform(const steps::FirePhase &step);
    void perform(const steps::ChooseShot &step);
    void perform(const steps::JoinShot &step);
    void perform(const steps::Shoot &step);
    void perform(const steps::OfferCounterBattery &step);
    void perform(const steps::OfferReactionFire &step);
    void aim(UnitId battery, HexId hex);
    void strikeWithFire(const FireEngagement &shot, FireResult result);
    void riskFriendlyFire(const FireEngagement &shot, int die);

    // movement.cpp
    void perform(const steps::MovePhase &step);
    void perform(const steps::ChooseMover &step);
    void perform(const steps::Move &step);
    void perform(const steps::Face &step);

    bool mayBePutOnTop(UnitId unit) const;
    bool mayWalk(UnitId unit) const;
    bool mayMoveExtended(UnitId unit) const;
    void afterMove(UnitId unit);

    // ways.cpp

    int costOfEntering(UnitId unit, HexId hex) const;
    HexList entriesToAvoid(UnitId unit) const;
    int dangersAt(SideId side, HexId hex, const HexList &entries) const;
    void offerWalks(UnitId unit);
    void offerExtendedMoves(UnitId unit);
    void offerWaysBack(UnitId unit, int hexes);

    // declare.cpp
    void perform(const steps::ShockPhase &step);
    void perform(const steps::Declare &step);
    void perform(const steps::RetreatBeforeShock &step);
    void perform(const steps::OfferFallBack &step);
    void perform(const steps::OfferFollowUp &step);
    void perform(const steps::RollCommitments &step);
    void perform(const steps::Commit &step);
    void perform(const steps::Defend &step);
    void perform(const steps::ReactionFire &step);
    void perform(const steps::EndShock &step);
    void offerAttacks(UnitId top);
    /// For the whole stack, as far as each of its units can.
    void declare(HexId from, HexId target, bool charges);
    int commitmentModifier(UnitId unit) const;

    // charge.cpp
    void perform(const steps::ChooseChargePath &step);
    void perform(const steps::MeetCharge &step);
    void perform(const steps::RollForSquare &step);
    void perform(const steps::RollForCounterCharge &step);
    void perform(const steps::Recalls &step);
    void perform(const steps::OfferRecall &step);
    void perform(const steps::RollForRecall &step);
    void perform(const steps::Pursue &step);
    UnitId unitToFormSquare(HexId hex) const;
    void offerSquare(HexId hex, const UnitList &chargers);
    void offerCounterCharge(HexId hex, UnitList chargers);
    void disorderChargers();

    // fight.cpp
    void perform(const steps::ChooseCombat &step);
    void perform(const steps::Fight &step);
    /// Gives the units' attack the number of a new combat.
    steps::Fight engage(const UnitList &attackers);
    UnitList engagedIn(int combat) const;
    void attackAgain(const UnitList &attackers, HexId hex);
    using Steps = SmallList<steps::Any, 8>;
    Steps strikeAttackers(const UnitList &attackers, HexId hex, ShockResult result);
    Steps strikeDefenders(const ShockEngagement &combat, const Outcome &outcome);

    // aftermath.cpp
    void perform(const steps::CheckOrDisorder &step);
    void perform(const steps::CheckOrRetreat &step);
    void perform(const steps::Retreat &step);
    void perform(const steps::GunsFollowTroops &step);
    void perform(const steps::Advance &step);
    void perform(const steps::OfferBreakthrough &step);
    void perform(const steps::OfferCounterShock &step);

    // reserve.cpp
    void perform(const steps::ReservePhase &step);
    void perform(const steps::ChooseWhoIsFirst &step);
    void perform(const steps::RollForFirst &step);
    void perform(const steps::ChooseReserve &step);

    // morale.cpp
    void perform(const steps::RallyPhase &step);
    void perform(const steps::Rally &step);
    void perform(const steps::MoralePhase &step);
    void perform(const steps::CollapseAndRecover &step);
    void perform(const steps::Recover &step);
    void perform(const steps::Return &step);
    void perform(const steps::EmptyWithdrawnBox &step);
    void collapse(GroupId group);
    bool isNeverToEnter(UnitId unit) const { return !profile(unit).entry && piece(unit).where == Where::Waiting; }
    void offerReturns(UnitId unit);

    // What several steps do to a unit: effects.cpp.
    void setOrder(UnitId unit, Order order) { setStatus(unit, statusFor(order)); }
    void disorder(UnitId unit);
    /// The same, but a unit that is disordered already comes to no harm.
    void disorderIfSound(UnitId unit);
    void withdraw(UnitId unit);
    void impose(UnitId unit, StatusId status) override;
    StatusId lastStepOf(UnitId unit) const override;
    void settle(UnitId unit, MoveKind kind) override;
    void breakSquare(HexId hex);
    /// A move that is not of the movement step.
    void displace(UnitId unit, MoveKind kind, const HexList &path);
    void advanceInto(UnitId unit, HexId hex);
    void joinStack(UnitId unit);
    void turnStack(UnitId unit, Direction facing);

    // questions.cpp
    std::unique_ptr<Engagement> imagineChoice(const Choice &choice) override;
    void imagineMove(UnitId unit) override;
    AttackReading imagineAttack(AttackKind kind, const UnitList &attackers, HexId target) override;
    /// [5.63] Combat never harms a commander.
    bool losesLoneLeaders() const override { return false; }
    void imagineActivation(SideId side, Phase phase);
    AttackReading imagineFire(const UnitList &batteries, HexId target);
    AttackReading imagineShock(const UnitList &attackers, HexId target);
    void imagineCharges();

    Chits mImaginedChits;
};
} // namespace hexmuster::triumph
