#include "output/mappanel.h"

#include "paint/colors.h"
#include "paint/legend.h"
#include "query/balance.h"

#include <QPainter>

namespace hexmuster {
namespace {
constexpr double compassSide = 1.5;
/// For a scenario of no set length.
constexpr int openTrackTurns = 10;
const TextStyle mapTitleStyle{0.75, printInk, true, Qt::AlignLeft};
} // namespace

MapPanel::MapPanel(const Board &board, double width) : mBoard(board), mCounters(board), mWidth(width)
{
    const double titleWidth = mCounters.typesetter().width(titleOf(board).left(200), mapTitleStyle);
    mTitle = take({qBound(4.4, titleWidth + 0.5, width - compassSide), 1.3});
    const int turns = qMax(turnsOnTrack(board), board.scenario().briefing.turns > 0 ? 0 : openTrackTurns);
    if (mNext.x() + 1.1 * turns > width - compassSide)
        mNext = {0, mHeight};
    for (int turn = 0; turn < turns; ++turn)
        mTurns.append(take({1.1, 1.3}).adjusted(0, 0, -0.08, -0.14));
    mNext = {0, mHeight};
    const auto takeEntry = [this] { return take({2.1, 0.64}).adjusted(0, 0.06, 0, 0); };
    for (const Terrain *terrain : terrainsOnMap(board))
        mLegend.append({takeEntry(), terrain});
    for (const int level : levelsOnMap(board))
        mLevels.append({takeEntry(), level});
    if (!board.scenario().objectives.isEmpty())
        mObjective = takeEntry();
    if (board.scenario().briefing.metres > 0)
        mScale = take({4.2, 0.64});
}

QRectF MapPanel::take(QSizeF size)
{
    if (mNext.x() > 0 && mNext.x() + size.width() > mWidth - compassSide)
        mNext = {0, mHeight};
    const QRectF place(mNext, size);
    mNext.rx() += size.width();
    mHeight = qMax(mHeight, place.bottom());
    return place;
}

void MapPanel::paint(QPainter &painter, const QRectF &area)
{
    if (!area.intersects({-0.1, -0.1, mWidth + 0.2, mHeight + 0.2}))
        return;
    Typesetter &type = mCounters.typesetter();
    QStringList under{mBoard.scenario().briefing.date, mBoard.gameName()};
    under.removeAll({});
    type.draw(painter, mTitle.adjusted(0, 0, -0.3, -0.55), titleOf(mBoard), mapTitleStyle);
    type.draw(painter, mTitle.adjusted(0, 0.8, -0.3, -0.15), under.join(" · "),
              {0.28, printInk, false, Qt::AlignLeft});
    const QMap<int, Units> arriving = arrivals(mBoard);
    for (int turn = 1; turn <= mTurns.size(); ++turn)
        paintTurnBox(painter, mTurns.at(turn - 1), mBoard, mCounters, turn, arriving.value(turn));
    for (const auto &[box, terrain] : std::as_const(mLegend))
        paintLegendEntry(painter, box, mBoard, type, *terrain);
    for (const auto &[box, level] : std::as_const(mLevels))
        paintLevelEntry(painter, box, mBoard, type, level);
    if (!mObjective.isNull())
        paintObjectiveEntry(painter, mObjective, type);
    if (!mScale.isNull())
        paintScaleBar(painter, mScale, mBoard.scenario().briefing.metres, type);
    paintCompassRose(painter, {mWidth - compassSide, 0, compassSide, compassSide}, type);
}
} // namespace hexmuster
