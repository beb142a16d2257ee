#include "output/countersheets.h"

#include "output/sheetfooter.h"
#include "paint/colors.h"
#include "paint/counterpainter.h"

#include <QPainter>

namespace hexmuster {
namespace {
QList<Counter> chooseCounters(const Board &board, const CounterJob &job)
{
    QList<std::pair<std::pair<const Side *, const Formation *>, Counter>> grouped;
    for (const Unit &unit : board.scenario().units) {
        if (!job.only || job.only->contains(unit.key))
            grouped.append(
                {{board.side(unit.side), board.formation(unit.side, unit.formation)}, counterFor(board, unit)});
    }
    // Addresses in one list are in the order of its table.
    std::ranges::stable_sort(grouped, {}, [](const auto &entry) {
        return std::tuple(entry.first.first, !entry.first.second, entry.first.second);
    });
    QList<Counter> counters;
    for (const auto &entry : std::as_const(grouped))
        counters.append(entry.second);
    return counters;
}

class SheetPainter {
public:
    SheetPainter(Board board, CounterJob job, SheetGeometry sheet)
        : mBoard(std::move(board)), mJob(std::move(job)), mSheet(std::move(sheet)),
          mCounters(chooseCounters(mBoard, mJob)), mPainter(mBoard)
    {
        mPainter.printedSize = mJob.settings.counterSize;
    }

    int sheetCount() const { return int((mCounters.size() + mSheet.capacity() - 1) / mSheet.capacity()); }
    int pagesPerSheet() const { return mSheet.flip == Flip::None ? 1 : 2; }

    void paint(QPainter &painter, int page, const QRectF &area)
    {
        const int sheet = page / pagesPerSheet();
        const Face face = page % pagesPerSheet() == 0 ? Face::Front : Face::Back;
        const QList<Counter> counters = mCounters.mid(qsizetype(sheet) * mSheet.capacity(), mSheet.capacity());
        painter.save();
        if (face == Face::Back)
            painter.translate(mJob.backOffset.right.toMm(), mJob.backOffset.down.toMm());
        paintFaces(painter, counters, face, area);
        if (mSheet.isFolded) {
            paintFaces(painter, counters, Face::Back, area);
            painter.setPen(QPen(printInk, 0.5 * mmPerPoint, Qt::DashLine));
            painter.drawLine(QLineF(mSheet.page.width() / 2, mJob.settings.margin.toMm(), mSheet.page.width() / 2,
                                    mSheet.footer.top() - 1));
        }
        painter.restore();
        paintFooter(painter, sheet, face);
    }

private:
    void paintFaces(QPainter &painter, const QList<Counter> &counters, Face face, const QRectF &area)
    {
        const int filled = int(counters.size());
        const double reach = mSheet.bleed + BackOffset::most.toMm();
        const QRectF near = area.adjusted(-reach, -reach, reach, reach);
        const QTransform page = painter.worldTransform();
        for (int i = 0; i < filled; ++i) {
            const Slot slot = face == Face::Front ? mSheet.front(i, filled) : mSheet.back(i, filled);
            if (!near.intersects(slot.square) || counters.at(i).design->face(face).isEmpty())
                continue;
            if (slot.upsideDown)
                painter.setWorldTransform(
                    QTransform(-1, 0, 0, -1, 2 * slot.square.center().x(), 2 * slot.square.center().y()) * page);
            mPainter.paint(painter, slot.square, counters.at(i), face, slot.bleed);
            painter.setWorldTransform(page);
            if (face == Face::Front)
                paintCorners(painter, slot.square);
        }
        const CutMarks marks = mJob.settings.cutMarks;
        if (mSheet.hasRoomForMarks &&
            (marks == CutMarks::Both || marks == (face == Face::Front ? CutMarks::Front : CutMarks::Back)))
            paintCutMarks(painter, filled, face);
    }

    /// The line to clip along. The colour stays outside it, as bleed.
    void paintCorners(QPainter &painter, const QRectF &square) const
    {
        const double radius = mJob.settings.cornerRadius.toMm();
        if (radius <= 0)
            return;
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(printInk, 0.25 * mmPerPoint));
        painter.drawRoundedRect(square, radius, radius);
    }

    void paintCutMarks(QPainter &painter, int filled, Face face) const
    {
        const auto trimLines = [&](const QList<double> &starts) {
            QList<double> cuts;
            for (const double start : starts) {
                if (cuts.isEmpty() || start - cuts.last() > 1e-3)
                    cuts.append(start);
                cuts.append(start + mSheet.side);
            }
            return cuts;
        };
        const QList<double> xs = trimLines(mSheet.lefts.mid(0, filled));
        const QList<double> ys = trimLines(mSheet.tops.mid(0, (filled - 1) / mSheet.lefts.size() + 1));
        QList<QLineF> marks;
        const auto add = [&](QPointF corner, QPointF outwards) {
            const QPointF from = corner + outwards * (mSheet.bleed + cutMarkGap);
            const QPointF to = from + outwards * cutMarkLength;
            marks.append(face == Face::Front ? QLineF(from, to) : QLineF(mSheet.behind(from), mSheet.behind(to)));
        };
        for (const double x : xs) {
            add({x, ys.first()}, {0, -1});
            add({x, ys.last()}, {0, 1});
        }
        for (const double y : ys) {
            add({xs.first(), y}, {-1, 0});
            if (!mSheet.isFolded)
                add({xs.last(), y}, {1, 0});
        }
        painter.setPen(QPen(Qt::black, 0.25 * mmPerPoint, Qt::SolidLine, Qt::FlatCap));
        painter.drawLines(marks);
    }

    void paintFooter(QPainter &painter, int sheet, Face face)
    {
        const QString which = mSheet.isFolded       ? Tr::tr("fronts and backs")
                              : face == Face::Front ? Tr::tr("fronts")
                                                    : Tr::tr("backs");
        painter.save();
        if (face == Face::Back && mSheet.flip == Flip::HeadOverHeels)
            painter.setWorldTransform({-1, 0, 0, -1, mSheet.page.width(), mSheet.page.height()}, true);
        paintSheetFooter(
            painter, mPainter.typesetter(), mSheet.footer,
            fill(Tr::tr("%1 · Sheet %2 of %3, %4"), mBoard.game().name(), sheet + 1, sheetCount(), which),
            printingInstruction(mSheet));
        painter.restore();
    }

    Board mBoard;
    CounterJob mJob;
    SheetGeometry mSheet;
    QList<Counter> mCounters;
    CounterPainter mPainter;
};
} // namespace

Result<BackOffset> BackOffset::parse(const QString &text)
{
    const QStringList parts = text.split(',');
    const Result<Length> right = Length::parse(parts.first());
    const Result<Length> down = Length::parse(parts.last());
    if (parts.size() != 2 || !right || !down ||
        qMax(qAbs(right->micrometres), qAbs(down->micrometres)) > most.micrometres)
        return Error{fill(Tr::tr("%1 is not an offset. Give how far right and how far down, each within 10 mm, "
                                 "such as 0.5mm,-1mm."),
                          inQuotes(text))};
    return BackOffset{*right, *down};
}

Result<Pages> counterSheets(const Board &board, const CounterJob &job)
{
    const Result<SheetGeometry> sheet = SheetGeometry::plan(job.settings);
    if (!sheet)
        return sheet.error();
    const auto sheets = std::make_shared<SheetPainter>(board, job, *sheet);
    if (sheets->sheetCount() == 0)
        return Error{job.only ? Tr::tr("No counters are chosen, so there is nothing to print.")
                              : Tr::tr("The scenario has no units, so there are no counters to print.")};
    return Pages{Tr::tr("Counters"), sheet->page, sheets->sheetCount() * sheets->pagesPerSheet(),
                 [sheets](QPainter &painter, int page, const QRectF &area) { sheets->paint(painter, page, area); },
                 sheet->warnings};
}
} // namespace hexmuster
