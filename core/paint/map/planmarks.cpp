#include "paint/map/planmarks.h"

#include "base/colors.h"
#include "paint/map/battlemarks.h"
#include "query/plantext.h"

#include <QPainter>

namespace hexmuster {
namespace {
constexpr double captionSize = 0.3;

std::optional<QPointF> middleOf(const Grid &grid, const QList<Hex> &hexes)
{
    QPointF sum;
    for (const Hex hex : hexes)
        sum += grid.centre(hex);
    return hexes.isEmpty() ? std::nullopt : std::optional(sum / double(hexes.size()));
}

QPointF nearestOf(const Grid &grid, const QList<Hex> &hexes, QPointF point)
{
    return grid.centre(
        std::ranges::min(hexes, {}, [&](Hex hex) { return QLineF(point, grid.centre(hex)).length(); }));
}

/// Its middle, unless it is as long as a map's edge.
QPointF pointOf(const Grid &grid, const QList<Hex> &place, QPointF from)
{
    constexpr qsizetype largePlace = 9;
    if (place.size() <= largePlace)
        return middleOf(grid, place).value_or(from);
    return nearestOf(grid, place, from);
}

/// Its middle, unless it stands in two parts with nobody there.
std::optional<QPointF> pointOfFormation(const Grid &grid, const QList<Hex> &hexes)
{
    const std::optional<QPointF> middle = middleOf(grid, hexes);
    if (!middle)
        return std::nullopt;
    const QPointF nearest = nearestOf(grid, hexes, *middle);
    return QLineF(nearest, *middle).length() > 1 ? nearest : middle;
}

void paintWay(QPainter &painter, const Grid &grid, const PlanMark &mark, bool isChosen)
{
    if (!mark.from)
        return;
    painter.setPen(isChosen ? QPen(mark.color, 0.05) : QPen(Qt::NoPen));
    painter.setBrush(withAlpha(mark.color, isChosen ? 80 : 40));
    for (const Hex hex : mark.hexes)
        painter.drawPolygon(grid.outline(hex));
    if (mark.to && QLineF(*mark.from, *mark.to).length() > 1) {
        const Qt::PenStyle style = mark.posture == Posture::Attack     ? Qt::SolidLine
                                   : mark.posture == Posture::Withdraw ? Qt::DashLine
                                                                       : Qt::DotLine;
        paintArrow(painter, {*mark.from, *mark.to}, mark.color, isChosen ? 0.2 : 0.13, style);
    }
}

void paintCaption(QPainter &painter, Typesetter &typesetter, const PlanMark &mark, bool isChosen)
{
    if (!mark.from)
        return;
    const TextStyle style{captionSize, paperWhite, true};
    const QPointF at = mark.to.value_or(*mark.from) + QPointF(0, 1.5 * captionSize * mark.line);
    const QSizeF size(typesetter.width(mark.caption, style) + captionSize, 1.4 * captionSize);
    painter.setPen(QPen(paperWhite, isChosen ? 0.06 : 0.025));
    painter.setBrush(mixed(mark.color, printInk, contrast(mark.color, paperWhite) < 4 ? 0.5 : 0.1));
    painter.drawRoundedRect(QRectF(at - QPointF(size.width(), size.height()) / 2, size), 0.1, 0.1);
    typesetter.draw(painter, at, mark.caption, style);
}
} // namespace

QList<PlanMark> planMarksOf(const Board &board, const RuleBook &book)
{
    const Grid &grid = board.map().grid;
    QList<PlanMark> marks;
    for (const ReadPlan &plan : book.plans) {
        QList<Hex> starts;
        for (const int row : plan.test.units)
            starts += entryHexes(board, board.scenario().units.at(row)).mid(0, 1);
        PlanMark mark{plan.typed.posture, board.sideColor(plan.test.side), labelOf(plan.typed.posture),
                      plan.place ? plan.place->hexes : QList<Hex>(), pointOfFormation(grid, starts)};
        const auto isOfSameUnits = [&](const ReadPlan &other) { return other.test.units == plan.test.units; };
        int number = 1;
        for (qsizetype earlier = 0; earlier < marks.size(); ++earlier) {
            if (!isOfSameUnits(book.plans.at(earlier)))
                continue;
            ++number;
            mark.from = marks.at(earlier).to ? marks.at(earlier).to : mark.from;
        }
        if (std::ranges::count_if(book.plans, isOfSameUnits) > 1)
            mark.caption = fill("%1. %2", number, mark.caption);
        if (mark.from && !mark.hexes.isEmpty())
            mark.to = pointOf(grid, mark.hexes, *mark.from);
        const auto captionAt = [](const PlanMark &each) {
            return each.to.value_or(each.from.value_or(QPointF()));
        };
        mark.line = int(std::ranges::count_if(marks, [&](const PlanMark &other) {
            return QLineF(captionAt(other), captionAt(mark)).length() < 0.6;
        }));
        marks.append(mark);
    }
    return marks;
}

void paintPlans(QPainter &painter, Typesetter &typesetter, const Grid &grid, const QList<PlanMark> &marks,
                int chosen)
{
    for (int row = 0; row < marks.size(); ++row)
        paintWay(painter, grid, marks.at(row), row == chosen);
    for (int row = 0; row < marks.size(); ++row)
        paintCaption(painter, typesetter, marks.at(row), row == chosen);
}
} // namespace hexmuster
