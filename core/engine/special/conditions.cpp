// Whether the conditions of a special rule hold.
#include "engine/play/situation.h"
#include "engine/play/victory.h"

#include <utility>

namespace hexmuster {
namespace {
bool takesPart(const Stances &party, UnitId unit)
{
    return anyOf(party, [unit](const Stance &stance) { return stance.unit == unit; });
}

} // namespace

SideId RuleReader::sideFor(const RuleRow &row, int group) const
{
    return row.side || row.groups[group].empty() ? row.side : mNow.sideOf(row.groups[group].front());
}

/// One unit of the group that meets a condition meets it for all.
bool RuleReader::allHold(const RuleRow &row, const std::vector<RuleClause> &conditions, int group,
                         Which which) const
{
    const std::vector<UnitId> &units = row.groups[group];
    return allOf(conditions, [&](const RuleClause &condition) {
        if (!isUnitCondition(condition.word))
            return which == Which::OnUnits || holdsForBattle(condition, row, group) != condition.isNegated;
        if (which == Which::BeforeCombat && condition.word != Word::Is)
            return true;
        if (units.size() == 1)
            return holdsForUnit(condition, units.front()) != condition.isNegated;
        const bool needsPlace = isPlaceCondition(condition.word);
        return anyOf(units, [&](UnitId unit) {
            return (!needsPlace || hexOf(unit)) && holdsForUnit(condition, unit) != condition.isNegated;
        });
    });
}

bool RuleReader::holdsForBattle(const RuleClause &condition, const RuleRow &row, int group) const
{
    switch (condition.word) {
    case Word::Turn:
        return condition.turns.contains(mNow.turn());
    case Word::Step:
        return mNow.position().phase == condition.number;
    case Word::Holds: {
        const HexList hexes = hexesOf(condition.region, condition.side, none);
        return !hexes.isEmpty() &&
               allOf(hexes, [&](HexId hex) { return mNow.position().hexes[hex].holder == condition.side; });
    }
    case Word::AtLeast:
        return countOf(condition.tally, row, group) >= condition.number;
    case Word::AtMost:
        return countOf(condition.tally, row, group) <= condition.number;
    default:
        return mRecord.rules[condition.rule.index()].hasHappened;
    }
}

int RuleReader::countOf(TallyId id, const RuleRow &row, int group) const
{
    const RuleTally &tally = mRules.tallies[id];
    const VictoryJudge judge(mNow, VictoryJudge::Time::MidGame);
    if (tally.kind == RuleTally::Kind::Score)
        return judge.score(tally.side ? tally.side : sideFor(row, group));
    // A plan may count losses in a scenario that has no special rules, and so keeps no tallies.
    int count = mRecord.tallies.empty() ? 0 : mRecord.tallies[id.index()];
    if (tally.kind == RuleTally::Kind::Own)
        return count;
    if (tally.kind == RuleTally::Kind::UnitsLost && tally.side)
        count += mRecord.losses.at(tally.side.index());
    for (const UnitId unit : tally.units.empty() ? row.groups[group] : tally.units) {
        const Piece &piece = mNow.piece(unit);
        if (mNow.isLeader(unit))
            continue;
        if (tally.kind == RuleTally::Kind::UnitsExited)
            count += int(piece.where == Where::Exited);
        else if (piece.isLost())
            count += tally.kind == RuleTally::Kind::UnitsLost ? 1 : mNow.profile(unit).strength;
    }
    return count;
}

HexId RuleReader::hexOf(UnitId unit) const
{
    if (const CombatScene *scene = mMemory.scene) {
        for (const Stances *party : {&scene->attackers, &scene->defenders}) {
            for (const Stance &stance : *party) {
                if (stance.unit == unit)
                    return stance.hex;
            }
        }
    }
    return mNow.isOnMap(unit) ? mNow.hexOf(unit) : none;
}

bool RuleReader::holdsForUnit(const RuleClause &condition, UnitId unit) const
{
    if (condition.word == Word::Is)
        return passes(condition, unit);
    if (isCombatCondition(condition.word))
        return holdsInCombat(condition, unit);
    const HexId hex = hexOf(unit);
    const SideId side = mNow.sideOf(unit);
    if (!hex)
        return false;
    switch (condition.word) {
    case Word::In:
        return contains(condition.region, hex, side, unit);
    case Word::EnemyWithin:
        return mNow.hasEnemyWithin(side, hex, condition.number);
    case Word::Within:
        return isWithin(condition, unit, hex);
    case Word::Seen:
        return isSeen(unit, hex);
    default:
        return tracesFrom(condition, unit, hex);
    }
}

bool RuleReader::tracesFrom(const RuleClause &condition, UnitId unit, HexId hex) const
{
    const std::optional<int> length =
        pathLength(condition.region, condition.through, mNow.sideOf(unit), unit, hex);
    return length && *length <= condition.number;
}

bool RuleReader::passes(const RuleClause &condition, UnitId unit) const
{
    const Piece &piece = mNow.piece(unit);
    switch (condition.test) {
    case UnitTest::Status: {
        // One that has lost two steps is reduced too.
        const bool isWorse = mField.areStatusesSteps() && condition.status == faceDown && piece.status > faceDown;
        return (piece.status == condition.status || isWorse) && piece.where < Where::Withdrawn;
    }
    case UnitTest::Mark:
        return piece.has(condition.mark);
    case UnitTest::Lost:
        return piece.isLost();
    case UnitTest::Waiting:
        return piece.isYetToArrive();
    case UnitTest::Left:
        break;
    }
    return piece.where == Where::Left || piece.where == Where::Exited;
}

/// The combat is the one that is being read, or else the one whose results are being carried out, or else one that
/// has been declared.
bool RuleReader::holdsInCombat(const RuleClause &condition, UnitId unit) const
{
    const CombatScene *scene = mMemory.scene;
    const auto partOf = [&](UnitId each) {
        if (!scene)
            return mNow.piece(each).part;
        if (takesPart(scene->attackers, each))
            return CombatPart::Attacker;
        return takesPart(scene->defenders, each) ? CombatPart::Defender : CombatPart::None;
    };
    const auto hasDeclaredOn = [&](UnitId attacker, UnitId defender) {
        return !scene && mNow.declaredTarget(attacker) == mNow.hexOf(defender) && mNow.isOnMap(attacker) &&
               mNow.isOnMap(defender);
    };
    const CombatPart part = partOf(unit);
    switch (condition.word) {
    case Word::Attacking:
        return part == CombatPart::Attacker || (!scene && mNow.declaredTarget(unit));
    case Word::Defending:
        return part == CombatPart::Defender || (!scene && mNow.declaresAttacks() &&
                                                anyOf(mField.unitsOf(enemyOf(mNow.sideOf(unit))),
                                                      [&](UnitId enemy) { return hasDeclaredOn(enemy, unit); }));
    case Word::Ranged:
        return part != CombatPart::None && (scene ? scene->isRanged : mRecord.isCombatRanged);
    default:
        return anyOf(condition.units, [&](UnitId other) {
            if (part != CombatPart::None)
                return partOf(other) != CombatPart::None && partOf(other) != part;
            return hasDeclaredOn(unit, other) || hasDeclaredOn(other, unit);
        });
    }
}

bool RuleReader::isWithin(const RuleClause &condition, UnitId unit, HexId hex) const
{
    const auto isNear = [&](HexId other) { return other && mField.distance(hex, other) <= condition.number; };
    if (!condition.region)
        return anyOf(condition.units, [&](UnitId other) { return other != unit && isNear(hexOf(other)); });
    return anyOf(mField.region(condition.region).hexes, [&](HexId other) {
        return isNear(other) && contains(condition.region, other, mNow.sideOf(unit), unit);
    });
}

bool RuleReader::isSeen(UnitId unit, HexId hex) const
{
    if (std::exchange(mMemory.isLookingOut, true))
        return false;
    const bool seen = anyOf(mField.unitsOf(enemyOf(mNow.sideOf(unit))),
                            [&](UnitId enemy) { return hexOf(enemy) && mNow.sees(enemy, hexOf(enemy), hex); });
    mMemory.isLookingOut = false;
    return seen;
}
} // namespace hexmuster
