#pragma once

#include <QHash>
#include <QImage>
#include <functional>

namespace hexmuster {

/// Small drawings at the scale last drawn: on a bitmap, stamping one is far quicker than drawing its trees.
class Stamps {
public:
    /// `draw` stays within `reach` of the origin, and always draws the same for one key.
    void stamp(QPainter &painter, QPointF centre, double reach, std::pair<QRgb, int> key,
               const std::function<void(QPainter &)> &draw);
    void clear() { mStamps.clear(); }

private:
    QHash<std::pair<QRgb, int>, QImage> mStamps;
    double mStampScale = 0;
};

} // namespace hexmuster
