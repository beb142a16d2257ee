#include "output/sheets/countersheets.h"

#include "base/colors.h"
#include "output/pages/sheetfooter.h"
#include "paint/counters/counterpainter.h"

#include <QPainter>
#include <QPainterPath>

namespace hexmuster {
namespace {

class SheetPainter {
public:
    SheetPainter(Board board, CounterJob job, SheetGeometry sheet)
        : mBoard(std::move(board)), mJob(std::move(job)), mSheet(std::move(sheet)),
          mCounters(*chooseCounters(mBoard, mJob)), mPainter(mBoard, mJob.settings.counterSize)
    {
    }

    int sheetCount() const { return int((mCounters.size() + mSheet.capacity() - 1) / mSheet.capacity()); }
    int pagesPerSheet() const { return mSheet.flip == Flip::None || mJob.sides != SheetSides::Both ? 1 : 2; }

    void paint(QPainter &painter, int page, const QRectF &area)
    {
        const int sheet = sheetOf(page);
        const Face face = hasOnlyBacks() || page % pagesPerSheet() == 1 ? Face::Back : Face::Front;
        const QList<Counter> counters = countersOn(sheet);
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

    QStringList finished(const QSet<int> &printed) const
    {
        // Fronts that are fed by hand still need their backs.
        if (mSheet.flip != Flip::None && mJob.sides == SheetSides::Fronts)
            return {};
        QStringList all;
        for (int page = 0; page < sheetCount() * pagesPerSheet(); page += pagesPerSheet()) {
            if (printed.contains(page) && printed.contains(page + pagesPerSheet() - 1))
                all += fingerprints(mBoard, countersOn(sheetOf(page)));
        }
        return all;
    }

private:
    QString sheetTitle() const
    {
        const Briefing &briefing = mBoard.scenario().briefing;
        const QString title = briefing.title.trimmed().isEmpty() ? mBoard.gameName() : titleOf(mBoard);
        return briefing.revision.isEmpty()
                   ? title
                   : title + " · " + fill(Tr::tr("Revision %1"), briefing.revision.left(20));
    }

    bool hasOnlyBacks() const { return mSheet.flip != Flip::None && mJob.sides >= SheetSides::Backs; }
    int sheetOf(int page) const
    {
        return hasOnlyBacks() && mJob.sides == SheetSides::BacksReversed ? sheetCount() - 1 - page
                                                                         : page / pagesPerSheet();
    }
    QList<Counter> countersOn(int sheet) const
    {
        return mCounters.mid(qsizetype(sheet) * mSheet.capacity(), mSheet.capacity());
    }
    void paintFaces(QPainter &painter, const QList<Counter> &counters, Face face, const QRectF &area)
    {
        const int filled = int(counters.size());
        const double reach = mSheet.bleed + BackOffset::most.toMm();
        const QRectF around = area.adjusted(-reach, -reach, reach, reach);
        const QTransform page = painter.worldTransform();
        for (int i = 0; i < filled; ++i) {
            const Slot slot = face == Face::Front ? mSheet.front(i, filled) : mSheet.back(i, filled);
            if (!around.intersects(slot.square) || counters.at(i).design->face(face).isEmpty())
                continue;
            if (slot.upsideDown)
                painter.setWorldTransform(
                    QTransform(-1, 0, 0, -1, 2 * slot.square.center().x(), 2 * slot.square.center().y()) * page);
            mPainter.paint(painter, slot.square, counters.at(i), face, slot.bleed);
            painter.setWorldTransform(page);
            paintCorners(painter, slot.square, face);
        }
        const CutMarks marks = mJob.settings.cutMarks;
        if (mSheet.hasRoomForMarks &&
            (marks == CutMarks::Both || marks == (face == Face::Front ? CutMarks::Front : CutMarks::Back)))
            paintCutMarks(painter, filled, face);
    }

    /// With bleed, the colour stays and the front gets a line to clip along.
    void paintCorners(QPainter &painter, const QRectF &square, Face face) const
    {
        const double radius = mJob.settings.cornerRadius.toMm();
        if (radius <= 0 || (mSheet.bleed > 0 && face == Face::Back))
            return;
        const double reach = square.width() - 2 * radius;
        QPainterPath corners;
        for (int quarter = 0; quarter < 4; ++quarter) {
            const QPointF side(quarter == 0 || quarter == 3 ? 1 : 0, quarter < 2 ? 0 : 1);
            const QRectF circle(square.topLeft() + side * reach, QSizeF(2 * radius, 2 * radius));
            corners.arcMoveTo(circle, 90 * quarter);
            corners.arcTo(circle, 90 * quarter, 90);
            if (mSheet.bleed <= 0)
                corners.lineTo(square.topLeft() + side * square.width());
        }
        if (mSheet.bleed > 0)
            painter.strokePath(corners, QPen(printInk, 0.25 * mmPerPoint));
        else
            painter.fillPath(corners, Qt::white);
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
        paintSheetFooter(painter, mPainter.typesetter(), mSheet.footer,
                         fill(Tr::tr("%1 · Sheet %2 of %3, %4"), sheetTitle(), sheet + 1, sheetCount(), which),
                         printingInstruction(mSheet));
        painter.restore();
    }

    Board mBoard;
    CounterJob mJob;
    SheetGeometry mSheet;
    QList<Counter> mCounters;
    CounterPainter mPainter;
};

/// A few counters do not cost a sheet: the usual gutter gives up to a third of its width.
SheetGeometry withoutSpareSheet(SheetGeometry usual, const CounterJob &job, qsizetype counters)
{
    const PrintSettings standard;
    PrintSettings settings = job.settings;
    if (job.keepsGutter || settings.gutter != standard.gutter || settings.bleed != standard.bleed)
        return usual;
    const qsizetype fewerSheets = (counters - 1) / usual.capacity();
    // On many sheets the last one hardly counts.
    for (int tenths = 29; tenths >= 20 && fewerSheets > 0 && fewerSheets <= 2; --tenths) {
        settings.gutter = Length::mm(tenths / 10.0);
        if (const Result<SheetGeometry> tighter = SheetGeometry::plan(settings);
            tighter && tighter->capacity() * fewerSheets >= counters)
            return *tighter;
    }
    return usual;
}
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

QStringList fingerprints(const Board &board, const QList<Counter> &counters)
{
    QStringList all;
    for (const Counter &counter : counters)
        all.append(fingerprint(board, counter));
    return all;
}

Result<QList<Counter>> chooseCounters(const Board &board, const CounterJob &job)
{
    QList<Counter> wanted = job.withVariants ? boxedCounters(board) : allCounters(board);
    if (std::ranges::none_of(wanted, &Counter::unit) && !job.only)
        return Error{Tr::tr("The scenario has no units, so there are no counters to print.")};
    wanted.removeIf([&](const Counter &counter) {
        return job.only ? !job.only->contains(folded(idOf(counter))) : !counter.unit && !job.withMarkers;
    });
    if (wanted.isEmpty())
        return Error{Tr::tr("No counters are chosen, so there is nothing to print.")};

    QHash<QString, int> printed;
    for (const QString &look : job.alreadyPrinted)
        ++printed[look];
    QList<Counter> counters;
    for (const Counter &counter : std::as_const(wanted)) {
        if (printed.isEmpty() || --printed[fingerprint(board, counter)] < 0)
            counters.append(counter);
    }
    if (counters.isEmpty())
        return Error{Tr::tr("No counter has changed, so there is nothing to print.")};
    return counters;
}

Result<Pages> counterSheets(const Board &board, const CounterJob &job)
{
    const Result<SheetGeometry> sheet = SheetGeometry::plan(job.settings);
    if (!sheet)
        return sheet.error();
    const Result<QList<Counter>> counters = chooseCounters(board, job);
    if (!counters)
        return counters.error();
    const auto sheets =
        std::make_shared<SheetPainter>(board, job, withoutSpareSheet(*sheet, job, counters->size()));
    return Pages{Tr::tr("Counters"),
                 sheet->page,
                 sheets->sheetCount() * sheets->pagesPerSheet(),
                 [sheets](QPainter &painter, int page, const QRectF &area) { sheets->paint(painter, page, area); },
                 sheet->warnings,
                 sheets->pagesPerSheet() == 2 ? sheet->duplex() : Duplex::None,
                 [sheets](const QSet<int> &printed) { return sheets->finished(printed); }};
}
} // namespace hexmuster
