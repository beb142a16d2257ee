#pragma once
#include <QList>
#include <QRectF>

#include <QHash>
#include <functional>
#include <memory>

class QPainter;

namespace hexmuster {
/// Something on a page that is never split, such as a line of text or a row of a table.
struct Block {
    double height = 0;
    std::function<void(QPainter &, const QRectF &)> paint;
    double spaceBefore = 0; ///< Dropped at the top of a column.
    bool keepsWithNext = false;
    std::shared_ptr<const Block> runningHead; ///< Goes above it at the top of a column, as a table's header does.
    std::shared_ptr<const Block> pageHead;    ///< Goes above it across the top of a page.
    int part = -1;                            ///< Of the document, which can ask for its pages.
};

/// Lays blocks out down pages, across their width or in two columns. Lengths are in millimetres.
class Flow {
public:
    Flow(const QRectF &area, double gutter) : mArea(area), mGutter(gutter), mTop(area.top()) {}

    const QRectF &area() const { return mArea; }
    double columnWidth() const { return (mArea.width() - mGutter) / 2; }
    double roomLeft() const;
    int pageCount() const { return int(mPages.size()); }

    /// That page uses only a share of its height. Call it before anything is added.
    void shorten(int page, double share)
    {
        mShortPage = page;
        mShortShare = share;
    }
    /// It goes to the next page unless `roomAfter` is left below it.
    void addWide(const Block &block, double roomAfter = 0);
    /// The two columns end at about the same height.
    void addColumns(const QList<Block> &blocks, double spaceBefore = 0);
    /// The first and the last that have a block of that part.
    std::pair<int, int> pagesOf(int part) const { return mPagesOfParts.value(part); }
    int emptiestPage() const;
    /// How much of its height that page uses, from 0 to 1.
    double leastFill() const { return fillOf(emptiestPage()); }
    /// How many pages start with a mere scrap of the columns before them.
    int scrapCount() const { return mScraps; }
    /// Only the blocks near `area`, if that is given.
    void paint(QPainter &painter, int page, const QRectF &area = {}) const;

private:
    double fillOf(int page) const;
    void turnPage(const Block &next);
    void put(const Block &block, const QRectF &box);
    /// Returns the bottom.
    double place(const QList<Block> &blocks, qsizetype from, qsizetype to, double left);

    QRectF mArea;
    double mGutter;
    double mTop;
    bool mIsPageEmpty = true; ///< But for its head.
    QHash<int, std::pair<int, int>> mPagesOfParts;
    int mScraps = 0;
    int mShortPage = 0;
    double mShortShare = 1;
    QList<QList<std::pair<QRectF, Block>>> mPages{{}};
};
} // namespace hexmuster
