#include "engine/play/situation.h"

#include <climits>
#include <utility>

namespace hexmuster {
Situation::Situation(const Field &field)
    : mField(&field), mPosition{.pieces = ByUnit<Piece>(field.unitCount()),
                                .hexes = ByHex<HexState>(field.hexCount()),
                                .occupied = {HexBits(field.hexCount()), HexBits(field.hexCount())}}
{
    if (const SpecialRules &rules = field.specialRules(); !rules.isEmpty()) {
        mPosition.rules.progress.resize(rules.progressCount);
        mPosition.rules.rules.resize(rules.ruleCount);
        mPosition.rules.tallies.resize(rules.tallies.size());
    }
    for (const VictoryRules::Objective &objective : field.victory().objectives) {
        if (objective.hex && objective.holder)
            mPosition.hexes[objective.hex].holder = objective.holder;
    }
    // The counter that is drawn on top of a stack is the last in the table.
    for (int index = field.unitCount() - 1; index >= 0; --index) {
        const UnitId unit(index);
        mPosition.pieces[unit].status = profile(unit).status;
        mPosition.pieces[unit].facing = profile(unit).facing;
        if (!profile(unit).turn && !profile(unit).setsUp)
            put(unit, profile(unit).entry);
    }
}

bool Situation::isLive(UnitId unit, RuleTopics topics) const
{
    const std::vector<TurnTopics> &byTurn = mField->specialRules().topicsOfTurn;
    const TurnTopics &live = byTurn[std::min<std::size_t>(turn(), byTurn.size() - 1)];
    return (live.anyTime & topics) != 0 || ((live.inCombat & topics) != 0 && mayBeInCombat(unit)) ||
           mPosition.rules.isAnySetOff;
}

bool Situation::hasWayIn(UnitId unit) const
{
    return anyOf(entriesOf(unit), [&](HexId hex) { return !isBarred(unit, hex); });
}

HexList Situation::entriesOf(UnitId unit) const
{
    const Profile &own = profile(unit);
    if (!own.enters)
        return own.entry ? HexList{own.entry} : HexList();
    HexList hexes = special().hexesOf(own.enters, own.side, unit);
    hexes.removeIf([&](HexId hex) { return !mField->land().entryCost(own.costClass, hex); });
    return hexes;
}

bool Situation::may(UnitId unit, Deed deed, const UnitList &attackers) const
{
    const InCombat combat(*this, [&] { return CombatScene{stancesOf(attackers), {stanceOf(unit)}}; });
    return may(unit, deed);
}

std::optional<Refusal> Situation::barToCombat(Deed deed, const Stances &attackers, const Stances &defenders) const
{
    const bool isRanged = deed == Deed::Fire;
    const InCombat combat(*this, [&] { return CombatScene{attackers, defenders, isRanged}; });
    for (const Stance &attacker : attackers) {
        RuleId rule = ruleOn(attacker.unit, deed);
        if (!rule && deed == Deed::Charge)
            rule = ruleOn(attacker.unit, Deed::Attack);
        const HexId target = defenders.first().hex;
        if (!rule && deed != Deed::Attack && target && attacker.hex &&
            isOutOfSight(attacker.unit, attacker.hex, target))
            rule = ruleOn(attacker.unit, Word::Sight);
        if (rule)
            return refusal(reasons::byRule, rule, attacker.unit);
    }
    for (const Stance &defender : defenders) {
        if (const RuleId rule = ruleOn(defender.unit, isRanged ? Deed::BeFiredAt : Deed::BeAttacked))
            return refusal(translatable("Tr", "The special rule “%1” shields %2 from that."), rule, defender.unit);
    }
    return allowed;
}

SideId Situation::sideWithInitiative() const
{
    const auto hasIt = [&](SideId side) {
        return anyOf(mField->unitsOf(side),
                     [&](UnitId unit) { return ruleOn(unit, Word::HasInitiative) && piece(unit).isPresent(); });
    };
    if (mField->specialRules().isEmpty() || hasIt(sideOne) == hasIt(sideTwo))
        return none;
    return hasIt(sideOne) ? sideOne : sideTwo;
}

void Situation::followGround()
{
    mChangedField = mPosition.rules.ground.empty() ? nullptr : mFieldAtStart->changedBy(mPosition.rules.ground);
    mField = mChangedField ? mChangedField.get() : mFieldAtStart;
    noteChange();
}

Stances Situation::stancesOf(const UnitList &units) const
{
    Stances stances;
    for (const UnitId unit : units)
        stances.append(stanceOf(unit));
    return stances;
}

bool Situation::hasRoomFor(UnitId unit, HexId hex, int most) const
{
    if (isLeader(unit))
        return true;
    const UnitList others = combatUnitsIn(hex, [&](UnitId other) { return other != unit; });
    if ((mField->specialRules().topics & stackingTopics) == 0)
        return others.size() < most;
    const auto hasRoom = [&](UnitId each) {
        return others.size() < numberOn(each, Word::Stacking).value_or(most) &&
               (others.isEmpty() || may(each, Deed::Stack));
    };
    return hasRoom(unit) && allOf(others, hasRoom);
}

/// It looks through the hexes or through the army, whichever is less work.
template <class Test>
bool Situation::anyEnemyWithin(SideId side, HexId hex, int range, Test test) const
{
    const SideId enemySide = enemyOf(side);
    const HexRange &window = mField->land().window();
    if (!hex || !side || range >= window.rows()) {
        return anyOf(mField->unitsOf(enemySide), [&](UnitId enemy) {
            return mField->distance(hex, hexOf(enemy)) <= range && isOnMap(enemy) && !isLeader(enemy) &&
                   test(enemy);
        });
    }
    const auto passes = [&](HexId there) {
        return mField->distance(hex, there) <= range &&
               firstIn(there, [&](UnitId unit) { return !isLeader(unit) && test(unit); });
    };
    const HexBits &occupied = mPosition.occupied[enemySide.index()];
    const HexRange box = HexRange{mField->hexAt(hex), mField->hexAt(hex)}.grownBy(range).clippedTo(window);
    const int corner = mField->idOf(box.first).index();
    for (int row = 0; row < box.rows(); ++row) {
        if (occupied.anyAmong(HexId(corner + row * window.columns()), box.columns(), passes))
            return true;
    }
    return false;
}

bool Situation::hasEnemyWithin(SideId side, HexId hex, int range) const
{
    return range == 1 ? hasEnemy(side, hex) || isBesideEnemy(side, hex)
                      : anyEnemyWithin(side, hex, range, [](UnitId) { return true; });
}

UnitList Situation::enemiesWithin(SideId side, HexId hex, int range) const
{
    UnitList enemies;
    anyEnemyWithin(side, hex, range, [&](UnitId enemy) {
        enemies.append(enemy);
        return false;
    });
    return enemies;
}

HexList Situation::targetsWithin(SideId side, HexId hex, int range) const
{
    UnitList tops;
    if (range == 1) {
        for (const int across : sidesWith(enemyOf(side), hex))
            tops.append(topCombatUnit(mField->around(hex)[across]));
    } else {
        tops = enemiesWithin(side, hex, range);
        tops.removeIf([&](UnitId enemy) { return topCombatUnit(hexOf(enemy)) != enemy; });
    }
    std::sort(tops.begin(), tops.end());
    HexList hexes;
    for (const UnitId enemy : tops)
        hexes.append(hexOf(enemy));
    return hexes;
}

void Situation::setOccupier(HexId hex, SideId side)
{
    const SideId before = std::exchange(mPosition.hexes[hex].occupier, side);
    for (const SideId army : {before, side}) {
        if (!army || !hex || before == side)
            continue;
        mPosition.occupied[army.index()].toggle(hex);
        for (const Direction way : mField->hexsides()) {
            if (const HexId next = mField->next(hex, way))
                mPosition.hexes[next].neighbours[army.index()] ^=
                    std::uint8_t(1U << way.opposite().hexsideIndex());
        }
    }
}

void Situation::lift(UnitId unit)
{
    noteChange(sideOf(unit));
    if (!isOnMap(unit))
        return;
    HexState &hex = mPosition.hexes[hexOf(unit)];
    SideId occupier;
    for (UnitId *link = &hex.top; *link;) {
        if (*link == unit) {
            *link = std::exchange(mPosition.pieces[unit].below, none);
            continue;
        }
        if (!isLeader(*link))
            occupier = sideOf(*link);
        link = &mPosition.pieces[*link].below;
    }
    setOccupier(hexOf(unit), occupier);
}

void Situation::put(UnitId unit, HexId hex)
{
    if (!unit || !hex)
        return;
    lift(unit);
    HexState &there = mPosition.hexes[hex];
    UnitId *link = &there.top;
    while (*link)
        link = &mPosition.pieces[*link].below;
    *link = unit;
    mPosition.pieces[unit].hex = hex;
    mPosition.pieces[unit].where = Where::Map;
    if (isLeader(unit))
        return;
    there.holder = sideOf(unit);
    setOccupier(hex, sideOf(unit));
}

void Situation::carry(UnitId unit, std::span<const HexId> path)
{
    for (const HexId hex : path) {
        if (!isLeader(unit))
            mPosition.hexes[hex].holder = sideOf(unit);
    }
    if (!path.empty())
        put(unit, path.back());
}

void Situation::takeOff(UnitId unit, Where where)
{
    lift(unit);
    mPosition.pieces[unit].where = where;
}
} // namespace hexmuster
