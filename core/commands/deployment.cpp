#include "commands/deployment.h"

#include "base/sizelimits.h"
#include "check/checks.h"
#include "commands/completion.h"
#include "commands/facing.h"
#include "commands/unitedits.h"

#include <QTransform>

namespace hexmuster {
namespace {
/// From the hex to the right or, for a line up and down the map, downwards; then the other way; then the rank
/// behind.
QList<Hex> ranksFrom(const Board &board, Hex hex, Direction facing, qsizetype wanted)
{
    const Map &map = board.map();
    const Direction along =
        facing.turned(facing.turned(3).degrees() > 0 && facing.turned(3).degrees() <= 180 ? 3 : -3);
    // A line that runs along hexsides has to choose one row of hexes.
    const QPointF behind = -unitVector(facing);
    const double depth = map.grid.isHexside(facing) ? 1 : 1.5 * Grid::radius;
    QList<Hex> hexes;
    for (int rank = 0; rank < 20 && hexes.size() < wanted; ++rank) {
        for (const double step : {0.25, -0.25}) {
            QPointF point = map.grid.centre(hex) + behind * (rank * depth + 0.05);
            for (Hex next = map.grid.hexAt(point); map.size().contains(next) && hexes.size() < wanted;
                 next = map.grid.hexAt(point += unitVector(along) * step)) {
                if (!hexes.contains(next))
                    hexes.append(next);
            }
        }
    }
    return hexes;
}
} // namespace

bool isFreeFor(const Board &board, const Unit &unit, Hex hex)
{
    const UnitType *type = board.rules().type(unit.type);
    return board.unitsAt(hex).isEmpty() && !(type && prohibitingTerrain(board, *type, hex));
}

QList<Unit> withRowIds(const Board &board, QList<Unit> units)
{
    RowId last = board.scenario().lastRowId;
    for (Unit &unit : units) {
        if (unit.rowId == noRow)
            unit.rowId = last = nextRowId(last);
    }
    return units;
}

Result<Edit> putUnits(const Board &board, QList<Unit> units)
{
    Edit edit = complete(board, units, {});
    QList<Unit> added;
    for (const Unit &unit : std::as_const(units)) {
        if (const Unit *old = board.unit(unit.rowId); !old)
            added.append(unit);
        else if (*old != unit)
            edit.append(replaceRecord(&Scenario::units, board.rowOf(unit.rowId), unit));
    }
    if (board.scenario().units.size() + added.size() > limits::units)
        return Error{fill(Tr::tr("A scenario can have at most %1 units."), limits::units), ErrorKind::PastLimit};
    if (!added.isEmpty())
        edit.append(appendRecords(board.scenario(), &Scenario::units, added));
    return edit;
}

Edit removeUnits(const Board &board, const QList<RowId> &keys)
{
    const QSet<RowId> gone(keys.begin(), keys.end());
    QList<Unit> kept = board.scenario().units;
    kept.removeIf([&](const Unit &unit) { return gone.contains(unit.rowId); });
    return replaceRecords(board.scenario(), &Scenario::units, kept);
}

QMap<Hex, QString> placementFaults(const Board &board, const QList<Unit> &units)
{
    QMap<Hex, QString> faults;
    QMap<Hex, Units> stacks;
    QSet<RowId> moved;
    for (const Unit &unit : units) {
        moved.insert(unit.rowId);
        if (board.isDeployed(unit))
            stacks[*unit.hex].append(&unit);
        for (const Problem &problem : checkUnit(board, unit)) {
            if (problem.check == &checks::offMap || problem.check == &checks::prohibitedTerrain)
                faults.insert(*unit.hex, problem.message);
        }
    }
    for (auto [hex, stack] : stacks.asKeyValueRange()) {
        for (const Unit *other : board.stackAt(hex)) {
            if (!moved.contains(other->rowId))
                stack.append(other);
        }
        if (const QList<Problem> problems = checkStack(board, hex, stack); !problems.isEmpty())
            faults.insert(hex, problems.first().message);
    }
    return faults;
}

std::optional<Hex> nearestFreeHex(const Board &board, const Unit &unit, Hex from, const QSet<Hex> &taken)
{
    const Map &map = board.map();
    const Hex start{qBound(1, from.column, map.size().columns), qBound(1, from.row, map.size().rows)};
    QSet<Hex> seen{start};
    for (QList<Hex> open{start}; !open.isEmpty();) {
        const Hex hex = open.takeFirst();
        if (!taken.contains(hex) && isFreeFor(board, unit, hex))
            return hex;
        for (const Direction side : map.grid.hexsides()) {
            if (const Hex next = map.grid.neighbour(hex, side);
                map.size().contains(next) && !seen.contains(next)) {
                seen.insert(next);
                open.append(next);
            }
        }
    }
    return std::nullopt;
}

QList<Unit> placedInLine(const Board &board, const Units &units, Hex hex)
{
    // Each search starts afresh, so an army too large to be meant stays in the tray.
    constexpr qsizetype mostAtOnce = 200;
    QList<Unit> placed;
    if (units.isEmpty())
        return placed;
    Unit first = *units.first();
    first.hex = hex;
    const Side *side = board.side(first.side);
    const Direction facing = Fronts(board, {first})
                                 .facingFor(first.side, hex)
                                 .value_or(facingAwayFrom(side && side->edge ? *side->edge : Edge::South, board));
    QList<Hex> line = ranksFrom(board, hex, facing, 4 * mostAtOnce);
    QSet<Hex> taken;
    for (const Unit *unit : units.mid(0, mostAtOnce)) {
        const auto next = std::ranges::find_if(
            line, [&](Hex each) { return !taken.contains(each) && isFreeFor(board, *unit, each); });
        const std::optional<Hex> free = placed.isEmpty()     ? hex
                                        : next != line.end() ? *next
                                                             : nearestFreeHex(board, *unit, hex, taken);
        if (!free)
            break;
        placed.append(*unit);
        placed.last().hex = free;
        if (units.size() > 1 && board.rules().facingRule() != FacingRule::None)
            placed.last().facing = facing;
        taken.insert(*free);
    }
    complete(board, placed, {});
    return placed;
}

Result<QList<Unit>> wheeled(const Board &board, const Units &units, int sixths)
{
    const Map &map = board.map();
    QList<Unit> moved;
    QPointF sum;
    for (const Unit *unit : units) {
        if (!unit->hex)
            continue;
        moved.append(*unit);
        sum += map.grid.centre(*unit->hex);
    }
    if (moved.isEmpty())
        return moved;
    // Rounded, so that of two that are equally near it is always the first, and wheeling back undoes a wheel.
    const auto offMiddle = [&](const Unit &unit) {
        return qRound(1000 * QLineF(map.grid.centre(*unit.hex), sum / double(moved.size())).length());
    };
    const QPointF pivot = map.grid.centre(*std::ranges::min_element(moved, {}, offMiddle)->hex);
    const QTransform turn = QTransform().rotate(60 * sixths);
    for (Unit &unit : moved) {
        const bool wasOnMap = map.size().contains(*unit.hex);
        unit.hex = map.grid.hexAt(pivot + turn.map(map.grid.centre(*unit.hex) - pivot));
        if (wasOnMap && !map.size().contains(*unit.hex))
            return Error{Tr::tr("There is no room to wheel here. Move the units away from the edge first.")};
        if (unit.facing)
            unit.facing = unit.facing->turned(2 * sixths);
    }
    return moved;
}

QList<Unit> mirrored(const Board &board, const Units &units, Qt::Orientation way)
{
    const Map &map = board.map();
    const auto flipped = [&](QPointF offset) {
        return way == Qt::Horizontal ? QPointF(-offset.x(), offset.y()) : QPointF(offset.x(), -offset.y());
    };
    QList<Unit> originals;
    for (const Unit *unit : units) {
        if (unit->hex)
            originals.append(*unit);
    }
    if (originals.isEmpty())
        return {};

    // Across the stagger, the mirror image lies half a hex off the grid: take the shift that keeps most on the
    // map.
    const QPointF middle = map.grid.bounds(map.size()).center();
    const QPointF anchor = map.grid.centre(*originals.first().hex);
    const auto image = [&](double nudge) {
        const QPointF along = map.grid.tops == Tops::Flat ? QPointF(0, nudge) : QPointF(nudge, 0);
        const QPointF landing = map.grid.centre(map.grid.hexAt(middle + flipped(anchor - middle) + along));
        QList<Unit> moved = originals;
        for (Unit &unit : moved) {
            unit.hex = map.grid.hexAt(landing + flipped(map.grid.centre(*unit.hex) - anchor));
            if (unit.facing)
                unit.facing = Direction((way == Qt::Horizontal ? 12 : 6) - unit.facing->hour());
        }
        return moved;
    };
    return std::ranges::max({image(0.01), image(-0.01)}, {}, [&](const QList<Unit> &moved) {
        return std::ranges::count_if(moved, [&](const Unit &unit) { return map.size().contains(*unit.hex); });
    });
}

QList<Unit> mirroredForOpponent(const Board &board, const Units &units)
{
    if (units.isEmpty())
        return {};
    const QList<Side> &sides = board.scenario().sides;
    const Side *own = board.side(units.first()->side);
    const QString opponent = own && sides.size() > 1 ? sides.at((own - sides.constData() + 1) % sides.size()).name
                                                     : fill(Tr::tr("Enemy of %1"), units.first()->side);
    QList<Unit> copies = mirrored(board, units, own && own->edge >= Edge::West ? Qt::Horizontal : Qt::Vertical);
    for (Unit &unit : copies) {
        unit.rowId = noRow;
        unit.id.clear();
        unit.side = opponent;
    }
    return copies;
}

Board excerpt(const Board &board, const Units &units)
{
    const Scenario &whole = board.scenario();
    Scenario part(whole.gameId, whole.rules, Map({1, 1}, whole.map.openTerrain()));
    part.sides = whole.sides;
    part.formations = whole.formations;
    part.userColumns = whole.userColumns;
    part.map.grid = whole.map.grid;
    for (const Unit *unit : units)
        part.units.append(*unit);
    return {board.game(), part};
}

Result<Pasted> pasteUnits(const Board &board, const Board &excerpt, Hex at)
{
    if (&excerpt.game() != &board.game())
        return Error{fill(Tr::tr("These units are for %1, and cannot be pasted into a scenario of %2."),
                          excerpt.game().name(), board.game().name())};
    const Grid &from = excerpt.map().grid;
    const Grid &to = board.map().grid;
    const int turn = from.tops == to.tops ? 0 : 1;
    QSet<QString> ids;
    for (const Unit &unit : board.scenario().units)
        ids.insert(folded(unit.id));

    // Sides and formations come with their colours, and the user's columns with their names.
    Scenario wider = board.scenario();
    QList<Unit> units = excerpt.scenario().units;
    std::optional<QPointF> anchor;
    Pasted pasted;
    RowId last = board.scenario().lastRowId;
    for (Unit &unit : units) {
        pasted.units.append(unit.rowId = last = nextRowId(last));
        if (ids.contains(folded(unit.id)))
            unit.id.clear();
        if (unit.hex) {
            anchor = anchor.value_or(from.centre(*unit.hex));
            unit.hex =
                to.hexAt(to.centre(at) + QTransform().rotate(30 * turn).map(from.centre(*unit.hex) - *anchor));
        }
        if (unit.facing)
            unit.facing = unit.facing->turned(turn);
        if (const Side *side = excerpt.side(unit.side);
            side && !board.side(unit.side) && !wider.sides.contains(Side{side->name, side->color, side->edge}))
            wider.sides.append({side->name, side->color, side->edge});
        if (const Formation *formation = excerpt.formation(unit.side, unit.formation);
            formation && !board.formation(unit.side, unit.formation) &&
            !wider.formations.contains(Formation{formation->name, formation->side, formation->color}))
            wider.formations.append({formation->name, formation->side, formation->color});
    }
    // A value of the other scenario's rules may be a column of the user's own here, and the reverse.
    QSet<QString> names;
    for (const Unit &unit : std::as_const(units)) {
        for (const QString &name : unit.cells.keys())
            names.insert(name);
    }
    QStringList own = wider.ownUnitColumns();
    const QList<Column> columns = board.rules().extraColumns() + board.rules().valueColumns();
    for (const QString &name :
         excerpt.rules().unitsTable().with(excerpt.scenario().userColumns).schema.columnKeys()) {
        if (!names.contains(name))
            continue;
        // Pasting again fills the column that the first paste made.
        QStringList added;
        settleColumn(units, name, columns, added);
        if (!added.isEmpty())
            settleColumn(units, added.first(), columns, own);
    }
    if (own != wider.ownUnitColumns()) {
        if (own.size() > limits::columns)
            return tooManyColumns();
        wider.userColumns.insert(unitsTableName, own);
    }
    pasted.edit = replaceRecords(board.scenario(), &Scenario::sides, wider.sides) +
                  replaceRecords(board.scenario(), &Scenario::formations, wider.formations);
    if (wider.userColumns != board.scenario().userColumns)
        pasted.edit.append(setValue(&Scenario::userColumns, wider.userColumns));
    const Result<Edit> put = putUnits(Board(board.game(), wider), units);
    if (!put)
        return put.error();
    pasted.edit += *put;
    return pasted;
}
} // namespace hexmuster
