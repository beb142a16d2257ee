#include "map/selecttool.h"

#include "map/mapview.h"
#include "operations/unitedits.h"
#include "paint/colors.h"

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

const Unit *unitUnder(const Board &board, const Pointer &pointer)
{
    const QList<Placement> pile = placementsAt(board, pointer.hex);
    const auto top = std::find_if(pile.rbegin(), pile.rend(),
                                  [&](const Placement &placement) { return placement.covers(pointer.point); });
    return top != pile.rend() ? top->unit : pile.isEmpty() ? nullptr : pile.first().unit;
}

const Unit *SelectTool::turningUnit() const
{
    for (const UnitKey key : document().selection()) {
        const Unit *unit = board().unit(key);
        if (unit->hex && unit->facing && !board().rules().isLeader(*unit) &&
            board().rules().facingRule() != FacingRule::None)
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
    if (const std::optional<QPointF> handle = turnHandle();
        handle && QLineF(*handle, pointer.point).length() * view().scale() <= handlePixels + 2) {
        mGesture = Gesture::Turn;
        return;
    }
    const Unit *unit = unitUnder(board(), pointer);
    QList<UnitKey> selection = document().selection();
    mGesture = unit ? Gesture::Move : Gesture::Band;
    // A unit picked from under a stack is dragged by any part of the stack.
    mWasSelected = std::ranges::any_of(board().unitsAt(pointer.hex),
                                       [&](const Unit *other) { return selection.contains(other->key); });
    if (unit && addsToSelection(pointer)) {
        if (!selection.removeOne(unit->key))
            selection.append(unit->key);
        document().select(selection);
    } else if (unit && !mWasSelected) {
        document().select({unit->key});
    }
}

void SelectTool::drag(const Pointer &pointer)
{
    mTo = pointer;
}

void SelectTool::carryOut(Unit &unit) const
{
    if (!unit.hex)
        return;
    if (mGesture == Gesture::Move)
        unit.hex = carried(grid(), *unit.hex, mFrom.hex, mTo.hex);
    else if (const Unit *leading = turningUnit();
             mGesture == Gesture::Turn && leading && !board().rules().isLeader(unit))
        unit.facing = board().rules().nearestFacing(bearing(grid().centre(*leading->hex), mTo.point), grid());
}

void SelectTool::release(const Pointer &pointer)
{
    mTo = pointer;
    if (mGesture == Gesture::Band)
        selectBand();
    else if (mGesture == Gesture::Move && mTo.hex == mFrom.hex)
        pickFromStack();
    else if (mGesture == Gesture::Turn || board().map().size().contains(mTo.hex))
        document().changeSelected(mGesture == Gesture::Turn ? Tr::tr("Turn") : Tr::tr("Move"),
                                  [this](Unit &unit) { carryOut(unit); });
    mGesture = Gesture::None;
}

void SelectTool::pickFromStack()
{
    if (!mWasSelected || addsToSelection(mTo))
        return;
    // Each further click goes one counter down the stack.
    const QList<Placement> pile = placementsAt(board(), mTo.hex);
    const auto current = std::ranges::find(pile, document().selection().first(),
                                           [](const Placement &placement) { return placement.unit->key; });
    if (document().selection().size() > 1 || current == pile.end())
        document().select({unitUnder(board(), mTo)->key});
    else
        document().select({std::prev(current == pile.begin() ? pile.end() : current)->unit->key});
}

void SelectTool::selectBand()
{
    QList<UnitKey> selection = addsToSelection(mTo) ? document().selection() : QList<UnitKey>();
    const QSet<UnitKey> already(selection.begin(), selection.end());
    const QRectF band = QRectF(mFrom.point, mTo.point).normalized().adjusted(-0.01, -0.01, 0.01, 0.01);
    for (const Unit &unit : board().scenario().units) {
        if (unit.hex && band.contains(grid().centre(*unit.hex)) && !already.contains(unit.key))
            selection.append(unit.key);
    }
    document().select(selection);
}

void SelectTool::paint(QPainter &painter)
{
    const QRectF near = view().visibleArea().adjusted(-1, -1, 1, 1);
    const bool previews = mGesture == Gesture::Turn || (mGesture == Gesture::Move && mTo.hex != mFrom.hex);
    for (const Unit *unit : document().selectedUnits()) {
        if (!unit->hex)
            continue;
        Unit shown = *unit;
        if (previews)
            carryOut(shown);
        if (!near.contains(grid().centre(*shown.hex)))
            continue;
        const QList<Placement> pile = placementsAt(board(), *unit->hex);
        const Placement placement =
            previews ? placeAlone(board(), shown, *shown.hex) : *std::ranges::find(pile, unit, &Placement::unit);
        if (previews || pile.size() > 1)
            view().mapPainter().paintUnit(painter, placement);
        painter.setBrush(Qt::NoBrush);
        for (const QPen &pen : {screenPen(Qt::white, 5), screenPen(mapHighlight, 2.5)}) {
            painter.setPen(pen);
            painter.drawPolygon(placement.transform().map(QPolygonF(placement.square())));
        }
    }
    if (const std::optional<QPointF> handle = turnHandle(); handle && !previews) {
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
