// The turn [3.0], the initiative [4.0], the chits [5.3, 5.4] and the commanders' move [5.62].
#include "games/triumph_and_glory/engine/play/play.h"

namespace hexmuster::triumph {
namespace {
constexpr Question chitQuestion{
    {"chit", translatable("Tr", "You have the initiative. Which chit do you play first?")}, "initiative"};
constexpr Question combineQuestion{{"combine", translatable("Tr", "Do you put the combined chit into the cup?")},
                                   "initiative"};
constexpr Phrase initiativeRoll{"initiative", translatable("Tr", "Initiative")};
constexpr Phrase chitNote{"chit", translatable("Tr", "The chit of %3 (%2) is played.")};
constexpr Phrase combinedNote{"combined", translatable("Tr", "The combined chit of %2 is played.")};
constexpr Phrase barrageNote{"barrage", translatable("Tr", "The barrage chit of %2 is played.")};

} // namespace

/// [3.0] The phases of a turn.
void Play::perform(const steps::Turn &)
{
    // Assumed: no source has the rout move, so a unit that is set up as routed leaves the map.
    for (const UnitId unit : field().units()) {
        if (isOnMap(unit) && order(unit) == Order::Routed)
            withdraw(unit);
    }

    thenPhase(Phase::Orders, steps::OrdersPhase{});
    if (charts().isSimple) {
        then(steps::ActivateSide{field().firstSide()}, steps::ActivateSide{enemyOf(field().firstSide())});
    } else {
        thenPhase(Phase::Initiative, steps::InitiativePhase{});
        thenPhase(Phase::Reserve, steps::ReservePhase{});
    }
    thenPhase(Phase::Morale, steps::MoralePhase{});
    thenPhase(Phase::Commanders, steps::CommandersPhase{});
}

bool Play::takesPartInPhase(UnitId unit) const
{
    return phase() < Phase::Fire || phase() > Phase::Rally || activity(unit).isActive;
}

/// [4.0] The winner of the initiative plays one chit of his choice, and then all are drawn from the cup.
void Play::perform(const steps::InitiativePhase &)
{
    enter(Phase::Initiative);
    fillCup();
    mTurn.initiative = turn() == 1 && charts().hasFirstInitiative ? field().firstSide() : none;
    if (const SideId side = sideWithInitiative())
        mTurn.initiative = side;
    if (!mTurn.initiative)
        then(steps::RollInitiative{sideOne});
    if (charts().combinedChits > 0)
        then(steps::OfferCombinedChit{field().firstSide()},
             steps::OfferCombinedChit{enemyOf(field().firstSide())});
    then(steps::PickFirstChit{}, steps::DrawChit{});
}

/// [5.31, 5.32] Two chits for each group on the map. A scenario may give one that is arriving only one.
void Play::fillCup()
{
    for (const GroupId id : mGroups.ids()) {
        const Setup::Group &group = setup().groups[id];
        const auto anyIs = [&](Where where) {
            return anyOf(group.units, [&](UnitId unit) { return piece(unit).where == where; });
        };
        int chits = 0;
        if (anyIs(Where::Map))
            chits = chitsOfAGroup;
        else if (anyIs(Where::Due))
            chits = group.arrivalChits;
        for (const UnitId unit : group.units) {
            if (piece(unit).isPresent())
                chits = numberOn(unit, Word::Chits).value_or(chits);
        }
        mGroups[id].chitsInCup = mGroups[id].chitsThisTurn = chits;
    }
}

/// [4.0] Each side adds its commander's orders rating to a die. On a tie nobody has the initiative.
void Play::perform(const steps::RollInitiative &step)
{
    const std::optional<int> die = roll(step.side, initiativeRoll);
    if (!die)
        return;
    const int rating = commander(step.side).orders;
    report(Roll{step.side, &initiativeRoll, *die, rating});

    const int total = *die + rating;
    if (step.side == sideOne)
        then(steps::RollInitiative{enemyOf(step.side), total});
    else if (total != step.rivalTotal)
        mTurn.initiative = total > step.rivalTotal ? step.side : enemyOf(step.side);
}

/// [5.34] The combined chit takes the place of one chit of each of two groups, as often as the scenario allows.
/// [5.35] It is decided after the initiative roll. Assumed: each side has one, and the first player decides first.
void Play::perform(const steps::OfferCombinedChit &step)
{
    ArmyState &army = mArmies[step.side];
    if (army.combinedChitsUsed >= charts().combinedChits)
        return;
    const std::optional<Choice> choice = ask(step.side, combineQuestion, [&] {
        for (const GroupId id : mGroups.ids()) {
            const Setup::Group &group = setup().groups[id];
            const bool isOfferedAlready = group.partner < id && setup().groups[group.partner].partner == id;
            if (group.side == step.side && !isOfferedAlready && mGroups[id].chitsInCup > 0 &&
                mGroups[group.partner].chitsInCup > 0)
                offers().offer(combineVerb, group.units.front());
        }
        offers().offer(verbs::no);
    });
    if (!choice || !choice->is(combineVerb))
        return;
    army.combined = counter(choice->unit).group;
    ++army.combinedChitsUsed;
    --mGroups[army.combined].chitsInCup;
    --mGroups[groupOf(choice->unit).partner].chitsInCup;
}

/// [5.41] Any one of his chits, whether its group is under orders or not.
void Play::perform(const steps::PickFirstChit &)
{
    const SideId side = mTurn.initiative;
    if (!side)
        return;
    const std::optional<Choice> choice = ask(side, chitQuestion, [&] {
        for (const GroupId group : mGroups.ids()) {
            if (setup().groups[group].side == side && mGroups[group].chitsInCup > 0)
                offers().offer(chitVerb, setup().groups[group].units.front());
        }
        if (const GroupId combined = mArmies[side].combined)
            offers().offer(combinedChitVerb, setup().groups[combined].units.front());
        if (mArmies[side].hasBarrageChit)
            offers().offer(barrageVerb);
    });
    if (choice && choice->is(chitVerb))
        playChit(counter(choice->unit).group);
    else if (choice && choice->is(combinedChitVerb))
        playCombinedChit(side);
    else if (choice && choice->is(barrageVerb))
        playBarrage(side);
}

/// [5.42, 5.44] Chits are drawn singly and not put back, until the cup is empty.
void Play::perform(const steps::DrawChit &)
{
    if (!mImaginedChits.isEmpty()) {
        const GroupId group = mImaginedChits.takeLast();
        mGroups[group].chitsInCup = std::max(1, mGroups[group].chitsInCup);
        playChit(group);
        return then(steps::DrawChit{});
    }
    SmallList<GroupId, 32> groupChits;
    for (const GroupId group : mGroups.ids()) {
        for (int chit = 0; chit < mGroups[group].chitsInCup; ++chit)
            groupChits.append(group);
    }
    SmallList<SideId, 2> barrageChits;
    SmallList<SideId, 2> combinedChits;
    for (const SideId side : bothSides) {
        if (mArmies[side].hasBarrageChit)
            barrageChits.append(side);
        if (mArmies[side].combined)
            combinedChits.append(side);
    }
    const int uncombined = groupChits.size() + barrageChits.size();
    if (uncombined + combinedChits.size() == 0)
        return then(steps::ShowOrders{sideOne}, steps::ShowOrders{sideTwo});

    const std::optional<int> drawn = draw(uncombined + combinedChits.size());
    if (!drawn)
        return;
    if (*drawn < groupChits.size())
        playChit(groupChits[*drawn]);
    else if (*drawn < uncombined)
        playBarrage(barrageChits[*drawn - groupChits.size()]);
    else
        playCombinedChit(combinedChits[*drawn - uncombined]);
    then(steps::DrawChit{});
}

/// The orders of a group that had no chit are shown when the cup is empty, since they may stand next turn.
void Play::perform(const steps::ShowOrders &step)
{
    showSecrets(step.side, field().unitsOf(step.side));
}

void Play::playChit(GroupId id)
{
    const Setup::Group &group = setup().groups[id];
    --mGroups[id].chitsInCup;
    note(chitNote, group.side, none, FormationOf{group.units.front()});
    then(steps::ActOnChit{group.units.front()});
}

void Play::playCombinedChit(SideId side)
{
    const Setup::Group &group = setup().groups[std::exchange(mArmies[side].combined, none)];
    note(combinedNote, side);
    then(steps::ActOnChit{.unit = group.units.front(), .isCombined = true});
}

/// [5.11] A chit activates every unit of its group, and [5.34] the combined chit its two groups as one. [5.23]
/// Their orders are now shown. [5.28] Each command without any may first roll for them.
void Play::perform(const steps::ActOnChit &step)
{
    const Setup::Group &group = groupOf(step.unit);
    UnitList units(group.units);
    if (step.isCombined)
        units.append(setup().groups[group.partner].units);
    if (!showSecrets(group.side, units))
        return;
    activate(group.side, Activation::Chit, units);
    for (const UnitId command : units) {
        if (standing(command).command == command && anyOf(membersOf(command), [&](UnitId unit) {
                return !isOrdered(unit) && may(unit, Deed::RollForOrders);
            }))
            then(steps::OfferOrdersRoll{command});
    }
    thenAct();
}

/// [5.33] The barrage chit lets all of a side's guns fire.
void Play::playBarrage(SideId side)
{
    mArmies[side].hasBarrageChit = false;
    note(barrageNote, side);
    activate(side, Activation::Barrage, gunsOnMap(side));
    thenAct();
}

/// In the simple sequence a side acts with all its units, which count as under orders.
void Play::perform(const steps::ActivateSide &step)
{
    activate(step.side, Activation::Chit, field().unitsOf(step.side));
    thenAct();
}

void Play::activate(SideId side, Activation kind, std::span<const UnitId> units)
{
    enter(Phase::Orders);
    mTurn.activeSide = side;
    mTurn.activation = kind;
    for (const UnitId unit : field().units())
        mActivities[unit].startHex = isOnMap(unit) ? hexOf(unit) : none;

    const UnitList active =
        unitsAmong(units, [&](UnitId unit) { return !isLeader(unit) && piece(unit).isPresent(); });
    for (const UnitId unit : active) {
        mActivities[unit].isActive = true;
        mActivities[unit].actsUnderOrders = kind == Activation::Chit && (charts().isSimple || isOrdered(unit));
    }
    findInvolved();
    reportActivation(side, active);
    if (kind != Activation::Chit)
        return;
    for (const UnitId unit : active)
        reportIfHeldBack(unit);
}

/// [3.0] An activation is fire, move, shock and charge, and rally. [5.53] A reserve does not rally. Assumed: the
/// guns of a barrage only fire.
void Play::thenAct()
{
    thenPhase(Phase::Fire, steps::FirePhase{});
    if (mTurn.activation != Activation::Barrage) {
        thenPhase(Phase::Move, steps::MovePhase{});
        thenPhase(Phase::Shock, steps::ShockPhase{});
    }
    if (mTurn.activation == Activation::Chit)
        thenPhase(Phase::Rally, steps::RallyPhase{});
    then(steps::EndActivation{});
}

void Play::perform(const steps::EndActivation &)
{
    forgetActivities();
}

void Play::forgetActivities()
{
    static constexpr Activity idle;
    std::fill(mActivities.begin(), mActivities.end(), idle);
    mInvolved.clear();
}

void Play::perform(const steps::CommandersPhase &)
{
    enter(Phase::Commanders);
    then(steps::MoveCommanders{.isSecond = false}, steps::MoveCommanders{.isSecond = true});
}

/// [5.62] Commanders move only in this phase.
void Play::perform(const steps::MoveCommanders &step)
{
    const SideId side = step.isSecond ? enemyOf(mTurn.firstToAct) : mTurn.firstToAct;
    mTurn.activeSide = side;
    const UnitList leaders = unitsThat(side, [&](UnitId unit) { return isLeader(unit) && isFreeToMove(unit); });
    if (leaders.isEmpty())
        return;
    for (const UnitId leader : leaders)
        mActivities[leader].isActive = mActivities[leader].actsUnderOrders = true;
    findInvolved();
    reportActivation(side, leaders);
    then(steps::ChooseMover{}, steps::EndActivation{});
}
} // namespace hexmuster::triumph
