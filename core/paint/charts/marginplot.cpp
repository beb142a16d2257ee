#include "paint/charts/marginplot.h"

#include "base/colors.h"
#include "paint/charts/forecastcharts.h"

#include <QPainter>
#include <cmath>

namespace hexmuster {
namespace {
/// With more margins than this, several share a column.
constexpr int mostColumns = 90;
constexpr int mostCaptionLines = 3;
constexpr double captionLeading = 1.45; ///< In sizes of the text.
} // namespace

MarginPlot::MarginPlot(const Forecast &forecast, MarginScale scale, const QRectF &box, double textSize)
    : mForecast(forecast), mScale(std::move(scale)), mBox(box), mSize(textSize)
{
    const QMap<int, ResultCounts> &margins = forecast.margins(mScale.measure());
    mRange = margins.isEmpty() ? Range() : Range{margins.firstKey(), margins.lastKey()};
    for (const MarginScale::Level &level : levels())
        mRange = {qMin(mRange.lowest, level.margin), qMax(mRange.highest, level.margin)};
    const int room = qMax(2, (8 - mRange.highest + mRange.lowest) / 2);
    mRange = {mRange.lowest - room, mRange.highest + room};
    const int lines = qBound(1, int(levels().size()), mostCaptionLines);
    mArea = box.adjusted(0, (2 + captionLeading * lines) * mSize, 0, -1.5 * mSize);
}

double MarginPlot::xOf(double margin) const
{
    return mArea.left() + (margin - mRange.lowest + 0.5) * stepWidth();
}

int MarginPlot::marginAt(double x) const
{
    return mRange.lowest + int(std::floor((x - mArea.left()) / stepWidth()));
}

int MarginPlot::marginOfLineAt(double x, const MarginScale::Level &level) const
{
    return marginAt(x + (level.isUpwards ? 0.5 : -0.5) * stepWidth());
}

QString MarginPlot::captionOf(const MarginScale::Level &level) const
{
    Share reached{0, mForecast.games()};
    for (const auto &[margin, games] : mForecast.margins(mScale.measure()).asKeyValueRange())
        reached.count += level.holdsFor(margin) ? games.total() : 0;
    return fill(level.isUpwards ? Tr::tr("%1 at %2 or more: %3 of these games")
                                : Tr::tr("%1 at %2 or less: %3 of these games"),
                mScale.captionOf(level), QLocale().toString(level.margin), reached.text());
}

void MarginPlot::paintColumns(ChartPainter &charts, QPainter &painter) const
{
    const int width = 1 + (mRange.highest - mRange.lowest) / mostColumns;
    QMap<int, ResultCounts> columns;
    int tallest = 1;
    for (const auto &[margin, games] : mForecast.margins(mScale.measure()).asKeyValueRange()) {
        ResultCounts &column = columns[margin - (margin - mRange.lowest) % width];
        for (const SideId side : allResults)
            column[side] += games[side];
        tallest = qMax(tallest, column.total());
    }
    const double gap = 0.1 * stepWidth() * width;
    for (const auto &[margin, games] : columns.asKeyValueRange()) {
        double bottom = mArea.bottom();
        for (const SideId side : allResults) {
            const double height = mArea.height() * games[side] / tallest;
            bottom -= height;
            painter.fillRect(QRectF(xOf(margin - 0.5) + gap, bottom, stepWidth() * width - 2 * gap, height),
                             charts.legible(colorOfResult(mForecast.field(), side)));
        }
    }
    painter.setPen(QPen(charts.muted(), 0.06 * mSize));
    painter.drawLine(mArea.bottomLeft(), mArea.bottomRight());
    // Round numbers, as near to each other as they fit.
    int stride = 1;
    for (int step = 0; stride * stepWidth() < 2.4 * mSize; ++step)
        stride = step % 3 == 1 ? stride * 5 / 2 : stride * 2;
    for (int margin = mRange.lowest / stride * stride; margin < mRange.highest; margin += stride) {
        if (margin > mRange.lowest)
            charts.write(painter, {xOf(margin), mBox.bottom() - 0.6 * mSize}, QLocale().toString(margin),
                         charts.style(Qt::AlignHCenter, charts.muted(), 0.8));
    }
}

void MarginPlot::paintLevels(ChartPainter &charts, QPainter &painter, const Handling &handling) const
{
    for (int index = 0; index < levels().size(); ++index) {
        MarginScale::Level level = levels().at(index);
        const bool isChosen = index == handling.chosen;
        level.margin = isChosen ? handling.moved.value_or(level.margin) : level.margin;
        const double x = xOf(level);
        const double y = mBox.top() + (2.5 + captionLeading * (index % mostCaptionLines)) * mSize;
        const QColor color = charts.legible(colorOfResult(mForecast.field(), level.side));
        const QLineF line(x, y, x, mArea.bottom());
        painter.setPen(QPen(charts.paper(), 0.4 * mSize, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(line);
        painter.setPen(QPen(charts.ink(), (isChosen ? 0.2 : 0.11) * mSize));
        painter.drawLine(line);
        painter.setBrush(color);
        const double knob = (handling.hasGrips ? 0.45 : 0.25) * mSize;
        painter.drawEllipse(QPointF(x, y), knob, knob);

        // The caption stands on the side on which the level holds, if it has room there.
        const QString caption = captionOf(level);
        TextStyle style = charts.style(Qt::AlignLeft, charts.ink(), 0.9, isChosen);
        style.outline = charts.paper();
        style.outlineWidth = 0.3 * mSize;
        const double length = charts.widthOf(caption, style) + 0.9 * mSize;
        const bool isRight = level.isUpwards ? x + length < mBox.right() : x - length < mBox.left();
        charts.write(painter, {qMax(mBox.left(), isRight ? x + 0.9 * mSize : x - length), y}, caption, style);
    }
}

void MarginPlot::paint(ChartPainter &charts, QPainter &painter, const Handling &handling) const
{
    charts.write(painter, mBox.topLeft() + QPointF(0, 0.8 * mSize), mScale.title(),
                 charts.style(Qt::AlignLeft, charts.ink(), 1.05, true));
    paintColumns(charts, painter);
    paintLevels(charts, painter, handling);
}
} // namespace hexmuster
