#include "widgets/pagepreview.h"

#include "base/colors.h"
#include "paint/counters/symbols.h"

#include <QPainter>

namespace hexmuster {
PagePreview::PagePreview(int pagesAtOnce) : mAtOnce(pagesAtOnce)
{
    setAccessibleName(Tr::tr("Preview"));
    setMinimumSize(240, 200);
}

void PagePreview::setPages(const Result<Pages> &pages)
{
    mPages = pages;
    setAccessibleDescription(pages.error().message);
    turn(0);
}

void PagePreview::showPage(int page)
{
    mFirst = page / mAtOnce * mAtOnce;
    turn(0);
}

bool PagePreview::canTurn(int spreads) const
{
    return mPages && mFirst + mAtOnce * spreads >= 0 && mFirst + mAtOnce * spreads < mPages->count;
}

void PagePreview::turn(int spreads)
{
    mFirst = mPages ? qBound(0, mFirst + mAtOnce * spreads, (mPages->count - 1) / mAtOnce * mAtOnce) : 0;
    update();
}

QString PagePreview::caption() const
{
    if (!mPages)
        return {};
    return mAtOnce > 1 && mFirst + 1 < mPages->count
               ? fill(Tr::tr("Pages %1 and %2 of %3"), mFirst + 1, mFirst + 2, mPages->count)
               : fill(Tr::tr("Page %1 of %2"), mFirst + 1, mPages->count);
}

void PagePreview::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), mixed(palette().color(QPalette::Window), Qt::black, 0.14));
    if (!mPages)
        return painter.drawText(rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap,
                                mPages.error().message);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const int shown = qMin(mAtOnce, mPages->count - mFirst);
    const QRectF paper({}, mPages->size);
    const double step = paper.width() * 1.03;
    const QRectF spread =
        fitInside({paper.width() + (shown - 1) * step, paper.height()}, rect().adjusted(12, 12, -12, -12));
    painter.translate(spread.topLeft());
    painter.scale(spread.height() / paper.height(), spread.height() / paper.height());
    for (int page = mFirst; page < mFirst + shown; ++page) {
        painter.fillRect(paper.translated(1, 1), QColor(0, 0, 0, 60));
        painter.fillRect(paper, Qt::white);
        painter.save();
        painter.setClipRect(paper);
        mPages->paint(painter, page, paper);
        painter.restore();
        painter.translate(step, 0);
    }
}
} // namespace hexmuster
