#include "paint/charts/diagrams.h"

#include "base/colors.h"
#include "base/files.h"
#include "paint/map/mappainter.h"
#include "table/csv.h"

#include <QPainter>

namespace hexmuster {
namespace {
/// Draws on a sheet that shows `area`.
QImage sketch(const QRectF &area, int width, const std::function<void(QPainter &)> &draw)
{
    QImage image(width, qRound(width * area.height() / area.width()), QImage::Format_RGB32);
    image.fill(paperWhite);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(width / area.width(), width / area.width());
    painter.translate(-area.topLeft());
    draw(painter);
    return image;
}

QImage drawMarked(const Board &board, const QList<HexMark> &marks, int width)
{
    const Grid &grid = board.map().grid;
    QRectF area;
    for (const Unit &unit : board.scenario().units)
        area |= grid.outline(*unit.hex).boundingRect();
    for (const HexMark &mark : marks)
        area |= grid.outline(mark.hex).boundingRect();
    const double spare = qMax(0.0, area.height() * 1.5 - area.width()) / 2;
    area += QMarginsF(spare + 0.1, 0.1, spare + 0.1, 0.1);
    return sketch(area, width, [&](QPainter &painter) {
        Typesetter typesetter;
        painter.setPen(QPen(mixed(printInk, paperWhite, 0.82), 0.012));
        for (int column = 1; column <= board.map().size().columns; ++column) {
            for (int row = 1; row <= board.map().size().rows; ++row) {
                if (const QPolygonF outline = grid.outline({column, row}); area.intersects(outline.boundingRect()))
                    painter.drawPolygon(outline);
            }
        }
        paintMarks(painter, typesetter, board, marks);
        MapPainter counters(board);
        for (const Unit &unit : board.scenario().units)
            counters.paintUnit(painter, placeAlone(board, unit, *unit.hex, Lie::Upright));
    });
}

constexpr Hex sceneMiddle{25, 25};

Scenario emptyScene(const Board &board)
{
    Scenario scene{board.game().id(), board.scenario().rules, Map({49, 49}, board.game().openTerrain())};
    scene.sides = {{"blue", QColor(0x2c, 0x55, 0x90)}, {"red", QColor(0xa8, 0x32, 0x2d)}};
    scene.counters = board.scenario().counters;
    scene.formations = {{Tr::tr("Formation"), "blue", QColor(0xe8, 0xb9, 0x23)},
                        {Tr::tr("Formation"), "red", QColor(0xf0, 0xea, 0xd8)}};
    return scene;
}

/// From the game's scenes.csv, whose rows each have a scene's name, the hours that lead to a hex, and a unit or a
/// mark.
QImage drawScene(const Board &board, const QString &name, int width)
{
    enum Field { Name, Way, Side, Type, Facing, Tone, Text };
    const Result<CsvRows> rows = splitCsv(
        QString::fromUtf8(readResource("games/" + board.game().id() + "/scenes.csv")), ',', OpenQuote::Text);
    Scenario scene = emptyScene(board);
    scene.map.grid.tops = Tops::Flat;
    QList<HexMark> marks;
    for (const QStringList &row : *rows) {
        if (row.value(Name) != name)
            continue;
        Hex hex = sceneMiddle;
        for (const QString &hour : row.at(Way).split(' ', Qt::SkipEmptyParts))
            hex = scene.map.grid.neighbour(hex, Direction(hour.toInt()));
        if (board.rules().type(row.at(Type)))
            scene.units.append({.side = row.at(Side),
                                .formation = Tr::tr("Formation"),
                                .type = row.at(Type),
                                .hex = hex,
                                .facing = Direction(row.at(Facing).toInt())});
        if (!row.at(Tone).isEmpty())
            marks.append({hex,
                          MarkTone(QStringList{"green", "yellow", "red", "blue"}.indexOf(row.at(Tone))),
                          {},
                          row.at(Text)});
    }
    return marks.isEmpty() ? QImage() : drawMarked(Board(board.game(), scene), marks, width);
}

/// Both faces, with the names of the template's own elements as call-outs.
QImage drawCounterParts(const Board &board, int width)
{
    const Counter counter = counterFor(board, board.scenario().units.first());
    return sketch({-98, -8, 412, 116}, width, [&](QPainter &painter) {
        CounterPainter counters(board);
        counters.paintPiece(painter, {0, 0, 100, 100}, counter, Face::Front);
        counters.paintPiece(painter, {206, 0, 100, 100}, counter, Face::Back);
        std::array<QList<Element>, 2> sides;
        for (const Element &element : counter.design->front) {
            if (!element.name.isEmpty() && element.kind != ElementKind::Box &&
                isShown(element, board, counter.unit))
                sides
                    .at(element.box.center().x() > 50 ||
                                (element.box.center().x() == 50 && sides[1].size() < sides[0].size())
                            ? 1
                            : 0)
                    .append(element);
        }
        for (const bool isRight : {false, true}) {
            QList<Element> &elements = sides.at(isRight ? 1 : 0);
            std::ranges::stable_sort(elements, {},
                                     [](const Element &element) { return element.box.center().y(); });
            for (int i = 0; i < elements.size(); ++i) {
                const Element &element = elements.at(i);
                const QRectF box =
                    element.kind == ElementKind::Text
                        ? counters.typesetter().extent(counters.textOf(element, counter.unit), element.box,
                                                       counters.styleOf(element, counter.unit))
                        : element.box;
                const QPointF end(isRight ? 110 : -10, 100 * (i + 0.5) / double(elements.size()));
                const QPointF start(isRight ? qMin(97.0, box.right() + 1) : qMax(3.0, box.left() - 1),
                                    box.center().y());
                painter.setPen(QPen(QColor(0xb8, 0x86, 0x0b), 0.8));
                painter.setBrush(painter.pen().color());
                painter.drawLine(start, end);
                painter.drawEllipse(start, 1.2, 1.2);
                counters.typesetter().draw(painter, QRectF(isRight ? 113 : -96, end.y() - 11, 83, 22),
                                           localized(element.name),
                                           {10.5, printInk, false, isRight ? Qt::AlignLeft : Qt::AlignRight});
            }
        }
    });
}
} // namespace

void paintMarks(QPainter &painter, Typesetter &typesetter, const Board &board, const QList<HexMark> &marks)
{
    static constexpr std::array<QRgb, 6> tones{0x3f8f4f, 0xe0a020, 0xc0392b, 0x3c78c0, 0x404040, 0xb8a888};
    const Grid &grid = board.map().grid;
    for (const HexMark &mark : marks) {
        const QColor tone(tones.at(size_t(mark.tone)));
        const bool isOccupied = !board.unitsAt(mark.hex).isEmpty();
        painter.setPen(QPen(withAlpha(tone, 200), isOccupied ? 0.045 : 0.018));
        painter.setBrush(withAlpha(tone, isOccupied ? 25 : 75));
        painter.drawPolygon(grid.outline(mark.hex));
        const QPointF centre = grid.centre(mark.hex);
        if (isOccupied) {
            const QRectF tag(centre + QPointF(-0.26, 0.26), QSizeF(0.52, 0.22));
            if (!(mark.text + mark.value).isEmpty())
                painter.fillRect(tag, mixed(tone, Qt::white, 0.7));
            typesetter.draw(painter, tag, mark.value.isEmpty() ? mark.text : mark.value, {0.2, printInk, true});
            continue;
        }
        const double apart = mark.text.isEmpty() || mark.value.isEmpty() ? 0 : 0.13;
        typesetter.draw(painter, QRectF(centre - QPointF(0.45, 0.1 + apart), QSizeF(0.9, 0.2)), mark.text,
                        {0.2, printInk});
        typesetter.draw(painter, centre + QPointF(0, apart), mark.value, {0.3, printInk, true});
    }
}

QImage drawDiagram(const Board &board, const QString &name, const QString &type, int width)
{
    if (QImage scene = type.isEmpty() ? drawScene(board, name, width) : QImage(); !scene.isNull())
        return scene;
    if (type.isEmpty())
        return sketch({0, 0, 100, 70}, width,
                      [&](QPainter &painter) { board.rules().paintDiagram(painter, name); });
    if (!board.rules().type(type))
        return {};
    Scenario scene = emptyScene(board);
    const bool facesCorner = board.rules().facingRule() == FacingRule::Corner;
    // Turned so that the unit looks up the page.
    scene.map.grid.tops = facesCorner ? Tops::Pointy : Tops::Flat;
    scene.units = {{.id = "01",
                    .side = "blue",
                    .formation = Tr::tr("Formation"),
                    .type = type,
                    .hex = sceneMiddle,
                    .facing = Direction(12)}};
    const Board example(board.game(), scene);
    const std::optional<Overlay> overlay = fromName<Overlay>(name);
    if (!overlay)
        return drawCounterParts(example, width);
    QList<HexMark> marks = overlayMarks(example, example.scenario().units.first(), *overlay);
    // The diagram is of the arc of fire.
    marks.removeIf([](const HexMark &mark) { return mark.tone == MarkTone::AfterTurning; });
    return drawMarked(example, marks, width);
}
} // namespace hexmuster
