#pragma once

#include "base/colors.h"
#include "output/documents/flow.h"
#include "output/pages/pages.h"
#include "paint/counters/counterpainter.h"

namespace hexmuster {

/// What the reports have in common: a masthead, text, headings and a foot on each page.
class ReportSheet {
public:
    /// The board must outlive it.
    ReportSheet(const Board &board, QSizeF page, const QString &kind, QString footnote);
    Q_DISABLE_COPY_MOVE(ReportSheet)
    ~ReportSheet() = default;

    static constexpr QColor grey{0x5e, 0x57, 0x4d};
    static constexpr QColor dark{0x33, 0x2d, 0x27};

    /// In millimetres.
    static Result<QSizeF> pageFor(Paper paper);

    Flow &flow() { return mFlow; }
    CounterPainter &counters() { return mCounters; }
    Typesetter &type() { return mCounters.typesetter(); }
    void addText(const QString &text, double size, double spaceBefore, const QColor &color = printInk,
                 const QString &bullet = {});
    /// Its heading is repeated on each page that it runs onto.
    void addList(const QString &title, const QStringList &items, double size);
    void addBar(const QString &title, const QString &facts, const QColor &color, double roomAfter);
    void paint(QPainter &painter, int page);

private:
    static constexpr double margin = 15;

    QSizeF mPage;
    QString mFootnote;
    Flow mFlow;
    CounterPainter mCounters;
};

} // namespace hexmuster
