#include "check/checks.h"

namespace hexmuster {
QString offMapMessage(const Board &board, const QString &subject, Hex hex)
{
    const MapSize size = board.map().size();
    return fill(Tr::tr("%1 is at %2, off the map, which runs from %3 to %4."), subject, board.label(hex),
                board.label({1, 1}), board.label({size.columns, size.rows}));
}

QString unknownSideMessage(const Board &board, const QString &subject, const QString &side)
{
    QStringList names;
    for (const Side &known : board.scenario().sides.mid(0, 8))
        names.append(known.name);
    if (names.isEmpty())
        return fill(Tr::tr("%1 names the side %2, but the sides table is empty."), subject, inQuotes(side));
    return fill(Tr::tr("%1 names the side %2, which the sides table lacks; it has %3."), subject, inQuotes(side),
                names.join(", "));
}

QString unknownTypeMessage(const Ruleset &rules, const QString &subject, const QString &type)
{
    QStringList codes;
    for (const UnitType &known : rules.types())
        codes.append(known.code);
    return fill(Tr::tr("%1 has the type %2, which the unit-types table lacks; it has %3."), subject,
                inQuotes(type), shortList(codes, 30));
}

QString outOfRangeMessage(const QString &subject, const Column &column, int value)
{
    return fill(Tr::tr("%1 has %2 %3; it must be from %4 to %5."), subject, column.key, value,
                column.range->lowest, column.range->highest);
}

} // namespace hexmuster
