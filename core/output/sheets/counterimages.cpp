#include "output/sheets/counterimages.h"

#include "output/pages/filebatch.h"
#include "output/sheets/sheetgeometry.h"
#include "paint/counters/counterpainter.h"

#include <QRegularExpression>

namespace hexmuster {
Result<QStringList> writeCounterImages(const Board &board, const CounterJob &job, const QString &folder,
                                       Format format, int dpi, Length bleed, const Progress &progress)
{
    static const QRegularExpression unsafe("[^\\p{L}\\p{N}_-]");
    if (format == Format::Pdf)
        return Error{Tr::tr("Single counters are written as png or svg.")};
    if (const Result<SheetGeometry> sane =
            SheetGeometry::plan({.paper = *Paper::parse("a0"), .counterSize = job.settings.counterSize});
        !sane)
        return sane.error();
    // The files go by id, which a variant's counter may share with the base's.
    CounterJob ofThisBoard = job;
    ofThisBoard.withVariants = false;
    const Result<QList<Counter>> counters = chooseCounters(board, ofThisBoard);
    if (!counters)
        return counters.error();

    QList<std::pair<Counter, Face>> faces;
    QStringList names;
    QSet<QString> taken;
    QSet<const CounterTemplate *> markers;
    for (const Counter &counter : *counters) {
        if (!counter.unit && markers.contains(counter.design))
            continue;
        markers.insert(counter.design);
        const QString stem = idOf(counter).left(60).replace(unsafe, "_");
        QString name = stem;
        for (qsizetype number = faces.size(); taken.contains(folded(name)); ++number)
            name = fill("%1_%2", stem, number);
        taken.insert(folded(name));
        for (const Face face : counter.hasBack() ? QList{Face::Front, Face::Back} : QList{Face::Front}) {
            faces.append({counter, face});
            names.append(fill("%1-%2.%3", name, face == Face::Front ? "front" : "back", nameOf(format)));
        }
    }

    CounterPainter counterPainter(board, job.settings.counterSize);
    const QRectF square(bleed.toMm(), bleed.toMm(), job.settings.counterSize.toMm(),
                        job.settings.counterSize.toMm());
    // A little bleed fills the pixels that rounding leaves at the rim.
    const Pages pages{{},
                      (square + (QMarginsF() + bleed.toMm())).size(),
                      int(faces.size()),
                      [&](QPainter &painter, int page, const QRectF &) {
                          counterPainter.paint(painter, square, faces.at(page).first, faces.at(page).second,
                                               QMarginsF() + 1 + bleed.toMm());
                      }};
    FileBatch batch(folder, FileBatch::Folder::MadeIfMissing);
    for (int page = 0; page < pages.count; ++page) {
        if (const Status written =
                batch.write(names.at(page),
                            [&](QIODevice &file) { return writePage(pages, page, format, dpi, file, progress); });
            !written)
            return written.error();
    }
    return batch.commit();
}
} // namespace hexmuster
