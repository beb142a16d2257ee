#include "hex/numbering.h"

#include "base/text.h"

#include <QRegularExpression>

namespace hexmuster {
namespace {
int firstTooLarge(int digits)
{
    return digits == 2 ? 100 : 1000;
}
} // namespace

QString Numbering::label(Hex hex) const
{
    if (qMin(hex.column, hex.row) < 0 || qMax(hex.column, hex.row) >= firstTooLarge(digits))
        return fill("c%1r%2", hex.column, hex.row);
    return QString::number(hex.column * firstTooLarge(digits) + hex.row)
        .rightJustified(2 * qsizetype(digits), '0');
}

std::optional<Hex> Numbering::parse(const QString &label) const
{
    static const QRegularExpression spelledOut("^c(-?[0-9]{1,4})r(-?[0-9]{1,4})$");
    const QString text = label.trimmed().toLower();
    if (const QRegularExpressionMatch match = spelledOut.match(text); match.hasMatch())
        return Hex{match.captured(1).toInt(), match.captured(2).toInt()};

    const std::optional<int> number = parseWholeNumber(text);
    const int base = firstTooLarge(digits);
    if (!number || *number < 0 || *number >= base * base)
        return std::nullopt;
    // "12" is more likely a slip than a hex in column 0, which has to be written in full.
    if (*number < base && text.size() != 2 * qsizetype(digits))
        return std::nullopt;
    return Hex{*number / base, *number % base};
}
} // namespace hexmuster
