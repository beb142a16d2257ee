// The names under which a saved battle holds the game's fields, and the values that each can have.
#include "games/triumph_and_glory/engine/play/play.h"

namespace hexmuster::triumph {
namespace {
using Need = SnapshotCodec::Need;
constexpr Range anyCount{0, 100'000'000};
constexpr Range anyModifier{-100'000'000, 100'000'000};

constexpr std::array<std::pair<std::string_view, bool Activity::*>, 24> activityFlags{
    {{"active", &Activity::isActive},
     {"commanded", &Activity::actsUnderOrders},
     {"may_only_rally", &Activity::mayOnlyRally},
     {"aiming", &Activity::isAiming},
     {"fired", &Activity::hasFired},
     {"counter_fired", &Activity::hasCounterFired},
     {"reaction_fired", &Activity::hasReactionFired},
     {"had_its_move", &Activity::hasHadItsMove},
     {"moved", &Activity::hasMoved},
     {"turned", &Activity::hasTurned},
     {"entered", &Activity::hasEntered},
     {"marched", &Activity::hasMovedExtended},
     {"left_square", &Activity::hasLeftSquare},
     {"put_on_top", &Activity::wasPutOnTop},
     {"declared", &Activity::hasDeclared},
     {"charging", &Activity::isCharging},
     {"lost_charge_bonus", &Activity::wasDisorderedByFire},
     {"secondary_shock", &Activity::hasMadeSecondaryShock},
     {"owes_disorder", &Activity::owesDisorder},
     {"offered_retreat", &Activity::wasOfferedRetreat},
     {"met_charge", &Activity::hasMetCharge},
     {"counter_charging", &Activity::isCounterCharging},
     {"attacked", &Activity::wasAttacked},
     {"retreated", &Activity::hasRetreated}}};

void describeUnit(SnapshotCodec &snapshot, Standing &standing, Activity &activity)
{
    snapshot.unit("command", standing.command, Need::Optional);
    snapshot.unit("former_command", standing.formerCommand, Need::Optional);
    snapshot.flag("ordered", standing.isOrdered);
    snapshot.flag("recovered", standing.hasRecovered);
    for (const auto &[name, flag] : activityFlags)
        snapshot.flag(name, activity.*flag);
    snapshot.hex("start_hex", activity.startHex, Need::Optional);
    snapshot.hex("entry_hex", activity.entryHex, Need::Optional);
    snapshot.hex("target", activity.target, activity.hasDeclared ? Need::Required : Need::Optional);
    snapshot.hex("charge_end", activity.chargeEnd, Need::Optional);
    snapshot.number("combat", activity.combat, anyCount);
    snapshot.number("pursuits", activity.pursuits, {0, 10'000});
}

/// A field has the same name and the same possible values in every step that has it.
template <class Step>
void describeStep(SnapshotCodec &snapshot, Step &step)
{
    describeCommonFields(snapshot, step);
    if constexpr (requires { step.command; })
        snapshot.unit("command", step.command);
    if constexpr (requires { step.drivenOff; })
        snapshot.unit("driven_off", step.drivenOff, Need::Optional);
    if constexpr (requires { step.enemyHex; })
        snapshot.hex("enemy_hex", step.enemyHex);
    if constexpr (requires { step.points; })
        snapshot.number("points", step.points, anyModifier);
    if constexpr (requires { step.combat; })
        snapshot.number("combat", step.combat, {1, anyCount.highest});
    if constexpr (requires { step.isExtended; })
        snapshot.flag("extended", step.isExtended);
    if constexpr (requires { step.isCombined; })
        snapshot.flag("combined", step.isCombined);
    if constexpr (requires { step.isAfterFire; })
        snapshot.flag("after_fire", step.isAfterFire);
    if constexpr (requires { step.isSecond; })
        snapshot.flag("second", step.isSecond);
    if constexpr (requires { step.shot; })
        snapshot.word("shot", step.shot, {"aimed", "counter-battery", "reaction"});
    if constexpr (requires { step.threat; })
        snapshot.word("threat", step.threat, {"zone", "shock", "charge", "infantry-in-front"});
    if constexpr (requires { step.cause; })
        snapshot.word("cause", step.cause, {"fire", "friendly-fire", "reserve", "falling-back", "passed-through"});
}
} // namespace

void Play::describe(SnapshotCodec &snapshot)
{
    snapshot.row("turn", [&] {
        snapshot.number("phase", position().phase, {0, int(Phase::Commanders)});
        snapshot.side("initiative", mTurn.initiative, Need::Optional);
        snapshot.side("first_to_act", mTurn.firstToAct);
        snapshot.side("active_side", mTurn.activeSide);
        snapshot.word("activation", mTurn.activation, {"chit", "barrage", "reserve"});
        snapshot.number("combats", mTurn.combats, anyCount);
    });
    snapshot.rows("sides", mArmies, [&](ArmyState &army) {
        snapshot.number("delay_failures", army.delayFailures, {0, field().turns()});
        snapshot.flag("barrage_chit", army.hasBarrageChit);
        snapshot.id("combined", army.combined, mGroups.size(), Need::Optional);
        snapshot.require("combined", !army.combined || setup().groups[army.combined].partner);
        snapshot.number("combined_chits_used", army.combinedChitsUsed, {0, std::max(0, charts().combinedChits)});
    });
    snapshot.rows("groups", mGroups, [&](GroupState &group) {
        snapshot.number("chits_this_turn", group.chitsThisTurn, {0, mostChits});
        snapshot.number("chits_in_cup", group.chitsInCup, {0, group.chitsThisTurn});
        snapshot.flag("collapsed", group.hasCollapsed);
    });
    snapshot.rows("units", field().units(),
                  [&](UnitId unit) { describeUnit(snapshot, mStandings[unit], mActivities[unit]); });
    findInvolved();

    using namespace steps;
    static const auto names = std::to_array<NamedStep>({{"turn", Turn{}},
                                                        {"orders-phase", OrdersPhase{}},
                                                        {"roll-for-delay", RollForDelay{}},
                                                        {"keep-ordered-part", KeepOrderedPart{}},
                                                        {"spread-orders", SpreadOrders{}},
                                                        {"assign-orders", AssignOrders{}},
                                                        {"initiative-phase", InitiativePhase{}},
                                                        {"roll-initiative", RollInitiative{}},
                                                        {"offer-combined-chit", OfferCombinedChit{}},
                                                        {"pick-first-chit", PickFirstChit{}},
                                                        {"draw-chit", DrawChit{}},
                                                        {"act-on-chit", ActOnChit{}},
                                                        {"show-orders", ShowOrders{}},
                                                        {"activate-side", ActivateSide{}},
                                                        {"offer-orders-roll", OfferOrdersRoll{}},
                                                        {"roll-for-orders", RollForOrders{}},
                                                        {"end-activation", EndActivation{}},
                                                        {"fire-phase", FirePhase{}},
                                                        {"choose-shot", ChooseShot{}},
                                                        {"join-shot", JoinShot{}},
                                                        {"shoot", Shoot{}},
                                                        {"offer-counter-battery", OfferCounterBattery{}},
                                                        {"offer-reaction-fire", OfferReactionFire{}},
                                                        {"move-phase", MovePhase{}},
                                                        {"choose-mover", ChooseMover{}},
                                                        {"move", Move{}},
                                                        {"face", Face{}},
                                                        {"shock-phase", ShockPhase{}},
                                                        {"declare", Declare{}},
                                                        {"retreat-before-shock", RetreatBeforeShock{}},
                                                        {"offer-fall-back", OfferFallBack{}},
                                                        {"offer-follow-up", OfferFollowUp{}},
                                                        {"roll-commitments", RollCommitments{}},
                                                        {"commit", Commit{}},
                                                        {"defend", Defend{}},
                                                        {"reaction-fire", ReactionFire{}},
                                                        {"end-shock", EndShock{}},
                                                        {"choose-charge-path", ChooseChargePath{}},
                                                        {"meet-charge", MeetCharge{}},
                                                        {"roll-for-square", RollForSquare{}},
                                                        {"roll-for-counter-charge", RollForCounterCharge{}},
                                                        {"recalls", Recalls{}},
                                                        {"offer-recall", OfferRecall{}},
                                                        {"roll-for-recall", RollForRecall{}},
                                                        {"pursue", Pursue{}},
                                                        {"choose-combat", ChooseCombat{}},
                                                        {"fight", Fight{}},
                                                        {"check-or-disorder", CheckOrDisorder{}},
                                                        {"check-or-retreat", CheckOrRetreat{}},
                                                        {"retreat", Retreat{}},
                                                        {"guns-follow-troops", GunsFollowTroops{}},
                                                        {"advance", Advance{}},
                                                        {"offer-breakthrough", OfferBreakthrough{}},
                                                        {"offer-counter-shock", OfferCounterShock{}},
                                                        {"rally-phase", RallyPhase{}},
                                                        {"rally", Rally{}},
                                                        {"reserve-phase", ReservePhase{}},
                                                        {"choose-who-is-first", ChooseWhoIsFirst{}},
                                                        {"roll-for-first", RollForFirst{}},
                                                        {"choose-reserve", ChooseReserve{}},
                                                        {"morale-phase", MoralePhase{}},
                                                        {"collapse-and-recover", CollapseAndRecover{}},
                                                        {"recover", Recover{}},
                                                        {"return", Return{}},
                                                        {"empty-withdrawn-box", EmptyWithdrawnBox{}},
                                                        {"commanders-phase", CommandersPhase{}},
                                                        {"move-commanders", MoveCommanders{}}});
    describeAgenda(snapshot, names, [&](auto &step) { describeStep(snapshot, step); });
}
} // namespace hexmuster::triumph
