#pragma once
#include "base/clock.h"
#include "base/result.h"
#include "hex/numbering.h"
#include "table/cell.h"
#include "table/source.h"

namespace hexmuster {
enum class ColumnKind {
    Text,
    Number, ///< A whole number, or one of the column's words.
    Shift,  ///< A Number that is shown with its sign; a dash is read as 0.
    Choice, ///< One of the column's words.
    Flag,   ///< "yes" or "no".
    Code,   ///< Text in a notation of the game's own.
    Color,
    Hex,
    Hexes, ///< Labels with spaces between them.
    Direction,
    Source, ///< Derived, and so never edited or imported.
};

/// The list in which a column's text names something.
enum class Reference { None, UnitType, Side, Formation, HexTerrain, HexsideTerrain, PathTerrain };

struct Column {
    QString key; ///< Its name in CSV and in files.
    QString title;
    ColumnKind kind = ColumnKind::Text;
    std::optional<Range> range; ///< A number outside it can be stored, and is reported as a problem.
    QStringList words;
    bool required = false;
    Reference refersTo = Reference::None;
    QString frontKey;             ///< For a value on the back of a counter: the same value on the front.
    QString sourceColumn;         ///< Holds the source of this column's built-in values.
    std::optional<Source> source; ///< Of all its built-in values, where no column holds one.
    Result<QString> (*readCode)(const QString &) = nullptr;
    bool isLook = false;  ///< Says how a thing is drawn, so it is no rule and has no source to show.
    bool isUsers = false; ///< Added by the user.
    bool isProse = false; ///< Holds paragraphs.
    QString keysOf;       ///< The rules table whose rows its cells name.

    bool takesTime = false;     ///< A time of day stands for the turn in which it falls.
    bool takesFraction = false; ///< Within its range. It is kept as text.
    bool isBounded = false;     ///< A number outside the range is refused.
    Cell standard;              ///< What an empty cell stands for.
    std::optional<Direction>
        northEast; ///< 1 or 2 o'clock, by the map's grid. Compass points are read only with it.

    bool takesPlace = false; ///< Besides labels, hexes may be given by a name.
    bool takesUnits = false; ///< It names them as a special rule does.

    bool isNumeric() const { return kind == ColumnKind::Number || kind == ColumnKind::Shift; }
    bool operator==(const Column &) const = default;
};

/// Reads what a user typed or a spreadsheet saved. The error says what the column takes.
Result<Cell> parseCell(const QString &typed, const Column &column, const Numbering &numbering,
                       const Clock &clock = {});
/// The cell as CSV has it; parseCell() reads that back.
QString plainText(const Cell &cell, const Numbering &numbering);
/// The cell as a player aid has it: shifts with their sign, and 0 as a dash.
QString displayText(const Cell &cell, const Column &column, const Numbering &numbering = {});

/// The form in which headers are compared, so that "Missile Defence" finds missile_defense.
QString headerKey(const QString &header);
/// The index of the column of that key, or -1.
int indexOfColumn(const QList<Column> &columns, const QString &key);
Column usersColumn(const QString &name);
} // namespace hexmuster
