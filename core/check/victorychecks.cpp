#include "check/checks.h"
#include "ruleset/rulebook.h"
#include "ruleset/victory.h"

namespace hexmuster {
namespace {
/// Finds only what is sure: it lets every unit march at its best, over any ground and past any enemy.
class VictoryCheck {
public:
    explicit VictoryCheck(const Board &board)
        : mBoard(board), mRows(board.scenario().victory), mTurns(board.scenario().briefing.turns)
    {
    }

    QList<Problem> problems() const
    {
        QList<Problem> found;
        bool canBeWon = std::ranges::any_of(mBoard.scenario().objectives,
                                            [](const Objective &objective) { return worthOf(objective) != 0; });
        canBeWon |= rulesCanDecide();
        for (const Side &side : mBoard.scenario().sides)
            canBeWon |= mBoard.rules().panicLevel(side).has_value();
        for (int number = 0; const Condition &condition : conditionsOf(mBoard.scenario())) {
            ++number;
            canBeWon |= condition.result != VictoryResult::Draw;
            for (const int row : condition.rows) {
                if (const std::optional<Fault> fault = faultOf(mRows.at(row), condition))
                    found.append({.check = &checks::noVictory,
                                  .message = fill(Tr::tr("Victory condition %1 (%2): %3"), number,
                                                  mRows.at(row).side, fault->reason),
                                  .cell = CellAddress{"victory", row, fault->column}});
            }
        }
        // A scenario with neither a length nor two armies is not yet far enough along to be told.
        const bool isFought = mTurns > 0 && std::ranges::any_of(mBoard.scenario().units, [this](const Unit &unit) {
                                  return !sameName(unit.side, mBoard.scenario().units.first().side);
                              });
        if (!canBeWon && (isFought || !mRows.isEmpty()))
            found.append(
                {.check = &checks::noVictory,
                 .message = Tr::tr(
                     "Nobody can win: no victory condition gives a win or points, and there is no objective."),
                 .cell = CellAddress{"victory", -1, "result"}});
        return found;
    }

private:
    bool rulesCanDecide() const
    {
        return std::ranges::any_of(mBook.rows, [](const ReadRow &row) {
            return row.hasEffect(Word::Win) || row.hasEffect(Word::Score) || row.hasEffect(Word::Add);
        });
    }

    struct Fault {
        QString column;
        QString reason;
    };

    std::optional<Fault> faultOf(VictoryRow row, const Condition &condition) const
    {
        row.hexes = hexesOf(mBoard, row);
        if (!mBoard.side(row.side))
            return Fault{"side", Tr::tr("there is no such side.")};
        const bool scores = row.result == VictoryResult::Points;
        if (condition.result == VictoryResult::Points && row.testsScore())
            return Fault{"test", Tr::tr("points cannot depend on the score.")};
        if (scores && row.points.value_or(0) == 0)
            return Fault{"points", Tr::tr("it gives no points.")};
        if (mTurns == 0 && condition.when == VictoryTime::End && condition.result != VictoryResult::Points)
            return Fault{"when",
                         Tr::tr("it is read after the last turn, but the scenario has no number of turns.")};
        if (row.takesHexes() && row.hexes.isEmpty())
            return Fault{"hexes", Tr::tr("it needs hexes.")};
        for (const Hex hex : row.takesHexes() ? row.hexes : QList<Hex>()) {
            if (!mBoard.map().size().contains(hex))
                return Fault{"hexes", fill(Tr::tr("%1 is off the map."), mBoard.label(hex))};
        }
        for (const QString &name : row.takesUnits() ? row.unitNames() : QStringList()) {
            if (unitsNamed(mBoard, unitsInQuestion(mBoard, row), name).isEmpty())
                return Fault{"units", fill(row.test == VictoryTest::Eliminates
                                               ? Tr::tr("the enemy has no unit, type or formation %1.")
                                               : Tr::tr("the side has no unit, type or formation %1."),
                                           inQuotes(name))};
        }
        const qint64 needed = scores ? 1 : countNeeded(mBoard, row);
        if (rulesCanDecide() && (row.testsScore() || row.test == VictoryTest::LosesFewer))
            return std::nullopt;
        if (const qint64 most = mostOf(row, Time::Unlimited); most < needed)
            return Fault{"count", fill(Tr::tr("it asks for %1, but at most %2 can be had."), needed, most)};
        if (const qint64 most = mostOf(row, Time::Limited); most < needed)
            return Fault{"count", fill(Tr::tr("it asks for %1, but at most %2 can be had by turn %3."), needed,
                                       most, mTurns)};
        return std::nullopt;
    }

    enum class Time { Unlimited, Limited };

    qint64 mostOf(VictoryRow row, Time time) const
    {
        row.hexes = hexesOf(mBoard, row);
        if (row.testsScore())
            return mostPoints(row);
        if (row.test == VictoryTest::Always)
            return INT_MAX;
        VictoryRow counting = row;
        if (row.test == VictoryTest::LosesFewer)
            counting = {.side = row.side, .test = VictoryTest::Eliminates};
        Units units = unitsCounted(mBoard, counting);
        // Past this, the comparison of each unit with each hex would take too long.
        constexpr qsizetype mostPairs = 200'000;
        // A special rule may carry a unit further.
        if (time == Time::Unlimited || mTurns == 0 || !mBook.rows.isEmpty() ||
            units.size() * row.hexes.size() > mostPairs)
            return row.test == VictoryTest::Holds ? row.hexes.size() : units.size();

        units.removeIf([this](const Unit *unit) { return mBoard.turnOf(*unit) > mTurns; });
        if (row.test == VictoryTest::Holds)
            return std::ranges::count_if(row.hexes, [&](Hex hex) {
                return std::ranges::any_of(units, [&](const Unit *unit) { return canReach(*unit, {hex}); });
            });
        return std::ranges::count_if(
            units, [&](const Unit *unit) { return !row.takesHexes() || canReach(*unit, row.hexes); });
    }

    bool canReach(Unit unit, const QList<Hex> &hexes) const
    {
        const int first = qMax(mBoard.turnOf(unit).value_or(1), mBoard.releaseOf(unit));
        unit.status.clear();
        // Each move may end in an advance after combat.
        const qint64 range = qint64(qMax(0, mTurns - first + 1)) * mBoard.rules().movesPerTurn() *
                             (mBoard.rules().movementOf(unit) + 1);
        return !unit.hex || !mBoard.entersOf(unit).isEmpty() || std::ranges::any_of(hexes, [&](Hex hex) {
            return mBoard.map().grid.distance(*unit.hex, hex) <= range;
        });
    }

    /// The side's highest score or, for a lead, that less the lowest of its enemies.
    qint64 mostPoints(const VictoryRow &test) const
    {
        qint64 most = 0;
        const auto count = [&](bool isOwn, qint64 points) {
            most += isOwn                             ? qMax<qint64>(0, points)
                    : test.test == VictoryTest::Leads ? qMax<qint64>(0, -points)
                                                      : 0;
        };
        for (const Objective &objective : mBoard.scenario().objectives) {
            count(objective.side.isEmpty() || sameName(objective.side, test.side), worthOf(objective));
            if (objective.side.isEmpty())
                count(false, worthOf(objective));
        }
        for (const VictoryRow &row : mRows) {
            if (row.result == VictoryResult::Points && !row.testsScore())
                count(sameName(row.side, test.side),
                      row.points.value_or(0) *
                          (row.test == VictoryTest::Always ? 1 : mostOf(row, Time::Unlimited)));
        }
        return most;
    }

    const Board &mBoard;
    const QList<VictoryRow> &mRows;
    int mTurns;
    RuleBook mBook{mBoard};
};
} // namespace

QList<Problem> checkVictory(const Board &board)
{
    return VictoryCheck(board).problems();
}
} // namespace hexmuster
