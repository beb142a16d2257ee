#include "output/documents/cover.h"

#include "model/printsettings.h"
#include "output/documents/bookstyle.h"
#include "output/documents/figures.h"
#include "paint/art/proof.h"

#include <QPainter>

namespace hexmuster {

namespace {
constexpr double coverMargin = 15;
// Shares of the page's height.
constexpr double bannerEnd = 0.23;
constexpr double highestPictureEnd = 0.55;
constexpr double lowestPictureEnd = 0.76;
constexpr double logoHeight = 16;
/// Above the columns and below them.
constexpr double columnAir = 12;

double heightOf(const QList<Block> &blocks)
{
    double height = blocks.isEmpty() ? 0 : -blocks.first().spaceBefore;
    for (const Block &block : blocks)
        height += block.spaceBefore + block.height;
    return height;
}

/// Where the armies stand, or else the middle of the map.
QPointF middleOfBattle(const Board &board)
{
    QPointF sum;
    int count = 0;
    for (const Unit &unit : board.scenario().units) {
        if (board.isDeployed(unit)) {
            sum += board.map().grid.centre(*unit.hex);
            ++count;
        }
    }
    return count > 0 ? sum / count : board.map().grid.bounds(board.map().size()).center();
}
} // namespace

FrontMatter::FrontMatter(const Board &board, const Outline &outline, QSizeF page, std::function<int(int)> pageOf)
    : mBoard(board), mOutline(outline), mPage(page), mPageOf(std::move(pageOf)), mMap(board)
{
    mMap.layers = printedLayers(board) & ~(Layer::Labels | Layer::Objectives | Layer::Zones);
    mMap.lettersEntries = true;
    mMap.numberSize = 0;
    // The picture takes what the columns leave.
    const double most = (1 - highestPictureEnd) * page.height() - 2 * columnAir;
    for (const double needed : {heightOf(contents()), heightOf(credits(columnOnCover(1).width())) + logoRoom()})
        mColumnHeight = needed <= most ? qMax(mColumnHeight, needed) : mColumnHeight;
    mColumnHeight = qMax(mColumnHeight, (1 - lowestPictureEnd) * page.height() - 2 * columnAir);
}

Block FrontMatter::heading(const QString &text)
{
    return {7.5,
            [this, text](QPainter &painter, const QRectF &box) {
                mType.draw(painter, box.adjusted(0, 0, 0, -2), text, headingStyle(house(), 5, house().accent));
                painter.fillRect(QRectF(box.left(), box.bottom() - 1.8, box.width(), 0.3), house().accent);
            },
            5, true};
}

QList<Block> FrontMatter::contents()
{
    QList<Block> blocks{heading(Tr::tr("Contents"))};
    for (int index = 0; index < mOutline.parts().size(); ++index) {
        const BookletPart &part = mOutline.parts().at(index);
        if (part.number == 0)
            continue;
        blocks.append({4.7, [this, &part, index](QPainter &painter, const QRectF &box) {
                           TextStyle style{3.25, printInk, false, Qt::AlignLeft, textFontOf(house())};
                           mType.draw(painter, box.adjusted(7, 0, -9, 0), part.title, style);
                           mType.draw(painter, box, asText(part.number),
                                      headingStyle(house(), 3.4, house().accent));
                           style.alignment = Qt::AlignRight;
                           mType.draw(painter, box, asText(mPageOf(index)), style);
                           painter.fillRect(QRectF(box.left(), box.bottom() - 0.1, box.width(), 0.1), bookRule);
                       }});
    }
    return blocks.size() > 1 ? blocks : QList<Block>();
}

QList<Block> FrontMatter::credits(double width)
{
    QList<Block> blocks{heading(Tr::tr("Credits"))};
    const TextStyle style{3.25, printInk, false, Qt::AlignLeft, textFontOf(house())};
    const auto addLine = [&](const QString &text, const TextStyle &look, bool keepsWithNext) {
        blocks.append({4.3,
                       [=, this](QPainter &painter, const QRectF &box) { mType.draw(painter, box, text, look); },
                       0, keepsWithNext});
    };
    for (const auto &[role, names] : creditsOf(mBoard)) {
        const qsizetype first = blocks.size();
        if (!role.isEmpty())
            addLine(role, headingStyle(house(), 3.1, printInk), true);
        for (const QString &line : mType.wrap(names, width, style))
            addLine(line, style, false);
        blocks[first].spaceBefore = first > 1 ? 1.6 : 0;
    }
    return blocks;
}

QRectF FrontMatter::columnOnCover(int index) const
{
    constexpr double gutter = 10;
    const double width = (mPage.width() - 2 * coverMargin - gutter) / 2;
    return {coverMargin + index * (width + gutter), mPage.height() - columnAir - mColumnHeight, width,
            mColumnHeight};
}

double FrontMatter::logoRoom() const
{
    return house().logo.isEmpty() ? 0 : logoHeight + 3;
}

bool FrontMatter::isOnCover(const QList<Block> &blocks, double spare) const
{
    return mBoard.scenario().booklet.hasCover && heightOf(blocks) + spare <= mColumnHeight;
}

QList<Block> FrontMatter::overflow(double width)
{
    return (isOnCover(contents(), 0) ? QList<Block>() : contents()) +
           (isOnCover(credits(columnOnCover(1).width()), logoRoom()) ? QList<Block>() : credits(width));
}

void FrontMatter::paintPicture(QPainter &painter, const QRectF &box)
{
    // As much of the map as shows its counters at about half their size, and never more than there is.
    constexpr double usualHex = 12.5;
    const QRectF bounds = mBoard.map().grid.bounds(mBoard.map().size());
    const double scale = std::max({usualHex, box.width() / bounds.width(), box.height() / bounds.height()});
    QRectF cut({}, box.size() / scale);
    cut.moveCenter(middleOfBattle(mBoard));
    cut.moveTo(qMax(bounds.left(), qMin(cut.left(), bounds.right() - cut.width())),
               qMax(bounds.top(), qMin(cut.top(), bounds.bottom() - cut.height())));
    painter.save();
    painter.setClipRect(box, Qt::IntersectClip);
    painter.translate(box.topLeft());
    painter.scale(scale, scale);
    painter.translate(-cut.topLeft());
    mMap.paint(painter, cut);
    painter.restore();
}

void FrontMatter::paintTitle(QPainter &painter, const QRectF &box)
{
    const QColor ink = inkOn(house().banner);
    const double unit = box.height() / 48;
    TextStyle game = headingStyle(house(), 5 * unit, house().trim);
    game.spacing = 8;
    mType.draw(painter, QRectF(box.left(), box.top(), box.width(), 6 * unit), mBoard.gameName().toUpper(), game);
    mType.draw(painter, QRectF(box.left(), box.top() + 9 * unit, box.width(), 28 * unit), titleOf(mBoard),
               headingStyle(house(), 24 * unit, ink));
    TextStyle date = headingStyle(house(), 6.5 * unit, ink);
    date.bold = false;
    mType.draw(painter, QRectF(box.left(), box.top() + 39 * unit, box.width(), 8 * unit),
               mBoard.scenario().briefing.date, date);
}

void FrontMatter::paintLogo(QPainter &painter)
{
    const Result<Pages> logo = figureOf(mBoard, "picture:" + house().logo);
    if (!logo)
        return;
    QRectF box({}, logo->size.scaled(columnOnCover(1).width() / 1.5, logoHeight, Qt::KeepAspectRatio));
    box.moveBottomRight(columnOnCover(1).bottomRight());
    paintReduced(painter, box, *logo);
}

void FrontMatter::paintCover(QPainter &painter, const QRectF &area)
{
    const auto band = [&](double top, double bottom) {
        return QRectF(-mostShopBleed.toMm(), top, mPage.width() + 2 * mostShopBleed.toMm(), bottom - top);
    };
    const QRectF picture = band(bannerEnd * mPage.height(), columnOnCover(0).top() - columnAir);
    // The set-up map is proofread, and this is a part of it.
    if (!Proof::under(painter) && area.intersects(picture))
        paintPicture(painter, picture);
    // SVG has no clipping, so the rest is painted over the picture's rim.
    painter.fillRect(band(-mostShopBleed.toMm(), picture.top()) & area, house().banner);
    painter.fillRect(band(picture.bottom(), mPage.height()) & area, Qt::white);
    for (const double line : {picture.top() - 1.2, picture.bottom()})
        painter.fillRect(band(line, line + 1.2) & area, house().trim);
    paintTitle(painter,
               QRectF(coverMargin, 0.2 * picture.top(), mPage.width() - 2 * coverMargin, 0.7 * picture.top()));

    const auto stack = [&](const QList<Block> &blocks, QRectF column, double spare) {
        if (!isOnCover(blocks, spare))
            return;
        for (qsizetype i = 0; i < blocks.size(); ++i) {
            column.setTop(column.top() + (i > 0 ? blocks.at(i).spaceBefore + blocks.at(i - 1).height : 0));
            blocks.at(i).paint(painter, {column.topLeft(), QSizeF(column.width(), blocks.at(i).height)});
        }
    };
    stack(contents(), columnOnCover(0), 0);
    stack(credits(columnOnCover(1).width()), columnOnCover(1), logoRoom());
    if (!house().logo.isEmpty())
        paintLogo(painter);
}

} // namespace hexmuster
