#pragma once
#include "base/names.h"
#include "hex/grid.h"

#include <QString>

#include <optional>

namespace hexmuster {
enum class Corner { TopLeft, TopRight, BottomLeft, BottomRight };
template <>
inline QStringList namesOf<Corner>()
{
    return {"top-left", "top-right", "bottom-left", "bottom-right"};
}

/// With flat tops a row's number can follow a straight line of hexes, which rises or falls to the right. With
/// pointy tops a column's number does, and a rising line leans right.
enum class Slant { None, Rising, Falling };
template <>
inline QStringList namesOf<Slant>()
{
    return {"none", "rising", "falling"};
}

/// How hexes are named to the user.
struct Numbering {
    int digits = 2;                  ///< Of the column and of the row: 2 gives "0101".
    bool usesLetters = false;        ///< "A1", "B12", "AA3".
    Corner origin = Corner::TopLeft; ///< The numbers rise away from it.
    Hex first{1, 1};                 ///< The numbers of the hex in that corner.
    MapSize size;                    ///< Of the map, which says where its corners are.
    Slant slant = Slant::None;
    Grid grid; ///< Of the map, where there is a slant.

    void fitTo(MapSize mapSize, const Grid &mapGrid)
    {
        size = mapSize;
        grid = slant == Slant::None ? Grid() : mapGrid;
    }

    bool runsLeft() const { return origin == Corner::TopRight || origin == Corner::BottomRight; }
    bool runsUp() const { return origin >= Corner::BottomLeft; }
    /// The column and row as they are printed.
    Hex numbersOf(Hex hex) const;

    /// A hex that cannot be named, far off the map, is written like "c-1r5".
    QString label(Hex hex) const;
    /// Takes a label without its leading zeros too, as a spreadsheet leaves it.
    std::optional<Hex> parse(const QString &label) const;
    bool operator==(const Numbering &) const = default;
};
/// As a spreadsheet names its columns: 1 is A, and 27 is AA.
QString columnLetters(int number);

} // namespace hexmuster
