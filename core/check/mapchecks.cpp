#include "check/checks.h"

namespace hexmuster {
namespace {
QString unknownTerrainMessage(const Board &board, const QString &places, const QString &name, TerrainKind kind)
{
    QStringList names;
    for (const Terrain *terrain : board.rules().terrains(kind))
        names.append(terrain->name);
    return fill(Tr::tr("%1: the terrain table has no %2 of the kind \"%3\"; it has %4."), places, inQuotes(name),
                nameOf(kind), shortList(names, 15));
}

QList<Problem> checkFeatureList(const Board &board, const QList<Feature> &features, TerrainKind kind,
                                const QString &table)
{
    QList<Problem> problems;
    const Map &map = board.map();
    for (int row = 0; row < features.size(); ++row) {
        const Feature &feature = features.at(row);
        const auto report = [&](const Check *check, const QString &message, const QString &column) {
            problems.append({.check = check,
                             .message = message,
                             .hexes = {feature.hex},
                             .cell = CellAddress{table, row, column}});
        };
        const bool onHexside = map.grid.isHexside(feature.direction);
        if (!onHexside) {
            const QString hours = map.grid.tops == Tops::Flat ? "2, 4, 6, 8, 10, 12" : "1, 3, 5, 7, 9, 11";
            report(&checks::valueRange,
                   fill(Tr::tr("The %1 at %2 has the direction %3, which is a corner; it must be a hexside: %4."),
                        feature.terrain, board.label(feature.hex), feature.direction.hour(), hours),
                   "direction");
        }
        if (!map.size().contains(feature.hex) &&
            !(onHexside && map.size().contains(map.grid.neighbour(feature.hex, feature.direction))))
            report(&checks::offMap, offMapMessage(board, fill(Tr::tr("The %1"), feature.terrain), feature.hex),
                   "hex");
        if (!board.rules().terrain(feature.terrain, kind))
            report(&checks::unknownReference,
                   unknownTerrainMessage(board, board.label(feature.hex), feature.terrain, kind), "terrain");
    }
    return problems;
}
} // namespace

QList<Problem> checkGround(const Board &board)
{
    QList<Problem> problems;
    const Map &map = board.map();
    for (const auto &[hex, ground] : map.details().asKeyValueRange()) {
        if (!map.size().contains(hex)) {
            const QString subject = fill(Tr::tr("A hex of %1"), map.ground(hex).terrain);
            problems.append({.check = &checks::offMap,
                             .message = offMapMessage(board, subject, hex),
                             .hexes = {hex},
                             .cell = CellAddress{"hexes", -1, "hex"}});
        }
    }

    QMap<int, QList<Hex>> unknown;
    for (int index = 0; index < map.terrainNames().size(); ++index) {
        if (!board.rules().terrain(map.terrainNames().at(index), TerrainKind::Hex))
            unknown.insert(index, {});
    }
    if (unknown.isEmpty())
        return problems;
    HexRange{{1, 1}, {map.size().columns, map.size().rows}}.forEach([&](Hex hex) {
        if (const auto found = unknown.find(map.terrainIndex(hex)); found != unknown.end())
            found->append(hex);
    });
    for (auto [index, hexes] : unknown.asKeyValueRange()) {
        if (hexes.isEmpty())
            continue;
        std::ranges::sort(hexes);
        const QString first = board.label(hexes.first());
        const QString places =
            hexes.size() == 1 ? first : fill(Tr::tr("%1 and %n more", nullptr, int(hexes.size() - 1)), first);
        problems.append({&checks::unknownReference,
                         unknownTerrainMessage(board, places, map.terrainNames().at(index), TerrainKind::Hex),
                         hexes});
    }
    return problems;
}

QList<Problem> checkFeatures(const Board &board)
{
    return checkFeatureList(board, board.scenario().hexsides, TerrainKind::Hexside, "hexsides") +
           checkFeatureList(board, board.scenario().paths, TerrainKind::Path, "paths");
}

bool areSound(const Board &board, const Change &change)
{
    return checkFeatureList(board, change.hexsides, TerrainKind::Hexside, {}).isEmpty() &&
           checkFeatureList(board, change.paths, TerrainKind::Path, {}).isEmpty();
}

QList<Problem> checkObjectives(const Board &board)
{
    QList<Problem> problems;
    const auto check = [&](const auto &records, const QString &table, const QString &subject) {
        for (int row = 0; const auto &record : records) {
            if (!board.map().size().contains(record.hex))
                problems.append({.check = &checks::offMap,
                                 .message = offMapMessage(board, subject, record.hex),
                                 .hexes = {record.hex},
                                 .cell = CellAddress{table, row, "hex"}});
            if (!record.side.isEmpty() && !board.side(record.side))
                problems.append(
                    {.check = &checks::unknownReference,
                     .message = unknownSideMessage(
                         board, fill(Tr::tr("%1 at %2"), subject, board.label(record.hex)), record.side),
                     .hexes = {record.hex},
                     .cell = CellAddress{table, row, "side"}});
            ++row;
        }
    };
    check(board.scenario().objectives, "objectives", Tr::tr("An objective"));
    check(board.scenario().zones, "zones", Tr::tr("A set-up hex"));
    for (int row = 0; const Objective &objective : board.scenario().objectives) {
        if (!objective.holder().isEmpty() && !board.side(objective.holder()))
            problems.append(
                {.check = &checks::oddValue,
                 .message = unknownSideMessage(
                     board, fill(Tr::tr("%1 at %2"), Tr::tr("An objective"), board.label(objective.hex)),
                     objective.holder()),
                 .hexes = {objective.hex},
                 .cell = CellAddress{"objectives", row, "holder"}});
        ++row;
    }
    for (int row = 0; const Label &label : board.scenario().labels) {
        if (!board.map().size().contains(label.hex))
            problems.append(
                {.check = &checks::offMap,
                 .message = offMapMessage(board, fill(Tr::tr("The name %1"), inQuotes(label.text)), label.hex),
                 .hexes = {label.hex},
                 .cell = CellAddress{"labels", row, "hex"}});
        ++row;
    }
    return problems;
}
} // namespace hexmuster
