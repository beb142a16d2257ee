#pragma once

#include "games/triumph_and_glory/play/situation.h"

namespace hexmuster::triumph {

enum TurnPhase {
    OrdersPhase,
    InitiativePhase,
    FirePhase,
    MovePhase,
    ShockPhase,
    RallyPhase,
    ReservePhase,
    MoralePhase,
    CommandersPhase
};

inline constexpr int marchDistance = 4; ///< The least from the enemy for extended movement.
inline constexpr int longestCharge = 3;

inline constexpr Phrase marchVerb{"march", QT_TRANSLATE_NOOP("Tr", "Extended movement")};
inline constexpr Phrase topVerb{"top", QT_TRANSLATE_NOOP("Tr", "Put %1 on top")};
inline constexpr Phrase leaveSquareVerb{"leave-square", QT_TRANSLATE_NOOP("Tr", "Leave square")};
inline constexpr Phrase counterChargeVerb{"counter-charge", QT_TRANSLATE_NOOP("Tr", "Counter-charge")};
inline constexpr Phrase barrageVerb{"barrage", QT_TRANSLATE_NOOP("Tr", "Barrage chit")};
// These stand for a whole command or group, which %3 names.
inline constexpr Phrase orderVerb{"order", QT_TRANSLATE_NOOP("Tr", "Order %3")};
inline constexpr Phrase commandVerb{"command", "%3"};
inline constexpr Phrase chitVerb{"chit", "%3"};
// These stand for a whole stack.
inline constexpr Phrase shockVerb{"attack", QT_TRANSLATE_NOOP("Tr", "%1 attacks %2")};
inline constexpr Phrase chargeVerb{"charge", QT_TRANSLATE_NOOP("Tr", "%1 charges %2")};
inline constexpr Phrase stackAdvanceVerb{"advance", QT_TRANSLATE_NOOP("Tr", "%1 advances to %2")};
inline constexpr Phrase resolveVerb{"resolve", QT_TRANSLATE_NOOP("Tr", "The attack on %2")};

/// The steps of a battle. Each comment names what its frame holds.
class Play : public Situation {
public:
    /// Files hold these numbers, so new ones go at the end.
    enum Step {
        Turn = Procedure::firstStep,
        Phase,
        Delay,
        KeepPart,
        SpreadOrders,
        Assign,
        RollInitiative,
        PickChit,
        DrawChit,
        ActivateAll,
        OrdersRoll,
        RollOrders,
        Rally,
        EndActivation,
        WhoFirst,
        RollForFirst,
        Reserve,
        Morale,
        Recover,
        Return,
        EmptyBox,
        Commanders,
        Movers,
        Destination,
        Face,
        Evade,
        Check,
        Fires,
        Aim,
        Shoot,
        CounterBattery,
        ReactionFire,
        Declare,
        ChargePath,
        BeforeShock,
        FollowEvasion,
        Commitments,
        Commit,
        Defences,
        MeetCharge,
        RollSquare,
        RollCounterCharge,
        Recalls,
        Recall,
        RollRecall,
        Reactions,
        Resolve,
        Fight,
        EndShock,
        Hold,
        Retreat,
        GunsFollow,
        Advance,
        Pursue,
        Breakthrough,
        CounterShock,
        StepCount
    };

    using Situation::Situation;

    void perform(const Frame &frame);
    std::optional<AidLink> previewFire(const Choice &choice);
    std::optional<AidLink> previewShock(const Choice &choice);

private:
    enum Evasion { FromZone, FromShock, FromCharge, FromInfantryInFront };
    enum Trial { UnderFire, FriendlyFire, InReserve, Evading, PassedThrough };
    enum Shot { Aimed, Answer, Reaction };

    // turn.cpp
    void turn(const Frame &frame);
    void phase(const Frame &frame);          ///< One of TurnPhase.
    void delay(const Frame &frame);          ///< The side.
    void keepPart(const Frame &frame);       ///< An ordered command of the last turn.
    void spreadOrders(const Frame &frame);   ///< The side.
    void assign(const Frame &frame);         ///< The side and its orders points.
    void rollInitiative(const Frame &frame); ///< The side, and the first side's total.
    void pickChit(const Frame &frame);
    void drawChit(const Frame &frame);
    void activateAll(const Frame &frame); ///< The side.
    void ordersRoll(const Frame &frame);  ///< The command.
    void rollOrders(const Frame &frame);  ///< The command.
    void rally(const Frame &frame);       ///< The unit.
    void endActivation(const Frame &frame);
    void findCommands(int side);
    bool areLinked(int unit, int other) const;
    Party commandsOf(int side) const;
    void fillCup();
    void playChit(int group);
    void playBarrage(int side);
    void activate(int side, Activation kind, std::span<const int> units);

    // endofturn.cpp
    void whoFirst(const Frame &frame);
    void rollForFirst(const Frame &frame); ///< The side, and the first side's die.
    void reserve(const Frame &frame);      ///< 0 for the first to act, and 1 for the other.
    void morale(const Frame &frame);
    void recover(const Frame &frame);  ///< The unit.
    void comeBack(const Frame &frame); ///< The unit.
    void emptyBox(const Frame &frame);
    void commanders(const Frame &frame); ///< As for a reserve.
    bool isLost(int unit) const;
    void collapse(int group);

    // movement.cpp
    void movers(const Frame &frame);
    void destination(const Frame &frame); ///< The unit, and whether the move is extended.
    void face(const Frame &frame);        ///< The unit, whose stack turns with it.
    void evade(const Frame &frame);       ///< The unit, the most hexes, and one of Evasion.
    void trial(const Frame &frame);       ///< The unit, the modifier, and one of Trial. A failure disorders it.
    bool canMove(int unit) const;
    int allowance(int unit) const;
    bool mayMarch(int unit) const;
    bool mayWalk(int unit) const;
    /// What the enemy makes of the hexes that the unit could reach with so many points.
    std::span<quint8> threats(int unit, int points) const;
    int columnCost(int unit) const;
    void offerWalks(int unit);
    void offerMarches(int unit);
    void afterMove(int unit);

    // fire.cpp
    void fires(const Frame &frame);
    void aim(const Frame &frame);            ///< The target.
    void shoot(const Frame &frame);          ///< The side, the target, and one of Shot.
    void counterBattery(const Frame &frame); ///< The battery, and the one that shot at it.
    void reactionFire(const Frame &frame);   ///< The battery.
    /// The facing with which it could fire at the hex, turning only if it may and must; none if there is none.
    int aimAt(int battery, int hex, bool mayTurn) const;
    bool isLoaded(int unit) const;
    void lay(int battery, int hex);
    Party supportFor(int hex) const;
    /// Of the side's batteries that are aiming, with the one that leads them.
    std::pair<Fire, int> shotAt(int side, int hex) const;

    // declare.cpp
    void declare(const Frame &frame);
    void chargePath(const Frame &frame);    ///< The stack's first unit.
    void beforeShock(const Frame &frame);   ///< The target.
    void followEvasion(const Frame &frame); ///< The hex that was left.
    void commitments(const Frame &frame);
    void commit(const Frame &frame); ///< The stack's first unit.
    void defences(const Frame &frame);
    void meetCharge(const Frame &frame);        ///< The target.
    void rollSquare(const Frame &frame);        ///< The target.
    void rollCounterCharge(const Frame &frame); ///< The target, and the modifier.
    void recalls(const Frame &frame);           ///< Whether it is after reaction fire.
    void recall(const Frame &frame);            ///< The stack's first unit.
    void rollRecall(const Frame &frame);        ///< The same.
    void reactions(const Frame &frame);
    struct ChargeWay {
        int via = none;
        int end = none;
        int facing = 12;
    };
    QVarLengthArray<ChargeWay, 8> chargeWays(int unit, int hex) const;
    bool canShock(int unit, int side) const;
    /// Those of the hex that can attack, from the top down.
    Party attackersIn(int hex) const;
    Party declaredIn(int hex) const
    {
        return unitsIn(hex, [&](int unit) { return has(unit, Declared); });
    }
    /// The first unit of each stack that has declared.
    Party declaredStacks() const;
    /// Its own, and the other front hex where no friend takes that on.
    Party targetsOf(int unit) const;
    Party attackedHexes() const;
    Party attackersOf(int hex) const;
    int commitmentModifier(int unit) const;

    // fight.cpp
    void resolveNext(const Frame &frame);
    void fight(const Frame &frame); ///< The side and the combat.
    void endShock(const Frame &frame);
    /// Makes a combat of the units' attack, after the defenders have answered it.
    void engage(const Party &attackers, bool isSecondary);
    Party engagedIn(int side, int id) const;
    Party targetsOf(const Party &attackers) const;
    Shock shockAt(const Party &attackers, const Party &hexes, int hex) const;
    From directionOf(const Party &attackers, const Party &hexes) const;
    bool hasOpenFlank(int defender) const;
    AidLink shockLink(const Party &attackers, int hex, const Shock &shock) const;
    /// Chargers, other cavalry and infantry fight one hex in that order.
    Party nextOn(int hex) const;
    /// The defender that a pursuit follows: one that will retreat and not be withdrawn, if there is one.
    int quarryIn(int hex) const;
    void strikeAttackers(const Party &attackers, int hex, ShockResult result);
    void strikeDefenders(int hex, int from, const Shock &shock, ShockResult result);

    // aftermath.cpp
    void hold(const Frame &frame);       ///< The unit, the enemy's hex, and the modifier. A failure is a retreat.
    void retreat(const Frame &frame);    ///< The unit and the enemy's hex.
    void gunsFollow(const Frame &frame); ///< The hex and the enemy's.
    void advance(const Frame &frame);    ///< The combat, the hex, and its quarry if that had to retreat.
    void pursue(const Frame &frame);     ///< The stack's first unit, and the defender.
    void breakthrough(const Frame &frame); ///< The stack's first unit.
    void counterShock(const Frame &frame); ///< The defender's hex and the attacker's.
    /// The hexes in its front that the unit could shock.
    Party enemiesInFront(int unit) const;
    void attackAgain(const Party &attackers, int hex);
};

} // namespace hexmuster::triumph
