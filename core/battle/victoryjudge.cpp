#include "battle/victoryjudge.h"

namespace hexmuster {
namespace {
bool isLost(const Piece &piece, bool isFinal)
{
    return piece.where == Where::Eliminated ||
           (isFinal && (piece.where == Where::Withdrawn || piece.where == Where::Recovering));
}
} // namespace

VictoryJudge::VictoryJudge(const Battlefield &field)
    : mField(field), mConditions(conditionsOf(field.board().scenario()))
{
    const Board &board = field.board();
    for (const VictoryRow &row : board.scenario().victory) {
        Test &test = mTests.emplace_back(Test{&row, field.sideNamed(row.side)});
        for (const Hex hex : row.hexes) {
            if (field.indexOf(hex) != none)
                test.hexes.push_back(field.indexOf(hex));
        }
        std::ranges::sort(test.hexes);
        for (const Unit *unit : unitsCounted(board, row))
            test.units.push_back(board.rowOf(unit->rowId));
    }
    constexpr int absent = 2;
    for (const Objective &objective : board.scenario().objectives) {
        const int side = field.sideNamed(objective.side);
        mObjectives.emplace_back(field.indexOf(objective.hex), objective.side.isEmpty() ? none
                                                               : side == none           ? absent
                                                                                        : side);
    }
}

int VictoryJudge::losses(const Position &position, int side, bool isFinal) const
{
    return int(std::ranges::count_if(mField.unitsOf(side), [&](int unit) {
        return !mField.profile(unit).isLeader && isLost(position.pieces[unit], isFinal);
    }));
}

int VictoryJudge::count(const Position &position, const Test &test, bool isFinal) const
{
    const auto countUnits = [&](const auto &counts) {
        return int(std::ranges::count_if(test.units, [&](int unit) { return counts(position.pieces[unit]); }));
    };
    const auto isThere = [&](Where where) {
        return [&, where](const Piece &piece) {
            return piece.where == where && std::ranges::binary_search(test.hexes, piece.hex);
        };
    };
    switch (test.row->test) {
    case VictoryTest::Holds:
        return int(
            std::ranges::count_if(test.hexes, [&](int hex) { return position.plots[hex].holder == test.side; }));
    case VictoryTest::Occupies:
        return countUnits(isThere(Where::Map));
    case VictoryTest::Eliminates:
        return countUnits([&](const Piece &piece) { return isLost(piece, isFinal); });
    case VictoryTest::Exits:
        return countUnits(isThere(Where::Exited));
    case VictoryTest::Scores:
        return score(position, test.side, isFinal);
    case VictoryTest::Leads:
        return score(position, test.side, isFinal) - score(position, 1 - test.side, isFinal);
    case VictoryTest::LosesFewer:
        return losses(position, 1 - test.side, isFinal) - losses(position, test.side, isFinal);
    case VictoryTest::Always:
        return 1;
    }
    Q_UNREACHABLE();
}

bool VictoryJudge::holds(const Position &position, const Test &test, bool isFinal) const
{
    if (test.side == none || (test.row->takesHexes() && test.hexes.empty()))
        return false;
    return test.row->test == VictoryTest::Always || count(position, test, isFinal) >= test.row->countNeeded();
}

int VictoryJudge::score(const Position &position, int side, bool isFinal) const
{
    qint64 total = 0;
    for (size_t i = 0; i < mObjectives.size(); ++i) {
        if (const auto [hex, owner] = mObjectives[i];
            hex != none && position.plots[hex].holder == side && (owner == none || owner == side))
            total += worthOf(mField.board().scenario().objectives.at(qsizetype(i)));
    }
    for (const Condition &condition : mConditions) {
        const auto scores = [&](int row) { return mTests[row].row->result == VictoryResult::Points; };
        const auto allows = [&](int row) {
            return !mTests[row].row->testsScore() && (scores(row) || holds(position, mTests[row], isFinal));
        };
        if (condition.result != VictoryResult::Points || !std::ranges::all_of(condition.rows, allows))
            continue;
        for (const int row : condition.rows) {
            if (scores(row) && mTests[row].side == side)
                total +=
                    qint64(mTests[row].row->points.value_or(0)) * qMax(0, count(position, mTests[row], isFinal));
        }
    }
    return int(std::clamp<qint64>(total, INT_MIN / 2, INT_MAX / 2));
}

std::optional<Verdict> VictoryJudge::verdict(const Position &position, bool isFinal) const
{
    for (int index = 0; index < mConditions.size(); ++index) {
        const Condition &condition = mConditions.at(index);
        if (condition.result != VictoryResult::Points && (isFinal || condition.when == VictoryTime::AnyTurn) &&
            std::ranges::all_of(condition.rows, [&](int row) { return holds(position, mTests[row], isFinal); }))
            return Verdict{condition.result == VictoryResult::Win ? mTests[condition.rows.first()].side : none,
                           "condition", condition.level, index};
    }
    if (!isFinal)
        return std::nullopt;
    const int lead = score(position, 0, true) - score(position, 1, true);
    return Verdict{lead == 0 ? none : lead > 0 ? 0 : 1, "score"};
}
} // namespace hexmuster
