#include "battle/handover.h"

namespace hexmuster {
namespace {
QList<const Formation *> formationsAbove(const Battlefield &field, UnitId id)
{
    const Unit &unit = field.unit(id);
    return field.board().lineage(field.board().formation(unit.side, unit.formation));
}

std::vector<Assignment> assignmentsOf(const Battle &battle, SideId side)
{
    std::vector<Assignment> assignments;
    for (const Handover &handover : battle.instructionsOf(side).handovers) {
        std::vector<UnitId> units = unitsOf(battle.field(), side, handover.formation);
        std::erase_if(units, [&](UnitId unit) { return handoverOf(battle, unit) != &handover; });
        assignments.push_back({units, handover.posture, handover.place});
    }
    return assignments;
}
} // namespace

QStringList formationsOf(const Battlefield &field, SideId side)
{
    QStringList names;
    for (const UnitId unit : field.unitsOf(side)) {
        const QList<const Formation *> above = formationsAbove(field, unit);
        for (auto formation = above.rbegin(); formation != above.rend(); ++formation)
            names.append((*formation)->name);
    }
    names.removeDuplicates();
    return names;
}

std::vector<UnitId> unitsOf(const Battlefield &field, SideId side, const QString &formation)
{
    std::vector<UnitId> units;
    for (const UnitId unit : field.unitsOf(side)) {
        if (anyOf(formationsAbove(field, unit), [&](const Formation *each) { return each->name == formation; }))
            units.push_back(unit);
    }
    return units;
}

const Handover *handoverOf(const Battle &battle, UnitId unit)
{
    const QList<Handover> &handovers = battle.instructionsOf(battle.field().profile(unit).side).handovers;
    if (handovers.isEmpty())
        return nullptr;
    for (const Formation *formation : formationsAbove(battle.field(), unit)) {
        if (const auto found = std::ranges::find(handovers, formation->name, &Handover::formation);
            found != handovers.end())
            return &*found;
    }
    return nullptr;
}

HandedShare handedShareOf(const Battle &battle)
{
    const Decision &decision = battle.decision();
    if (!decision.side || decision.purpose || battle.instructionsOf(decision.side).handovers.isEmpty())
        return HandedShare::None;
    const auto isHanded = [&](UnitId unit) {
        return battle.field().profile(unit).side == decision.side && handoverOf(battle, unit);
    };
    if (decision.unit)
        return isHanded(decision.unit) ? HandedShare::All : HandedShare::None;

    bool anyIsHanded = false;
    bool anyIsKept = false;
    for (const Choice &choice : decision.choices) {
        if (choice.unit)
            (isHanded(choice.unit) ? anyIsHanded : anyIsKept) = true;
    }
    if (!anyIsHanded)
        return HandedShare::None;
    return anyIsKept ? HandedShare::Some : HandedShare::All;
}

Choice chooseForHandedUnits(const Battle &battle, Player &player)
{
    player.assign(assignmentsOf(battle, battle.decision().side), battle.state());
    if (handedShareOf(battle) == HandedShare::All)
        return player.choose(battle.state());
    const std::unique_ptr<State> narrowed = battle.state().clone();
    narrowed->withholdChoices(
        [&](const Choice &choice) { return choice.unit && !handoverOf(battle, choice.unit); });
    return player.choose(*narrowed);
}
} // namespace hexmuster
