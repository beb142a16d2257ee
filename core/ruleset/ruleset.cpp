#include "ruleset/ruleset.h"
#include "ruleset/figures.h"
#include "table/fraction.h"

#include <QSet>
#include <numeric>

namespace hexmuster {
namespace {
Terrain terrainOf(const SourcedRow &row)
{
    const bool isSlope = !row.cell("slope").isEmpty();
    const bool isDrawnAsOther = !row.cell("drawn_as").isEmpty();
    TerrainRules rules{.kind = fromName<TerrainKind>(row.text("kind")).value_or(TerrainKind::Hex),
                       .followsFromLevels = isSlope && !isDrawnAsOther,
                       .isCrossing = row.flag("crossing"),
                       .blocksSight = row.flag("blocks_sight"),
                       .blocksZone = row.flag("blocks_zoc")};
    if (isSlope)
        rules.slope = row.text("slope") == "up" ? Slope::Up : Slope::Down;
    const QColor color = QColor::fromString(row.text("color"));
    const QColor standIn = QColor::fromHsl(row.index() * 67 % 360, 70, 185);
    return {rules, row.text(isDrawnAsOther ? "drawn_as" : "terrain"), color.isValid() ? color : standIn,
            row.text("symbol"), row};
}
} // namespace

Ruleset::Ruleset(const RuleTables &tables, const RuleTables &builtIn, Traits traits) : mTraits(std::move(traits))
{
    for (qsizetype i = 0; i < builtIn.size(); ++i)
        mTables.append({tables.at(i), builtIn.at(i)});

    for (const SourcedRow &row : table("unit-types").rows())
        mTypes.append({row.text("code"), row.label("name"), row.text("arm"),
                       !mTraits.leaderArm.isEmpty() && sameName(row.text("arm"), mTraits.leaderArm), row});
    QSet<QString> valueKeys;
    for (const Column &value : valueColumns())
        valueKeys.insert(headerKey(value.key));
    const auto isAValue = [&](const QString &key) { return valueKeys.contains(headerKey(key)); };
    mExtraColumns = commonExtraColumns() + mTraits.extraColumns + QList{Column{"symbol", Tr::tr("Symbol")}};
    mExtraColumns.removeIf([&](const Column &column) { return isAValue(column.key); });
    for (const auto &[key, scale] :
         {std::pair("men_per_point", &UnitType::menPerPoint), {"guns_per_point", &UnitType::gunsPerPoint}}) {
        for (UnitType &type : mTypes)
            type.*scale = isAValue(key) ? 0 : qMax(0, type.row.value(key).value);
    }
    for (qsizetype i = 0; i < mTypes.size(); ++i)
        mTypesByName.insert(folded(mTypes.at(i).name), i);
    // Later entries replace earlier ones, so a code beats a name, and the first row beats a repeat.
    for (const QString column : {"name", "code"}) {
        for (qsizetype i = mTypes.size() - 1; i >= 0; --i) {
            mTypesByName.insert(folded(mTypes.at(i).row.text(column)), i);
            mTypesByName.insert(mTypes.at(i).row.text(column), i);
        }
    }
    mTypesByName.remove({});

    for (const SourcedRow &row : table("terrain").rows())
        mTerrains.append(terrainOf(row));
    for (Terrain &each : mTerrains) {
        each.drawnAs = terrain(each.name, each.kind)->id();
        mTerrainChart.terrain.append(each);
    }
}

void Ruleset::compileMapRules(const MapRules &rules,
                              const std::function<QStringList(const UnitType &)> &costColumns)
{
    mTerrainChart.rules = rules;
    QList<QStringList> classes;
    QList<QList<Cell>> costs;
    for (UnitType &type : mTypes) {
        const QStringList columns = costColumns(type);
        type.costClass = CostClass(std::ranges::find(classes, columns) - classes.begin());
        if (type.costClass.index() < classes.size())
            continue;
        classes.append(columns);
        mCostColumns += columns;
        costs.emplaceBack();
        for (const Terrain &terrain : std::as_const(mTerrains)) {
            const Cell cell = terrain.row.cell(std::ranges::min(columns, {}, [&](const QString &column) {
                return isProhibited(terrain.row.cell(column)) ? INT_MAX : terrain.row.value(column).value;
            }));
            costs[type.costClass.index()].append(cell);
        }
    }

    int &parts = mTerrainChart.rules.partsOfPoint;
    for (const QList<Cell> &cells : std::as_const(costs)) {
        for (const Cell &cell : cells)
            parts = std::lcm(parts, fractionIn(cell).value_or(Fraction()).denominator);
    }
    for (const QList<Cell> &cells : std::as_const(costs)) {
        ByTerrain<MoveCost> &ofClass = mTerrainChart.costs[mTerrainChart.costs.append({})];
        for (const Cell &cell : cells) {
            const std::optional<Fraction> points = fractionIn(cell);
            ofClass.append(
                {points ? std::optional(points->numerator * (parts / points->denominator)) : std::nullopt,
                 isProhibited(cell), cell.text() == "stop", cell.text() == "road"});
            mTerrainChart.rules.hasStops |= cell.text() == "stop";
        }
    }
}

QStringList Ruleset::checkIds() const
{
    QStringList ids;
    for (const Check *check : QList(checks::all.begin(), checks::all.end()) + mTraits.checkTopics.keys())
        ids.append(check->id);
    ids.removeDuplicates();
    return ids;
}

const SourcedTable *Ruleset::findTable(const QString &name) const
{
    const auto found =
        std::ranges::find(mTables, name, [](const SourcedTable &table) { return table.schema().name; });
    return found == mTables.end() ? nullptr : &*found;
}

const UnitType *Ruleset::type(const QString &codeOrName) const
{
    auto found = mTypesByName.find(codeOrName);
    if (found == mTypesByName.end())
        found = mTypesByName.find(folded(codeOrName));
    return found == mTypesByName.end() ? nullptr : &mTypes.at(*found);
}

bool Ruleset::isLeader(const Unit &unit) const
{
    const UnitType *found = type(unit.type);
    return found && found->isLeader;
}

QList<const Terrain *> Ruleset::terrains(TerrainKind kind) const
{
    QList<const Terrain *> drawable;
    for (const Terrain &candidate : mTerrains) {
        if (!candidate.followsFromLevels && terrain(candidate.name, kind) == &candidate)
            drawable.append(&candidate);
    }
    return drawable;
}

const Terrain *Ruleset::terrain(const QString &name, TerrainKind kind) const
{
    for (const Terrain &candidate : mTerrains) {
        if (candidate.kind == kind && candidate.name == name)
            return &candidate;
    }
    const QString key = headerKey(name);
    for (const Terrain &candidate : mTerrains) {
        if (candidate.kind == kind &&
            (headerKey(candidate.name) == key || headerKey(candidate.row.text("terrain")) == key))
            return &candidate;
    }
    return nullptr;
}

const UnitStatus &Ruleset::status(const Unit &unit) const
{
    const auto found = std::ranges::find(statuses(), unit.status, &UnitStatus::id);
    return found == statuses().end() ? statuses().first() : *found;
}

RecordTable<Unit> Ruleset::unitsTable() const
{
    QStringList ids;
    for (const UnitStatus &status : statuses())
        ids.append(status.id);
    return hexmuster::unitsTable(ids, valueColumns(), extraColumns());
}

std::optional<int> Ruleset::extraValue(const Unit &unit, const QString &column) const
{
    if (indexOfColumn(extraColumns(), column) < 0)
        return std::nullopt;
    const std::optional<int> own = unit.cells.value(column).number();
    const UnitType *found = own || indexOfColumn(mTraits.extraColumns, column) < 0 ? nullptr : type(unit.type);
    return found ? found->row.cell(column).number() : own;
}

std::optional<int> Ruleset::countedStrength(const Unit &unit) const
{
    const UnitType *found = type(unit.type);
    const auto points = [&](const QString &column, int perPoint) -> std::optional<int> {
        const std::optional<int> count = perPoint > 0 ? unit.cells.value(column).number() : std::nullopt;
        return count ? std::optional(qMax(1, (2 * *count + perPoint) / (2 * perPoint))) : std::nullopt;
    };
    if (!found || found->menPerPoint + found->gunsPerPoint == 0)
        return std::nullopt;
    const std::optional<int> byGuns = points("guns", found->gunsPerPoint);
    return byGuns ? byGuns : points("men", found->menPerPoint);
}

Cell Ruleset::value(const Unit &unit, const QString &column) const
{
    if (const auto own = unit.cells.find(column); own != unit.cells.end())
        return *own;
    const UnitType *found = type(unit.type);
    const int index = indexOfColumn(valueColumns(), column);
    if (found && index < 0 && isSymbolColumn(column))
        return column == "figure" ? figureFor(unit, found->row.text(column)) : found->row.cell(column);
    if (!found || index < 0)
        return extraValue(unit, column);
    if (const std::optional<int> counted = index == 0 ? countedStrength(unit) : std::nullopt)
        return counted;
    const QString &frontKey = valueColumns().at(index).frontKey;
    Cell standard = found->row.cell(column);
    const std::optional<int> front = frontKey.isEmpty() ? std::nullopt : value(unit, frontKey).number();
    return front && standard.number() > front ? Cell(front) : standard;
}

int Ruleset::currentValue(const Unit &unit, const QString &column) const
{
    if (column.isEmpty())
        return 0;
    const int steps = status(unit).stepsLost > 1 ? qMin(status(unit).stepsLost, qMax(1, stepsOf(unit) - 1))
                                                 : int(status(unit).flipped);
    return value(unit, columnAfter(column, steps)).number().value_or(0);
}

QString Ruleset::columnAfter(const QString &column, int steps) const
{
    if (steps <= 0)
        return column;
    const auto back = std::ranges::find(valueColumns(), column, &Column::frontKey);
    return back == valueColumns().end() ? column : columnAfter(back->key, steps - 1);
}

int Ruleset::stepsOf(const Unit &unit) const
{
    int steps = 1;
    for (const Column &front : valueColumns()) {
        if (!front.frontKey.isEmpty())
            continue;
        QString column = front.key;
        for (int step = 2; columnAfter(column, 1) != column; ++step) {
            column = columnAfter(column, 1);
            if (!value(unit, column).isEmpty())
                steps = qMax(steps, step);
        }
    }
    return steps;
}

bool Ruleset::allowsFacing(Direction facing, const Grid &grid) const
{
    return facingRule() == FacingRule::None || grid.isHexside(facing) == (facingRule() == FacingRule::Hexside);
}

Direction Ruleset::nearestFacing(double degrees, const Grid &grid) const
{
    const int hour = qRound(degrees / 30);
    if (allowsFacing(Direction(hour), grid))
        return Direction(hour);
    return Direction(degrees >= hour * 30 ? hour + 1 : hour - 1);
}
Aid Ruleset::aid(const QString &id) const
{
    const QList<Aid> all = aids();
    return *std::ranges::find(all, id, &Aid::id);
}

} // namespace hexmuster
