#pragma once
#include "paint/charts/charts.h"
#include "playtest/margins.h"

namespace hexmuster {
/// The histogram of a forecast's final margins, with a line for each victory level.
class MarginPlot {
public:
    /// What a window adds to it.
    struct Handling {
        int chosen = -1;          ///< Among the levels.
        std::optional<int> moved; ///< Where that one is being taken.
        bool hasGrips = false;
    };

    /// The forecast and the scale's board must outlive it.
    MarginPlot(const Forecast &forecast, MarginScale scale, const QRectF &box, double textSize);

    const QList<MarginScale::Level> &levels() const { return mScale.levels(); }
    Range range() const { return mRange; }
    double xOf(double margin) const;
    /// A level's line runs between the last margin for which it holds and the first for which it does not.
    double xOf(const MarginScale::Level &level) const
    {
        return xOf(level.margin + (level.isUpwards ? -0.5 : 0.5));
    }
    int marginAt(double x) const;
    int marginOfLineAt(double x, const MarginScale::Level &level) const;
    /// "French: 5 or more, in 41% of these games".
    QString captionOf(const MarginScale::Level &level) const;

    void paint(ChartPainter &charts, QPainter &painter, const Handling &handling) const;

private:
    void paintColumns(ChartPainter &charts, QPainter &painter) const;
    void paintLevels(ChartPainter &charts, QPainter &painter, const Handling &handling) const;
    double stepWidth() const { return mArea.width() / (mRange.highest - mRange.lowest + 1); }

    const Forecast &mForecast;
    MarginScale mScale;
    QRectF mBox;
    double mSize;
    QRectF mArea; ///< Of the columns.
    Range mRange;
};
} // namespace hexmuster
