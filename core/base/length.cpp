#include "base/length.h"

#include "base/text.h"

#include <QMap>
#include <QRegularExpression>

namespace hexmuster {
Result<Length> Length::parse(const QString &text)
{
    static const QRegularExpression form(
        R"(^([-+]?(?:[0-9]{1,5}(?:[.,][0-9]*)?|\.[0-9]+))(?:/([1-9][0-9]{0,2}))?\s*(mm|cm|in|"|pt)?$)");
    static const QMap<QString, double> millimetres{
        {"mm", 1}, {"cm", 10}, {"in", 25.4}, {"\"", 25.4}, {"pt", mmPerPoint}};
    const QRegularExpressionMatch match = form.match(text.trimmed().toLower());
    const double value = match.captured(1).replace(',', '.').toDouble() / qMax(1, match.captured(2).toInt());
    if (!match.hasMatch() || (match.capturedLength(3) == 0 && value != 0))
        return Error{
            fill(Tr::tr("%1 is not a length. Give a number and a unit, such as 15mm or 5/8in."), inQuotes(text))};
    return mm(value * millimetres.value(match.captured(3)));
}

QString Length::toText() const
{
    return QString::number(toMm(), 'g', 10) + "mm";
}
} // namespace hexmuster
