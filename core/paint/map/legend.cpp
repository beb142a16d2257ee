#include "paint/map/legend.h"

#include "base/colors.h"
#include "paint/ground/featurepainter.h"

#include "paint/ground/patchwork.h"
#include "paint/ground/relief.h"
#include "paint/ground/terrainsymbol.h"

#include <QPainter>
#include <QPainterPath>
#include <set>

namespace hexmuster {
namespace {
QList<Column> costColumnsOf(const Ruleset &rules)
{
    QList<Column> columns = rules.table("terrain").schema().columns;
    columns.removeIf([&](const Column &column) { return !rules.costColumns().contains(column.key); });
    return columns;
}
} // namespace

void paintTerrainSample(QPainter &painter, const QRectF &square, const Board &board, const Terrain &terrain)
{
    constexpr Hex hex{3, 3};
    const Grid grid{board.map().grid.tops};
    const MapLook look(board);
    const Terrain *ground = terrain.kind == TerrainKind::Hex
                                ? &terrain
                                : board.rules().terrain(board.map().openTerrain(), TerrainKind::Hex);
    const double scale = square.width() / (2 * Grid::radius + 0.04);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.center());
    painter.scale(scale, scale);
    painter.setPen(QPen(withAlpha(printInk, 110), 0.025));
    painter.setBrush(look.of(ground).color);
    painter.drawPolygon(grid.outline(hex).translated(-grid.centre(hex)));
    if (terrain.kind == TerrainKind::Hex) {
        TerrainLook drawn = look.of(&terrain);
        if (drawn.symbol == TerrainSymbol::Furrows) {
            paintPatchworkSample(painter, look.theme, grid.outline(hex).translated(-grid.centre(hex)));
            drawn.symbol.reset();
        }
        paintHexSymbol(painter, look.theme, drawn, 0);
    } else {
        const bool isPath = terrain.kind == TerrainKind::Path;
        Scenario sample{board.scenario().gameId, board.scenario().rules, Map({5, 5}, board.game().openTerrain())};
        sample.map.grid = grid;
        sample.print = board.scenario().print;
        const Direction side = grid.hexsides().front();
        (isPath ? sample.paths : sample.hexsides).append({hex, side, terrain.name});
        const Board holder(board.game(), sample);
        // Enlarged, and moved to the middle of the hex.
        painter.scale(isPath ? 0.9 : 1.5, isPath ? 0.9 : 1.5);
        painter.translate(-grid.edge({hex, side}).center());
        for (const auto paint : {paintHexsides, paintPaths, paintCrossings})
            paint(painter, MapLook(holder), {hex, hex});
    }
    painter.restore();
}

QList<const Terrain *> terrainsOnMap(const Board &board)
{
    const Map &map = board.map();
    const QList<int> hexes = map.terrainCounts();
    QSet<const Terrain *> used;
    for (qsizetype i = 0; i < hexes.size(); ++i) {
        if (hexes.at(i) > 0)
            used.insert(board.rules().terrain(map.terrainNames().at(i), TerrainKind::Hex));
    }
    for (const Feature &feature : board.scenario().hexsides)
        used.insert(board.rules().terrain(feature.terrain, TerrainKind::Hexside));
    for (const Feature &feature : board.scenario().paths)
        used.insert(board.rules().terrain(feature.terrain, TerrainKind::Path));
    QList<const Terrain *> terrains;
    for (const TerrainKind kind : {TerrainKind::Hex, TerrainKind::Hexside, TerrainKind::Path})
        terrains += board.rules().terrains(kind);
    terrains.removeIf([&](const Terrain *terrain) { return !used.contains(terrain); });
    return terrains;
}

void paintLegendEntry(QPainter &painter, const QRectF &box, const Board &board, Typesetter &typesetter,
                      const Terrain &terrain)
{
    paintTerrainSample(painter, {box.topLeft(), QSizeF(box.height(), box.height())}, board, terrain);
    typesetter.draw(painter, box.adjusted(1.15 * box.height(), 0, -0.1 * box.height(), 0), readable(terrain.name),
                    {0.42 * box.height(), printInk, false, Qt::AlignLeft});
}

QList<int> levelsOnMap(const Board &board)
{
    const Map &map = board.map();
    std::set<int> levels;
    HexRange{{1, 1}, {map.size().columns, map.size().rows}}.forEach([&](Hex hex) {
        if (const int level = map.elevation(hex); level != 0)
            levels.insert(qBound(shadedLevels.lowest, level, shadedLevels.highest));
    });
    return {levels.begin(), levels.end()};
}

void paintLevelSample(QPainter &painter, const QRectF &square, const MapLook &look, int level)
{
    const QRectF hill = square - (QMarginsF() + 0.08 * square.height());
    painter.setPen(QPen(look.theme.contour, 0.03 * square.height()));
    for (int step = 0; step <= qAbs(level); ++step) {
        painter.setBrush(step > 0 ? look.theme.tintOf(level) : look.ofGround(0).color);
        painter.drawEllipse(hill);
        painter.setPen(Qt::NoPen);
    }
    QPainterPath marks;
    addLevelMarks(marks, hill.center(), look.theme.numbersLevels || qAbs(level) > mostLevelMarks ? 0 : level,
                  0.17 * hill.width());
    painter.fillPath(marks, look.theme.shade);
}

QString costsOf(const Ruleset &rules, const Terrain &terrain)
{
    QStringList costs;
    for (const Column &column : costColumnsOf(rules)) {
        const Cell cell = terrain.row.cell(column.key);
        const bool isAdded = terrain.kind == TerrainKind::Hexside && cell.number();
        costs.append(cell.isEmpty()
                         ? "–"
                         : (isAdded ? signedText(cell.number().value_or(0)) : spoken(displayText(cell, column))) +
                               sourceMark(terrain.row.source(column.key)));
    }
    return costs.count("–") == costs.size() ? QString() : costs.join(" / ");
}

QString costKeyOf(const Ruleset &rules)
{
    QStringList titles;
    for (const Column &column : costColumnsOf(rules))
        titles.append(column.title);
    return fill(Tr::tr("Costs: %1. P is prohibited."), titles.join(" / "));
}

QStringList effectsOf(const Ruleset &rules, const Terrain &terrain)
{
    QStringList effects;
    const QList<Terrain> &all = rules.allTerrains();
    for (const Column &column : rules.table("terrain").schema().columns) {
        const Cell cell = terrain.row.cell(column.key);
        const bool isEffect =
            column.isNumeric() || column.kind == ColumnKind::Flag || column.kind == ColumnKind::Choice;
        if (!isEffect || column.isLook || column.key == "kind" || rules.costColumns().contains(column.key) ||
            cell.isEmpty() || cell == Cell(0))
            continue;
        const QString mark = sourceMark(terrain.row.source(column.key));
        if (column.kind != ColumnKind::Flag) {
            effects.append(column.title + ' ' + spoken(displayText(cell, column)) + mark);
            continue;
        }
        // What open ground allows is told where it is denied, unless it is open ground's alone.
        const auto says = [&](const Terrain &each) { return each.row.flag(column.key); };
        const bool isUsual = says(all.first()) && std::ranges::count_if(all, says) > 1;
        if (says(terrain) != isUsual)
            effects.append((isUsual ? fill(Tr::tr("%1: %2"), column.title, Tr::tr("no")) : column.title) + mark);
    }
    return effects;
}

void paintScaleBar(QPainter &painter, const QRectF &box, int metresAHex, Typesetter &typesetter)
{
    const double most = (box.width() - 0.6) * metresAHex;
    const double power = std::pow(10, std::floor(std::log10(most)));
    const int digit = most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1;
    const int metres = qRound(digit * power);
    const int parts = digit == 2 ? 4 : 5;
    const QRectF bar(box.left() + 0.1, box.top() + 0.4, double(metres) / metresAHex, 0.09);
    painter.setPen(QPen(printInk, 0.012));
    for (int part = 0; part < parts; ++part) {
        painter.setBrush(part % 2 == 0 ? printInk : paperWhite);
        painter.drawRect(
            QRectF(bar.left() + part * bar.width() / parts, bar.top(), bar.width() / parts, bar.height()));
    }
    typesetter.draw(painter, bar.topLeft() - QPointF(0, 0.15), "0", {0.2, printInk});
    typesetter.draw(painter, bar.topRight() - QPointF(0, 0.15),
                    metres >= 1000 ? fill(Tr::tr("%1 km"), metres / 1000) : fill(Tr::tr("%1 m"), metres),
                    {0.2, printInk});
}

void paintCompassRose(QPainter &painter, const QRectF &square, Typesetter &typesetter)
{
    const double radius = square.width() * 0.36;
    const QPointF centre = square.center() + QPointF(0, radius * 0.35);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(printInk, radius * 0.025, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.drawEllipse(centre, radius * 0.6, radius * 0.6);
    for (const int degrees : {45, 135, 225, 315, 0, 90, 180, 270}) {
        const double length = degrees % 90 == 0 ? radius : radius * 0.6;
        for (const int turn : {-45, 45}) {
            painter.setBrush(turn < 0 ? printInk : paperWhite);
            painter.drawPolygon(QPolygonF({centre, centre + QLineF::fromPolar(length, degrees).p2(),
                                           centre + QLineF::fromPolar(length * 0.22, degrees + turn).p2()}));
        }
    }
    typesetter.draw(painter, centre - QPointF(0, radius * 1.35), Tr::tr("N", "north"),
                    {radius * 0.55, printInk, true});
}

void paintTurnBox(QPainter &painter, const QRectF &box, const Board &board, CounterPainter &counters, int turn,
                  const Units &arriving)
{
    const double unit = box.width() / 100;
    const QRectF heading(box.topLeft(), QSizeF(box.width(), 24 * unit));
    const int length = board.scenario().briefing.turns;
    const MapInks &theme = themeOf(board.scenario().print.theme);
    painter.fillRect(box, theme.paper);
    painter.fillRect(heading, length > 0 && turn > length ? QColor(0xe9, 0xb8, 0xb0) : theme.heading);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(withAlpha(printInk, 170), unit));
    painter.drawRect(box);
    if (const QString time = board.clock().timeOf(turn); time.isEmpty()) {
        counters.typesetter().draw(painter, heading, turn == 0 ? Tr::tr("Set-up") : asText(turn),
                                   {18 * unit, printInk, true});
    } else {
        const QRectF inner = heading.adjusted(7 * unit, 0, -6 * unit, 0);
        counters.typesetter().draw(painter, inner, asText(turn), {18 * unit, printInk, true, Qt::AlignLeft});
        counters.typesetter().draw(painter, inner, time, {16 * unit, printInk, false, Qt::AlignRight});
    }

    const int across = arriving.size() > 4 ? 3 : 2;
    const double step = (arriving.size() > 4 ? 32 : 36) * unit;
    const int room = across * qMax(1, int((box.bottom() - heading.bottom() - 2 * unit) / step));
    for (int i = 0; i < qMin<qsizetype>(room, arriving.size()); ++i) {
        const QRectF square(box.center().x() + (i % across - across / 2.0) * step + unit,
                            heading.bottom() + 3 * unit + int(i / across) * step, step - 2 * unit,
                            step - 2 * unit);
        if (i == room - 1 && arriving.size() > room)
            counters.typesetter().draw(painter, square, signedText(int(arriving.size()) - i),
                                       {17 * unit, printInk, true});
        else
            counters.paintPiece(painter, square, counterFor(board, *arriving.at(i)), Face::Front);
    }
}
} // namespace hexmuster
