#pragma once
#include "model/rulephrase.h"
#include "ruleset/board.h"

// What a WHERE and a UNITS stand for in a scenario. Each error names the word, and the nearest right one.
namespace hexmuster {
struct NamedPlace {
    QList<Hex> hexes; ///< As the map is drawn. Of hexsides, one hex of each.
    QList<Hexside> hexsides;
    const Terrain *terrain = nullptr; ///< If it is nothing but a terrain.
    bool isHere = false;
    Region::Filter filter = Region::Filter::Any;
    std::shared_ptr<const NamedPlace> tracingTo;
    QStringList words; ///< Its parts, as a sentence has them.

    /// Whether the hexes are all that there is to it.
    bool isFixed() const { return !isHere && filter == Region::Filter::Any && !tracingTo; }
};
Result<NamedPlace> placeNamed(const Board &board, const QString &text);
/// As the map is drawn. Empty if it cannot be read.
QList<Hex> hexesNamed(const Board &board, const QString &text);
/// By its name on the map or its row's, of any kind; null if there is none.
const Terrain *terrainNamed(const Ruleset &rules, const QString &name);

struct NamedTroops {
    enum class Kind { Unit, Formation, Side, Sort };

    Kind kind = Kind::Sort;
    QString word;    ///< As a sentence has it.
    QString side;    ///< Where the name begins with one.
    QList<int> rows; ///< Of the units table, ascending.
};
/// Among the units of that side or, with none, of all. A name that is like no other names nobody.
Result<NamedTroops> troopsNamed(const Board &board, const QString &text, const QString &side = {});

/// "There is no “Wods”. Did you mean “woods”?" `complaint` has %1 for the word.
Error unknownWord(const QString &complaint, const QString &typed, const QStringList &known);

/// The hexes in which the unit may enter the map, or else the one where it starts.
QList<Hex> entryHexes(const Board &board, const Unit &unit);
/// The areas that a rule, a victory condition or a formation names. Those of the plans are not for players to see.
QList<Area> areasInUse(const Board &board);
/// The same with those of the plans.
QList<Area> areasNamed(Scenario scenario);
} // namespace hexmuster
