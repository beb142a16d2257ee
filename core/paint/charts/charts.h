#pragma once

#include "paint/art/typesetter.h"

#include <QList>

namespace hexmuster {

/// Draws simple charts, on paper or on the screen. All their lengths follow the size of the text.
class ChartPainter {
public:
    struct Series {
        QString name;
        QColor color;
        QList<double> values; ///< From step 1.
    };
    struct Estimate {
        QString name;
        QColor color;
        double value = 0; ///< From 0 to 1, as are the ends of its interval.
        std::pair<double, double> interval;
        QString figure;
        QString range;
    };

    ChartPainter(double textSize, const QColor &ink, const QColor &paper)
        : mSize(textSize), mInk(ink), mPaper(paper)
    {
    }

    /// The colour, moved towards the ink until it shows on the paper.
    QColor legible(QColor color) const;
    QColor muted() const;
    QColor ink() const { return mInk; }
    QColor paper() const { return mPaper; }
    TextStyle style(Qt::Alignment alignment, const QColor &color, double scale = 1, bool isBold = false) const;
    void write(QPainter &painter, QPointF at, const QString &text, const TextStyle &style)
    {
        mType.draw(painter, at, text, style);
    }
    double widthOf(const QString &text, const TextStyle &style) { return mType.width(text, style); }

    /// A bar for each, with a whisker for its interval.
    void paintEstimates(QPainter &painter, const QRectF &box, const QList<Estimate> &estimates);
    /// The second is dashed, so that they can be told apart without colour.
    void paintLines(QPainter &painter, const QRectF &box, const QString &title, const QList<Series> &series);
    /// Stacked. The values are percentages.
    void paintColumns(QPainter &painter, const QRectF &box, const QString &title, const QList<Series> &series);

private:
    /// Where values are drawn.
    struct Plot {
        QRectF area;
        int steps = 1;
        double lowest = 0;
        double highest = 1;

        double stepWidth() const { return area.width() / steps; }
        QPointF at(int step, double value) const
        {
            return {area.left() + (step + 0.5) * stepWidth(),
                    area.bottom() - (value - lowest) / (highest - lowest) * area.height()};
        }
    };

    /// The title, the key and the axes.
    Plot paintFrame(QPainter &painter, const QRectF &box, const QString &title, const QList<Series> &series,
                    std::pair<double, double> range, const QString &pattern);

    double mSize;
    QColor mInk;
    QColor mPaper;
    Typesetter mType;
};

} // namespace hexmuster
