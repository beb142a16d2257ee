#pragma once

#include "paint/counters/counterpainter.h"
#include "paint/map/maplook.h"
#include "query/tracks.h"

namespace hexmuster {

/// What is printed with a playing map: title, tracks, legend, scale and compass. Lengths are in hexes.
class MapPanel {
public:
    static constexpr double leastWidth = 7;

    /// The board must outlive the panel.
    MapPanel(const Board &board, double width);
    Q_DISABLE_COPY_MOVE(MapPanel)
    ~MapPanel() = default;

    QSizeF size() const { return {mWidth, mHeight}; }
    /// With its top left corner at the origin.
    void paint(QPainter &painter, const QRectF &area);

private:
    using Paint = std::function<void(QPainter &, const QRectF &)>;
    struct LegendEntry {
        Paint sample;
        QString name;
        QString costs;
        QStringList effects;
    };

    /// Puts it in the next place, from left to right and then down.
    void add(QSizeF size, const Paint &paint);
    /// Starts a new row unless that width is left.
    void keepTogether(double width);
    void addTitle();
    void addTurns();
    void addTrack(const Track &track);
    QList<LegendEntry> legendEntries() const;
    void addLegend();
    Typesetter &type() { return mCounters.typesetter(); }

    const Board &mBoard;
    MapLook mLook;
    CounterPainter mCounters;
    double mWidth;
    double mHeight = 0;
    QPointF mNext;
    QList<std::pair<QRectF, Paint>> mParts;
};

} // namespace hexmuster
