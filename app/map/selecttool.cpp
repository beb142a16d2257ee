#include "map/selecttool.h"

#include "base/colors.h"
#include "commands/deployment.h"
#include "commands/unitedits.h"
#include "map/mapview.h"
#include "map/unitpreview.h"
#include "widgets/controls.h"
#include "widgets/countergallery.h"
#include "widgets/unitform.h"

#include <QMouseEvent>
#include <QPainter>

namespace hexmuster {
namespace {
constexpr double handleDistance = 0.62;
constexpr double handlePixels = 6;

bool addsToSelection(const Pointer &pointer)
{
    return pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}
} // namespace

QWidget *SelectTool::makePanel()
{
    mTray = new CounterGallery(document(), 40, [this](const Unit &unit) { return !board().hasPlace(unit); });
    mTray->setAccessibleName(Tr::tr("Unplaced units"));
    mTray->setFixedHeight(104);
    mTray->viewport()->installEventFilter(this);
    QLabel *heading = hintLabel(Tr::tr("Unplaced: drag them to the map, or select them and click a hex."));
    heading->setMargin(8);
    QWidget *panel = panelOf({heading, mTray, scrolling(new UnitForm(document()))});
    follow(Part::Units | Part::Formations, mTray, [this, heading] {
        for (QWidget *part : std::initializer_list<QWidget *>{heading, mTray})
            part->setVisible(mTray->model()->rowCount() > 0);
    });
    return panel;
}

bool SelectTool::eventFilter(QObject *, QEvent *event)
{
    const auto *mouse = dynamic_cast<QMouseEvent *>(event);
    if (mouse && event->type() == QEvent::MouseButtonPress) {
        const QModelIndex pressed = mTray->indexAt(mouse->pos());
        mIsHoldingTrayUnit = mouse->button() == Qt::LeftButton && pressed.isValid();
        // A press on a selected unit keeps the others, so that they can be dragged together.
        return mIsHoldingTrayUnit && !mouse->modifiers() && mTray->selectionModel()->isSelected(pressed);
    }
    if (!mouse || !mIsHoldingTrayUnit)
        return false;
    const QPointF position = view().mapFromGlobal(mouse->globalPosition());
    const bool isOverMap = view().rect().contains(position.toPoint());
    mTo = {view().toMap(position), grid().hexAt(view().toMap(position))};
    mGesture = isOverMap ? Gesture::Place : Gesture::None;
    view().update();
    if (event->type() != QEvent::MouseButtonRelease)
        return event->type() == QEvent::MouseMove;
    mIsHoldingTrayUnit = false;
    if (isOverMap) {
        release(mTo);
        view().setFocus();
    }
    return isOverMap;
}

Units SelectTool::unplacedSelection() const
{
    Units units = document().selectedUnits();
    units.removeIf([](const Unit *unit) { return unit->hex.has_value(); });
    return units;
}

const Unit *SelectTool::turningUnit() const
{
    for (const RowId key : document().selection()) {
        const Unit *unit = board().unit(key);
        if (unit->hex && board().rules().isFacing(*unit))
            return unit;
    }
    return nullptr;
}

std::optional<QPointF> SelectTool::turnHandle() const
{
    const Unit *unit = turningUnit();
    if (!unit || view().scale() < 24)
        return std::nullopt;
    return grid().centre(*unit->hex) + unitVector(*unit->facing) * handleDistance;
}

void SelectTool::press(const Pointer &pointer)
{
    mFrom = mTo = pointer;
    if (!unplacedSelection().isEmpty() && !unitUnder(board(), pointer)) {
        mGesture = Gesture::Place;
        return;
    }
    if (const std::optional<QPointF> handle = turnHandle();
        handle && QLineF(*handle, pointer.point).length() * view().scale() <= handlePixels + 2) {
        mGesture = Gesture::Turn;
        return;
    }
    const Unit *unit = unitUnder(board(), pointer);
    QList<RowId> selection = document().selection();
    mGesture = unit ? Gesture::Move : Gesture::Band;
    // A unit picked from under a stack is dragged by any part of the stack.
    mWasSelected =
        std::ranges::any_of(selection, [&](RowId key) { return board().unit(key)->hex == pointer.hex; });
    if (unit && addsToSelection(pointer)) {
        if (!selection.removeOne(unit->rowId))
            selection.append(unit->rowId);
        document().select(selection);
    } else if (unit && !mWasSelected) {
        document().select({unit->rowId});
    }
}

void SelectTool::drag(const Pointer &pointer)
{
    mTo = pointer;
}

QList<Unit> SelectTool::outcome() const
{
    if (mGesture == Gesture::Place)
        return placedInLine(board(), unplacedSelection(), mTo.hex);
    const Unit *leading = mGesture == Gesture::Turn ? turningUnit() : nullptr;
    if (!leading && (mGesture != Gesture::Move || mTo.hex == mFrom.hex))
        return {};
    QList<Unit> units;
    for (const Unit *unit : document().selectedUnits()) {
        if (!unit->hex || (leading && board().rules().isLeader(*unit)))
            continue;
        units.append(*unit);
        if (leading)
            units.last().facing =
                board().rules().nearestFacing(bearing(grid().centre(*leading->hex), mTo.point), grid());
        else
            units.last().hex = carried(grid(), *unit->hex, mFrom.hex, mTo.hex);
    }
    return units;
}

void SelectTool::release(const Pointer &pointer)
{
    mTo = pointer;
    if (mGesture == Gesture::Band)
        selectBand();
    else if (mGesture == Gesture::Move && mTo.hex == mFrom.hex)
        pickFromStack();
    else if (mGesture == Gesture::Turn || isOnMap(mTo.hex))
        submit(mGesture == Gesture::Turn ? Tr::tr("Turn", "to rotate") : Tr::tr("Move"),
               putUnits(board(), outcome()));
    mGesture = Gesture::None;
}

void SelectTool::pickFromStack()
{
    // The keys may have changed the selection, or been let go, since the press.
    if (!mWasSelected || addsToSelection(mFrom) || document().selection().isEmpty())
        return;
    // Each further click goes one counter down the stack.
    const QList<Placement> pile = placementsAt(board(), mTo.hex);
    const auto current = std::ranges::find(pile, document().selection().first(),
                                           [](const Placement &placement) { return placement.unit->rowId; });
    if (document().selection().size() > 1 || current == pile.end())
        document().select({unitUnder(board(), mTo)->rowId});
    else
        document().select({std::prev(current == pile.begin() ? pile.end() : current)->unit->rowId});
}

void SelectTool::selectBand()
{
    QList<RowId> selection =
        addsToSelection(mFrom) || addsToSelection(mTo) ? document().selection() : QList<RowId>();
    const QSet<RowId> already(selection.begin(), selection.end());
    const QRectF band = QRectF(mFrom.point, mTo.point).normalized().adjusted(-0.01, -0.01, 0.01, 0.01);
    for (const Unit &unit : board().scenario().units) {
        if (unit.hex && band.contains(grid().centre(*unit.hex)) && !already.contains(unit.rowId))
            selection.append(unit.rowId);
    }
    document().select(selection);
}

void SelectTool::paint(QPainter &painter)
{
    const QRectF area = view().visibleArea().adjusted(-1, -1, 1, 1);
    const QSet<RowId> selected(document().selection().begin(), document().selection().end());
    QSet<Hex> hexes;
    for (const Unit *unit : document().selectedUnits()) {
        if (unit->hex && area.contains(grid().centre(*unit->hex)) && view().layers().testFlag(Layer::Units))
            hexes.insert(*unit->hex);
    }
    for (const Hex hex : std::as_const(hexes)) {
        QList<Placement> pile = placementsAt(board(), hex, view().lie());
        const bool isStack = pile.size() > 1;
        pile.removeIf([&](const Placement &placement) { return !selected.contains(placement.unit->rowId); });
        for (const Placement &placement : visiblePart(pile)) {
            // One that is picked from under a stack comes to the top.
            if (isStack && selected.size() == 1)
                view().mapPainter().paintUnit(painter, placement);
            painter.setBrush(Qt::NoBrush);
            for (const QPen &pen : {screenPen(Qt::white, 5), screenPen(mapHighlight, 2.5)}) {
                painter.setPen(pen);
                painter.drawPolygon(placement.transform().map(QPolygonF(placement.square())));
            }
        }
    }
    const QList<Unit> moved = outcome();
    paintPreview(painter, view(), board(), moved);
    if (const std::optional<QPointF> handle = turnHandle(); handle && moved.isEmpty()) {
        painter.setPen(screenPen(Qt::white, 2));
        painter.setBrush(mapHighlight);
        painter.drawEllipse(*handle, handlePixels / view().scale(), handlePixels / view().scale());
    }
    if (mGesture == Gesture::Band) {
        painter.setPen(screenPen(mapHighlight, 1, Qt::DashLine));
        painter.setBrush(withAlpha(mapHighlight, 30));
        painter.drawRect(QRectF(mFrom.point, mTo.point).normalized());
    }
}
} // namespace hexmuster
