#pragma once
#include "model/fields.h"

// What the tables of fields.h are put together from.
namespace hexmuster {
template <class Value>
Cell toCell(const Value &value)
{
    if constexpr (std::is_enum_v<Value>)
        return nameOf(value);
    else
        return Cell(value);
}
inline Cell toCell(Direction direction)
{
    return direction.hour();
}

inline Cell toCell(double number)
{
    return QString::number(number);
}

inline Cell toCell(const QColor &color)
{
    return color.isValid() ? color.name() : QString();
}
template <class Value>
Cell toCell(const std::optional<Value> &value)
{
    return value ? toCell(*value) : Cell();
}

inline void fromCell(QString &text, const Cell &cell)
{
    text = cell.text();
}
inline void fromCell(int &number, const Cell &cell)
{
    number = cell.number().value_or(0);
}
inline void fromCell(double &number, const Cell &cell)
{
    number = cell.text().toDouble();
}

inline void fromCell(Hex &hex, const Cell &cell)
{
    hex = cell.hex().value_or(Hex{1, 1});
}
inline void fromCell(Direction &direction, const Cell &cell)
{
    direction = Direction(cell.number().value_or(12));
}
inline void fromCell(QList<Hex> &hexes, const Cell &cell)
{
    hexes = cell.hexes();
}

template <class Enum>
std::enable_if_t<std::is_enum_v<Enum>> fromCell(Enum &value, const Cell &cell)
{
    value = fromName<Enum>(cell.text()).value_or(Enum());
}
inline void fromCell(QColor &color, const Cell &cell)
{
    color = QColor::fromString(cell.text());
}
template <class Value>
void fromCell(std::optional<Value> &value, const Cell &cell)
{
    if (cell.isEmpty())
        value.reset();
    else
        fromCell(value.emplace(), cell);
}

template <class Record, class Owner, class Value>
void addField(RecordTable<Record> &table, Value Owner::*member, const Column &column)
{
    table.add({column, [member](const Record &record) { return toCell(record.*member); },
               [member](Record &record, const Cell &cell) { fromCell(record.*member, cell); }});
}

inline Column required(Column column)
{
    column.required = true;
    return column;
}

inline Column nameColumn()
{
    return {"name", Tr::tr("Name")};
}
inline Column notesColumn()
{
    return {"notes", Tr::tr("Notes")};
}
inline Column sideColumn()
{
    return {.key = "side", .title = Tr::tr("Side"), .refersTo = Reference::Side};
}
} // namespace hexmuster
