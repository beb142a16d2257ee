#include "paint/art/proof.h"

#include "base/text.h"

#include <QPainter>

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
        mWarnings.append(*mKnown.insert(warning));
}

QStringList Proof::warnings() const
{
    constexpr int most = 50;
    if (mWarnings.size() <= most)
        return mWarnings;
    return mWarnings.first(most) << Tr::tr("and %n more", nullptr, int(mWarnings.size() - most));
}
} // namespace hexmuster
