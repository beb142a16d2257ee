#include "hex/numbering.h"

#include "base/text.h"

#include <QRegularExpression>

namespace hexmuster {
namespace {
constexpr int alphabet = 26;

int firstTooLarge(int digits)
{
    return digits == 2 ? 100 : 1000;
}

/// As a spreadsheet names its columns: 1 is A, and 27 is AA.
QString columnLetters(int number)
{
    return number == 0 ? QString() : columnLetters((number - 1) / alphabet) + QChar('A' + (number - 1) % alphabet);
}

std::optional<Hex> readLetters(const QString &text)
{
    static const QRegularExpression form("^([a-z]{1,2}) ?([0-9]{1,3})$");
    const QRegularExpressionMatch match = form.match(text);
    int column = 0;
    for (const QChar letter : match.capturedView(1))
        column = column * alphabet + letter.unicode() - 'a' + 1;
    return match.hasMatch() ? std::optional(Hex{column, match.capturedView(2).toInt()}) : std::nullopt;
}

std::optional<Hex> readDigits(const QString &text, int digits)
{
    const std::optional<int> number = parseWholeNumber(text);
    const int base = firstTooLarge(digits);
    if (!number || *number < 0 || *number >= base * base)
        return std::nullopt;
    return Hex{*number / base, *number % base};
}
} // namespace

Hex Numbering::numbersOf(Hex hex) const
{
    return {first.column + (runsLeft() ? size.columns - hex.column : hex.column - 1),
            first.row + (runsUp() ? size.rows - hex.row : hex.row - 1)};
}

QString Numbering::label(Hex hex) const
{
    const auto [column, row] = numbersOf(hex);
    if (usesLetters && column >= 1 && column <= alphabet * (alphabet + 1) && row >= 0 && row < 1000)
        return columnLetters(column) + asText(row);
    if (usesLetters || qMin(column, row) < 0 || qMax(column, row) >= firstTooLarge(digits))
        return fill("c%1r%2", hex.column, hex.row);
    return asText(column * firstTooLarge(digits) + row).rightJustified(2 * qsizetype(digits), '0');
}

std::optional<Hex> Numbering::parse(const QString &label) const
{
    static const QRegularExpression spelledOut("^c(-?[0-9]{1,6})r(-?[0-9]{1,6})$");
    const QString text = label.trimmed().toLower();
    if (const QRegularExpressionMatch match = spelledOut.match(text); match.hasMatch())
        return Hex{match.captured(1).toInt(), match.captured(2).toInt()};

    const std::optional<Hex> numbers = usesLetters ? readLetters(text) : readDigits(text, digits);
    // "12" is more likely a slip than a hex in a column 0 that the map lacks, which has to be written in full.
    if (!numbers || (numbers->column == 0 && first.column != 0 && text.size() != 2 * qsizetype(digits)))
        return std::nullopt;
    const Hex steps{numbers->column - first.column, numbers->row - first.row};
    return Hex{runsLeft() ? size.columns - steps.column : steps.column + 1,
               runsUp() ? size.rows - steps.row : steps.row + 1};
}
} // namespace hexmuster
