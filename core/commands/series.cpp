#include "commands/series.h"

#include "base/text.h"

#include <QRegularExpression>

namespace hexmuster {
namespace {
QString romanNumeral(int number)
{
    static const QStringList ones{"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"};
    static const QStringList tens{"", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC"};
    return tens.at(number / 10) + ones.at(number % 10);
}

QString ordinalEnding(int number, const QString &before)
{
    if (before == "er" || before == "re")
        return "e";
    if (before.isEmpty() || before == "e")
        return before;
    return number / 10 % 10 == 1 ? "th" : QStringList{"th", "st", "nd", "rd"}.value(number % 10, "th");
}
} // namespace

std::optional<QString> nextInSeries(const QString &text)
{
    static const QRegularExpression atTheEnd(R"((?<![0-9])([0-9]{1,6})()\)?$)");
    static const QRegularExpression anywhere(R"((?<![0-9])([0-9]{1,6})(?![0-9])((?:st|nd|rd|th|er|re|e)\b)?)");
    static const QRegularExpression roman(R"((?<!\S)[IVXL]+(?![\p{L}\p{N}'’]))");
    for (const QRegularExpression *form : {&atTheEnd, &anywhere}) {
        if (const QRegularExpressionMatch match = form->match(text); match.hasMatch()) {
            const int number = match.capturedView(1).toInt() + 1;
            return QString(text).replace(match.capturedStart(1), match.capturedLength(1) + match.capturedLength(2),
                                         asText(number).rightJustified(match.capturedLength(1), '0') +
                                             ordinalEnding(number, match.captured(2)));
        }
    }
    const QRegularExpressionMatch match = roman.match(text);
    for (int number = 1; match.hasMatch() && number < 99; ++number) {
        if (romanNumeral(number) == match.capturedView())
            return QString(text).replace(match.capturedStart(), match.capturedLength(), romanNumeral(number + 1));
    }
    return std::nullopt;
}
} // namespace hexmuster
