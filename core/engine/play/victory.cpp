#include "engine/play/victory.h"
#include "engine/play/situation.h"

#include <climits>

namespace hexmuster {
VictoryJudge::VictoryJudge(const Situation &now, Time time) : VictoryJudge(now.field(), now.position(), time)
{
    mNow = &now;
}

VictoryJudge::VictoryJudge(const Situation &now) : VictoryJudge(now.field(), now.position())
{
    mNow = &now;
}

bool VictoryJudge::isCounted(const VictoryRules::Row &row, HexId hex) const
{
    return !row.region || !mNow || mNow->special().contains(row.region, hex, row.side, none);
}

bool VictoryJudge::isLost(UnitId unit) const
{
    const Piece &piece = mPosition.pieces[unit];
    return piece.where == Where::Eliminated || (mTime == Time::Final && piece.isWithdrawn());
}

int VictoryJudge::losses(SideId side) const
{
    const int added = side ? mPosition.rules.losses[side.index()] : 0;
    return added + countOf(mField.unitsOf(side),
                           [&](UnitId unit) { return !mField.profile(unit).isLeader && isLost(unit); });
}

int VictoryJudge::count(const VictoryRules::Row &row) const
{
    const auto unitsThere = [&](Where where) {
        return countOf(row.units, [&](UnitId unit) {
            const Piece &piece = mPosition.pieces[unit];
            return piece.where == where && std::ranges::binary_search(row.hexes, piece.hex) &&
                   (where != Where::Map || isCounted(row, piece.hex));
        });
    };
    switch (row.test) {
    case VictoryTest::Holds:
        return countOf(row.hexes,
                       [&](HexId hex) { return mPosition.hexes[hex].holder == row.side && isCounted(row, hex); });
    case VictoryTest::Occupies:
        return unitsThere(Where::Map);
    case VictoryTest::Eliminates:
        return countOf(row.units, [&](UnitId unit) { return isLost(unit); });
    case VictoryTest::Exits:
        return unitsThere(Where::Exited);
    case VictoryTest::Scores:
        return score(row.side);
    case VictoryTest::Leads:
        return score(row.side) - score(enemyOf(row.side));
    case VictoryTest::LosesFewer:
        return losses(enemyOf(row.side)) - losses(row.side);
    case VictoryTest::Always:
        break;
    }
    return 1;
}

bool VictoryJudge::holds(const VictoryRules::Row &row) const
{
    if (!row.side || (takesHexes(row.test) && row.hexes.empty()))
        return false;
    return row.test == VictoryTest::Always || count(row) >= row.needed;
}

int VictoryJudge::score(SideId side) const
{
    const VictoryRules &rules = mField.victory();
    std::int64_t total = side ? mPosition.rules.points[side.index()] : 0;
    for (const VictoryRules::Objective &objective : rules.objectives) {
        if (objective.hex && mPosition.hexes[objective.hex].holder == side && objective.scoresFor(side))
            total += objective.points;
    }

    // A row that scores no points itself is a proviso for those of its condition that do.
    const auto allowsPoints = [&](int index) {
        const VictoryRules::Row &row = rules.rows[index];
        return !testsScore(row.test) && (row.scores || holds(row));
    };
    for (const VictoryRules::Condition &condition : rules.conditions) {
        if (condition.result != VictoryResult::Points || !allOf(condition.rows, allowsPoints))
            continue;
        for (const int index : condition.rows) {
            if (const VictoryRules::Row &row = rules.rows[index]; row.scores && row.side == side)
                total += std::int64_t(row.points.value_or(0)) * std::max(0, count(row));
        }
    }
    return int(std::clamp<std::int64_t>(total, INT_MIN / 2, INT_MAX / 2));
}

std::optional<Verdict> VictoryJudge::verdict() const
{
    const VictoryRules &rules = mField.victory();
    for (int index = 0; index < int(rules.conditions.size()); ++index) {
        const VictoryRules::Condition &condition = rules.conditions[index];
        const bool isDue = mTime == Time::Final || condition.when == VictoryTime::AnyTurn;
        if (condition.result == VictoryResult::Points || !isDue ||
            !allOf(condition.rows, [&](int row) { return holds(rules.rows[row]); }))
            continue;
        const SideId winner =
            condition.result == VictoryResult::Win ? rules.rows[condition.rows.front()].side : none;
        return Verdict{winner, Verdict::Reason::Condition, index};
    }
    if (mTime != Time::Final)
        return std::nullopt;

    const SideId first(0);
    const int lead = score(first) - score(enemyOf(first));
    if (lead == 0)
        return Verdict{};
    return Verdict{lead > 0 ? first : enemyOf(first)};
}
} // namespace hexmuster
