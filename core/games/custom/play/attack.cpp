#include "games/custom/play/play.h"

namespace hexmuster::custom {

namespace {
constexpr Question attackQuestion{
    {"attack", QT_TRANSLATE_NOOP("Tr", "Which unit attacks, and where?")}, "attacks-and-retreats", true};
constexpr Question joinQuestion{{"join", QT_TRANSLATE_NOOP("Tr", "Who joins the attack on %2?")}, "combat"};
constexpr Phrase combatRoll{"combat", QT_TRANSLATE_NOOP("Tr", "Combat")};
constexpr Phrase calledOffNote{"called-off", QT_TRANSLATE_NOOP("Tr", "The attack on %3 is called off.")};
// %1 is the result in words, and %2 its code.
constexpr Phrase outOfHarmsWay{"", QT_TRANSLATE_NOOP("Tr", "%2, which does nothing to attackers at a distance")};
constexpr Phrase partlyOutOfHarmsWay{"",
                                     QT_TRANSLATE_NOOP("Tr", "%1, but attackers at a distance suffer nothing")};
} // namespace

bool Play::isReady(int unit) const
{
    return piece(unit).isOnMap() && !piece(unit).has(Acted) && !profile(unit).isLeader &&
           mSetup.units[unit].attack.at(piece(unit).status) > 0;
}

bool Play::reaches(int unit, int target) const
{
    const int from = piece(unit).hex;
    const int distance = field.distance(from, target);
    if (distance > 1 &&
        (distance > mSetup.units[unit].range.at(piece(unit).status) ||
         !(field.facings().isEmpty() || field.isInWedge(from, piece(unit).facing, arcOfFire, target)) ||
         !field.sees(from, target)))
        return false;
    return mSetup.isOpenToAttack[target] ||
           std::ranges::none_of(field.terrainMet(from, target), [&](const Terrain *terrain) {
               return mSetup.charts.terrain.at(terrain->row.index()).barsAttack &&
                      (distance == 1 || terrain->kind != TerrainKind::Hexside);
           });
}

Party Play::reserves(int side, int target) const
{
    return unitsThat(side, [&](int unit) { return isReady(unit) && reaches(unit, target); });
}

void Play::enlist(int unit, int target)
{
    piece(unit).flags |= Acted | Attacking | (field.distance(piece(unit).hex, target) > 1 ? Ranged : 0U);
    post(unit) = piece(unit).hex;
}

void Play::callOff(int side, int target)
{
    for (const int unit : unitsThat(side, [&](int each) { return piece(each).has(Attacking); }))
        piece(unit).flags = (piece(unit).flags & ~(Acted | Attacking | Ranged)) | CalledOff;
    if (run.log)
        recordNote(side, calledOffNote, none, field.board().label(field.hexAt(target)));
}

Combat Play::combatAt(int side, int target) const
{
    Combat combat{0, 0};
    QVarLengthArray<Contact, 6> contacts;
    Party hexes;
    for (const int unit : unitsThat(side, [&](int each) { return piece(each).has(Attacking); })) {
        const int from = piece(unit).hex;
        combat.attack += mSetup.units[unit].attack.at(piece(unit).status);
        if (hexes.contains(from))
            continue;
        hexes.append(from);
        contacts.append(contactOf(field, from, target, hasLeader(from)));
    }
    const Party defenders = unitsIn(target);
    for (const int unit : defenders)
        combat.defense += mSetup.units[unit].defense.at(piece(unit).status);
    readContacts(
        mSetup.charts, contacts,
        {field.facings().isEmpty() ? std::nullopt : std::optional(Direction(piece(defenders.first()).facing)),
         hasLeader(target)},
        combat);
    for (int modifier = 0; modifier < mSetup.charts.ticks.size(); ++modifier) {
        if (ticked(modifier))
            combat.ticks.append(modifier);
    }
    return combat;
}

void Play::attacks(const Frame &frame)
{
    const int side = frame.a;
    const std::optional<Choice> choice = ask(side, attackQuestion, none, none, [&] {
        for (const int unit : unitsThat(side, [&](int each) { return isReady(each); })) {
            const int range = qMax(1, mSetup.units[unit].range.at(piece(unit).status));
            if (range == 1 && !isBesideEnemy(side, piece(unit).hex))
                continue;
            for (const int enemy : targetsWithin(side, piece(unit).hex, range)) {
                if (reaches(unit, piece(enemy).hex))
                    decision.offer(verbs::attack, unit, piece(enemy).hex);
            }
        }
        decision.offer(verbs::done);
    });
    if (!choice || !choice->is(verbs::attack))
        return;
    clearFlags(Attacking | Defending | Ranged);
    for (int modifier = 0; modifier < mSetup.charts.ticks.size(); ++modifier)
        ticked(modifier) = 0;
    enlist(choice->unit, choice->hex);
    then({{Join, side, choice->hex}, frame});
}

void Play::join(const Frame &frame)
{
    const int target = frame.b;
    const std::optional<Choice> choice = ask(frame.a, joinQuestion, none, target, [&] {
        const Party others = reserves(frame.a, target);
        if (!others.isEmpty())
            decision.offer(allVerb);
        const bool isTooWeak =
            mSetup.charts.forbidsWorseOdds && resolve(mSetup.charts, combatAt(frame.a, target), 0).isTooWeak;
        decision.offer(isTooWeak ? callOffVerb : goVerb);
        for (const int unit : others)
            decision.offer(verbs::join, unit);
        for (int modifier = 0; modifier < mSetup.charts.ticks.size(); ++modifier) {
            if (mSetup.charts.ticks.at(modifier).when == Circumstance::Asked)
                decision.offer(ticked(modifier) ? untickVerb : tickVerb, none, none, modifier + 1);
        }
        if (!isTooWeak)
            decision.offer(thinkAgainVerb);
    });
    if (!choice)
        return;
    if (choice->is(callOffVerb) || choice->is(thinkAgainVerb))
        return callOff(frame.a, target);
    if (choice->number)
        ticked(*choice->number - 1) = choice->is(tickVerb) ? 1 : 0;
    for (const int unit : choice->is(allVerb)       ? reserves(frame.a, target)
                          : choice->is(verbs::join) ? Party{choice->unit}
                                                    : Party())
        enlist(unit, target);
    const bool goes = choice->is(goVerb) ||
                      (choice->is(allVerb) && !resolve(mSetup.charts, combatAt(frame.a, target), 0).isTooWeak);
    then({{goes ? Roll : Join, frame.a, target}});
}

void Play::rollCombat(const Frame &frame)
{
    const int side = frame.a;
    const int target = frame.b;
    const std::optional<int> die = roll(side, combatRoll);
    if (!die)
        return;
    const Combat combat = combatAt(side, target);
    const int effect = resolve(mSetup.charts, combat, *die).effect;
    const Party defenders = unitsIn(target);
    for (const int unit : defenders) {
        piece(unit).flags |= Defending;
        post(unit) = target;
    }
    const Party attackers = unitsThat(side, [&](int unit) { return piece(unit).has(Attacking); });
    witnessFight(attackers, defenders, target);
    if (run.log) {
        Event &event = *recordCombat({{}, "combat", valuesOf(mSetup.charts, combat)}, attackers, defenders, target,
                                     die, SourcedRow(field.rules().table("combat-effects"), effect).text("code"));
        const auto harms = [&](Setup::Party party) {
            const Setup::Fate &fate = mSetup.results.at(effect).fates.at(party);
            return fate.losses > 0 || fate.retreat > 0;
        };
        const qsizetype near = engaged(side).size();
        if (near < attackers.size() && harms(Setup::Attackers))
            event.text = (near == 0 && !harms(Setup::Defenders) ? outOfHarmsWay : partlyOutOfHarmsWay).text;
    }
    if (mSetup.results.at(effect).isAsked)
        then({{Interpret, side, target, effect}});
    else
        carryOut(side, mSetup.results.at(effect).fates);
}

std::optional<AidLink> Play::preview(const Choice &choice)
{
    const Frame frame = at.agenda.back();
    if (!choice.is(verbs::attack) && !choice.is(allVerb) && !choice.is(goVerb) && !choice.is(verbs::join))
        return std::nullopt;
    const int target = choice.is(verbs::attack) ? choice.hex : frame.b;
    if (choice.is(verbs::attack)) {
        clearFlags(Attacking);
        for (int modifier = 0; modifier < mSetup.charts.ticks.size(); ++modifier)
            ticked(modifier) = 0;
    }
    for (const int unit : choice.is(goVerb)        ? Party()
                          : choice.is(verbs::join) ? Party{choice.unit}
                                                   : reserves(frame.a, target))
        enlist(unit, target);
    return AidLink{{}, "combat", valuesOf(mSetup.charts, combatAt(frame.a, target))};
}

} // namespace hexmuster::custom
