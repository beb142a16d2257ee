#include "map/rulesoverlay.h"

#include "base/colors.h"
#include "compile/ground.h"
#include "map/mapview.h"
#include "paint/charts/diagrams.h"
#include "query/variants.h"

#include <QPainter>

namespace hexmuster {
RulesOverlay::RulesOverlay(Document &document, MapView &view) : mDocument(document), mView(view)
{
    view.setOverlay([this](QPainter &painter) { paint(painter); });
    connect(&document, &Document::changed, this, [this] {
        mMarks.reset();
        mVaried.reset();
    });
    connect(&document, &Document::selectionChanged, this, [this] { mMarks.reset(); });
    connect(&document, &Document::problemsChanged, this, [this] {
        mProblems.reset();
        mView.update();
    });
}

void RulesOverlay::setOverlay(std::optional<Overlay> overlay)
{
    mOverlay = overlay;
    mMarks.reset();
    mView.update();
}

const Unit *RulesOverlay::subject() const
{
    const Unit *unit =
        mDocument.selection().isEmpty() ? nullptr : mDocument.board().unit(mDocument.selection().first());
    return unit && unit->hex && mDocument.board().map().size().contains(*unit->hex) ? unit : nullptr;
}

void RulesOverlay::paint(QPainter &painter)
{
    const Board &board = mDocument.board();
    const Unit *unit = subject();
    if (mOverlay && unit) {
        if (!mMarks) {
            mMarks = overlayMarks(board, *unit, *mOverlay, mView.turn);
            mMarks->removeIf([&](const HexMark &mark) { return !board.map().size().contains(mark.hex); });
        }
        paintMarks(painter, mTypesetter, board, *mMarks);
    }
    paintVariantMarks(painter);
    paintProblems(painter);
    if (!mOverlay || mView.isPressed())
        return;
    if (!unit)
        mView.paintCaption(painter, Tr::tr("Select a unit on the map to see the overlay."));
    else if (mOverlay == Overlay::Sight && mView.pointer() && board.map().size().contains(mView.pointer()->hex))
        paintSightLine(painter, *unit->hex, mView.pointer()->hex);
    else if (mOverlay != Overlay::Sight && mMarks->isEmpty())
        mView.paintCaption(painter, fill(Tr::tr("This overlay shows nothing for %1."), describe(*unit)));
}

void RulesOverlay::paintSightLine(QPainter &painter, Hex from, Hex to)
{
    const Board &board = mDocument.board();
    const Grid &grid = board.map().grid;
    QStringList blockers;
    for (const SightObstacle &obstacle : obstacles(board, from, to)) {
        outlineHex(painter, grid, obstacle.hex, mapAlarm, 3, withAlpha(mapAlarm, 50));
        blockers.append(fill(Tr::tr("%1 at %2"), obstacle.what, board.label(obstacle.hex)));
    }
    for (const QPen &pen :
         {screenPen(Qt::white, 5),
          blockers.isEmpty() ? screenPen({0x2f, 0x70, 0x36}, 2.5) : screenPen(mapAlarm, 2.5, Qt::DashLine)}) {
        painter.setPen(pen);
        painter.drawLine(grid.centre(from), grid.centre(to));
    }
    mView.paintCaption(painter, blockers.isEmpty()
                                    ? fill(Tr::tr("%1 is in sight."), board.label(to))
                                    : fill(Tr::tr("Sight is blocked by %1."), shortList(blockers, 3)));
}

void RulesOverlay::paintProblems(QPainter &painter)
{
    if (!mProblems) {
        mProblems.emplace();
        for (const Problem &problem : mDocument.problems()) {
            for (const Hex hex : problem.waived ? QList<Hex>() : problem.hexes)
                mProblems->insert(hex, qMin(problem.severity(), mProblems->value(hex, Severity::Warning)));
        }
    }
    const Grid &grid = mDocument.board().map().grid;
    const QRectF area = mView.visibleArea().adjusted(-1, -1, 1, 1);
    int room = 500; // More would hide the map and slow it down, and say nothing new.
    for (auto problem = mProblems->cbegin(); problem != mProblems->cend() && room > 0; ++problem) {
        if (!area.contains(grid.centre(problem.key())))
            continue;
        --room;
        const QColor color = *problem == Severity::Error ? mapAlarm : QColor(0xd9, 0x8a, 0x00);
        outlineHex(painter, grid, problem.key(), color, 3);
        const QPointF badge = grid.centre(problem.key()) + QPointF(-0.33, -0.33);
        painter.setPen(screenPen(Qt::white, 1.5));
        painter.setBrush(color);
        painter.drawEllipse(badge, 0.15, 0.15);
        mTypesetter.draw(painter, badge, *problem == Severity::Error ? "!" : "?", {0.25, Qt::white, true});
    }
}

void RulesOverlay::paintVariantMarks(QPainter &painter)
{
    const Board &board = mDocument.board();
    if (mDocument.shownVariant().isEmpty() || !mView.layers().testFlag(Layer::Units))
        return;
    if (!mVaried) {
        mVaried.emplace();
        for (const int row : VariantMarks(*tableRows(board, unitsTableName)).rows()) {
            if (const std::optional<Hex> hex = board.scenario().units.at(row).hex)
                mVaried->insert(*hex);
        }
    }
    painter.setPen(screenPen(Qt::white, 1.5));
    painter.setBrush(QColor(0x7a, 0x3f, 0xc4));
    const QPolygonF diamond({{0, -0.15}, {0.15, 0}, {0, 0.15}, {-0.15, 0}});
    for (const Hex hex : std::as_const(*mVaried)) {
        if (const QPointF centre = board.map().grid.centre(hex); mView.visibleArea().contains(centre))
            painter.drawPolygon(diamond.translated(centre + QPointF(0.36, -0.33)));
    }
}
} // namespace hexmuster
