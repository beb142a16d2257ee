// Whether a move or a combat has set anything off. Most do not, so only what they have changed is looked at.
#include "engine/special/runner.h"

namespace hexmuster {
bool RuleRunner::stirs(const RuleRow &row, int group) const
{
    if (mRecord.of(row, group).isOver)
        return false;
    return (!row.until.empty() && mState.special().allHold(row, row.until, group)) ||
           (row.when == RuleTime::AtOnce && hasUsesLeft(row, group) && holds(row, group));
}

bool RuleRunner::stirsNear(const RuleRow &row, UnitId changed, const Piece &before) const
{
    const auto stirsFor = [&](UnitId unit) { return row.groupOf[unit] >= 0 && stirs(row, row.groupOf[unit]); };
    if (stirsFor(changed))
        return true;
    const Piece &now = mState.piece(changed);
    const SideId side = mState.sideOf(changed);
    const int reach = row.reach.value_or(0);
    if (reach == 0 || row.side == side || (now.hex == before.hex && now.where == before.where))
        return false;
    const Field &field = mState.field();
    const auto isStirred = [&](UnitId enemy) {
        const HexId hex = mState.hexOf(enemy);
        return (field.distance(hex, now.hex) <= reach || field.distance(hex, before.hex) <= reach) &&
               stirsFor(enemy);
    };
    return anyOf(row.groups.size() == 1 ? row.groups.front() : field.unitsOf(enemyOf(side)), isStirred);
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
    for (const RuleRowId id : mRules.watched) {
        const RuleRow &row = mRules.rows[id];
        if (remembers && row.reach) {
            if (anyOf(changed, [&](UnitId unit) { return stirsNear(row, unit, memory.calmPieces[unit]); }))
                return true;
            continue;
        }
        for (int group = 0; group < int(row.groups.size()); ++group) {
            if (stirs(row, group))
                return true;
        }
    }
    memory.calmAsOf = now;
    if (!remembers)
        memory.calmPieces = pieces;
    for (const UnitId unit : changed)
        memory.calmPieces[unit] = pieces[unit];
    return false;
}
} // namespace hexmuster
