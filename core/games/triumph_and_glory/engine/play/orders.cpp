// Commands and their orders [5.1, 5.2].
#include "games/triumph_and_glory/engine/play/play.h"

namespace hexmuster::triumph {
namespace {
constexpr Question ordersQuestion =
    secretly({{"orders", translatable("Tr", "Which command gets orders?")}, "orders"},
             translatable("Tr", "Your opponent should look away."));
constexpr Question partQuestion = secretly(
    {{"part", translatable("Tr", "An ordered command has split. Which part keeps its orders?")}, "orders"});
constexpr Question ordersRollQuestion = routinely(
    Routine::OrdersRoll,
    {{"orders-roll", translatable("Tr", "Does the command of %1 roll for orders? If it fails, it may only "
                                        "rally; if it does not roll, it moves at half speed.")},
     "orders"});
constexpr Phrase delayRoll{"delay", translatable("Tr", "Delay")};
constexpr Phrase ordersRoll{"orders", translatable("Tr", "Orders")};

constexpr int commandLink = 2; ///< [5.12] In hexes.
} // namespace

/// [3.0] The commands are found, and each side rolls for delay and gives its orders.
void Play::perform(const steps::OrdersPhase &)
{
    enter(Phase::Orders);
    mTurn.firstToAct = field().firstSide();
    for (const SideId side : {field().firstSide(), enemyOf(field().firstSide())}) {
        findCommands(side);
        if (!charts().isSimple)
            then(steps::RollForDelay{side});
    }
}

/// [5.12] Within two hexes. Assumed: only an enemy in every hex between them breaks the link, and reinforcements
/// are linked if they enter by one hex.
bool Play::areLinked(UnitId unit, UnitId other) const
{
    if (!isOnMap(unit) || !isOnMap(other))
        return piece(unit).where == piece(other).where &&
               (profile(unit).entry == profile(other).entry ||
                (profile(unit).enters && profile(unit).enters == profile(other).enters));
    const int distance = field().distance(hexOf(unit), hexOf(other));
    if (distance != commandLink)
        return distance < commandLink;
    return anyOf(field().around(hexOf(unit)), [&](HexId between) {
        return between && field().distance(between, hexOf(other)) < commandLink &&
               !hasEnemy(sideOf(unit), between);
    });
}

/// [5.12] A command is units of one group, each linked to another. A stray unit is a command by itself.
void Play::findCommands(SideId side)
{
    for (const UnitId unit : field().unitsOf(side))
        mStandings[unit].formerCommand = std::exchange(mStandings[unit].command, none);

    const auto isLoose = [&](UnitId unit) { return !standing(unit).command && piece(unit).isPresent(); };
    for (const UnitId first : field().unitsOf(side)) {
        if (isLeader(first) || !isLoose(first))
            continue;
        mStandings[first].command = first;
        for (UnitList toFollow{first}; !toFollow.isEmpty();) {
            const UnitId unit = toFollow.takeLast();
            for (const UnitId other : groupOf(first).units) {
                if (!isLoose(other) || !areLinked(unit, other))
                    continue;
                mStandings[other].command = first;
                toFollow.append(other);
            }
        }
    }
}

UnitList Play::commandsOf(SideId side) const
{
    return unitsThat(side,
                     [&](UnitId unit) { return standing(unit).command == unit && !membersOf(unit).isEmpty(); });
}

UnitList Play::gunsOnMap(SideId side) const
{
    return unitsThat(side, [&](UnitId unit) { return isGuns(unit) && isOnMap(unit); });
}

/// [5.29] From turn 2 a side sets its orders afresh only if the die, less its failures in a row, is at most the
/// delay rating. Otherwise those of the last turn stand.
void Play::perform(const steps::RollForDelay &step)
{
    const Setup::Commander chief = commander(step.side);
    int &failures = mArmies[step.side].delayFailures;
    const bool needsNoRoll = turn() == 1 || chief.delay >= charts().die.highest;
    const std::optional<bool> passes =
        needsNoRoll ? true : check(step.side, delayRoll, chief.unit, chief.delay, -failures);
    if (!passes)
        return;

    failures = *passes ? 0 : failures + 1;
    for (const UnitId unit : field().unitsOf(step.side)) {
        if (*passes || !standing(unit).command)
            mStandings[unit].isOrdered = false;
    }
    if (*passes)
        return then(steps::AssignOrders{step.side, chief.orders});

    for (const UnitId unit : field().unitsOf(step.side)) {
        if (standing(unit).formerCommand == unit)
            then(steps::KeepOrderedPart{unit});
    }
    then(steps::SpreadOrders{step.side});
}

/// [5.24] When an ordered command has split, its owner picks the one part that stays ordered.
void Play::perform(const steps::KeepOrderedPart &step)
{
    const SideId side = sideOf(step.command);
    const UnitList ordered = unitsThat(side, [&](UnitId unit) {
        return standing(unit).formerCommand == step.command && standing(unit).isOrdered;
    });
    const std::optional<Choice> choice = ask(side, partQuestion, [&] {
        UnitList parts;
        for (const UnitId unit : ordered)
            parts.appendIfNew(standing(unit).command);
        for (const UnitId part : parts)
            offers().offer(commandVerb, part);
    });
    if (!choice)
        return;
    for (const UnitId unit : ordered)
        mStandings[unit].isOrdered = standing(unit).command == choice->unit;
}

/// [5.24] Commands that have merged take the orders of either.
void Play::perform(const steps::SpreadOrders &step)
{
    for (const UnitId unit : unitsThat(step.side, [&](UnitId each) { return standing(each).isOrdered; })) {
        for (const UnitId member : membersOf(standing(unit).command))
            mStandings[member].isOrdered = may(member, Deed::ReceiveOrders);
    }
}

/// [5.21-5.23] Each orders point puts one command under orders, at any distance. [5.33] Or it buys the barrage
/// chit.
void Play::perform(const steps::AssignOrders &step)
{
    if (step.points <= 0)
        return;
    const std::optional<Choice> choice = ask(step.side, ordersQuestion, [&] {
        for (const UnitId command : commandsOf(step.side)) {
            if (!standing(command).isOrdered && !allOf(membersOf(command), [&](UnitId unit) {
                    return ruleOn(unit, Word::HasOrders) || !may(unit, Deed::ReceiveOrders);
                }))
                offers().offer(orderVerb, command);
        }
        if (charts().hasBarrage && !mArmies[step.side].hasBarrageChit && !gunsOnMap(step.side).isEmpty())
            offers().offer(barrageVerb);
        // With points for all, there is nothing to choose.
        if (std::vector<Choice> &choices = offers().choices;
            !choices.empty() && int(choices.size()) <= step.points)
            choices.resize(1);
    });
    if (!choice || choice->is(verbs::done))
        return;

    if (choice->is(barrageVerb)) {
        mArmies[step.side].hasBarrageChit = true;
    } else if (!choice->is(verbs::hidden)) {
        for (const UnitId unit : membersOf(choice->unit))
            mStandings[unit].isOrdered = may(unit, Deed::ReceiveOrders);
    }
    then(steps::AssignOrders{step.side, step.points - 1});
}

/// [5.28] A command without orders may roll for them when its chit is drawn.
void Play::perform(const steps::OfferOrdersRoll &step)
{
    const UnitId unit = membersOf(step.command).first();
    const double chance =
        field().dice().chanceOfAtMost(groupOf(step.command).rating - commandModifier(step.command));
    if (askWhether(sideOf(step.command), ordersRollQuestion, unit, placeOf(unit), chance) == true)
        then(steps::RollForOrders{step.command});
}

/// [5.28] Against the chit's rating. A pass gives orders for this activation; after a failure it may only rally.
void Play::perform(const steps::RollForOrders &step)
{
    const UnitList members = membersOf(step.command);
    const std::optional<bool> passes = check(sideOf(step.command), ordersRoll, members.first(),
                                             groupOf(step.command).rating, commandModifier(step.command));
    if (!passes)
        return;
    for (const UnitId unit : members) {
        if (!may(unit, Deed::RollForOrders) || ruleOn(unit, Word::HasOrders))
            continue;
        if (*passes)
            mActivities[unit].actsUnderOrders = true;
        else
            mActivities[unit].mayOnlyRally = true;
    }
}
} // namespace hexmuster::triumph
