#include "paint/counters/natosymbol.h"

#include "base/text.h"

#include <QRectF>

namespace hexmuster {

namespace {
struct NatoMark {
    QString name;
    QString strokes; ///< In a frame of 90 by 60.
    QString solids;
};

const QList<NatoMark> &natoMarks()
{
    static const QString cross = "M0 0L90 60M0 60L90 0";
    static const QString track = "M29 17H61A13 13 0 0 1 61 43H29A13 13 0 0 1 29 17Z";
    static const QList<NatoMark> marks{{"infantry", cross},
                                       {"armor", track},
                                       {"mechanized", cross + track},
                                       {"motorized", "M45 0V60"},
                                       {"cavalry", "M0 60L90 0", "M0 60L90 0V60Z"},
                                       {"reconnaissance", "M0 60L90 0"},
                                       {"artillery", {}, "M36 30A9 9 0 0 1 54 30A9 9 0 0 1 36 30Z"},
                                       {"anti-tank", "M0 60L45 0L90 60"},
                                       {"anti-air", "M0 60C10 28 80 28 90 60"},
                                       {"engineer", "M23 40V22H67V40M45 22V37"},
                                       {"airborne", "M31 53Q38 41 45 53Q52 41 59 53"},
                                       {"mountain", {}, "M33 60L45 41L57 60Z"},
                                       {"marine", "M45 11V51M37 18H53M30 39Q45 63 60 39"},
                                       {"headquarters", "M0 15H90"},
                                       {"supply", "M0 45H90"}};
    return marks;
}

/// Bars up to a regiment, and crosses from a brigade on, above the middle of the frame.
QString sizeStrokes(int size)
{
    const bool isCrosses = size >= 3;
    const int count = isCrosses ? size - 2 : size + 1;
    const int step = isCrosses ? 16 : 8;
    QString strokes;
    for (int i = 0; i < count; ++i) {
        const int x = 50 + i * step - (count - 1) * step / 2;
        strokes += isCrosses ? fill("M%1 2l10 11m0-11l-10 11", x - 5) : fill("M%1 2v11", x);
    }
    return strokes;
}
} // namespace

QStringList NatoSymbol::frames()
{
    return {"hostile", "neutral"};
}

QStringList NatoSymbol::allMarks()
{
    QStringList names;
    for (const NatoMark &mark : natoMarks())
        names.append(mark.name);
    return names;
}

QStringList NatoSymbol::sizes()
{
    return {"company", "battalion", "regiment", "brigade", "division", "corps", "army"};
}

std::optional<NatoSymbol> NatoSymbol::parse(const QString &name)
{
    if (!name.startsWith("nato-") || name.size() > 200)
        return std::nullopt;
    NatoSymbol symbol;
    for (QString part :
         folded(name).replace("anti-", "anti_").replace("armour", "armor").split('-', Qt::SkipEmptyParts).mid(1)) {
        part.replace('_', '-');
        if (frames().contains(part))
            symbol.frame = part;
        else if (sizes().contains(part))
            symbol.size = part;
        else if (allMarks().contains(part))
            symbol.marks.append(part);
        else
            return std::nullopt;
    }
    return symbol;
}

QString NatoSymbol::name() const
{
    QStringList parts = QStringList{"nato", frame} + marks + QStringList{size};
    parts.removeAll({});
    parts.removeDuplicates();
    return parts.join('-');
}

QByteArray NatoSymbol::toSvg() const
{
    // On its corner a square needs all the height that there is.
    const double air = frame == "hostile" ? 2 : 5;
    const double top = size.isEmpty() ? air : 13 + air;
    const double height = (size.isEmpty() ? 72 - air : 70) - top;
    const double width = frame.isEmpty() ? 1.48 * height : height;
    const QRectF outer(50 - width / 2, top, width, height);
    const QRectF inner =
        frame == "hostile" ? outer.adjusted(width / 4, height / 4, -width / 4, -height / 4) : outer;
    const QString outline = frame == "hostile"
                                ? QString("M50 %1l%2 %3l-%2 %3l-%2-%3Z").arg(top).arg(width / 2).arg(height / 2)
                                : QString("M%1 %2h%3v%4h-%3Z").arg(outer.left()).arg(top).arg(width).arg(height);

    // Alone, these are kinds of infantry.
    static const QStringList ofInfantry{"motorized", "airborne", "mountain"};
    const bool isInfantry = !marks.isEmpty() && ofInfantry.contains(marks.first());
    QString strokes;
    QString solids;
    for (const NatoMark &mark : natoMarks()) {
        if (marks.contains(mark.name) || (isInfantry && mark.name == "infantry")) {
            strokes += mark.strokes;
            solids += mark.solids.isEmpty()
                          ? QString()
                          : fill(R"(<path d="%1" fill="currentColor" stroke="none"/>)", mark.solids);
        }
    }
    const QString place = QString("translate(%1 %2) scale(%3 %4)")
                              .arg(inner.left())
                              .arg(inner.top())
                              .arg(inner.width() / 90)
                              .arg(inner.height() / 60);
    return fill(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 72">
<g fill="none" stroke="currentColor" stroke-width="3.8" stroke-linecap="round" stroke-linejoin="round">
<path d="%1" fill="#c00000"/><path d="%2" stroke-width="3.2"/>
<g transform="%3" stroke-width="%4"><path d="%5"/>%6</g></g></svg>)",
                outline, size.isEmpty() ? QString() : sizeStrokes(int(sizes().indexOf(size))), place,
                frame == "hostile" ? 6 : 4, strokes, solids)
        .toUtf8();
}

} // namespace hexmuster
