#include "paint/art/proof.h"

#include "base/length.h"
#include "base/text.h"

#include <QLocale>
#include <QPainter>
#include <cmath>

namespace hexmuster {
Proof *Proof::under(const QPainter &painter)
{
    return dynamic_cast<Proof *>(painter.device());
}

void Proof::noteCut(const QString &text)
{
    note(hexmuster::fill(Tr::tr("%1 is too long for its place, and is cut short."), inQuotes(text)));
}

void Proof::noteUnsettable(const QString &text)
{
    note(hexmuster::fill(Tr::tr("%1 has a character that no font on this computer has."), inQuotes(text)));
}

void Proof::note(const QString &warning)
{
    if (!mKnown.contains(warning))
        mNotes.append({*mKnown.insert(warning), page});
}

void Proof::checkType(const QPainter &painter, const QString &text, double size)
{
    const double points = size * scaleOf(painter) / mmPerPoint;
    // One example tells what is wrong with a page.
    if (!isForPrint || points > leastTypePoints - 0.05 || mPagesWithSmallType.contains(page))
        return;
    mPagesWithSmallType.insert(page);
    note(hexmuster::fill(Tr::tr("Type such as %1 is only %2 pt, where %3 are needed."), inQuotes(text),
                         QLocale().toString(points, 'f', 1), int(leastTypePoints)));
}

void Proof::checkPicture(const QPainter &painter, const QString &name, double pixelsAUnit)
{
    const int dpi = qRound(pixelsAUnit / scaleOf(painter) * 25.4);
    if (isForPrint && dpi < leastDpi)
        note(hexmuster::fill(
            Tr::tr("The picture %1 %2."), inQuotes(name),
            hexmuster::fill(Tr::tr("is too coarse for print: %1 dpi, where %2 are needed"), dpi, leastDpi)));
}

QList<Proof::Note> Proof::notes() const
{
    constexpr int most = 50;
    if (mNotes.size() <= most)
        return mNotes;
    return mNotes.first(most) << Note{Tr::tr("and %n more", nullptr, int(mNotes.size() - most)),
                                      mNotes.at(most).page};
}

double scaleOf(const QPainter &painter)
{
    return std::sqrt(qAbs(painter.worldTransform().determinant()));
}
} // namespace hexmuster
