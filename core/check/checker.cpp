#include "check/checker.h"

#include "check/checks.h"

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
} // namespace

bool Checker::update(const Board &board, const Change &change)
{
    const Parts basics = Part::Rules | Part::WholeMap | Part::Sides;
    bool changed = change.touches(basics);
    QSet<Hex> hexes = change.hexes;
    QSet<UnitKey> units = change.units;
    if (change.touches(basics)) {
        mByUnit.clear();
        mByHex.clear();
        for (const Unit &unit : board.scenario().units)
            units.insert(unit.key);
        for (const Hex hex : board.occupiedHexes())
            hexes.insert(hex);
    } else if (change.touches(Part::Ground | Part::Features)) {
        // A road named from one hex opens its neighbour too.
        for (const Hex hex : change.hexes) {
            for (const Hex near : board.map().grid.within(hex, change.touches(Part::Features) ? 1 : 0)) {
                for (const Unit *unit : board.unitsAt(near))
                    units.insert(unit->key);
            }
        }
    }
    for (const UnitKey key : std::as_const(units)) {
        const Unit *unit = board.unit(key);
        changed |= store(mByUnit, key, unit ? checkUnit(board, *unit) : QList<Problem>());
    }
    for (const Hex hex : std::as_const(hexes))
        changed |= store(mByHex, hex, checkStack(board, hex));

    // A roster problem names its units' hexes, so it follows them when they move.
    const bool rosterMoved = change.touches(Part::Units) && mBySubject.contains(Subject::Roster);
    if (rosterMoved || change.touches(basics | Part::Roster | Part::Formations | Part::CounterMix))
        changed |= store(mBySubject, Subject::Roster, checkRoster(board));
    if (change.touches(basics | Part::Ground))
        changed |= store(mBySubject, Subject::Ground, checkGround(board));
    if (change.touches(basics | Part::Features))
        changed |= store(mBySubject, Subject::Features, checkFeatures(board));
    if (change.touches(basics | Part::Objectives))
        changed |= store(mBySubject, Subject::Objectives, checkObjectives(board));
    if (change.touches(Part::Rules))
        changed |= store(mBySubject, Subject::RuleTables, checkRuleTables(board.rules()));
    return changed;
}

QList<Problem> Checker::problems() const
{
    QMap<QString, QList<Problem>> byRule;
    const auto gather = [&](const auto &known) {
        for (const QList<Problem> &problems : known) {
            for (const Problem &problem : problems)
                byRule[nameOf(problem.rule)].append(problem);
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
    return all;
}
} // namespace hexmuster
