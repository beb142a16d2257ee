#include "output/maps/mappanel.h"

#include "base/colors.h"
#include "paint/map/legend.h"
#include "paint/map/victorymarks.h"
#include "query/entries.h"
#include "reference/page.h"

#include <QPainter>

namespace hexmuster {

namespace {
/// For a scenario of no set length.
constexpr int openTrackTurns = 10;
/// It holds a counter.
constexpr double trackBox = 0.8;
constexpr double trackHeading = 0.3;
constexpr double partGap = 0.18;
constexpr double effectsLine = 0.17;
} // namespace

MapPanel::MapPanel(const Board &board, double width) : mBoard(board), mLook(board), mCounters(board), mWidth(width)
{
    addTitle();
    addTurns();
    for (const Track &track : tracksOf(board))
        addTrack(track);
    addLegend();
}

void MapPanel::keepTogether(double width)
{
    if (mNext.x() > 0 && mNext.x() + width > mWidth + 1e-6)
        mNext = {0, mHeight};
}

void MapPanel::add(QSizeF size, const Paint &paint)
{
    keepTogether(size.width());
    mParts.append({{mNext, size}, paint});
    mNext.rx() += size.width();
    mHeight = qMax(mHeight, mNext.y() + size.height());
}

void MapPanel::addTitle()
{
    constexpr double compass = 1.25;
    const TextStyle title{0.72, mLook.theme.ink, true, Qt::AlignLeft, mLook.theme.font};
    const double wanted = type().width(titleOf(mBoard).left(200), title);
    add({qBound(4.2, wanted + 0.3, mWidth - compass), 1.35}, [=, this](QPainter &painter, const QRectF &box) {
        QStringList under{mBoard.scenario().briefing.date, mBoard.gameName()};
        under.removeAll({});
        type().draw(painter, box.adjusted(0, 0, -0.3, -0.6), titleOf(mBoard), title);
        type().draw(painter, box.adjusted(0, 0.8, -0.3, -0.22), under.join(", "),
                    {0.26, title.color, false, Qt::AlignLeft, title.family, true});
    });
    add({compass, 1.35}, [this](QPainter &painter, const QRectF &box) {
        paintCompassRose(painter, {box.topLeft(), QSizeF(1.1, 1.1)}, type());
    });
}

void MapPanel::addTurns()
{
    const int turns = qMax(turnsOnTrack(mBoard), mBoard.scenario().briefing.turns > 0 ? 0 : openTrackTurns);
    const QMap<int, Units> arriving = arrivals(mBoard);
    keepTogether(1.1 * turns);
    const Entries entries(mBoard);
    for (int turn = 1; turn <= turns; ++turn) {
        QStringList letters;
        for (const Unit *unit : arriving.value(turn))
            letters.append(entries.letterOf(*unit));
        letters.removeDuplicates();
        letters.removeAll({});
        letters.sort();
        add({1.1, arriving.isEmpty() ? 1.35 : 1.5},
            [=, this, units = arriving.value(turn)](QPainter &painter, const QRectF &box) {
                const QRectF square(box.topLeft(), QSizeF(1.02, 1.17));
                paintTurnBox(painter, square, mBoard, mCounters, turn, units);
                type().draw(painter, QRectF(square.bottomLeft(), QSizeF(square.width(), 0.24)),
                            letters.mid(0, 5).join(" · "), {0.18, mLook.theme.ink, true});
            });
    }
}

void MapPanel::addTrack(const Track &track)
{
    QList<int> numbers;
    for (int number = 0; number <= track.highest; number += track.countsTens() && number >= 10 ? 10 : 1)
        numbers.append(number);
    QStringList heading{track.title};
    for (const auto &[level, sides] : track.limits.asKeyValueRange())
        heading.append(fill("%1 %2", shortList(sides, 2), level));
    const int count = int(numbers.size());
    const int rows = (count - 1) / int(mWidth / trackBox) + 1;
    const int across = (count - 1) / rows + 1;
    const double gap = mNext.x() > 0 ? 0.25 : 0;
    keepTogether(gap + across * trackBox);
    mNext.rx() += mNext.x() > 0 ? gap : 0;
    add({across * trackBox, trackHeading + rows * trackBox + partGap},
        [=, this](QPainter &painter, const QRectF &box) {
            const MapInks &theme = mLook.theme;
            const QRectF top(box.topLeft(), QSizeF(box.width(), trackHeading));
            painter.setPen(QPen(withAlpha(theme.ink, 170), 0.01));
            painter.setBrush(theme.heading);
            painter.drawRect(top);
            type().draw(painter, top.adjusted(0.08, 0, -0.08, 0), heading.join(" · "),
                        {0.19, theme.ink, true, Qt::AlignLeft});
            for (int i = 0; i < count; ++i) {
                const QRectF cell(top.bottomLeft() + QPointF(i % across, int(i / across)) * trackBox,
                                  QSizeF(trackBox, trackBox));
                const bool isTens = track.countsTens() && numbers.at(i) >= 10;
                painter.setPen(QPen(withAlpha(theme.ink, 170), 0.01));
                painter.setBrush(isTens ? mixed(theme.paper, theme.heading, 0.5) : theme.paper);
                painter.drawRect(cell);
                const QStringList sides =
                    track.countsTens() ? QStringList() : track.limits.value(numbers.at(i)).mid(0, 3);
                for (int side = 0; side < sides.size(); ++side)
                    painter.fillRect(
                        QRectF(cell.left() + 0.04, cell.bottom() - 0.12 - 0.09 * side, trackBox - 0.08, 0.08),
                        mBoard.sideColor(sides.at(side)));
                type().draw(painter, cell, asText(numbers.at(i)),
                            {0.34, mixed(theme.ink, theme.paper, 0.3), true, Qt::AlignHCenter, theme.font});
            }
        });
}

QList<MapPanel::LegendEntry> MapPanel::legendEntries() const
{
    const Ruleset &rules = mBoard.rules();
    const QList<int> levels = levelsOnMap(mBoard);
    QList<LegendEntry> entries;
    const auto addRow = [&](const Terrain &row, const Paint &sample) {
        entries.append({sample, readable(row.key()), costsOf(rules, row), effectsOf(rules, row)});
    };
    const auto levelSample = [this](int level) {
        return [this, level](QPainter &painter, const QRectF &square) {
            paintLevelSample(painter, square, mLook, level);
        };
    };
    for (const Terrain *terrain : terrainsOnMap(mBoard).mid(0, 60)) {
        // A slope has a row for each way.
        for (const Terrain &row : rules.allTerrains()) {
            if (&row == terrain || (row.slope != Slope::None && row.name == terrain->name))
                addRow(row, [this, terrain](QPainter &painter, const QRectF &square) {
                    paintTerrainSample(painter, square, mBoard, *terrain);
                });
        }
    }
    for (const int level : levels)
        entries.append({levelSample(level), fill(Tr::tr("Level %1", "of the ground"), level)});
    for (const Terrain &row : rules.allTerrains()) {
        if (row.followsFromLevels && !levels.isEmpty())
            addRow(row, [this, isUp = row.slope == Slope::Up](QPainter &painter, const QRectF &square) {
                const QPolygonF ramp({{0.08, 0.75}, {0.92, 0.75}, {isUp ? 0.92 : 0.08, 0.25}});
                painter.setPen(QPen(mLook.theme.contour, 0.018));
                painter.setBrush(mLook.theme.hill);
                painter.drawPolygon(
                    QTransform(square.width(), 0, 0, square.height(), square.left(), square.top()).map(ramp));
            });
    }
    if (!mBoard.scenario().objectives.isEmpty())
        entries.append({[](QPainter &painter, const QRectF &square) {
                            painter.setPen(Qt::NoPen);
                            painter.setBrush(sharedObjectiveColor);
                            painter.drawPolygon(starAt(square.center(), 0.42 * square.height()));
                        },
                        Tr::tr("Objective"),
                        {},
                        {Tr::tr("With its points, in the colour of the side that scores it")}});
    return entries;
}

void MapPanel::addLegend()
{
    constexpr double sample = 0.58;
    constexpr double textLeft = sample + 0.09;
    const TextStyle finePrint{0.15, mLook.theme.ink, false, Qt::AlignLeft};
    const double width = mWidth / int(mWidth / 3.1);
    mNext = {0, mHeight};
    bool hasMarks = false;
    for (const LegendEntry &entry : legendEntries()) {
        const QString values = entry.costs + entry.effects.join(' ');
        hasMarks |= values.contains(sourceMark(Source::Assumed)) || values.contains(sourceMark(Source::Edited));
        // An effect is broken only if it is longer than a line.
        QStringList lines;
        for (const QString &effect : entry.effects) {
            if (const QString joined = lines.value(lines.size() - 1) + " · " + effect;
                !lines.isEmpty() && type().width(joined, finePrint) <= width - textLeft - 0.2)
                lines.last() = joined;
            else
                lines += type().wrap(effect, width - textLeft - 0.2, finePrint);
        }
        const double text = 0.26 + effectsLine * double(lines.size());
        add({width, qMax(sample, text) + 0.1}, [=, this](QPainter &painter, const QRectF &box) {
            entry.sample(painter, {box.topLeft(), QSizeF(sample, sample)});
            QRectF line(box.left() + textLeft, box.top() + qMax(0.0, sample - text) / 2, width - textLeft - 0.2,
                        0.26);
            TextStyle style{0.2, finePrint.color, true, Qt::AlignLeft};
            const double forCosts = qMin(line.width() * 0.6, type().width(entry.costs, style));
            const double forName = qMin(line.width() - forCosts - 0.12, type().width(entry.name, style) + 0.01);
            type().draw(painter, QRectF(line.topLeft(), QSizeF(forName, line.height())), entry.name, style);
            style.color = mLook.theme.roofs.darker(130);
            type().draw(painter, line.adjusted(forName + 0.11, 0, 0, 0), entry.costs, style);
            for (int i = 0; i < lines.size(); ++i)
                type().draw(painter, line.bottomLeft() + QPointF(0, effectsLine * (i + 0.5)), lines.at(i),
                            finePrint);
        });
    }
    QStringList key = type().wrap(costKeyOf(mBoard.rules()), width - 0.2, finePrint);
    for (const QString &mark :
         hasMarks ? marksLegend(mBoard.rules()).split("  ", Qt::SkipEmptyParts) : QStringList())
        key += type().wrap(mark.trimmed(), width - 0.2, finePrint);
    add({width, 0.2 + effectsLine * double(key.size())}, [=, this](QPainter &painter, const QRectF &box) {
        for (int i = 0; i < key.size(); ++i)
            type().draw(painter, box.topLeft() + QPointF(0, 0.2 + effectsLine * i), key.at(i), finePrint);
    });
    if (const int metres = mBoard.scenario().briefing.metres; metres > 0)
        add({mNext.x() + 4.2 <= mWidth && mNext.x() + 2 * width <= mWidth + 1e-6 ? 4.2 : width, 0.6},
            [=, this](QPainter &painter, const QRectF &box) { paintScaleBar(painter, box, metres, type()); });
}

void MapPanel::paint(QPainter &painter, const QRectF &area)
{
    for (const auto &[box, paintPart] : std::as_const(mParts)) {
        if (area.intersects(box + (QMarginsF() + 0.1)))
            paintPart(painter, box);
    }
}

} // namespace hexmuster
