#pragma once

#include "output/documents/flow.h"
#include "output/documents/outline.h"
#include "paint/map/mappainter.h"

namespace hexmuster {

/// A booklet's cover, its contents and its credits.
class FrontMatter {
public:
    /// `pageOf` gives the printed number of a part's first page, once the booklet is laid out. The board and the
    /// outline must outlive it.
    FrontMatter(const Board &board, const Outline &outline, QSizeF page, std::function<int(int part)> pageOf);

    /// What the cover has no room for or, without a cover, all of it: for the columns of the first page.
    QList<Block> overflow(double width);
    /// Its colours and its picture run on as far as `area` does.
    void paintCover(QPainter &painter, const QRectF &area);

private:
    const HouseStyle &house() const { return mBoard.scenario().booklet.style; }
    Block heading(const QString &text);
    QList<Block> contents();
    QList<Block> credits(double width);
    bool isOnCover(const QList<Block> &blocks, double spare) const;
    double logoRoom() const;
    /// Under the picture.
    QRectF columnOnCover(int index) const;
    void paintPicture(QPainter &painter, const QRectF &box);
    void paintTitle(QPainter &painter, const QRectF &box);
    void paintLogo(QPainter &painter);

    const Board &mBoard;
    const Outline &mOutline;
    QSizeF mPage;
    std::function<int(int)> mPageOf;
    Typesetter mType;
    MapPainter mMap;
    double mColumnHeight = 0;
};

} // namespace hexmuster
