// How a step moves and harms units, and tells of it.
#include "engine/play/ways.h"

namespace hexmuster {
namespace {
constexpr Phrase heldEntryNote{"entry-blocked", translatable("Tr", "%1 cannot enter: the enemy holds %3.")};
constexpr Phrase unreleasedNote{"unreleased",
                                translatable("Tr", "%1 cannot enter: it is not released before turn %3.")};
constexpr Phrase heldByRuleNote{"held-back",
                                translatable("Tr", "%1 cannot enter: the special rule “%3” holds it back.")};
constexpr Phrase noWayInNote{"no-way-in",
                             translatable("Tr", "%1 cannot enter: it finds no way in and no room at %3.")};
constexpr Phrase markNote{"mark", translatable("Tr", "%1 is marked “%3”.")};
constexpr Phrase unmarkNote{"unmark", translatable("Tr", "%1 is no longer marked “%3”.")};
constexpr Phrase evasionNote{"evades", translatable("Tr", "%1 falls back before %3.")};
} // namespace

void State::travel(UnitId unit, MoveKind kind, const HexList &path)
{
    carry(unit, path);
    tell(&BattleObserver::moved, unit, kind, path);
}

void State::travelPastLeaders(UnitId unit, MoveKind kind, const HexList &path)
{
    const SideId enemy = enemyOf(sideOf(unit));
    for (const HexId hex : path) {
        const UnitId top = position().hexes[hex].top;
        if (!top || sideOf(top) != enemy)
            continue;
        const UnitList friends =
            unitsThat(enemy, [&](UnitId other) { return isOnMap(other) && !isLeader(other); });
        const UnitId nearest = bestOf(friends, [&](UnitId other) { return -field().distance(hex, hexOf(other)); });
        for (const UnitId leader : stack(hex)) {
            if (losesLoneLeaders())
                remove(leader, Where::Eliminated);
            else if (nearest)
                travel(leader, MoveKind::Place, {hexOf(nearest)});
            else
                remove(leader, Where::Left);
        }
    }
    travel(unit, kind, path);
}

void State::escort(UnitId unit, HexId from, MoveKind kind, const HexList &path)
{
    if (isOccupied(from) || path.isEmpty())
        return;
    for (const UnitId leader : stack(from)) {
        if (leader != unit)
            travel(leader, kind, path);
    }
}

bool State::follow(UnitId unit, const Choice &choice)
{
    if (!choice.route) {
        reportIfNoWayIn(unit);
        return isOnMap(unit);
    }
    MoveKind kind = mDecision.leg(choice.route).isExtended ? MoveKind::Extended : MoveKind::Move;
    if (!isOnMap(unit))
        kind = MoveKind::Enter;
    if (const HexList path = mDecision.path(choice.route); !path.isEmpty())
        travelPastLeaders(unit, kind, path);
    if (choice.is(verbs::exit)) {
        travel(unit, MoveKind::Exit, {});
        remove(unit, Where::Exited);
    }
    return isOnMap(unit);
}

void State::turnTo(UnitId unit, Direction facing)
{
    const Direction before = std::exchange(position().pieces[unit].facing, facing);
    noteChange(sideOf(unit));
    tell(&BattleObserver::faced, unit, before);
}

void State::putOnTop(UnitId unit)
{
    for (const UnitId other : stack(hexOf(unit))) {
        if (other != unit)
            put(other, hexOf(unit));
    }
}

void State::setStatus(UnitId unit, StatusId status)
{
    const Piece before = piece(unit);
    position().pieces[unit].status = status;
    noteChange(sideOf(unit));
    if (before.status != status)
        tell(&BattleObserver::changed, unit, before);
}

void State::setMark(UnitId unit, MarkId mark, bool isMarked)
{
    if (piece(unit).has(mark) == isMarked)
        return;
    position().pieces[unit].toggle(mark);
    noteChange(sideOf(unit));
    note(isMarked ? markNote : unmarkNote, sideOf(unit), unit, mark);
}

void State::returnWith(UnitId unit, StatusId status)
{
    position().pieces[unit].status = status;
    tell(&BattleObserver::changed, unit, piece(unit));
}

void State::remove(UnitId unit, Where where)
{
    const Piece before = piece(unit);
    takeOff(unit, where);
    tell(&BattleObserver::changed, unit, before);
}

void State::finish(const Verdict &verdict)
{
    position().isOver = true;
    position().winner = verdict.winner;
    tell(&BattleObserver::finished, verdict);
}

void State::offerWays(UnitId unit, int allowance)
{
    offerWays(unit, allowance, [](const Leg &) { return true; });
}

ByHex<int> &State::leastSpent()
{
    if (mScratch.leastSpent.size() != field().hexCount()) {
        mScratch.leastSpent = ByHex<int>(field().hexCount(), INT_MAX);
        mScratch.leastSpent[none] = -1;
    }
    return mScratch.leastSpent;
}

void State::note(const Phrase &phrase, SideId side, UnitId unit, const Mention &detail) const
{
    tell(&BattleObserver::noted, Note{&phrase, side, unit, detail});
}

void State::report(const Engagement &combat)
{
    reportCombat(combat.attackers, combat.defenders, combat.hex, combat.isRanged);
    tell(&BattleObserver::resolved, combat);
}

void State::reportCombat(const UnitList &attackers, const UnitList &defenders, HexId hex, bool isRanged)
{
    tell(&BattleObserver::fought, attackers, defenders, hex);
    if (field().specialRules().isEmpty())
        return;
    for (const UnitId unit : attackers)
        position().pieces[unit].part = CombatPart::Attacker;
    for (const UnitId unit : defenders)
        position().pieces[unit].part = CombatPart::Defender;
    position().rules.isCombatRanged = isRanged;
}

void State::reportIfHeldBack(UnitId unit) const
{
    if (piece(unit).where != Where::Due)
        return;
    if (profile(unit).released > turn()) {
        note(unreleasedNote, sideOf(unit), unit, profile(unit).released);
    } else if (const RuleId rule = ruleOn(unit, Deed::Move)) {
        note(heldByRuleNote, sideOf(unit), unit, rule);
    } else if (!isFreeToMove(unit)) {
        tell(&BattleObserver::keptOut, unit);
        note(heldEntryNote, sideOf(unit), unit, profile(unit).entry);
    }
}

void State::reportIfNoWayIn(UnitId unit) const
{
    if (!isOnMap(unit) && mDecision.choices.size() < 2)
        note(noWayInNote, sideOf(unit), unit, profile(unit).entry);
}

void State::reportEvasion(UnitId unit, const UnitList &attackers) const
{
    tell(&BattleObserver::noted, Note{&evasionNote, sideOf(unit), unit, {}, attackers});
}
} // namespace hexmuster
