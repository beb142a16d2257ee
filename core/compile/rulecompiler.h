#pragma once
#include "engine/field/field.h"
#include "ruleset/rulebook.h"

namespace hexmuster {
/// Turns names into the engine's ids, for the units and the window of one field.
class RuleCompiler {
public:
    /// `rows` are those of the units table that the plan has. All must outlive it.
    RuleCompiler(const Board &board, const Landscape &land, const QList<int> &rows,
                 std::function<SideId(const QString &)> sideNamed, FieldPlan &plan)
        : mBoard(board), mLand(land), mRows(rows), mSideNamed(std::move(sideNamed)), mPlan(plan)
    {
    }

    /// Adds the region to the plan. None if it cannot be read.
    RegionId regionNamed(const QString &text);
    /// Rows with a fault are left out, and so are those that `isPlayed` refuses. Returns the book's row for each
    /// that is not.
    QList<int> compile(const RuleBook &book, int ruleCount, const std::function<bool(const ReadRow &)> &isPlayed);
    /// As a sentence has them, by TallyId.
    const QList<NamedTally> &tallies() const { return mTallies; }

private:
    RegionId regionOf(const NamedPlace &place);
    TallyId tallyOf(const NamedTally &tally);
    std::vector<UnitId> unitsOf(const QList<int> &rows) const;
    std::vector<RuleClause> clausesOf(const QList<ReadPhrase> &phrases);
    std::vector<std::vector<UnitId>> groupsOf(const ReadRow &row) const;
    RuleRow rowOf(const ReadRow &read);

    const Board &mBoard;
    const Landscape &mLand;
    const QList<int> &mRows;
    std::function<SideId(const QString &)> mSideNamed;
    FieldPlan &mPlan;
    SpecialRules mRules;
    QHash<QString, RegionId> mRegions;
    QList<NamedTally> mTallies;
};

/// Whether the row can be read from a unit's own counter and the turn, wherever it is and whatever has happened.
bool needsOnlyCounters(const ReadRow &row);
/// Whether a window of the map could be too small to read the rules in.
bool needsWholeMap(const RuleBook &book);
} // namespace hexmuster
