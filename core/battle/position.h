#pragma once
#include <QVarLengthArray>
#include <QtGlobal>
#include <array>
#include <vector>

namespace hexmuster {
// A battle numbers its units in the order of their table, its hexes row by row, and its sides 0 and 1.
constexpr int none = -1;

/// Where a unit is. Files hold these numbers, so new ones go at the end.
enum class Where : qint8 { Map, Waiting, Due, Withdrawn, Recovering, Eliminated, Left, Exited };

struct Piece {
    int hex = none;      ///< Off the map, the last that it was in.
    qint16 below = none; ///< The next unit of its stack.
    Where where = Where::Waiting;
    qint8 status = 0;   ///< Among the game's.
    quint8 facing = 12; ///< An hour.
    // The game's own notes on it.
    quint32 flags = 0;
    std::array<int, 5> notes{};

    bool isOnMap() const { return where == Where::Map; }
    /// On the map, or free to come onto it.
    bool isPresent() const { return where == Where::Map || where == Where::Due; }
    bool has(quint32 any) const { return (flags & any) != 0; }
    bool operator==(const Piece &) const = default;
};

struct Plot {
    qint16 top = none;
    qint8 occupier = none; ///< The side that has a combat unit here.
    qint8 holder = none;   ///< The side that last had one.

    bool operator==(const Plot &) const = default;
};

/// A step of the procedure that is still to be done, with what it has to remember.
struct Frame {
    int step = 0;
    int a = 0;
    int b = 0;
    int c = 0;

    bool operator==(const Frame &) const = default;
};

/// All that changes in a battle. It has no strings, so that a copy is quick.
struct Position {
    int turn = 0;
    int phase = 0; ///< Among the procedure's.
    int winner = none;
    quint64 dice = 0; ///< The state of their stream.
    std::vector<Piece> pieces;
    std::vector<Plot> plots;
    std::vector<Frame> agenda;  ///< The last is next. The battle is over when there is none.
    std::vector<int> registers; ///< The game's own.

    bool isOver() const { return agenda.empty(); }
    bool operator==(const Position &) const = default;
};

/// The next number below `count` from a stream. It is our own, so that a seed gives one battle with every
/// compiler.
inline int drawBelow(quint64 &stream, int count)
{
    // SplitMix64.
    quint64 bits = stream += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return int((((bits ^ (bits >> 31)) >> 32) * quint64(count)) >> 32);
}

/// The units of a hex from the top down, as they were when it was asked for.
class Stack {
public:
    Stack(const Position &position, int hex)
    {
        for (int unit = hex == none ? none : position.plots[hex].top; unit != none;
             unit = position.pieces[unit].below)
            mUnits.append(unit);
    }

    const int *begin() const { return mUnits.begin(); }
    const int *end() const { return mUnits.end(); }

private:
    QVarLengthArray<int, 8> mUnits;
};
} // namespace hexmuster
