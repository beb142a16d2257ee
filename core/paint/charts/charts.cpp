#include "paint/charts/charts.h"

#include "base/colors.h"
#include "base/text.h"

#include <QPainter>
#include <cmath>

namespace hexmuster {

QColor ChartPainter::legible(QColor color) const
{
    for (int step = 0; step < 8 && contrast(color, mPaper) < 2.6; ++step)
        color = mixed(color, mInk, 0.15);
    return color;
}

QColor ChartPainter::muted() const
{
    return mixed(mInk, mPaper, 0.35);
}

TextStyle ChartPainter::style(Qt::Alignment alignment, const QColor &color, double scale, bool isBold) const
{
    return {mSize * scale, color, isBold, alignment, textFamily()};
}

void ChartPainter::paintEstimates(QPainter &painter, const QRectF &box, const QList<Estimate> &estimates)
{
    double names = 0;
    for (const Estimate &each : estimates)
        names = qMax(names, mType.width(each.name, style(Qt::AlignLeft, mInk, 1.1, true)));
    names = qMin(names, box.width() / 4) + mSize;
    const QRectF track = box.adjusted(names, 0, -10.5 * mSize, -1.4 * mSize);
    const double height = track.height() / double(estimates.size());
    const auto xOf = [&](double value) { return track.left() + value * track.width(); };
    for (int row = 0; const Estimate &each : estimates) {
        const double middle = track.top() + (row++ + 0.5) * height;
        const QRectF bar(track.left(), middle - 0.36 * height, track.width(), 0.72 * height);
        painter.fillRect(bar, mixed(mPaper, mInk, 0.07));
        painter.fillRect(QRectF(bar.topLeft(), QPointF(xOf(each.value), bar.bottom())), legible(each.color));
        const auto [low, high] = each.interval;
        const double tick = 0.16 * height;
        const QList<QLineF> whisker{{xOf(low), middle, xOf(high), middle},
                                    {xOf(low), middle - tick, xOf(low), middle + tick},
                                    {xOf(high), middle - tick, xOf(high), middle + tick}};
        for (const auto &[color, width] : {std::pair(mPaper, 0.3), std::pair(mInk, 0.12)}) {
            painter.setPen(QPen(color, width * mSize));
            painter.drawLines(whisker);
        }
        const QRectF name(box.left(), bar.top(), names - mSize, bar.height());
        const TextStyle bold = style(Qt::AlignLeft, mInk, 1.1, true);
        mType.draw(painter, name, mType.fit(each.name, name.size(), bold, 0.7 * mSize), bold);
        mType.draw(painter, QPointF(track.right() + 4.9 * mSize, middle), each.figure,
                   style(Qt::AlignRight, mInk, 1.4, true));
        mType.draw(painter, QPointF(box.right(), middle), each.range, style(Qt::AlignRight, muted(), 0.95));
    }
    for (int percent = 0; percent <= 100; percent += 25)
        mType.draw(painter, QPointF(xOf(percent / 100.0), box.bottom() - 0.6 * mSize),
                   fill(Tr::tr("%1%"), percent), style(Qt::AlignHCenter, muted(), 0.8));
    painter.setPen(QPen(withAlpha(mInk, 110), 0.06 * mSize, Qt::DashLine));
    painter.drawLine(QLineF(xOf(0.5), track.top(), xOf(0.5), track.bottom()));
}

ChartPainter::Plot ChartPainter::paintFrame(QPainter &painter, const QRectF &box, const QString &title,
                                            const QList<Series> &series, std::pair<double, double> range,
                                            const QString &pattern)
{
    mType.draw(painter, QRectF(box.topLeft(), QSizeF(box.width(), 1.6 * mSize)), title,
               style(Qt::AlignLeft, mInk, 1.05, true));
    const TextStyle key = style(Qt::AlignLeft, muted(), 0.85);
    QPointF at(box.left(), box.top() + 2.5 * mSize);
    for (const Series &each : series) {
        const QSizeF room(box.width() / double(series.size()) - 1.6 * mSize, 1.2 * mSize);
        const FittedText name = mType.fit(each.name, room, key, 0.7 * mSize);
        const QRectF place(at + QPointF(mSize, -0.6 * mSize), room);
        painter.fillRect(QRectF(at.x(), at.y() - 0.35 * mSize, 0.7 * mSize, 0.7 * mSize), legible(each.color));
        mType.draw(painter, place, name, key);
        at.rx() += mType.extent(name, place, key).width() + 1.6 * mSize;
    }

    // Round numbers, at most five steps apart.
    const double span = qMax(1.0, range.second - range.first);
    const double decade = qMax(1.0, std::pow(10, std::floor(std::log10(span / 5))));
    double gap = decade;
    for (const int factor : {2, 5, 10})
        gap = span / gap > 5 ? factor * decade : gap;
    const int first = int(std::floor(range.first / gap));
    const int last = qMax(first + 1, int(std::ceil(range.second / gap - 1e-9)));
    const auto labelAt = [&](int line) { return fill(pattern, qRound64(line * gap)); };
    const TextStyle figures = style(Qt::AlignRight, muted(), 0.8);
    const double left =
        qMax(mType.width(labelAt(first), figures), mType.width(labelAt(last), figures)) + 0.5 * mSize;
    const Plot plot{box.adjusted(left, 4 * mSize, 0, -1.5 * mSize), qMax(1, int(series.first().values.size())),
                    first * gap, last * gap};
    for (int line = first; line <= last; ++line) {
        const double y = plot.at(0, line * gap).y();
        painter.setPen(QPen(mixed(mPaper, mInk, line == 0 ? 0.5 : 0.14), 0.06 * mSize));
        painter.drawLine(QLineF(plot.area.left(), y, plot.area.right(), y));
        mType.draw(painter, QPointF(plot.area.left() - 0.4 * mSize, y), labelAt(line), figures);
    }
    const int stride = int(std::ceil(1.3 * mSize / plot.stepWidth()));
    for (int step = stride - 1; step < plot.steps; step += stride)
        mType.draw(painter, QPointF(plot.at(step, 0).x(), box.bottom() - 0.6 * mSize), asText(step + 1),
                   style(Qt::AlignHCenter, muted(), 0.8));
    return plot;
}

void ChartPainter::paintLines(QPainter &painter, const QRectF &box, const QString &title,
                              const QList<Series> &series)
{
    std::pair<double, double> range;
    for (const Series &each : series) {
        for (const double value : each.values)
            range = {qMin(range.first, value), qMax(range.second, value)};
    }
    const Plot plot = paintFrame(painter, box, title, series, range, "%1");
    for (bool isFirst = true; const Series &each : series) {
        QPolygonF line;
        for (const double value : each.values)
            line.append(plot.at(int(line.size()), value));
        painter.setPen(QPen(legible(each.color), 0.17 * mSize,
                            std::exchange(isFirst, false) ? Qt::SolidLine : Qt::DashLine, Qt::RoundCap,
                            Qt::RoundJoin));
        painter.drawPolyline(line);
        painter.setPen(Qt::NoPen);
        painter.setBrush(legible(each.color));
        for (const QPointF point : plot.stepWidth() > 0.8 * mSize ? line : QPolygonF())
            painter.drawEllipse(point, 0.22 * mSize, 0.22 * mSize);
    }
}

void ChartPainter::paintColumns(QPainter &painter, const QRectF &box, const QString &title,
                                const QList<Series> &series)
{
    QList<double> totals(series.first().values.size());
    for (const Series &each : series)
        std::ranges::transform(totals, each.values, totals.begin(), std::plus());
    const Plot plot = paintFrame(painter, box, title, series, {0, std::ranges::max(totals)}, Tr::tr("%1%"));
    const QPointF half(0.36 * plot.stepWidth(), 0);
    for (int step = 0; step < plot.steps; ++step) {
        double below = 0;
        for (const Series &each : series) {
            const double top = below + each.values.at(step);
            if (top > below)
                painter.fillRect(QRectF(plot.at(step, top) - half, plot.at(step, below) + half),
                                 legible(each.color));
            below = top;
        }
    }
}

} // namespace hexmuster
