#pragma once
#include "paint/art/typesetter.h"
#include "ruleset/rulebook.h"

class QPainter;

namespace hexmuster {
/// A row of plans as it is drawn: an arrow from its formation, or from the place of the plan before it.
struct PlanMark {
    Posture posture = Posture::Hold;
    QColor color;
    QString caption;
    QList<Hex> hexes;            ///< Of its place.
    std::optional<QPointF> from; ///< None for a formation that has no place on the map.
    std::optional<QPointF> to;
    int line = 0; ///< Of the captions at one point.
};

/// One for each row.
QList<PlanMark> planMarksOf(const Board &board, const RuleBook &book);
/// In map units. The one at `chosen`, if any, stands out.
void paintPlans(QPainter &painter, Typesetter &typesetter, const Grid &grid, const QList<PlanMark> &marks,
                int chosen);
} // namespace hexmuster
