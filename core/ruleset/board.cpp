#include "ruleset/board.h"

#include "model/rowids.h"

namespace hexmuster {
namespace {
bool sameOnRoster(const Unit &a, const Unit &b)
{
    return std::tie(a.rowId, a.id, a.side, a.type, a.formation, a.turn) ==
           std::tie(b.rowId, b.id, b.side, b.type, b.formation, b.turn);
}

/// In the order of Step's alternatives.
constexpr std::array<Parts, std::variant_size_v<StepKind>> partOfStep{
    Part::Units,    Part::Sides,        Part::Formations,   Part::Features,    Part::Objectives, Part::CounterMix,
    Part::WholeMap, Part::Rules,        Part::Columns,      Part::Counters,    Part::Print,      Part::Ground,
    Part::Zones,    Part::Waivers,      Part::Briefing,     Part::Backdrop,    Part::Victory,    Part::Variants,
    Part::Variants, Part::Imports,      Part::Labels,       Part::Counters,    Part::Counters,   Part::Booklet,
    Parts(),        Part::SpecialRules, Part::SpecialRules, Part::SpecialRules};

/// It is called with a step and again with its inverse, and so sees both the new and the old.
void note(Change &change, const StepKind &step)
{
    change.parts |= partOfStep.at(step.index());
    const auto noteHexes = [&](const auto *splice) {
        for (qsizetype i = 0; splice && i < splice->inserted.size(); ++i) {
            if (const std::optional<Hex> hex = splice->inserted.at(i).hex)
                change.hexes.insert(*hex);
        }
        return splice;
    };
    noteHexes(std::get_if<Splice<Objective>>(&step));
    noteHexes(std::get_if<Splice<ZoneHex>>(&step));
    if (const auto *features = noteHexes(std::get_if<Splice<Feature>>(&step))) {
        (features->list == &Scenario::paths ? change.paths : change.hexsides) += features->inserted;
    } else if (const auto *units = noteHexes(std::get_if<Splice<Unit>>(&step))) {
        for (const Unit &unit : units->inserted)
            change.units.insert(unit.rowId);
    } else if (const auto *patch = std::get_if<PatchHexes>(&step)) {
        for (const auto &[hex, ground] : patch->hexes)
            change.hexes.insert(hex);
    }
}
} // namespace

/// Enters each feature under both of its hexes, or takes it out again.
void Board::indexByHex(TerrainKind kind, const QList<Feature> &features, bool isAdded)
{
    const Grid &grid = map().grid;
    const auto order = [](const Feature &feature) { return std::tie(feature.direction, feature.terrain); };
    for (const Feature &feature : features) {
        if (!grid.isHexside(feature.direction))
            continue;
        const Terrain *terrain = rules().terrain(feature.terrain, kind);
        for (const SeenFeature &seen :
             {SeenFeature{{feature.hex, feature.direction, feature.terrain}, terrain},
              {{grid.neighbour(feature.hex, feature.direction), feature.direction.opposite(), feature.terrain},
               terrain}}) {
            // Sorted, so that the index does not depend on the order of the edits.
            QList<SeenFeature> &there = (kind == TerrainKind::Path ? mPaths : mHexsides)[seen.hex];
            if (isAdded)
                there.insert(std::ranges::upper_bound(there, order(seen), {}, order) - there.begin(), seen);
            else
                there.removeOne(seen);
        }
    }
}

Board::Board(const Game &game, Scenario scenario) : mGame(&game), mScenario(std::move(scenario))
{
    numberRows(mScenario);
    mRules = game.bind(mScenario.rules);
    indexUnits();
    indexTerrains();
    indexFeatures();
    indexSides();
    indexZones();
}

Board::Board(const Board &) = default;
Board::Board(Board &&) noexcept = default;
Board &Board::operator=(const Board &) = default;
Board &Board::operator=(Board &&) noexcept = default;
Board::~Board() = default;

bool Board::follow(const Splice<Unit> &inverse, bool isIndexed, Change &change)
{
    // Read from the scenario, where the new ones have their ids.
    const QList<Unit> now = mScenario.units.mid(inverse.at, inverse.removed);
    for (const Unit &unit : now)
        change.units.insert(unit.rowId);
    change.units.remove(noRow);
    if (!std::ranges::equal(now, inverse.inserted, sameOnRoster))
        change.parts |= Part::Roster;
    if (!std::ranges::equal(now, inverse.inserted, {}, &Unit::rowId, &Unit::rowId))
        return true;
    if (isIndexed)
        moveInIndex({inverse.list, inverse.at, inverse.removed, now}, inverse);
    return false;
}

Board::Applied Board::apply(const Edit &edit)
{
    Applied applied;
    Change &change = applied.change;
    const RowId lastRowId = mScenario.lastRowId;
    bool rowsMoved = false;
    for (const Step &step : edit) {
        const Step inverse = applyStep(mScenario, step);
        if (!std::holds_alternative<SetValue<RowId>>(step.kind()))
            applied.inverse.prepend(inverse);
        note(change, step.kind());
        note(change, inverse.kind());
        if (const auto *features = std::get_if<Splice<Feature>>(&step.kind())) {
            const TerrainKind kind = features->list == &Scenario::paths ? TerrainKind::Path : TerrainKind::Hexside;
            indexByHex(kind, std::get<Splice<Feature>>(inverse.kind()).inserted, false);
            indexByHex(kind, features->inserted);
        } else if (const auto *units = std::get_if<Splice<Unit>>(&inverse.kind())) {
            rowsMoved |= follow(*units, !rowsMoved, change);
        }
    }
    if (lastRowId != mScenario.lastRowId)
        applied.inverse.append(setValue(&Scenario::lastRowId, lastRowId));
    if (rowsMoved)
        indexUnits();
    if (change.touches(Part::Rules))
        mRules = mGame->bind(mScenario.rules);
    if (change.touches(Part::Zones))
        indexZones();
    if (change.touches(Part::WholeMap | Part::Rules))
        indexFeatures();
    if (change.touches(Part::WholeMap | Part::Rules) || mGround.size() != map().terrainNames().size())
        indexTerrains();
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
    mRowsById.clear();
    mRowsByHex.clear();
    for (int row = 0; row < mScenario.units.size(); ++row) {
        const Unit &unit = mScenario.units.at(row);
        mRowsById.insert(unit.rowId, row);
        if (unit.hex)
            mRowsByHex[*unit.hex].append(row);
    }
}

void Board::indexFeatures()
{
    mHexsides.clear();
    mPaths.clear();
    indexByHex(TerrainKind::Hexside, mScenario.hexsides);
    indexByHex(TerrainKind::Path, mScenario.paths);
}

void Board::indexTerrains()
{
    mGround.clear();
    for (const QString &name : map().terrainNames())
        mGround.append(rules().terrain(name, TerrainKind::Hex));
}

const Terrain *Board::terrainAt(Hex hex) const
{
    return map().size().contains(hex) ? mGround.at(map().terrainIndex(hex))
                                      : rules().terrain(map().ground(hex).terrain, TerrainKind::Hex);
}

void Board::indexZones()
{
    mZones.clear();
    mZonedSides.clear();
    QString last;
    for (const ZoneHex &zone : std::as_const(mScenario.zones)) {
        mZones[zone.hex].append(zone.side);
        if (std::exchange(last, zone.side) != zone.side)
            mZonedSides.insert(folded(zone.side));
    }
}

void Board::indexSides()
{
    mSides.clear();
    mFormations.clear();
    mHasFormationOrders = std::ranges::any_of(std::as_const(mScenario.formations), [](const Formation &formation) {
        return std::ranges::any_of(QStringList{"turn", "arrives_on", "enters", "sets_up"},
                                   [&](const QString &key) { return formation.cells.contains(key); });
    });
    // Backwards, so that the first of two rows with one name counts.
    for (qsizetype i = mScenario.sides.size() - 1; i >= 0; --i)
        mSides.insert(folded(mScenario.sides.at(i).name), i);
    for (qsizetype i = mScenario.formations.size() - 1; i >= 0; --i)
        mFormations.insert({folded(mScenario.formations.at(i).side), folded(mScenario.formations.at(i).name)}, i);
}

const Unit *Board::unit(RowId key) const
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
    units.removeIf([this](const Unit *unit) { return !isDeployed(*unit); });
    return units;
}

QString titleOf(const Board &board)
{
    const QString title = board.scenario().briefing.title.simplified();
    const QString variant = board.scenario().shownVariant.simplified();
    if (variant.isEmpty() || title.contains(variant))
        return title.isEmpty() ? Tr::tr("Untitled scenario") : title;
    return title.isEmpty() ? variant : fill("%1: %2", title, variant);
}

QString placeName(const Board &board, Hex hex)
{
    const QList<Label> &labels = board.scenario().labels;
    const auto named = std::ranges::find_if(labels, [&](const Label &label) {
        return label.hex == hex && label.kind.value_or(LabelKind::Place) == LabelKind::Place;
    });
    const QString own = board.map().ground(hex).label;
    return own.isEmpty() && named != labels.end() ? named->text : own;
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

QList<const Formation *> Board::lineage(const Formation *formation) const
{
    QList<const Formation *> line;
    for (; formation; formation = this->formation(formation->side, formation->cells.value("parent").text())) {
        if (line.size() == limits::formationLevels)
            return line.first(1);
        line.append(formation);
    }
    return line;
}

int Board::releaseOf(const Unit &unit) const
{
    int turn = 1;
    for (const Formation *above : lineage(formation(unit.side, unit.formation)))
        turn = qMax(turn, above->cells.value("released").number().value_or(1));
    return turn;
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
