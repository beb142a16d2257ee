#include "games/triumph_and_glory/advice/advice.h"

#include "games/triumph_and_glory/advice/staff.h"

namespace hexmuster::triumph {

namespace {
std::vector<Traits> seriesTraits(const Setup &setup)
{
    std::vector<Traits> all;
    for (const Setup::Values &values : setup.units) {
        const bool isGuns = values.stacker.arm == Arm::Artillery;
        const auto powerOf = [&](int face) {
            return float(qMax(0, values.strength.at(face))) * (face == 1 ? 0.4F : isGuns ? 0.7F : 1);
        };
        all.push_back({{powerOf(0), powerOf(1)}, 1, isGuns ? qMax(2, values.effectiveRange) : 0, !isGuns});
    }
    return all;
}
} // namespace

Staff::Staff(const Aims &scenarioAims, const Setup &setup)
    : Adviser(scenarioAims, seriesTraits(setup),
              {.moves = setup.isSimple ? 1 : 2,
               .frontHours = 1,
               .flipped = 0.68F,
               .stacking = -0.05F,
               .rallies = true,
               .hasLeadersInFront = false,
               .moveFlags = Active | Handled,
               .unmovedFlags = Active}),
      mSetup(setup)
{
}

int Staff::chitsOfTurn(const Position &position) const
{
    int count = 0;
    for (int group = 0; group < int(mSetup.groups.size()); ++group)
        count += position.registers[Situation::chitsRegister(group) + 1];
    return count;
}

int Staff::stageOf(const Position &position) const
{
    // The cup has yet to be filled.
    if (const int step = position.agenda.back().step; step == Play::Assign || step == Play::KeepPart)
        return 0;
    int played = chitsOfTurn(position);
    for (int group = 0; group < int(mSetup.groups.size()); ++group)
        played -= position.registers[Situation::chitsRegister(group)];
    return played;
}

int Staff::epochOf(const Position &position) const
{
    return 2 * position.turn + int(2 * stageOf(position) > chitsOfTurn(position));
}

bool Staff::isWorthTrying(const Battle &battle, const Choice &favourite) const
{
    // What orders are good for shows too late, and so does a commander's place.
    const int step = battle.position().agenda.back().step;
    return step >= Play::Destination ? battle.position().phase != CommandersPhase && !favourite.is(marchVerb) &&
                                           Adviser::isWorthTrying(battle, favourite)
                                     : step == Play::PickChit || step == Play::Reserve;
}

bool Staff::hasSeenEnough(const Position &start, const Position &now) const
{
    // The last activations are played to the verdict.
    if ((start.turn == field.turns() && stageOf(start) + 1 >= chitsOfTurn(start)) || now.phase > MovePhase)
        return false;
    if (mSetup.isSimple)
        return now.turn > start.turn && (now.turn > start.turn + 1 || now.registers[Situation::ActiveSide] ==
                                                                          start.registers[Situation::ActiveSide]);
    // One activation is enough: longer trials add more luck than foresight.
    return now.turn > start.turn + 1 ||
           (now.turn - start.turn) * chitsOfTurn(start) + stageOf(now) - stageOf(start) >
               int(start.phase == InitiativePhase);
}

void Staff::disguise(Position &position, int side, quint64 &stream) const
{
    position.registers[Situation::BarrageChits + 1 - side] = 0;
    const int orders = mSetup.commanders.at(1 - side).front().orders;
    const auto groups = int(std::ranges::count(mSetup.groups, 1 - side, &Setup::Group::side));
    for (const Setup::Group &group : mSetup.groups) {
        if (group.side == side)
            continue;
        const bool isOrdered = drawBelow(stream, groups) < orders;
        for (const int unit : group.units)
            position.pieces[unit].flags = (position.pieces[unit].flags & ~Ordered) | (isOrdered ? Ordered : 0U);
    }
}

float Staff::useOf(const Choice &choice) const
{
    float total = 0;
    for (const int unit : mSetup.groups[mSetup.units[choice.unit].group].units) {
        if (!piece(unit).isPresent() || !aims.procedure()->concerns(at(), choice, unit) ||
            field.profile(unit).released > at().turn)
            continue;
        const float nearness = 2 / float(qMax(2, hexesToEnemy(unit)));
        total += power(unit) *
                 (choice.is(orderVerb) ? 0.4F * nearness + qMin(1.5F, movesToTask(unit)) : nearness * nearness);
    }
    return 0.2F * total;
}

float Staff::useOfBarrage() const
{
    float total = 0;
    for (const int unit : field.unitsOf(decision().side)) {
        if (arm(unit) == Arm::Artillery && piece(unit).isOnMap() && !isFlipped(unit) &&
            hexesToEnemy(unit) <= traits(unit).range)
            total += 0.15F;
    }
    return total;
}

void Staff::rateOrdersRoll()
{
    // A failure costs the shots, the shocks and the half move that are certain without it.
    float certain = 0;
    float extra = 0;
    for (const int unit : mSetup.groups[mSetup.units[frame().a].group].units) {
        if (!piece(unit).isPresent() || isFlipped(unit) ||
            !aims.procedure()->concerns(at(), {&commandVerb, frame().a}, unit))
            continue;
        const float moves = movesToTask(unit);
        const int hexes = hexesToEnemy(unit);
        certain += qMin(moves, 0.5F) + (hexes <= qMax(3, traits(unit).range) ? 0.5F : 0);
        extra += qBound(0.0F, moves - 0.5F, hexes > 2 * marchDistance ? 1.2F : 0.5F) + (hexes <= 4 ? 0.15F : 0);
    }
    const auto chance = float(decision().chance.value_or(0));
    rateYes(0.15F * (chance * extra - (1 - chance) * certain));
}

bool Staff::fearsCavalry(int unit) const
{
    return std::ranges::any_of(enemiesNear(), [&](int enemy) {
        return arm(enemy) == Arm::Cavalry && !isFlipped(enemy) &&
               field.distance(piece(enemy).hex, piece(unit).hex) <= longestCharge;
    });
}

void Staff::rateDestination()
{
    const int unit = decision().unit;
    const bool isLeader = field.profile(unit).isLeader;
    float forStaying = 0;
    if (!isLeader && isInReserve() && arm(unit) != Arm::Artillery)
        forStaying = costOfCheck(unit) + 0.1F;
    // Only a unit that stands still rallies.
    else if (isFlipped(unit) && piece(unit).isOnMap() && !isBesideEnemy(sideOf(unit), piece(unit).hex))
        forStaying = chanceOf(cohesion(unit)) * 0.6F * traits(unit).worth;
    rateWays(!isFlipped(unit), forStaying);

    const float best = ratings()[bestRated(ratings())].score;
    const int hexes = field.profile(unit).movement[0] / aims.routes().stride(unit);
    for (size_t i = 0; i < ratings().size(); ++i) {
        const Choice &choice = decision().choices[i];
        if (choice.is(marchVerb))
            ratings()[i].score =
                movesToTask(unit) > 1 &&
                        hexesToEnemy(unit) > marchDistance + (piece(unit).has(Commanded) ? hexes : hexes / 2)
                    ? best + 1
                    : ruledOut;
        else if (choice.is(leaveSquareVerb))
            ratings()[i].score = fearsCavalry(unit) ? ruledOut : best + 1;
    }
}

void Staff::rateChoices()
{
    const int unit = decision().unit;
    const auto chance = float(decision().chance.value_or(1));
    switch (frame().step) {
    case Play::KeepPart:
    case Play::Assign:
    case Play::PickChit:
    case Play::Reserve:
        return rateEach([&](const Choice &choice) {
            return choice.is(barrageVerb) ? useOfBarrage() : choice.unit == none ? 0.05F : useOf(choice);
        });
    case Play::OrdersRoll:
        return rateOrdersRoll();
    case Play::WhoFirst:
        return rateEach([&](const Choice &choice) { return choice.number == decision().side + 1 ? 0.0F : 1.0F; });
    case Play::Movers:
        return rateEach([&](const Choice &choice) {
            // A stack attacks only if its top unit is in good order.
            if (choice.is(topVerb))
                return !isFlipped(choice.unit) && isFlipped(topCombatUnit(field, at(), piece(choice.unit).hex))
                           ? 5
                           : ruledOut;
            return choice.unit == none ? 0 : turnToMove(choice.unit);
        });
    case Play::Destination:
        return rateDestination();
    case Play::Face:
        rateFacings(at().phase == MovePhase);
        // A turn would cost it its rally.
        if (at().phase == MovePhase && isFlipped(unit) && !piece(unit).has(Moved) &&
            !isBesideEnemy(sideOf(unit), piece(unit).hex))
            ratings().front().score += 1;
        return;
    case Play::Evade: {
        const Exchange threat = threatTo(piece(unit).hex);
        rateWays(false, threat.cost - threat.harm + (piece(unit).has(Active) ? 0 : 0.05F));
        return;
    }
    case Play::Return:
    case Play::Retreat:
        return rateWays(false);
    case Play::Fires:
    case Play::ReactionFire:
        return rateEach([&](const Choice &choice) {
            if (choice.unit == none)
                return Rating{0.03F};
            const float gain = harmOfShot(choice.unit, piece(choice.unit).hex, choice.hex) -
                               (frame().step == Play::Fires && isInReserve() ? costOfCheck(choice.unit) : 0);
            return Rating{gain, gain};
        });
    case Play::Aim:
        // Two shots do more than one with a bonus, but a barrage gets its strength from numbers.
        return rateEach([&](const Choice &choice) {
            return choice.unit == none                                                      ? 0
                   : harmOfShot(choice.unit, piece(choice.unit).hex, decision().hex) < 0.1F ? 0.1F
                                                                                            : -0.1F;
        });
    case Play::Declare:
        return rateDeclarations();
    case Play::ChargePath:
        return rateEach([&](const Choice &choice) {
            const int defender = topCombatUnit(field, at(), decision().hex);
            const auto foes = std::ranges::count_if(field.around(choice.hex),
                                                    [&](int next) { return hasEnemy(decision().side, next); });
            return 0.05F * float(field.hoursOff(piece(defender).facing,
                                                field.sideTowards(decision().hex, choice.hex))) -
                   0.15F * float(foes);
        });
    case Play::FollowEvasion:
    case Play::Advance:
        return rateEach([&](const Choice &choice) {
            return choice.unit == none ? 0
                                       : scoreAt(choice.unit, choice.hex, false) -
                                             scoreAt(choice.unit, piece(choice.unit).hex, false);
        });
    case Play::MeetCharge: {
        const Exchange threat = threatTo(decision().hex);
        const float loss = lossIfDisordered(unit);
        // A square turns the charge, and a failure disorders; a counter-charge disorders whatever comes of it.
        return rateYes(arm(unit) == Arm::Infantry
                           ? chance * 0.6F * (threat.harm + 0.3F * loss) - (1 - chance) * loss
                           : 0.5F * threat.harm - 0.5F * loss);
    }
    case Play::Pursue:
        return rateYes(0.1F);
    case Play::Breakthrough:
        return rateEach([&](const Choice &choice) {
            return choice.is(verbs::yes) ? ratingOf(attackBy(unit, decision().hex, false), decision().hex)
                                         : Rating();
        });
    case Play::CounterShock:
        return rateYes(scoreAt(unit, decision().hex, true) - scoreAt(unit, piece(unit).hex, false));
    case Play::CounterBattery:
    case Play::Recall:
        return rateYes(1);
    default:
        return;
    }
}

std::shared_ptr<Adviser> adviserFor(const Aims &aims, const Setup &setup)
{
    return std::make_shared<Staff>(aims, setup);
}

} // namespace hexmuster::triumph
