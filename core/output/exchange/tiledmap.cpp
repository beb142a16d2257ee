#include "output/exchange/tiledmap.h"

#include "base/colors.h"
#include "output/exchange/xml.h"
#include "output/pages/filebatch.h"
#include "paint/ground/groundpainter.h"
#include "paint/ground/terrainsymbol.h"
#include "paint/map/maplook.h"
#include "paint/map/mappainter.h"

#include <QFileInfo>
#include <QPainter>
#include <QtMath>

namespace hexmuster {
namespace {
// All even, since versions of Tiled round odd sizes differently.
constexpr int acrossCorners = 120;
constexpr int acrossFlats = 104;
constexpr int tileHexside = 60;
constexpr int tileCounter = 72;
constexpr int atlasColumns = 16;
constexpr int countersPerAtlas = 1024;

/// Pictures of one size in a grid, as one tileset.
struct Atlas {
    QString file;
    QSize tile;
    int firstId = 1;
    int count = 0;

    int columns() const { return qMin(count, atlasColumns); }
    QSize size() const { return {columns() * tile.width(), (count + columns() - 1) / columns() * tile.height()}; }
};

class TiledMap {
public:
    TiledMap(const Board &board, const QString &stem)
        : mBoard(board), mMap(board.map()), mIsFlat(mMap.grid.tops == Tops::Flat), mCounters(board)
    {
        forEachHex([&](Hex hex) { mLevels.insert(mMap.elevation(hex), 0); });
        mLevels.remove(0);
        int tiles = int(mMap.terrainNames().size());
        for (int &id : mLevels)
            id = ++tiles;
        const QSize box(acrossCorners, acrossFlats);
        atlases.append({stem + "-terrain.png", mIsFlat ? box : box.transposed(), 1, tiles});
        const int units = int(board.scenario().units.size());
        for (int first = 0; first < units; first += countersPerAtlas)
            atlases.append({fill("%1-counters-%2.png", stem, atlases.size()),
                            {tileCounter, tileCounter},
                            tiles + 1 + first,
                            qMin(countersPerAtlas, units - first)});
    }

    QList<Atlas> atlases;

    QImage draw(const Atlas &atlas)
    {
        QImage image(atlas.size(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        for (int i = 0; i < atlas.count; ++i) {
            const QRect box({i % atlasColumns * atlas.tile.width(), i / atlasColumns * atlas.tile.height()},
                            atlas.tile);
            if (atlas.firstId == 1) {
                paintTile(painter, box, i);
            } else {
                const Counter counter =
                    counterFor(mBoard, mBoard.scenario().units.at(atlas.firstId - firstCounterId() + i));
                painter.drawImage(box, mCounters.picture(counter, faceShown(mBoard, counter), tileCounter));
            }
        }
        return image;
    }

    void write(QIODevice &file)
    {
        const Scenario &scenario = mBoard.scenario();
        const qsizetype objects = scenario.hexsides.size() + scenario.paths.size() + mMap.details().size() +
                                  scenario.labels.size() + scenario.objectives.size() + scenario.zones.size() +
                                  scenario.units.size();
        Xml xml(file);
        xml.add("map",
                {{"version", "1.8"},
                 {"orientation", "hexagonal"},
                 {"renderorder", "right-down"},
                 {"width", mMap.size().columns},
                 {"height", mMap.size().rows},
                 {"tilewidth", atlases.first().tile.width()},
                 {"tileheight", atlases.first().tile.height()},
                 {"hexsidelength", tileHexside},
                 {"staggeraxis", mIsFlat ? "x" : "y"},
                 // Tiled counts from 0, and we count from 1.
                 {"staggerindex", mMap.grid.stagger == Stagger::Even ? "odd" : "even"},
                 {"infinite", 0},
                 {"nextlayerid", 9},
                 {"nextobjectid", int(objects) + 1}},
                [&] {
                    addProperties(xml, {{"title", scenario.briefing.title}, {"game", scenario.gameId}});
                    for (const Atlas &atlas : std::as_const(atlases))
                        addTileset(xml, atlas);
                    addTileLayer(xml, "Terrain", [&](Hex hex) { return 1 + mMap.terrainIndex(hex); });
                    addTileLayer(xml, "Elevation", [&](Hex hex) { return mLevels.value(mMap.elevation(hex)); });
                    addGroup(xml, "Hexsides", "#3f86b0", [&] { addLines(xml, scenario.hexsides, false); });
                    addGroup(xml, "Paths", "#8a6c44", [&] { addLines(xml, scenario.paths, true); });
                    addPlaces(xml);
                    addGroup(xml, "Units", "#a0a0a4", [&] {
                        for (int row = 0; row < scenario.units.size(); ++row)
                            addUnit(xml, row);
                    });
                });
    }

private:
    template <class Visit>
    void forEachHex(Visit visit) const
    {
        HexRange{{1, 1}, {mMap.size().columns, mMap.size().rows}}.forEach(visit);
    }
    int firstCounterId() const { return atlases.first().count + 1; }

    /// Tiled's hexes are a little off regular, as their sizes are whole numbers.
    QTransform toPixels() const
    {
        const double along = tileHexside / Grid::radius;
        return QTransform::fromScale(mIsFlat ? along : acrossFlats, mIsFlat ? acrossFlats : along);
    }

    void paintTile(QPainter &painter, const QRect &box, int index) const
    {
        const QPolygonF outline = mMap.grid.outline({1, 1}).translated(-mMap.grid.centre({1, 1}));
        const bool isGround = index < mMap.terrainNames().size();
        const Terrain *terrain = mBoard.rules().terrain(mMap.terrainNames().value(index), TerrainKind::Hex);
        const MapLook look(mBoard);
        const int level = isGround ? 0 : mLevels.key(index + 1);
        painter.save();
        painter.setClipRect(box);
        painter.setWorldTransform(toPixels() *
                                  QTransform::fromTranslate(QRectF(box).center().x(), QRectF(box).center().y()));
        const QColor color = !isGround ? withAlpha(level > 0 ? QColor(0x8a, 0x5a, 0x20) : QColor(0x20, 0x50, 0x60),
                                                   qMin(150, 38 * qAbs(level)))
                                       : look.of(terrain).color;
        painter.setBrush(color);
        painter.setPen(isGround ? QPen(color.darker(125), 0.02) : QPen(Qt::NoPen));
        painter.drawPolygon(outline);
        painter.setRenderHint(QPainter::Antialiasing);
        if (isGround)
            paintHexSymbol(painter, look.theme, look.of(terrain), 0);
        painter.restore();
    }

    static void addProperties(Xml &xml, const Cells &cells)
    {
        xml.add("properties", {}, [&] {
            for (const auto &[name, cell] : cells.asKeyValueRange()) {
                if (cell.text().contains('\n'))
                    xml.addText("property", {{"name", name}}, cell.text());
                else if (!cell.isEmpty())
                    xml.add("property",
                            {{"name", name}, {"type", cell.number() ? "int" : "string"}, {"value", cell.text()}});
            }
        });
    }

    void addTileset(Xml &xml, const Atlas &atlas) const
    {
        xml.add("tileset",
                {{"firstgid", atlas.firstId},
                 {"name", atlas.firstId == 1 ? "terrain" : "counters"},
                 {"tilewidth", atlas.tile.width()},
                 {"tileheight", atlas.tile.height()},
                 {"tilecount", atlas.count},
                 {"columns", atlas.columns()}},
                [&] {
                    // Without the dot, Tiled reads a name with a colon as a URL.
                    xml.add("image", {{"source", "./" + atlas.file},
                                      {"width", atlas.size().width()},
                                      {"height", atlas.size().height()}});
                    for (int id = 0; atlas.firstId == 1 && id < atlas.count; ++id) {
                        const Cells about = id < mMap.terrainNames().size()
                                                ? Cells{{"terrain", mMap.terrainNames().at(id)}}
                                                : Cells{{"elevation", mLevels.key(id + 1)}};
                        xml.add("tile", {{"id", id}}, [&] { addProperties(xml, about); });
                    }
                });
    }

    void addTileLayer(Xml &xml, const QString &name, const std::function<int(Hex)> &tileAt)
    {
        QString csv;
        forEachHex([&](Hex hex) { csv += (hex.column == 1 ? "\n" : "") + asText(tileAt(hex)) + ','; });
        xml.add("layer",
                {{"id", ++mLayers}, {"name", name}, {"width", mMap.size().columns}, {"height", mMap.size().rows}},
                [&] {
                    xml.addText("data", {{"encoding", "csv"}}, csv.chopped(1) + '\n');
                });
    }

    void addGroup(Xml &xml, const QString &name, const QString &color, const std::function<void()> &objects,
                  bool isShown = true)
    {
        xml.add("objectgroup",
                {{"id", ++mLayers},
                 {"name", name},
                 {"color", color},
                 {"visible", isShown ? 1 : 0},
                 {"draworder", "index"}},
                objects);
    }

    void addObject(Xml &xml, const QString &name, QPointF at, const QList<Xml::Attribute> &more,
                   const Cells &properties, const std::function<void()> &shape = {})
    {
        xml.add("object",
                QList<Xml::Attribute>{{"id", ++mObjects}, {"name", name}, {"x", at.x()}, {"y", at.y()}} + more,
                [&] {
                    addProperties(xml, properties);
                    if (shape)
                        shape();
                });
    }

    void addLines(Xml &xml, const QList<Feature> &features, bool arePaths)
    {
        const Grid &grid = mMap.grid;
        for (const Feature &feature : features) {
            const QLineF line =
                toPixels().map(arePaths ? QLineF(grid.centre(feature.hex),
                                                 grid.centre(feature.hex) + unitVector(feature.direction))
                                        : grid.edge(feature.hexside()));
            addObject(
                xml, feature.terrain, line.p1(), {},
                {{"hex", mBoard.label(feature.hex)}, {"direction", feature.direction.hour()}}, [&] {
                    xml.add("polyline", {{"points", fill("0,0 %1,%2", qRound(line.dx()), qRound(line.dy()))}});
                });
        }
    }

    /// Hidden at first, since Tiled draws each point as a large pin.
    void addPlaces(Xml &xml)
    {
        const auto addPoint = [&](const QString &name, Hex hex, Cells properties) {
            properties.insert("hex", mBoard.label(hex));
            addObject(xml, name, toPixels().map(mMap.grid.centre(hex)), {}, properties, [&] { xml.add("point"); });
        };
        addGroup(
            xml, "Places", "#1d1a17",
            [&] {
                for (const auto &[hex, ground] : mMap.details().asKeyValueRange())
                    addPoint(ground.label, hex, ground.cells);
                for (const Label &label : mBoard.scenario().labels)
                    addPoint(label.text, label.hex, label.cells);
            },
            false);
        addGroup(
            xml, "Objectives", "#b8860b",
            [&] {
                for (const Objective &objective : mBoard.scenario().objectives)
                    addPoint(objective.notes, objective.hex,
                             {{"side", objective.side}, {"points", objective.points}});
            },
            false);
        addGroup(
            xml, "Set-up zones", "#3c78c0",
            [&] {
                for (const ZoneHex &zone : mBoard.scenario().zones)
                    addPoint(zone.side, zone.hex, {});
            },
            false);
    }

    void addUnit(Xml &xml, int row)
    {
        const Unit &unit = mBoard.scenario().units.at(row);
        Cells properties = unit.cells;
        for (const RecordField<Unit> &field : std::as_const(mUnitFields)) {
            const Cell cell =
                field.get(unit).isEmpty() ? mBoard.rules().value(unit, field.column.key) : field.get(unit);
            properties.insert(field.column.key, cell.hex() ? mBoard.label(*cell.hex()) : cell);
        }
        properties.insert("status", mBoard.rules().status(unit).id);
        Placement place = placeAlone(mBoard, unit, unit.hex.value_or(Hex{1, 1}));
        if (unit.hex && !mPlaces.contains(&unit)) {
            for (const Placement &member : placementsAt(mBoard, *unit.hex))
                mPlaces.insert(member.unit, member);
        }
        place = mPlaces.value(&unit, place);
        // A picture hangs from its bottom left corner, and turns about it.
        const double side = tileCounter * place.side / placeAlone(mBoard, unit, {}).side;
        const QPointF corner =
            toPixels().map(place.centre) + QTransform().rotate(place.degrees).map(QPointF(-side / 2, side / 2));
        addObject(xml, unit.name.isEmpty() ? unit.id : unit.name, corner,
                  {{"type", unit.type},
                   {"gid", firstCounterId() + row},
                   {"width", side},
                   {"height", side},
                   {"rotation", place.degrees},
                   {"visible", mBoard.isDeployed(unit) ? 1 : 0}},
                  properties);
    }

    const Board &mBoard;
    const Map &mMap;
    bool mIsFlat;
    CounterPainter mCounters;
    QList<RecordField<Unit>> mUnitFields = mBoard.rules().unitsTable().fields;
    QMap<int, int> mLevels; ///< The tile of each elevation.
    QHash<const Unit *, Placement> mPlaces;
    int mLayers = 0;
    int mObjects = 0;
};
} // namespace

Result<QStringList> writeTiledMap(const Board &board, const QString &path, const Progress &progress)
{
    const QFileInfo target(path);
    if (!sameName(target.suffix(), "tmx"))
        return Error{fill(Tr::tr("%1 must end in .%2."), QDir::toNativeSeparators(path), "tmx")};
    TiledMap map(board, target.completeBaseName());
    FileBatch batch(target.path());
    Status written = batch.write(target.fileName(), [&](QIODevice &file) -> Status {
        map.write(file);
        return Done{};
    });
    for (qsizetype i = 0; written && i < map.atlases.size(); ++i) {
        if (progress && !progress(i, map.atlases.size()))
            return cancelled();
        // The file remembers a failed write, and refuses to commit.
        written = batch.write(map.atlases.at(i).file, [&](QIODevice &file) -> Status {
            map.draw(map.atlases.at(i)).save(&file, "png");
            return Done{};
        });
    }
    return written ? batch.commit() : written.error();
}
} // namespace hexmuster
