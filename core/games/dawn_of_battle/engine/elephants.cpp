// The aid's table of elephant effects, and the panic that it can call for.
#include "games/dawn_of_battle/engine/play.h"

namespace hexmuster::dawn {
namespace {
constexpr Question elephantQuestion{{"elephant", translatable("Tr", "Does %1 roll for elephant effects?")},
                                    "elephant-rolls"};
constexpr Phrase elephantRoll{"elephant", translatable("Tr", "Elephant effects")};
constexpr Phrase directionRoll{"direction", translatable("Tr", "Direction of the panic")};
/// In the order of Temper.
constexpr std::array temperNotes{Phrase{"steady", translatable("Tr", "%1 is steady.")},
                                 Phrase{"balks", translatable("Tr", "%1 balks.")},
                                 Phrase{"frightened", translatable("Tr", "%1 is frightened.")},
                                 Phrase{"panics", translatable("Tr", "%1 panics.")}};
} // namespace

/// For any unit that has taken a result; only an elephant rolls.
void Play::perform(const steps::OfferElephantRoll &step)
{
    if (!typeOf(step.unit).isElephant || !isOnMap(step.unit))
        return;
    const std::optional<Choice> choice =
        charts().asks(Asks::Elephants) ? askOwner(elephantQuestion, step.unit) : Choice();
    if (choice && !choice->is(denyVerb))
        then(steps::RollForElephant{step.unit});
}

void Play::perform(const steps::RollForElephant &step)
{
    const UnitId unit = step.unit;
    const std::optional<int> die = roll(sideOf(unit), elephantRoll, unit);
    if (!die)
        return;
    const ResultBand *band = charts().elephants.find(*die);
    const Temper temper = band ? Temper(band->result) : Temper::Steady;
    report(Roll{sideOf(unit), &elephantRoll, *die});
    note(temperNotes.at(std::size_t(temper)), sideOf(unit), unit);

    const Elephant elephant = after(temper, {activity(unit).marker, isFlipped(unit)});
    mActivities[unit].marker = elephant.marker;
    if (elephant.isDisrupted)
        disrupt(unit);
    if (temper == Temper::Panics)
        then(steps::Stampede{unit});
}

/// It turns the way that the die gives on the compass, and attacks any unit there, friend or foe. Assumed: the
/// compass runs clockwise from the top, and an elephant that runs off the map is lost.
void Play::perform(const steps::Stampede &step)
{
    const UnitId unit = step.unit;
    const std::optional<int> die = roll(sideOf(unit), directionRoll, unit);
    if (!die)
        return;
    report(Roll{sideOf(unit), &directionRoll, *die});

    const Direction way = field().hexsides().at(*die - 1);
    const HexId hex = field().next(hexOf(unit), way);
    turnTo(unit, way);
    if (!hex)
        return eliminate(unit);
    if (!field().canCross(unit, hexOf(unit), way))
        return;
    if (const UnitId victim = topCombatUnit(hex))
        then(steps::ReadCard{.unit = unit, .enemy = victim, .isPanic = true});
    then(steps::Trample{unit, hex});
}

/// It then moves that one hex, if it is empty.
void Play::perform(const steps::Trample &step)
{
    if (!isOccupied(step.hex))
        stepInto(step.unit, MoveKind::Advance, step.hex);
}
} // namespace hexmuster::dawn
