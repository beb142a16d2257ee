#include "check/checker.h"

#include "check/checks.h"
#include "model/rowids.h"

namespace hexmuster {
namespace {
/// Returns whether that changed anything.
template <class Key>
bool store(QMap<Key, QList<Problem>> &known, Key key, const QList<Problem> &found)
{
    if (known.value(key) == found)
        return false;
    if (found.isEmpty())
        known.remove(key);
    else
        known.insert(key, found);
    return true;
}

QList<Problem> withRowsNamed(const Board &board, QList<Problem> problems)
{
    for (Problem &problem : problems) {
        if (problem.cell)
            problem.row = waivableRow(board.scenario(), problem.cell->table, problem.cell->row);
    }
    return problems;
}
} // namespace

QList<Problem> Checker::slowChecks(const Board &board)
{
    return checkReach(board) + withRowsNamed(board, checkFronts(board) + checkVictory(board)) + checkTexts(board) +
           checkSpecialRules(board) + board.rules().checkArmies(board);
}

bool Checker::affectsSlowChecks(const Change &change)
{
    return change.touches(Part::Rules | Part::WholeMap | Part::Sides | Part::Units | Part::Ground |
                          Part::Features | Part::Objectives | Part::Formations | Part::Briefing | Part::Victory |
                          Part::Variants | Part::SpecialRules | Part::Columns);
}

bool Checker::setSlowProblems(const QList<Problem> &problems)
{
    return store(mBySubject, Subject::Slow, problems);
}

bool Checker::update(const Board &board, const Change &change)
{
    const Parts basics = Part::Rules | Part::WholeMap | Part::Sides | Part::Columns;
    bool changed = change.touches(basics | Part::Waivers);
    mWaivers = board.scenario().waivers;
    QSet<Hex> hexes = change.hexes;
    QSet<RowId> units = change.units;
    const int turns = board.scenario().briefing.turns;
    if (std::exchange(mTurns, turns) != turns ||
        change.touches(basics | Part::Zones | Part::Formations | Part::SpecialRules)) {
        changed |= !mByUnit.isEmpty() || !mByHex.isEmpty();
        mByUnit.clear();
        mByHex.clear();
        for (const Unit &unit : board.scenario().units)
            units.insert(unit.rowId);
        for (const Hex hex : board.occupiedHexes())
            hexes.insert(hex);
    } else if (change.touches(Part::Ground | Part::Features)) {
        // A road named from one hex opens its neighbour too.
        for (const Hex hex : change.hexes) {
            for (const Hex nearby : board.map().grid.within(hex, change.touches(Part::Features) ? 1 : 0)) {
                for (const Unit *unit : board.unitsAt(nearby))
                    units.insert(unit->rowId);
            }
        }
    }
    for (const RowId key : std::as_const(units)) {
        const Unit *unit = board.unit(key);
        changed |= store(mByUnit, key, unit ? checkUnit(board, *unit) : QList<Problem>());
    }
    for (const Hex hex : std::as_const(hexes))
        changed |= store(mByHex, hex, checkStack(board, hex, board.stackAt(hex)));

    // A roster problem names its units' hexes, so it follows them when they move.
    const bool rosterMoved = change.touches(Part::Units) && mBySubject.contains(Subject::Roster);
    if (rosterMoved || change.touches(basics | Part::Roster | Part::Formations | Part::CounterMix))
        changed |= store(mBySubject, Subject::Roster, withRowsNamed(board, checkRoster(board)));
    if (change.touches(basics | Part::Ground))
        changed |= store(mBySubject, Subject::Ground, checkGround(board));
    if (change.touches(basics) ||
        (change.touches(Part::Features) && (mBySubject.contains(Subject::Features) || !areSound(board, change))))
        changed |= store(mBySubject, Subject::Features, checkFeatures(board));
    if (change.touches(basics | Part::Objectives | Part::Zones | Part::Labels))
        changed |= store(mBySubject, Subject::Objectives, checkObjectives(board));
    if (change.touches(Part::Rules))
        changed |= store(mBySubject, Subject::RuleTables, withRowsNamed(board, checkRuleTables(board.rules())));
    if (mSlow == Slow::Included && affectsSlowChecks(change)) {
        changed |= setSlowProblems(slowChecks(board));
    } else if (change.touches(Part::Roster)) {
        // Until the caller has them anew, none may name a unit that is gone.
        QList<Problem> kept = mBySubject.value(Subject::Slow);
        kept.removeIf([&](const Problem &problem) {
            return std::ranges::any_of(problem.units, [&](RowId key) { return !board.unit(key); });
        });
        changed |= setSlowProblems(kept);
    }
    return changed;
}

QList<Problem> Checker::problems() const
{
    QMap<QString, QList<Problem>> byRule;
    const auto gather = [&](const auto &known) {
        for (const QList<Problem> &problems : known) {
            for (const Problem &problem : problems)
                byRule[QString(problem.check->id)].append(problem);
        }
    };
    gather(mByUnit);
    gather(mByHex);
    gather(mBySubject);

    QList<Problem> all;
    for (QList<Problem> &problems : byRule) {
        std::ranges::stable_sort(problems, [](const Problem &a, const Problem &b) {
            return std::tie(a.hexes, a.unitIds, a.message) < std::tie(b.hexes, b.unitIds, b.message);
        });
        all += problems;
    }
    if (mWaivers.isEmpty())
        return all;

    std::map<decltype(Waiver().subject()), QString> reasons;
    for (const Waiver &waiver : mWaivers)
        reasons[waiver.subject()] = waiver.reason;
    for (Problem &problem : all) {
        if (const auto found = reasons.find(waiverFor(problem).subject()); found != reasons.end()) {
            problem.waived = true;
            problem.waiverReason = found->second;
        }
    }
    return all;
}
} // namespace hexmuster
