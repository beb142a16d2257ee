#pragma once
#include "base/names.h"
#include "base/result.h"
#include "engine/base/progress.h"
#include "paint/art/proof.h"

#include <QRectF>
#include <QSet>

#include <functional>

class QIODevice;
class QPagedPaintDevice;
class QPainter;

namespace hexmuster {
/// How a two-sided printer has to turn the sheets.
enum class Duplex { None, LongEdge, ShortEdge };

/// Something to print or export. It owns a copy of all that it draws, so it can be handed to another thread.
struct Pages {
    QString title;
    QSizeF size; ///< In millimetres, as are the painter's units.
    int count = 1;
    /// Draws at least what shows in `area` of one page.
    std::function<void(QPainter &painter, int page, const QRectF &area)> paint;
    QStringList warnings; ///< About the layout; proofread() finds the others.
    Duplex duplex = Duplex::None;
    /// For counter sheets: the fingerprints of the counters that are finished once those pages are printed.
    std::function<QStringList(const QSet<int> &printed)> finishedCounters;
    bool hasPhoto = false;
    int strips = 1;   ///< A PDF of one page is painted in so many, to bound its memory.
    QString whyNoSvg; ///< Empty if it can be one.
    double bleed = 0; ///< How much of `size` is cut off at each edge.
    bool isForPress = false;
    /// If set, it makes the same pages with a painter of their own, so that a second thread can share the work.
    std::function<Pages()> twin;
};

/// Texts that are cut short or cannot be set, and pictures that are not drawn whole. Counters are left out.
QStringList proofread(const Pages &pages);
/// Those, and small type, coarse pictures and poor contrast, each with its page.
QList<Proof::Note> proofreadForPrint(const Pages &pages);
/// On larger pages, whose colours run on past the cut.
Pages withBleed(const Pages &pages, double bleed);
/// Those pages in that order, each in the middle of a sheet of that size. -1 is a blank page.
Pages arranged(const Pages &pages, const QList<int> &order, QSizeF sheet);

/// Draws the first page at the size of `box`.
void paintReduced(QPainter &painter, const QRectF &box, const Pages &pages);
/// The first page as a bitmap for printing at that size, in which fine detail costs neither time nor bytes. It is
/// drawn once, when it is first needed.
Pages flattened(const Pages &pages, QSizeF printedSize);

/// The error of work that was cancelled.
Error cancelled();

enum class Format { Pdf, Svg, Png };
template <>
inline QStringList namesOf<Format>()
{
    return {"pdf", "svg", "png"};
}
Result<Format> formatOf(const QString &path);

constexpr int defaultDpi = 300;

/// Writes the format that the suffix names, and returns the files. Several pages of SVG or PNG become
/// NAME-1, NAME-2 and so on. On failure no file is left or changed.
Result<QStringList> writePages(const Pages &pages, const QString &path, int dpi = defaultDpi,
                               const Progress &progress = {});

/// One page as SVG or PNG, or every page as PDF.
Status writePage(const Pages &pages, int page, Format format, int dpi, QIODevice &file,
                 const Progress &progress = {});

/// The PDF of them is made and thrown away, which takes about as long as printing.
Status rehearse(const Pages &pages, const Progress &progress);
/// Prints at true size about the middle of the device's page, whose margins must be 0.
Status printPages(const Pages &pages, QPagedPaintDevice &device, const Progress &progress = {});
} // namespace hexmuster
