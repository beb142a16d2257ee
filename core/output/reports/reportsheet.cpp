#include "output/reports/reportsheet.h"

#include <QPainter>

namespace hexmuster {
namespace {
constexpr double leading = 1.4; ///< And the indent after a bullet.
}

ReportSheet::ReportSheet(const Board &board, QSizeF page, const QString &kind, QString footnote)
    : mPage(page), mFootnote(std::move(footnote)),
      mFlow(QRectF({}, page).adjusted(margin, margin, -margin, -margin - 4), 7), mCounters(board)
{
    mFlow.addWide({24, [this, &board, kind](QPainter &painter, const QRectF &box) {
                       painter.fillRect(box, dark);
                       const QRectF top(box.left() + 5, box.top() + 3, box.width() - 10, 5);
                       type().draw(painter, top, fill("%1 · %2", kind, board.gameName()).toUpper(),
                                   {3.6, QColor(0xe0, 0xb0, 0x4a), true, Qt::AlignLeft});
                       type().draw(painter, top.adjusted(0, 6, 0, 13), titleOf(board),
                                   {11, paperWhite, true, Qt::AlignLeft});
                   }});
}

Result<QSizeF> ReportSheet::pageFor(Paper paper)
{
    const QSizeF size(paper.width.toMm(), paper.height.toMm());
    if (size.width() < 139 || size.height() < 190)
        return Error{Tr::tr("The report needs paper of at least A5.")};
    return size;
}

void ReportSheet::addText(const QString &text, double size, double spaceBefore, const QColor &color,
                          const QString &bullet)
{
    const TextStyle style{size, color, false, Qt::AlignLeft, textFamily()};
    const double indent = bullet.isEmpty() ? 0 : leading * size;
    QString mark = bullet;
    for (const QString &line :
         text.isEmpty() ? QStringList() : type().wrap(text, mFlow.area().width() - indent, style))
        mFlow.addWide({leading * size,
                       [=, this, first = std::exchange(mark, {})](QPainter &painter, const QRectF &box) {
                           type().draw(painter, QPointF(box.left(), box.center().y()), first, style);
                           type().draw(painter, QPointF(box.left() + indent, box.center().y()), line, style);
                       },
                       std::exchange(spaceBefore, 0)});
}

void ReportSheet::addList(const QString &title, const QStringList &items, double size)
{
    const TextStyle style{size, printInk, false, Qt::AlignLeft, textFamily()};
    for (bool isFirst = true; const QString &item : items) {
        const double height =
            2 + leading * size * double(type().wrap(item, mFlow.area().width() - leading * size, style).size());
        const bool isHeaded = isFirst || height > mFlow.roomLeft();
        if (isHeaded)
            addBar(title, isFirst ? QString() : Tr::tr("Continued"), dark,
                   qMin(height, mFlow.area().height() / 2));
        addText(item, size, isHeaded ? 2 : 0.8, printInk, "•");
        isFirst = false;
    }
}

void ReportSheet::addBar(const QString &title, const QString &facts, const QColor &color, double roomAfter)
{
    mFlow.addWide({7.5,
                   [=, this](QPainter &painter, const QRectF &box) {
                       painter.fillRect(box, color);
                       type().draw(painter, box.adjusted(3, 0, -box.width() * 0.6, 0), title,
                                   {5, inkOn(color), true, Qt::AlignLeft});
                       type().draw(painter, box.adjusted(box.width() * 0.4, 0, -3, 0), facts,
                                   {3.3, inkOn(color), false, Qt::AlignRight});
                   },
                   5},
                  roomAfter);
}

void ReportSheet::paint(QPainter &painter, int page)
{
    mFlow.paint(painter, page);
    const QRectF foot(margin, mPage.height() - margin, mFlow.area().width(), 5);
    type().draw(painter, foot.adjusted(0, 0, -25, 0), mFootnote, {2.9, grey, false, Qt::AlignLeft});
    type().draw(painter, foot.adjusted(foot.width() - 25, 0, 0, 0),
                fill(Tr::tr("Page %1 of %2"), page + 1, mFlow.pageCount()), {2.9, grey, false, Qt::AlignRight});
}

} // namespace hexmuster
