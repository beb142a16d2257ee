#pragma once
#include "engine/play/sequence.h"

// The steps of a turn, in the order of play, each with what it has to remember. The perform() for a step is in the
// file that is named above it. A command is named by its first unit, and so is a stack.
namespace hexmuster::triumph {
/// Where in the turn a battle is, as the players are shown it.
enum class Phase { Orders, Initiative, Fire, Move, Shock, Rally, Reserve, Morale, Commanders };

namespace steps {
// [3.0] turn.cpp
struct Turn {};

// [5.2] Phase A, orders: orders.cpp
struct OrdersPhase {};
struct RollForDelay {
    SideId side;
};
struct KeepOrderedPart {
    UnitId command;
};
struct SpreadOrders {
    SideId side;
};
struct AssignOrders {
    SideId side;
    int points = 0;
};

// [4.0] Phase B, initiative: turn.cpp
struct InitiativePhase {};
struct RollInitiative {
    SideId side;
    int rivalTotal = 0;
};
struct OfferCombinedChit {
    SideId side;
};
struct PickFirstChit {};

// [5.4] Phase C, activation: turn.cpp, and for the orders roll orders.cpp
struct DrawChit {};
struct ActOnChit {
    UnitId unit; ///< Of its group.
    bool isCombined = false;
};
struct ShowOrders {
    SideId side;
};
struct ActivateSide {
    SideId side;
};
struct OfferOrdersRoll {
    UnitId command;
};
struct RollForOrders {
    UnitId command;
};
struct EndActivation {};

// [8] Fire: fire.cpp
enum class Shot { Aimed, CounterBattery, Reaction };
struct FirePhase {};
struct ChooseShot {};
struct JoinShot {
    HexId hex;
};
struct Shoot {
    SideId side;
    HexId hex;
    Shot shot = Shot::Aimed;
};
struct OfferCounterBattery {
    UnitId unit;
    UnitId enemy;
};
struct OfferReactionFire {
    UnitId unit;
};

// [7] Movement: movement.cpp
struct MovePhase {};
struct ChooseMover {};
struct Move {
    UnitId unit;
    bool isExtended = false;
};
struct Face {
    UnitId unit;
};

// [9.2-9.4] Declaring and committing: declare.cpp
enum class Threat { Zone, Shock, Charge, InfantryInFront };
struct ShockPhase {};
struct Declare {};
struct RetreatBeforeShock {
    HexId hex;
};
struct OfferFallBack {
    UnitId unit;
    int hexes = 0;
    Threat threat = Threat::Zone;
};
struct OfferFollowUp {
    HexId hex;
};
struct RollCommitments {};
struct Commit {
    UnitId unit;
};
struct Defend {};
struct ReactionFire {};
struct EndShock {};

// [9.8] Charges: charge.cpp
struct ChooseChargePath {
    UnitId unit;
};
struct MeetCharge {
    HexId hex;
};
struct RollForSquare {
    HexId hex;
};
struct RollForCounterCharge {
    HexId hex;
    int modifier = 0;
};
struct Recalls {
    bool isAfterFire = false;
};
struct OfferRecall {
    UnitId unit;
};
struct RollForRecall {
    UnitId unit;
};
struct Pursue {
    UnitId unit;
    UnitId enemy;
};

// [9.5] Resolving: fight.cpp
struct ChooseCombat {};
struct Fight {
    SideId side;
    int combat = 0;
};

// [9.6, 9.7] What comes of it: aftermath.cpp. `enemyHex` is the one to retreat from.
enum class Cause { Fire, FriendlyFire, Reserve, FallingBack, PassedThrough };
struct CheckOrDisorder {
    UnitId unit;
    int modifier = 0;
    Cause cause = Cause::Fire;
};
struct CheckOrRetreat {
    UnitId unit;
    HexId enemyHex;
    int modifier = 0;
};
struct Retreat {
    UnitId unit;
    HexId enemyHex;
};
struct GunsFollowTroops {
    HexId hex;
    HexId enemyHex;
};
struct Advance {
    int combat = 0;
    HexId hex;
    UnitId drivenOff; ///< The defender to pursue, if the result was a retreat.
};
struct OfferBreakthrough {
    UnitId unit;
};
struct OfferCounterShock {
    HexId hex;
    HexId enemyHex;
};

// [10.1] Rally: morale.cpp
struct RallyPhase {};
struct Rally {
    UnitId unit;
};

// [5.5] Phase D, reserve: reserve.cpp
struct ReservePhase {};
struct ChooseWhoIsFirst {};
struct RollForFirst {
    SideId side;
    int rivalTotal = 0;
};
struct ChooseReserve {
    bool isSecond = false;
};

// [10.2-10.5] Phase E, group morale: morale.cpp
struct MoralePhase {};
struct CollapseAndRecover {};
struct Recover {
    UnitId unit;
};
struct Return {
    UnitId unit;
};
struct EmptyWithdrawnBox {};

// [5.62] Phase F, commanders: turn.cpp
struct CommandersPhase {};
struct MoveCommanders {
    bool isSecond = false;
};

using Any = AnyStep<Turn, OrdersPhase, RollForDelay, KeepOrderedPart, SpreadOrders, AssignOrders, InitiativePhase,
                    RollInitiative, OfferCombinedChit, PickFirstChit, DrawChit, ActOnChit, ShowOrders,
                    ActivateSide, OfferOrdersRoll, RollForOrders, EndActivation, FirePhase, ChooseShot, JoinShot,
                    Shoot, OfferCounterBattery, OfferReactionFire, MovePhase, ChooseMover, Move, Face, ShockPhase,
                    Declare, RetreatBeforeShock, OfferFallBack, OfferFollowUp, RollCommitments, Commit, Defend,
                    ReactionFire, EndShock, ChooseChargePath, MeetCharge, RollForSquare, RollForCounterCharge,
                    Recalls, OfferRecall, RollForRecall, Pursue, ChooseCombat, Fight, CheckOrDisorder,
                    CheckOrRetreat, Retreat, GunsFollowTroops, Advance, OfferBreakthrough, OfferCounterShock,
                    RallyPhase, Rally, ReservePhase, ChooseWhoIsFirst, RollForFirst, ChooseReserve, MoralePhase,
                    CollapseAndRecover, Recover, Return, EmptyWithdrawnBox, CommandersPhase, MoveCommanders>;
} // namespace steps
} // namespace hexmuster::triumph
