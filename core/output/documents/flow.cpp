#include "output/documents/flow.h"

namespace hexmuster {
namespace {
/// The end of the blocks from `from` on that fit a column of that height, at a place where it may break.
qsizetype endOfColumn(const QList<Block> &blocks, qsizetype from, double height)
{
    qsizetype end = from;
    if (from < blocks.size() && blocks.at(from).runningHead)
        height -= blocks.at(from).runningHead->height;
    for (qsizetype i = from; i < blocks.size(); ++i) {
        height -= blocks.at(i).height + (i > from ? blocks.at(i).spaceBefore : 0);
        if (height < 0)
            break;
        if (!blocks.at(i).keepsWithNext || i + 1 == blocks.size())
            end = i + 1;
    }
    return end;
}
} // namespace

double Flow::roomLeft() const
{
    return mArea.top() + mArea.height() * (pageCount() - 1 == mShortPage ? mShortShare : 1) - mTop;
}

void Flow::put(const Block &block, const QRectF &box)
{
    mPages.last().append({box, block});
    mIsPageEmpty = false;
    const int page = pageCount() - 1;
    mPagesOfParts.insert(block.part, {mPagesOfParts.value(block.part, {page, page}).first, page});
}

void Flow::turnPage(const Block &next)
{
    mPages.emplaceBack();
    mTop = mArea.top();
    if (next.pageHead) {
        put(*next.pageHead, {mArea.left(), mTop, mArea.width(), next.pageHead->height});
        mTop += next.pageHead->height + 2;
    }
    mIsPageEmpty = true;
}

void Flow::addWide(const Block &block, double roomAfter)
{
    if (!mIsPageEmpty && block.spaceBefore + block.height + roomAfter > roomLeft() + 1e-6)
        turnPage(block);
    mTop += mIsPageEmpty ? 0 : block.spaceBefore;
    put(block, {mArea.left(), mTop, mArea.width(), block.height});
    mTop += block.height;
}

double Flow::place(const QList<Block> &blocks, qsizetype from, qsizetype to, double left)
{
    double top = mTop;
    const auto stack = [&](const Block &block) {
        put(block, {left, top, columnWidth(), block.height});
        top += block.height;
    };
    if (from < to && blocks.at(from).runningHead)
        stack(*blocks.at(from).runningHead);
    for (qsizetype i = from; i < to; ++i) {
        top += i > from ? blocks.at(i).spaceBefore : 0;
        stack(blocks.at(i));
    }
    return top;
}

void Flow::addColumns(const QList<Block> &blocks, double spaceBefore)
{
    mTop += blocks.isEmpty() || mIsPageEmpty ? 0 : spaceBefore;
    for (qsizetype from = 0; from < blocks.size();) {
        const auto endOfBoth = [&](double height) {
            return endOfColumn(blocks, endOfColumn(blocks, from, height), height);
        };
        double height = roomLeft();
        while (endOfBoth(height - 1) == blocks.size())
            height -= 1;
        // On an empty page something must be placed, whatever it keeps with.
        const qsizetype middle = qMax(endOfColumn(blocks, from, height), mIsPageEmpty ? from + 1 : from);
        const qsizetype end = endOfColumn(blocks, middle, height);
        const double leftBottom = place(blocks, from, middle, mArea.left());
        mTop = qMax(leftBottom, place(blocks, middle, end, mArea.right() - columnWidth()));
        mScraps += int(from > 0 && end == blocks.size() && mTop - mArea.top() < 0.14 * mArea.height());
        from = end;
        if (from < blocks.size())
            turnPage(blocks.at(from));
    }
}

double Flow::fillOf(int page) const
{
    double bottom = mArea.top();
    for (const auto &placed : mPages.at(page))
        bottom = qMax(bottom, placed.first.bottom());
    return (bottom - mArea.top()) / mArea.height();
}

int Flow::emptiestPage() const
{
    int emptiest = 0;
    for (int page = 1; page < pageCount(); ++page)
        emptiest = fillOf(page) < fillOf(emptiest) ? page : emptiest;
    return emptiest;
}

void Flow::paint(QPainter &painter, int page, const QRectF &area) const
{
    for (const auto &[box, block] : mPages.at(page)) {
        if (area.isNull() || area.intersects(box + (QMarginsF() + 2)))
            block.paint(painter, box);
    }
}
} // namespace hexmuster
