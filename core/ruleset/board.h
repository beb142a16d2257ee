#pragma once
#include "ruleset/game.h"
#include "undo/edit.h"

#include <QSet>

namespace hexmuster {
enum class Part {
    Units = 1 << 0,
    Roster = 1 << 1, ///< Units came or went, or changed their id, side, type, formation or turn.
    Sides = 1 << 2,
    Formations = 1 << 3,
    Ground = 1 << 4,
    Features = 1 << 5,
    Objectives = 1 << 6,
    CounterMix = 1 << 7,
    Rules = 1 << 8,
    WholeMap = 1 << 9,
    Columns = 1 << 10,
    Counters = 1 << 11,
    Print = 1 << 12,
    Zones = 1 << 13,
    Waivers = 1 << 14,
    Briefing = 1 << 15,
    Backdrop = 1 << 16,
    Victory = 1 << 17,
    Variants = 1 << 18, ///< Their list, or which one is shown.
    Imports = 1 << 19,
    Labels = 1 << 20,
    Booklet = 1 << 21,
    SpecialRules = 1 << 22, ///< With the areas and the plans.
};
Q_DECLARE_FLAGS(Parts, Part)
Q_DECLARE_OPERATORS_FOR_FLAGS(Parts)
// The line above would otherwise hide Qt's global operators, such as that of Qt::CTRL | Qt::Key_S.
using ::operator|;

/// What an edit touched, so that checks and views redo only that.
struct Change {
    Parts parts;
    QSet<Hex> hexes;
    QSet<RowId> units;
    QList<Feature> hexsides; ///< Those that came or went.
    QList<Feature> paths;

    static Change everything() { return {~Parts()}; }
    bool touches(Parts any) const { return parts.testAnyFlags(any); }
};

/// A feature as seen from one of its two hexes.
struct SeenFeature : Feature {
    const Terrain *rules = nullptr; ///< Null if the terrain table lacks it.
};

/// A scenario together with its bound rules and the indexes that checks and painters need.
/// A copy is cheap and independent, so it can be handed to another thread.
class Board {
public:
    /// Rows that have no id yet get one.
    Board(const Game &game, Scenario scenario);
    // Out of line, as the scenario's are.
    Board(const Board &);
    Board(Board &&) noexcept;
    Board &operator=(const Board &);
    Board &operator=(Board &&) noexcept;
    ~Board();

    const Game &game() const { return *mGame; }
    const Scenario &scenario() const { return mScenario; }
    const Map &map() const { return mScenario.map; }
    const Ruleset &rules() const { return *mRules; }
    QString gameName() const { return rules().gameName().isEmpty() ? game().name() : rules().gameName(); }
    const Clock &clock() const { return mScenario.briefing.clock; }
    QString label(Hex hex) const { return map().numbering.label(hex); }

    /// An empty scenario with these rules, for what needs nothing else.
    Board rulesOnly() const
    {
        return {*mGame, {mScenario.gameId, mScenario.rules, Map({1, 1}, mGame->openTerrain())}};
    }

    struct Applied {
        Edit inverse;
        Change change;
    };
    Applied apply(const Edit &edit);

    /// -1 for a unit that is gone.
    int rowOf(RowId key) const { return mRowsById.value(key, -1); }
    const Unit *unit(RowId key) const;
    /// In the table's order, with the reinforcements that enter there.
    Units unitsAt(Hex hex) const;
    /// The units that start there.
    Units stackAt(Hex hex) const;
    QList<Hex> occupiedHexes() const { return mRowsByHex.keys(); }

    /// Null for a terrain that the table lacks.
    const Terrain *terrainAt(Hex hex) const;
    /// The features on a hex's six sides, each as seen from that hex.
    QList<SeenFeature> hexsidesAt(Hex hex) const { return mHexsides.value(hex); }
    QList<SeenFeature> pathsAt(Hex hex) const { return mPaths.value(hex); }

    /// The sides that may set up there.
    QStringList zonesAt(Hex hex) const { return mZones.value(hex); }

    bool hasZone(const QString &side) const { return !mZones.isEmpty() && mZonedSides.contains(folded(side)); }

    const Side *side(const QString &name) const;
    const Formation *formation(const QString &side, const QString &name) const;
    /// From the formation itself up to the one that is part of no other. Where the parents run in a circle, or too
    /// deep,
    /// it stands alone.
    QList<const Formation *> lineage(const Formation *formation) const;
    /// The first turn in which the formations above the unit let it move.
    int releaseOf(const Unit &unit) const;
    // Where a unit does not say how it comes onto the map, the nearest formation above it does: arrivals.cpp.
    /// Set for a reinforcement.
    std::optional<int> turnOf(const Unit &unit) const;
    /// On the map from the start, in its hex.
    bool isDeployed(const Unit &unit) const { return unit.hex && !turnOf(unit); }
    /// The most that a reinforcement may roll to arrive, and the formation with which it shares that roll, if any.
    std::pair<std::optional<int>, const Formation *> arrivalRollOf(const Unit &unit) const;
    /// The WHERE by which a reinforcement may enter; empty if only by its hex.
    QString entersOf(const Unit &unit) const;
    /// The WHERE in which its owner places it; empty if it has a hex or a turn.
    QString setUpOf(const Unit &unit) const;
    /// Whether it starts or enters anywhere.
    bool hasPlace(const Unit &unit) const
    {
        return unit.hex || !entersOf(unit).isEmpty() || !setUpOf(unit).isEmpty();
    }
    /// The nearest above the unit that has a value in one of those columns; null if none has.
    const Formation *formationWith(const Unit &unit, const QString &column) const;

    /// Grey for a side that the table lacks.
    QColor sideColor(const QString &name) const;
    /// The side's colour for a unit in no formation.
    QColor formationColor(const Unit &unit) const;

private:
    QString ownOrInherited(const Unit &unit, const QString &column) const;

    void moveInIndex(const Splice<Unit> &step, const Splice<Unit> &inverse);
    /// Returns whether any unit is in another row now.
    bool follow(const Splice<Unit> &inverse, bool isIndexed, Change &change);
    void indexUnits();
    void indexTerrains();
    void indexFeatures();
    void indexByHex(TerrainKind kind, const QList<Feature> &features, bool isAdded = true);
    void indexSides();
    void indexZones();

    const Game *mGame;
    Scenario mScenario;
    std::shared_ptr<const Ruleset> mRules;
    QHash<RowId, int> mRowsById;
    QHash<Hex, QList<int>> mRowsByHex;
    QHash<Hex, QList<SeenFeature>> mHexsides;
    QHash<Hex, QList<SeenFeature>> mPaths;
    QList<const Terrain *> mGround; ///< By the map's terrain index.
    QHash<Hex, QStringList> mZones;
    QSet<QString> mZonedSides;
    bool mHasFormationOrders = false; ///< Some formation says when or where its units come on.
    QHash<QString, qsizetype> mSides;
    QHash<std::pair<QString, QString>, qsizetype> mFormations;
};
/// The scenario's title, or words that stand in for one, with the name of the variant that is shown.
QString titleOf(const Board &board);
/// The hex's own label, or else the first name of a place in it.
QString placeName(const Board &board, Hex hex);
} // namespace hexmuster
