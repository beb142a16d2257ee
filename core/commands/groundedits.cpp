#include "commands/groundedits.h"

#include "commands/rowedits.h"

#include <set>

namespace hexmuster {
Edit changeGround(const Board &board, const QSet<Hex> &hexes, const std::function<void(Ground &)> &change)
{
    PatchHexes patch;
    for (const Hex hex : hexes) {
        const Ground before = board.map().ground(hex);
        Ground ground = before;
        change(ground);
        if (ground != before)
            patch.hexes.append({hex, ground});
    }
    return patch.hexes.isEmpty() ? Edit() : Edit{patch};
}

QSet<Hex> connectedArea(const Map &map, Hex start, const std::function<bool(Hex)> &belongs)
{
    QSet<Hex> area;
    for (QList<Hex> open{start}; !open.isEmpty();) {
        const Hex hex = open.takeLast();
        if (!map.size().contains(hex) || area.contains(hex) || !belongs(hex))
            continue;
        area.insert(hex);
        for (const Direction side : map.grid.hexsides())
            open.append(map.grid.neighbour(hex, side));
    }
    return area;
}

Edit drawFeatures(const Board &board, TerrainKind kind, const QList<Hexside> &sides, const QString &terrain)
{
    const Map &map = board.map();
    const auto list = kind == TerrainKind::Path ? &Scenario::paths : &Scenario::hexsides;
    // A bridge lies over its river, and a stream may run at the foot of a slope.
    const auto sortOf = [&](const QString &name) {
        const Terrain *found = board.rules().terrain(name, kind);
        return std::pair(found && found->isCrossing, found && found->slope != Slope::None);
    };
    const auto givesWay = [&](const Feature &old) {
        return terrain.isEmpty() || (old.terrain != terrain && sortOf(old.terrain) == sortOf(terrain));
    };

    std::set<Hexside> drawn;
    QList<Feature> added;
    bool replacesAny = false;
    for (const Hexside side : sides) {
        const bool isOnMap =
            map.size().contains(side.hex) || map.size().contains(map.grid.neighbour(side.hex, side.direction));
        if ((!isOnMap && !terrain.isEmpty()) || !drawn.insert(map.grid.canonical(side)).second)
            continue;
        QList<SeenFeature> there =
            kind == TerrainKind::Path ? board.pathsAt(side.hex) : board.hexsidesAt(side.hex);
        there.removeIf([&](const Feature &feature) { return feature.direction != side.direction; });
        replacesAny |= std::ranges::any_of(there, givesWay);
        if (terrain.isEmpty() || std::ranges::find(there, terrain, &Feature::terrain) != there.end())
            continue;
        added.append(map.size().contains(side.hex) ? Feature{side.hex, side.direction, terrain}
                                                   : Feature{map.grid.neighbour(side.hex, side.direction),
                                                             side.direction.opposite(), terrain});
    }
    if (!replacesAny)
        return added.isEmpty() ? Edit() : Edit{appendRecords(board.scenario(), list, added)};
    QList<Feature> kept = board.scenario().*list;
    kept.removeIf(
        [&](const Feature &old) { return drawn.contains(map.grid.canonical(old.hexside())) && givesWay(old); });
    return replaceRecords(board.scenario(), list, kept + added);
}

Edit drawZone(const Board &board, const QSet<Hex> &hexes, const QString &side)
{
    QList<ZoneHex> zones = board.scenario().zones;
    if (side.isEmpty())
        zones.removeIf([&](const ZoneHex &zone) { return hexes.contains(zone.hex); });
    for (const Hex hex : std::set<Hex>(hexes.begin(), hexes.end())) {
        if (!side.isEmpty() && !board.zonesAt(hex).contains(side))
            zones.append({hex, side});
    }
    return replaceRecords(board.scenario(), &Scenario::zones, zones);
}

Result<Edit> addTerrain(const Board &board, const Terrain &like, const QString &name, const QColor &color,
                        const QString &symbol)
{
    if (name.trimmed().isEmpty())
        return Error{Tr::tr("A terrain needs a name.")};
    if (board.rules().table("terrain").find(name) || board.rules().terrain(name, like.kind))
        return Error{fill(Tr::tr("There is a terrain called %1 already."), inQuotes(name))};
    const TableRows view = *tableRows(board, "terrain");
    Row row = view.row(like.row.index());
    for (const auto &[column, cell] : Cells{
             {"terrain", name.simplified()},
             {"color", color.name()},
             {"symbol", symbol},
             {"slope", {}},
             {"drawn_as", {}},
             {"note", {}}}.toStdMap()) {
        if (const int index = view.schema().column(column); index >= 0)
            row[index] = cell;
    }
    return insertRowsAt(view, view.rowCount(), {{row}});
}

Backdrop fitted(Backdrop backdrop, QPointF pinned, QPointF from, QPointF to)
{
    const QLineF before(pinned, from);
    const QLineF after(pinned, to);
    if (qMin(before.length(), after.length()) < 0.01)
        return backdrop;
    const double scale = after.length() / before.length();
    const double turn = after.angleTo(before);
    Backdrop moved = backdrop;
    moved.corner = pinned + QTransform().rotate(turn).map(backdrop.corner - pinned) * scale;
    moved.width *= scale;
    moved.degrees = std::remainder(backdrop.degrees + turn, 360);
    const bool canBeSaved = moved.width >= Backdrop::narrowest &&
                            qMax(moved.width, moved.corner.manhattanLength()) <= Backdrop::farthest;
    return canBeSaved ? moved : backdrop;
}
} // namespace hexmuster
