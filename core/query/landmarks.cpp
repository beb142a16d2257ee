#include "query/landmarks.h"

namespace hexmuster {

namespace {
/// Not that of a stream or a road, which runs through many places.
QString groundName(const Board &board, Hex hex)
{
    if (!board.map().size().contains(hex))
        return {};
    const QList<Label> &labels = board.scenario().labels;
    const auto area = std::ranges::find_if(
        labels, [&](const Label &label) { return label.hex == hex && label.kind == LabelKind::Area; });
    const QString own = placeName(board, hex);
    return (own.isEmpty() && area != labels.end() ? area->text : own).simplified();
}
} // namespace

QString landmarkOf(const Board &board, Hex hex)
{
    const Map &map = board.map();
    if (QString own = groundName(board, hex); !own.isEmpty() || !map.size().contains(hex))
        return own;
    const bool standsOut = map.elevation(hex) != 0 || map.terrainIndex(hex) != 0;
    for (const Hex beside : standsOut ? map.grid.within(hex, 1) : QList<Hex>()) {
        if (QString name = groundName(board, beside); !name.isEmpty() &&
                                                      map.terrainIndex(beside) == map.terrainIndex(hex) &&
                                                      map.elevation(beside) == map.elevation(hex))
            return name;
    }
    const QList<Area> &areas = board.scenario().areas;
    const auto area = std::ranges::find_if(areas, [&](const Area &each) { return each.hexes.contains(hex); });
    return area == areas.end() ? QString() : area->name.simplified();
}

QString whereaboutsOf(const Board &board, Hex hex)
{
    constexpr int nearby = 3;
    if (QString own = landmarkOf(board, hex); !own.isEmpty())
        return own;
    QList<Hex> around = board.map().grid.within(hex, nearby);
    std::ranges::stable_sort(around, {}, [&](Hex each) { return board.map().grid.distance(hex, each); });
    for (const Hex each : std::as_const(around)) {
        if (const QString name = groundName(board, each); !name.isEmpty())
            return fill(Tr::tr("Near %1"), name);
    }
    return {};
}

} // namespace hexmuster
