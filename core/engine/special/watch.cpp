// Whether a move or a combat has set anything off. Most do not, so only what they have changed is looked at.
#include "engine/special/runner.h"

namespace hexmuster {
namespace {
/// Whether only the turn, the rules that have happened, the unit and the enemies near it bear on the condition.
bool isLocal(const Field &field, const RuleClause &condition)
{
    if (condition.word == Word::In || condition.word == Word::Within) {
        const Region &region = field.region(condition.region);
        return condition.region && region.filter == Region::Filter::Any && !region.tracingTo;
    }
    return condition.word == Word::Turn || condition.word == Word::After || condition.word == Word::Is ||
           condition.word == Word::EnemyWithin;
}

/// How far off an enemy can bear on the row; none if anything can.
std::optional<int> reachOf(const Field &field, const RuleRow &row, bool isEvent)
{
    if (isEvent && row.has(Word::Arrive))
        return std::nullopt;
    int reach = 0;
    for (const std::vector<RuleClause> *conditions : {&row.until, &row.conditions}) {
        for (const RuleClause &condition : *conditions) {
            if (conditions == &row.conditions && !isEvent)
                break;
            if (!isLocal(field, condition))
                return std::nullopt;
            reach = std::max(reach, condition.word == Word::EnemyWithin ? condition.number : 0);
        }
    }
    return reach;
}
} // namespace

bool RuleRunner::stirs(const RuleRow &row, int group) const
{
    if (mRecord.of(row, group).isOver)
        return false;
    return (!row.until.empty() && mState.special().allHold(row, row.until, group)) ||
           (row.when == RuleTime::AtOnce && hasUsesLeft(row, group) && holds(row, group));
}

bool RuleRunner::stirsNear(const RuleRow &row, int reach, UnitId changed, const Piece &before) const
{
    if (row.groupOf[changed] >= 0 && stirs(row, row.groupOf[changed]))
        return true;
    const Piece &now = mState.piece(changed);
    const HexId from = before.hex;
    if (reach == 0 || row.side == mState.sideOf(changed) || (now.hex == from && now.where == before.where))
        return false;
    const Field &field = mState.field();
    return anyOf(field.unitsOf(enemyOf(mState.sideOf(changed))), [&](UnitId enemy) {
        const HexId hex = mState.hexOf(enemy);
        return row.groupOf[enemy] >= 0 &&
               (field.distance(hex, now.hex) <= reach || field.distance(hex, from) <= reach) &&
               stirs(row, row.groupOf[enemy]);
    });
}

/// The answer is the same whatever is remembered, which only makes it quicker.
bool RuleRunner::isAnythingStirring()
{
    ReaderMemory &memory = mState.memory();
    const ByUnit<Piece> &pieces = mState.position().pieces;
    const std::array now{mState.turn(), int(mRecord.ground.size()),
                         int(std::ranges::count(mRecord.rules, true, &RuleHistory::hasHappened))};
    const bool remembers = memory.calmAsOf == now;
    UnitList changed;
    if (remembers)
        forEachDifference(pieces, memory.calmPieces, [&](UnitId unit) { changed.append(unit); });
    for (const RuleRow &row : mRules.rows) {
        const bool isEvent = row.when == RuleTime::AtOnce;
        if (!isEvent && row.until.empty())
            continue;
        if (const std::optional<int> reach = remembers ? reachOf(mState.field(), row, isEvent) : std::nullopt) {
            if (anyOf(changed, [&](UnitId unit) { return stirsNear(row, *reach, unit, memory.calmPieces[unit]); }))
                return true;
            continue;
        }
        for (int group = 0; group < int(row.groups.size()); ++group) {
            if (stirs(row, group))
                return true;
        }
    }
    memory.calmAsOf = now;
    memory.calmPieces = pieces;
    return false;
}
} // namespace hexmuster
