// What the map, the play window and the players ask of a position. Each answer is found by doing on a copy what
// the steps of a battle do, so there is no rule here.
#include "games/triumph_and_glory/engine/play/play.h"

namespace hexmuster::triumph {
namespace {
constexpr const char *underOrders = translatable("Tr", "Under orders");

std::optional<Refusal> barToAddingUp(const SeriesState &state, const UnitList &attackers)
{
    if (anyOf(attackers, [&](UnitId unit) { return state.arm(unit) != state.arm(attackers.first()); }))
        return refusal(
            translatable("Tr", "Infantry and cavalry never add up. They attack in separate combats (9.23)."));
    return allowed;
}
} // namespace

/// As if all the side's units were active and under orders.
void Play::imagineActivation(SideId side, Phase phase)
{
    forgetActivities();
    for (const UnitId unit : field().unitsOf(side))
        mStandings[unit].isOrdered = true;
    activate(side, Activation::Chit, field().unitsOf(side));
    enter(phase);
}

void Play::imagineMove(UnitId unit)
{
    imagineActivation(sideOf(unit), isLeader(unit) ? Phase::Commanders : Phase::Move);
    mActivities[unit].actsUnderOrders = true;
    offerWalks(unit);
}

AttackReading Play::imagineAttack(AttackKind kind, const UnitList &attackers, HexId target)
{
    imagineActivation(sideOf(attackers.first()), kind == AttackKind::Fire ? Phase::Fire : Phase::Shock);
    return kind == AttackKind::Fire ? imagineFire(attackers, target) : imagineShock(attackers, target);
}

AttackReading Play::imagineFire(const UnitList &batteries, HexId target)
{
    for (const UnitId battery : batteries) {
        if (const std::optional<Refusal> bar = barToFiring(battery))
            return *bar;
        if (const auto laying = layingFor(battery, target, Turning::Allowed);
            std::holds_alternative<Refusal>(laying))
            return std::get<Refusal>(laying);
    }

    const bool canBeBarrage = charts().hasBarrage && !charts().isSimple;
    if (canBeBarrage && (batteries.size() > 2 || hexOf(batteries.first()) != hexOf(batteries.last())))
        mTurn.activation = Activation::Barrage;
    aim(batteries.first(), target);
    for (int joined = 1; joined < batteries.size(); ++joined) {
        const UnitId next =
            unitsAmong(supportFor(target), [&](UnitId unit) { return batteries.contains(unit); }).first();
        if (!next && canBeBarrage)
            return refusal(translatable(
                "Tr",
                "The batteries of a barrage must be stacked or adjacent (8.2). These would fire separate shots."));
        if (!next)
            return refusal(translatable("Tr", "Without the barrage chit, only two batteries of one hex fire as "
                                              "one (8.2). These would fire separate shots."));
        aim(next, target);
    }
    return std::make_unique<FireEngagement>(shotAt(mTurn.activeSide, target));
}

AttackReading Play::imagineShock(const UnitList &attackers, HexId target)
{
    for (const UnitId unit : attackers) {
        if (const std::optional<Refusal> bar = barToAttacking(unit))
            return *bar;
        const std::optional<Direction> side = field().hexsideBetween(hexOf(unit), target);
        if (!side)
            return refusal(reasons::notAdjacent, target, hexOf(unit));
        if (!attackersIn(hexOf(unit)).contains(unit))
            return refusal(translatable("Tr", "%1 is beneath a disordered unit, and so cannot attack (9.24)."),
                           unit);
        if (const std::optional<Refusal> bar = barToShock(unit, *side))
            return *bar;
    }
    for (const UnitId unit : attackers)
        declare(hexOf(unit), target, false);
    if (const std::optional<Refusal> bar = barToAddingUp(*this, declared()))
        return *bar;
    return std::make_unique<ShockEngagement>(shockAt(nextToFight(target), target));
}

AttackReading Play::attackOffMap(AttackKind kind, const OffMapAttack &attack) const
{
    for (const UnitId unit : attack.attackers) {
        if (const std::optional<Refusal> bar = kind == AttackKind::Fire ? barToFiring(unit) : barToAttacking(unit))
            return *bar;
    }
    if (const std::optional<Refusal> bar = barToCombat(kind == AttackKind::Fire ? Deed::Fire : Deed::Attack,
                                                       stancesOf(attack.attackers), stancesOf(attack.defenders)))
        return *bar;
    if (kind == AttackKind::Fire) {
        const bool isBarrage = attack.attackers.size() > (attack.attackersShareHex ? 2 : 1);
        return std::make_unique<FireEngagement>(readFire(attack.attackers, attack.defenders, none, isBarrage));
    }

    if (const std::optional<Refusal> bar = barToAddingUp(*this, attack.attackers))
        return *bar;
    ShockParties parties;
    for (const UnitId unit : attack.attackers)
        parties.attackers.append({unit});
    for (const UnitId unit : attack.defenders)
        parties.defenders.append({unit});
    return std::make_unique<ShockEngagement>(engagementOf(parties));
}

Aim Play::aimOf(UnitId unit, HexId hex) const
{
    if (barToFiring(unit) || hex == hexOf(unit))
        return {};
    const auto laying = layingFor(unit, hex, Turning::Allowed);
    if (const Refusal *bar = std::get_if<Refusal>(&laying)) {
        const bool isAhead = field().isInWedge(hexOf(unit), facingOf(unit), arcOfFire, hex);
        return {bar->text == reasons::hidden && isAhead ? Aim::Kind::Hidden : Aim::Kind::None};
    }

    // With the other battery of its hex, as the map reads a shot.
    UnitList batteries{unit};
    for (const UnitId other : gunsIn(hexOf(unit))) {
        if (other != unit && batteries.size() < 2 && !barToFiring(other) &&
            canFireAt(other, hex, Turning::Allowed))
            batteries.append(other);
    }
    const UnitList targets = hasEnemy(sideOf(unit), hex) ? combatUnitsIn(hex) : UnitList();
    const Outcome outcome = resolve(charts(), readFire(batteries, targets, hex, false).fire, 0);
    return {std::get<Direction>(laying) == facingOf(unit) ? Aim::Kind::Ahead : Aim::Kind::AfterTurning,
            outcome.bar == Bar::None ? std::optional(outcome.modifiers.total) : std::nullopt};
}

/// As if all the chargers that have declared were committed. One that has yet to name its path takes the first.
void Play::imagineCharges()
{
    for (const UnitId top : declaredStacks()) {
        const Activity &done = activity(top);
        if (!done.isCharging || field().distance(hexOf(top), done.target) == 1)
            continue;
        const ChargeWay way =
            done.chargeEnd ? declaredWay(top).value_or(ChargeWay()) : chargeWays(top, done.target).first();
        if (!way.end)
            continue;
        for (const UnitId unit : declaredIn(hexOf(top))) {
            position().pieces[unit].facing = way.facing;
            travelPastLeaders(unit, MoveKind::Charge, {way.end});
        }
    }
}

std::unique_ptr<Engagement> Play::imagineChoice(const Choice &choice)
{
    const bool answersGuns =
        choice.is(verbs::yes) && std::holds_alternative<steps::OfferCounterBattery>(askingStep());
    if (choice.is(verbs::fire) || choice.is(verbs::join) || choice.is(shootVerb) || answersGuns) {
        if (const UnitId battery = answersGuns ? decision().unit : choice.unit)
            mActivities[battery].isAiming = true;
        return std::make_unique<FireEngagement>(shotAt(decision().side, choice.hex ? choice.hex : decision().hex));
    }
    if (choice.is(resolveVerb))
        return std::make_unique<ShockEngagement>(shockAt(nextToFight(choice.hex), choice.hex));
    if (!choice.is(shockVerb) && !choice.is(chargeVerb))
        return nullptr;

    const bool charges = choice.is(chargeVerb);
    declare(hexOf(choice.unit), choice.hex, charges);
    imagineCharges();
    const UnitList attackers = unitsAmong(declared(), [&](UnitId unit) {
        return activity(unit).target == choice.hex && arm(unit) == arm(choice.unit) &&
               activity(unit).isCharging == charges;
    });
    return std::make_unique<ShockEngagement>(shockAt(attackers, choice.hex));
}

bool Play::concerns(const Choice &choice, UnitId unit) const
{
    if (!choice.unit || isLeader(unit) || !piece(unit).isPresent() || choice.is(verbs::pickFormation))
        return State::concerns(choice, unit);
    if (choice.is(chitVerb))
        return counter(unit).group == counter(choice.unit).group;
    if (choice.is(combineVerb) || choice.is(combinedChitVerb))
        return counter(unit).group == counter(choice.unit).group ||
               counter(unit).group == groupOf(choice.unit).partner;
    if (choice.is(orderVerb) || choice.is(commandVerb))
        return standing(unit).command == choice.unit;
    const bool isOfStack = choice.is(shockVerb) || choice.is(chargeVerb) || choice.is(stackAdvanceVerb);
    return choice.unit == unit || (isOfStack && hexOf(unit) == hexOf(choice.unit));
}

const char *Play::markerOn(UnitId unit) const
{
    if (activity(unit).mayOnlyRally)
        return translatable("Tr", "May only rally");
    return activity(unit).actsUnderOrders && !charts().isSimple && !isLeader(unit) ? underOrders : nullptr;
}

/// [5.23] Orders are hidden until the group's chit is drawn.
const char *Play::secretOf(UnitId unit) const
{
    return standing(unit).isOrdered && !activity(unit).actsUnderOrders && !charts().isSimple ? underOrders
                                                                                             : nullptr;
}

std::vector<Chit> Play::chitsInCup() const
{
    std::vector<Chit> chits;
    for (const GroupId id : mGroups.ids()) {
        if (const Setup::Group &group = setup().groups[id]; mGroups[id].chitsInCup > 0)
            chits.push_back({.side = group.side, .unit = group.units.front(), .count = mGroups[id].chitsInCup});
    }
    for (const SideId side : bothSides) {
        if (mArmies[side].combined)
            chits.push_back({side, translatable("Tr", "Combined chit")});
        if (mArmies[side].hasBarrageChit)
            chits.push_back({side, barrageVerb.text});
    }
    return chits;
}

void Play::guessSecrets(SideId side, std::uint64_t &stream)
{
    const SideId enemy = enemyOf(side);
    mArmies[enemy].hasBarrageChit = false;
    const int orders = setup().commanders[enemy].front().orders;
    const int groups = countOf(setup().groups, [&](const Setup::Group &group) { return group.side == enemy; });
    for (const Setup::Group &group : setup().groups) {
        if (group.side != enemy)
            continue;
        const bool isOrdered = drawBelow(stream, groups) < orders;
        for (const UnitId unit : group.units)
            mStandings[unit].isOrdered = isOrdered;
    }
}

const char *Play::fault() const
{
    for (const UnitId unit : field().units()) {
        const GroupState &group = mGroups[counter(unit).group];
        if (isGuns(unit) && piece(unit).isWithdrawn())
            return "guns in a box";
        if (!isOnMap(unit) || isLeader(unit))
            continue;
        if (group.hasCollapsed && hasBack(unit) && !isDisorderedOrRouted(unit))
            return "a unit of a collapsed group in good order";
        // A unit that retreats through a full stack is in it for a moment.
        if (order(unit) == Order::Square && fits(unit, hexOf(unit)) &&
            anyOf(troopsIn(hexOf(unit)), [&](UnitId other) { return order(other) != Order::Square; }))
            return "a square that is not whole";
        if (activity(unit).owesDisorder && phase() != Phase::Shock && !isDisorderedOrRouted(unit))
            return "a charger in good order";
        if (phase() >= Phase::Reserve && (group.chitsInCup != 0 || mArmies[sideOf(unit)].combined))
            return "a chit left in the cup";
    }
    return State::fault();
}
} // namespace hexmuster::triumph
