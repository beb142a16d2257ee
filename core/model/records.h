#pragma once
#include "base/names.h"
#include "table/cell.h"
#include "table/rowid.h"

#include <QColor>

// The rows of a scenario's tables. In each, `cells` holds the game's and the user's own columns.
namespace hexmuster {
/// One physical counter.
struct Unit {
    RowId rowId = noRow;
    QString id;
    QString side;
    QString formation;
    QString name;
    QString type;
    std::optional<Hex> hex; ///< For a reinforcement, where it enters.
    std::optional<Direction> facing;
    QString status;
    std::optional<int> turn; ///< Of its own. Board::turnOf() knows its formation's too.
    QString notes;
    Cells cells;

    bool operator==(const Unit &) const = default;
};

enum class Edge { North, South, West, East };
template <>
inline QStringList namesOf<Edge>()
{
    return {"north", "south", "west", "east"};
}

struct Side {
    QString name;
    QColor color;
    std::optional<Edge> edge; ///< Its home edge.
    Cells cells;
    RowId rowId = noRow;

    bool operator==(const Side &) const = default;
};

struct Formation {
    QString name;
    QString side;
    QColor color;
    Cells cells;
    RowId rowId = noRow;

    bool operator==(const Formation &) const = default;
};

/// A stream or wall along a hexside, or a road across one.
struct Feature {
    Hex hex;
    Direction direction;
    QString terrain;
    Cells cells;
    RowId rowId = noRow;

    Hexside hexside() const { return {hex, direction}; }
    bool operator==(const Feature &) const = default;
};

struct Objective {
    Hex hex;
    QString side;
    std::optional<int> points;
    QString notes;
    Cells cells;
    RowId rowId = noRow;

    /// The side that holds it at the start, unless a unit stands in it.
    QString holder() const { return cells.value("holder").text(); }
    void setHolder(const QString &name) { putCell(cells, "holder", name); }
    bool operator==(const Objective &) const = default;
};

/// A hex in which a side may set up.
struct ZoneHex {
    Hex hex;
    QString side;
    Cells cells;
    RowId rowId = noRow;

    bool operator==(const ZoneHex &) const = default;
};

enum class LabelKind { Place, Area, Water, Road };
template <>
inline QStringList namesOf<LabelKind>()
{
    return {"place", "area", "water", "road"};
}

/// A name on the map. With neither `dx` nor `dy` it finds a place of its own near its hex.
struct Label {
    QString text;
    Hex hex;
    std::optional<LabelKind> kind;
    std::optional<double> dx; ///< In hexes, from the hex's centre to the name's.
    std::optional<double> dy;
    std::optional<double> angle; ///< Degrees clockwise.
    std::optional<double> size;  ///< Times the usual one of its kind.
    Cells cells;
    RowId rowId = noRow;

    bool operator==(const Label &) const = default;
};

/// A kind of marker of the user's own.
struct Marker {
    QString name;
    std::optional<int> count;
    QString text;
    QString backText;
    QColor color;
    QString symbol;
    Cells cells;
    RowId rowId = noRow;

    bool operator==(const Marker &) const = default;
};

/// The colour that a value stands for on counters.
struct Swatch {
    QString value;
    QColor color;
    QString column; ///< Empty for any.
    Cells cells;
    RowId rowId = noRow;

    bool operator==(const Swatch &) const = default;
};

/// A problem that the designer accepts. It names the rule and what breaks it, and never the message.
struct Waiver {
    QString rule;
    QList<RowId> units; ///< In ascending order.
    QList<Hex> hexes;
    QString cell; ///< "table/column".
    QString reason;
    RowId row = noRow; ///< Of a cell that no unit or hex tells apart.

    /// All but the reason.
    auto subject() const { return std::tuple(rule, units, hexes, cell, row); }
    bool operator==(const Waiver &) const = default;
};

/// How many counters of a type the player's box holds.
struct MixEntry {
    QString type;
    int count = 0;
    QString side; ///< Empty where the sides share them.
    Cells cells;
    RowId rowId = noRow;

    bool operator==(const MixEntry &) const = default;
};
using Units = QList<const Unit *>;
} // namespace hexmuster
