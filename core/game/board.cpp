#include "game/board.h"

namespace hexmuster {
namespace {
bool sameOnRoster(const Unit &a, const Unit &b)
{
    return std::tie(a.key, a.id, a.side, a.type) == std::tie(b.key, b.id, b.side, b.type);
}

// Each is called with a step and again with its inverse, and so sees both the new and the old.
void note(Change &change, const Splice<Unit> &step)
{
    change.parts |= Part::Units;
    for (const Unit &unit : step.inserted) {
        change.units.insert(unit.key);
        if (unit.hex)
            change.hexes.insert(*unit.hex);
    }
}

template <class Record>
void noteHexes(Change &change, Part part, const Splice<Record> &step)
{
    change.parts |= part;
    for (const Record &record : step.inserted)
        change.hexes.insert(record.hex);
}

void note(Change &change, const PatchHexes &step)
{
    change.parts |= Part::Ground;
    for (const auto &patch : step.hexes)
        change.hexes.insert(patch.first);
}

void note(Change &change, const Splice<Feature> &step)
{
    noteHexes(change, Part::Features, step);
    (step.list == &Scenario::paths ? change.paths : change.hexsides) += step.inserted;
}

void note(Change &change, const Splice<ZoneHex> &step)
{
    noteHexes(change, Part::Zones, step);
}

void note(Change &change, const Splice<Waiver> &)
{
    change.parts |= Part::Waivers;
}

void note(Change &change, const SetValue<Briefing> &)
{
    change.parts |= Part::Briefing;
}

void note(Change &change, const SetValue<Backdrop> &)
{
    change.parts |= Part::Backdrop;
}
void note(Change &change, const Splice<Objective> &step)
{
    noteHexes(change, Part::Objectives, step);
}
void note(Change &change, const Splice<Side> &)
{
    change.parts |= Part::Sides;
}
void note(Change &change, const Splice<Formation> &)
{
    change.parts |= Part::Formations;
}
void note(Change &change, const Splice<MixEntry> &)
{
    change.parts |= Part::CounterMix;
}
void note(Change &change, const SetValue<Map> &)
{
    change.parts |= Part::WholeMap;
}
void note(Change &change, const SetValue<RuleTables> &)
{
    change.parts |= Part::Rules;
}
void note(Change &change, const SetValue<UserColumns> &)
{
    change.parts |= Part::Columns;
}

void note(Change &change, const SetValue<CounterSet> &)
{
    change.parts |= Part::Counters;
}
void note(Change &change, const SetValue<PrintSettings> &)
{
    change.parts |= Part::Print;
}

/// Enters each feature under both of its hexes, or takes it out again.
void indexByHex(QHash<Hex, QList<Feature>> &byHex, const QList<Feature> &features, const Grid &grid,
                bool isAdded = true)
{
    const auto order = [](const Feature &feature) { return std::tie(feature.direction, feature.terrain); };
    for (const Feature &feature : features) {
        if (!grid.isHexside(feature.direction))
            continue;
        for (const Feature &seen : {Feature{feature.hex, feature.direction, feature.terrain},
                                    Feature{grid.neighbour(feature.hex, feature.direction),
                                            feature.direction.opposite(), feature.terrain}}) {
            // Sorted, so that the index does not depend on the order of the edits.
            QList<Feature> &there = byHex[seen.hex];
            if (isAdded)
                there.insert(std::ranges::upper_bound(there, order(seen), {}, order) - there.begin(), seen);
            else
                there.removeOne(seen);
        }
    }
}
} // namespace

Board::Board(const Game &game, Scenario scenario)
    : mGame(&game), mScenario(std::move(scenario)), mRules(game.bind(mScenario.rules))
{
    indexUnits();
    indexFeatures();
    indexSides();
    indexZones();
}

Board::Applied Board::apply(const Edit &edit)
{
    Applied applied;
    Change &change = applied.change;
    bool rowsMoved = false;
    for (const Step &step : edit) {
        const Step inverse = applyStep(mScenario, step);
        applied.inverse.prepend(inverse);
        for (const Step *either : {&step, &inverse})
            std::visit([&](const auto &which) { note(change, which); }, *either);

        if (const auto *features = std::get_if<Splice<Feature>>(&step)) {
            auto &byHex = features->list == &Scenario::paths ? mPaths : mHexsides;
            indexByHex(byHex, std::get<Splice<Feature>>(inverse).inserted, map().grid, false);
            indexByHex(byHex, features->inserted, map().grid);
        } else if (const auto *units = std::get_if<Splice<Unit>>(&step)) {
            const auto &before = std::get<Splice<Unit>>(inverse);
            if (!std::ranges::equal(units->inserted, before.inserted, sameOnRoster))
                change.parts |= Part::Roster;
            rowsMoved =
                rowsMoved || !std::ranges::equal(units->inserted, before.inserted, {}, &Unit::key, &Unit::key);
            if (!rowsMoved)
                moveInIndex(*units, before);
        }
    }
    if (rowsMoved)
        indexUnits();
    if (change.touches(Part::Rules))
        mRules = mGame->bind(mScenario.rules);
    if (change.touches(Part::Zones))
        indexZones();
    if (change.touches(Part::WholeMap))
        indexFeatures();
    if (change.touches(Part::Sides | Part::Formations))
        indexSides();
    return applied;
}

void Board::moveInIndex(const Splice<Unit> &step, const Splice<Unit> &inverse)
{
    for (qsizetype i = 0; i < step.removed; ++i) {
        const int row = int(step.at + i);
        const std::optional<Hex> from = inverse.inserted.at(i).hex;
        const std::optional<Hex> to = step.inserted.at(i).hex;
        if (from == to)
            continue;
        if (from && mRowsByHex[*from].removeOne(row) && mRowsByHex[*from].isEmpty())
            mRowsByHex.remove(*from);
        if (to) {
            QList<int> &rows = mRowsByHex[*to];
            rows.insert(std::ranges::lower_bound(rows, row) - rows.begin(), row);
        }
    }
}

void Board::indexUnits()
{
    mRowsByKey.clear();
    mRowsByHex.clear();
    for (int row = 0; row < mScenario.units.size(); ++row) {
        const Unit &unit = mScenario.units.at(row);
        mRowsByKey.insert(unit.key, row);
        if (unit.hex)
            mRowsByHex[*unit.hex].append(row);
    }
}

void Board::indexFeatures()
{
    mHexsides.clear();
    mPaths.clear();
    indexByHex(mHexsides, mScenario.hexsides, map().grid);
    indexByHex(mPaths, mScenario.paths, map().grid);
}

void Board::indexZones()
{
    mZones.clear();
    for (const ZoneHex &zone : std::as_const(mScenario.zones))
        mZones[zone.hex].append(zone.side);
}

void Board::indexSides()
{
    mSides.clear();
    mFormations.clear();
    // Backwards, so that the first of two rows with one name counts.
    for (qsizetype i = mScenario.sides.size() - 1; i >= 0; --i)
        mSides.insert(folded(mScenario.sides.at(i).name), i);
    for (qsizetype i = mScenario.formations.size() - 1; i >= 0; --i)
        mFormations.insert({folded(mScenario.formations.at(i).side), folded(mScenario.formations.at(i).name)}, i);
}

const Unit *Board::unit(UnitKey key) const
{
    const int row = rowOf(key);
    return row < 0 ? nullptr : &mScenario.units.at(row);
}

Units Board::unitsAt(Hex hex) const
{
    Units units;
    for (const int row : mRowsByHex.value(hex))
        units.append(&mScenario.units.at(row));
    return units;
}

Units Board::stackAt(Hex hex) const
{
    Units units = unitsAt(hex);
    units.removeIf([](const Unit *unit) { return !unit->isDeployed(); });
    return units;
}

QString titleOf(const Board &board)
{
    const QString title = board.scenario().briefing.title.simplified();
    return title.isEmpty() ? Tr::tr("Untitled scenario") : title;
}

const Side *Board::side(const QString &name) const
{
    const qsizetype row = mSides.value(folded(name), -1);
    return row < 0 ? nullptr : &mScenario.sides.at(row);
}

const Formation *Board::formation(const QString &side, const QString &name) const
{
    const qsizetype row = mFormations.value({folded(side), folded(name)}, -1);
    return row < 0 ? nullptr : &mScenario.formations.at(row);
}

QColor Board::sideColor(const QString &name) const
{
    const Side *found = side(name);
    return found && found->color.isValid() ? found->color : QColor(0x6b, 0x6b, 0x6b);
}

QColor Board::formationColor(const Unit &unit) const
{
    const Formation *found = formation(unit.side, unit.formation);
    return found && found->color.isValid() ? found->color : sideColor(unit.side);
}
} // namespace hexmuster
