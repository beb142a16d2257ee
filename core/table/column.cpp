#include "table/column.h"
#include "table/fraction.h"

#include <QColor>
#include <QRegularExpression>
#include <QSet>

namespace hexmuster {
namespace {
Error unreadable(const QString &text, const QString &accepted)
{
    return {fill(Tr::tr("cannot read %1; expected %2"), inQuotes(text), accepted)};
}

std::optional<QString> findWord(const QString &text, const QStringList &words)
{
    const QString key = headerKey(text);
    const auto word = std::ranges::find(words, key, headerKey);
    return word == words.end() ? std::nullopt : std::optional(*word);
}

/// Head counts come with their thousands set apart.
std::optional<int> parseCount(QString text)
{
    static const QRegularExpression grouped(R"(^[1-9][0-9]{0,2}[,.'\x{2019} ][0-9]{3}$)");
    text = text.simplified();
    return parseWholeNumber(grouped.match(text).hasMatch() ? text.remove(text.size() - 4, 1) : text);
}

Result<Cell> parseHexes(const QString &text, const Numbering &numbering)
{
    static const QRegularExpression between("[\\s,;]+");
    QList<Hex> hexes;
    QSet<Hex> seen;
    for (const QString &label : text.split(between, Qt::SkipEmptyParts)) {
        const std::optional<Hex> hex = numbering.parse(label);
        if (!hex)
            return unreadable(label,
                              fill(Tr::tr("hexes such as %1, with spaces between them"), numbering.label({1, 1})));
        if (!seen.contains(*hex))
            hexes.append(*hex);
        seen.insert(*hex);
    }
    return Cell(hexes);
}

Result<Cell> parseNumber(const QString &text, const Column &column, const Clock &clock)
{
    const bool isCount = column.range && column.range->highest > 9999;
    const std::optional<int> number = isCount ? parseCount(text) : parseWholeNumber(text);
    if (number && (!column.isBounded || column.range->contains(*number)))
        return Cell(*number);
    if (const std::optional<int> time = column.takesTime ? parseTime(text) : std::nullopt) {
        const Result<int> turn = clock.turnAt(*time);
        return turn ? Result<Cell>(*turn) : unreadable(text, turn.error().message);
    }
    if (column.kind == ColumnKind::Shift && text.size() == 1 && QString("-−–—").contains(text))
        return Cell(0);
    if (const std::optional<QString> word = findWord(text, column.words))
        return Cell(*word);
    if (column.takesFraction) {
        const std::optional<Fraction> fraction = parseFraction(text);
        if (!fraction || fraction->numerator > column.range->highest * fraction->denominator)
            return unreadable(text, fill(Tr::tr("a number up to %1, a fraction such as 1/2 or 0.5, or %2"),
                                         column.range->highest, column.words.join(", ")));
        return fraction->denominator == 1 ? Cell(fraction->numerator) : Cell(fraction->text());
    }
    if (!column.words.isEmpty())
        return unreadable(text, fill(Tr::tr("a whole number or %1"), column.words.join(", ")));
    if (column.range)
        return unreadable(
            text, fill(Tr::tr("a whole number from %1 to %2"), column.range->lowest, column.range->highest));
    return unreadable(text, Tr::tr("a whole number of at most six digits"));
}

Result<Cell> parseFlag(const QString &text)
{
    if (findWord(text, {"yes", "y", "true", "1"}))
        return Cell("yes");
    if (findWord(text, {"no", "n", "false", "0"}))
        return Cell("no");
    return unreadable(text, Tr::tr("yes or no"));
}

Result<Cell> parseDirection(const QString &text, const Column &column)
{
    if (const std::optional<int> hour = parseWholeNumber(text); hour && Range{1, 12}.contains(*hour))
        return Cell(*hour);
    static const QStringList letters{"n", "ne", "e", "se", "s", "sw", "w", "nw"};
    static const QStringList names{"north", "northeast", "east", "southeast",
                                   "south", "southwest", "west", "northwest"};
    const QString key = headerKey(text);
    const int point = int(qMax(letters.indexOf(key), names.indexOf(key)));
    if (point < 0 || !column.northEast)
        return unreadable(text, Tr::tr("a clock position from 1 to 12, or a compass point such as NE"));
    // Each diagonal lies between two hours, and takes the odd one or the even one as north-east does.
    const int hour = 3 * point / 2;
    return Cell(Direction(hour + int(point % 2 == 1 && hour % 2 != column.northEast->hour() % 2)).hour());
}

Result<Cell> parseColor(const QString &text)
{
    static const QRegularExpression bareDigits("^[0-9a-fA-F]{6}$");
    const QColor color = QColor::fromString(bareDigits.match(text).hasMatch() ? '#' + text : text);
    if (color.isValid())
        return Cell(color.name());
    return unreadable(text, Tr::tr("a colour such as #a83232 or red"));
}
} // namespace

Result<Cell> parseCell(const QString &typed, const Column &column, const Numbering &numbering, const Clock &clock)
{
    const QString text = typed.trimmed();
    if (text.isEmpty())
        return Cell();
    switch (column.kind) {
    case ColumnKind::Text:
    case ColumnKind::Source:
        return Cell(QString(text).replace("\r\n", "\n"));
    case ColumnKind::Number:
    case ColumnKind::Shift:
        return parseNumber(text, column, clock);
    case ColumnKind::Choice:
        if (const std::optional<QString> word = findWord(text, column.words))
            return Cell(*word);
        if (Result<Cell> flag = parseFlag(text); flag && column.words.contains(flag->text()))
            return flag;
        return unreadable(text, fill(Tr::tr("one of: %1"), column.words.join(", ")));
    case ColumnKind::Flag:
        return parseFlag(text);
    case ColumnKind::Code: {
        const Result<QString> code = column.readCode(text);
        return code ? Result<Cell>(*code) : unreadable(text, code.error().message);
    }
    case ColumnKind::Color:
        return parseColor(text);
    case ColumnKind::Hex:
        if (const std::optional<Hex> hex = numbering.parse(text))
            return Cell(*hex);
        return unreadable(text, fill(Tr::tr("a hex such as %1"), numbering.label({1, 1})));
    case ColumnKind::Hexes: {
        const Result<Cell> hexes = parseHexes(text, numbering);
        // A slip in a list of labels is refused, since no name begins with a label.
        const bool isNamed =
            column.takesPlace && (text.contains('/') || !numbering.parse(text.section(' ', 0, 0)) ||
                                  text.section(' ', -1).front().isLetter());
        return hexes || !isNamed ? hexes : Cell(text.simplified());
    }
    case ColumnKind::Direction:
        return parseDirection(text, column);
    }
    Q_UNREACHABLE();
}

QString plainText(const Cell &cell, const Numbering &numbering)
{
    QStringList labels;
    for (const Hex hex : cell.hexes())
        labels.append(numbering.label(hex));
    const std::optional<Hex> hex = cell.hex();
    return hex ? numbering.label(*hex) : labels.isEmpty() ? cell.text() : labels.join(' ');
}

QString displayText(const Cell &cell, const Column &column, const Numbering &numbering)
{
    if (const std::optional<int> shift = cell.number(); shift && column.kind == ColumnKind::Shift)
        return *shift == 0 ? "–" : signedText(*shift);
    if (const std::optional<Fraction> fraction = column.takesFraction ? fractionIn(cell) : std::nullopt)
        return fraction->label();

    return plainText(cell, numbering);
}

QString headerKey(const QString &header)
{
    // A spreadsheet saves the header "+6" as "6", and "-6" is another column.
    if (const std::optional<int> number = parseWholeNumber(header))
        return signedText(*number);
    QString key = folded(header);
    key.removeIf([](QChar c) { return c == ' ' || c == '_' || c == '-'; });
    for (const auto &[other, usual] :
         {std::pair("defence", "defense"), {"colour", "color"}, {"grey", "gray"}, {"meters", "metres"}}) {
        if (key.contains(QLatin1String(other)))
            key.replace(QLatin1String(other), QLatin1String(usual));
    }
    return key;
}

int indexOfColumn(const QList<Column> &columns, const QString &key)
{
    const auto found = std::ranges::find(columns, key, &Column::key);
    return found == columns.end() ? -1 : int(found - columns.begin());
}

Column usersColumn(const QString &name)
{
    return {.key = name, .title = name, .isUsers = true};
}

} // namespace hexmuster
