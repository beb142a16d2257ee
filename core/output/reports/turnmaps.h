#pragma once
#include "battle/battle.h"
#include "output/pages/pages.h"
#include "paint/map/mappainter.h"

namespace hexmuster {
/// Draws a map for each turn of a battle. The ground and each counter are a bitmap that all the turns share.
class TurnMaps {
public:
    /// `room` is in millimetres. The field must outlive it.
    TurnMaps(const Battlefield &field, QSizeF room);

    struct Turn {
        ByUnit<Piece> before;
        std::span<const Event> events;
        Scenario after;
        std::vector<GroundChange> ground;
    };
    QSizeF size() const { return mBounds.size() * mScale; }
    /// At the top of the box, and centred.
    void paint(QPainter &painter, const QRectF &box, const Turn &turn);

private:
    const Battlefield &mField;
    QRectF mBounds;
    double mScale = 1;
    Pages mGround;
    CounterPictures mCounters;
};
} // namespace hexmuster
