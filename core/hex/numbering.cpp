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

/// What the slant adds to a hex's place. It depends only on the other of the two numbers.
Hex slantAt(const Numbering &numbering, Hex hex)
{
    if (numbering.slant == Slant::None)
        return {0, 0};
    const bool isFlat = numbering.grid.tops == Tops::Flat;
    const int line = isFlat ? hex.column : hex.row;
    const int start = numbering.slant == Slant::Rising ? 1 : isFlat ? numbering.size.columns : numbering.size.rows;
    const auto halfSteps = [&](int at) { return int((at % 2 == 0) == (numbering.grid.stagger == Stagger::Even)); };
    const int steps =
        ((numbering.slant == Slant::Rising ? line - start : start - line) + halfSteps(line) - halfSteps(start)) /
        2;
    return isFlat ? Hex{0, steps} : Hex{steps, 0};
}

/// How many columns and rows have a number.
MapSize numberedSize(const Numbering &numbering)
{
    const MapSize size = numbering.size;
    const Hex most =
        slantAt(numbering, numbering.slant == Slant::Rising ? Hex{size.columns, size.rows} : Hex{1, 1});
    return {size.columns + most.column, size.rows + most.row};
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

QString columnLetters(int number)
{
    return number == 0 ? QString() : columnLetters((number - 1) / alphabet) + QChar('A' + (number - 1) % alphabet);
}

Hex Numbering::numbersOf(Hex hex) const
{
    const Hex added = slantAt(*this, hex);
    const Hex at{hex.column + added.column, hex.row + added.row};
    const MapSize all = numberedSize(*this);
    return {first.column + (runsLeft() ? all.columns - at.column : at.column - 1),
            first.row + (runsUp() ? all.rows - at.row : at.row - 1)};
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
    const MapSize all = numberedSize(*this);
    const Hex at{runsLeft() ? all.columns - steps.column : steps.column + 1,
                 runsUp() ? all.rows - steps.row : steps.row + 1};
    const Hex added = slantAt(*this, at);
    return Hex{at.column - added.column, at.row - added.row};
}
} // namespace hexmuster
