#include "model/printsettings.h"

#include <QLocale>

namespace hexmuster {
namespace {
const QList<std::pair<QString, Paper>> &namedPapers()
{
    const auto mm = [](double width, double height) { return Paper{Length::mm(width), Length::mm(height)}; };
    static const QList<std::pair<QString, Paper>> papers{
        {"a4", mm(210, 297)}, {"letter", mm(215.9, 279.4)}, {"a4-letter", mm(210, 279.4)}, {"a5", mm(148, 210)},
        {"a3", mm(297, 420)}, {"legal", mm(215.9, 355.6)},  {"tabloid", mm(279.4, 431.8)}, {"a2", mm(420, 594)},
        {"a1", mm(594, 841)}, {"a0", mm(841, 1189)}};
    return papers;
}
} // namespace

Paper Paper::usualIn(const QLocale &locale)
{
    static const QList<QLocale::Territory> letter{QLocale::UnitedStates, QLocale::Canada,      QLocale::Mexico,
                                                  QLocale::PuertoRico,   QLocale::Philippines, QLocale::Chile,
                                                  QLocale::Colombia,     QLocale::Venezuela,   QLocale::CostaRica,
                                                  QLocale::Guatemala,    QLocale::Panama};
    return letter.contains(locale.territory()) ? *parse("letter") : Paper();
}

QStringList Paper::names()
{
    QStringList all;
    for (const auto &named : namedPapers())
        all.append(named.first);
    return all;
}

Result<Paper> Paper::parse(const QString &text)
{
    if (const qsizetype index = names().indexOf(folded(text)); index >= 0)
        return namedPapers().at(index).second;
    const QStringList sides = folded(text).split('x');
    const Result<Length> height = Length::parse(sides.value(1));
    // "200x280mm" gives its unit once.
    const Result<Length> ownUnit = Length::parse(sides.first());
    const Result<Length> width = ownUnit ? ownUnit : Length::parse(sides.first() + sides.last().right(2));
    if (sides.size() != 2 || !width || !height || qMin(*width, *height) < Length::mm(50) ||
        qMax(*width, *height) > Length::mm(5000))
        return Error{fill(
            Tr::tr(
                "%1 is not a paper. Give one of %2, or a size such as 200x280mm with sides from 50 to 5000 mm."),
            inQuotes(text), names().join(", "))};
    return Paper{*width, *height};
}

QString Paper::toText() const
{
    for (const auto &[name, paper] : namedPapers()) {
        if (paper == *this)
            return name;
    }
    return width.toText() + 'x' + height.toText();
}

PrintSettings onDieCutSheet(PrintSettings settings)
{
    settings.layout = SheetLayout::DieCut;
    settings.paper = *Paper::parse("letter");
    settings.landscape = true;
    settings.counterSize = Length::inches(0.5);
    return settings;
}

PrintSettings forPrintShop(PrintSettings settings, Length bleed)
{
    settings.shopBleed = bleed;
    settings.bleed = bleed > Length() ? bleed : PrintSettings().bleed;
    settings.gutter = settings.bleed * 2;
    return settings;
}
} // namespace hexmuster
