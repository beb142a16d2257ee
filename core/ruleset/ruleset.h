#pragma once
#include "model/fields.h"
#include "ruleset/aid.h"
#include "ruleset/inquiry.h"
#include "ruleset/problem.h"
#include "ruleset/topic.h"
#include "table/sourcedtable.h"

#include <QVarLengthArray>

class QPainter;

namespace hexmuster {
/// What a word in a rules table is called, and what it means.
struct Term {
    QString name;
    QString meaning;
};

enum class Aspect { Front, Flank, Rear };

/// One of a unit's six neighbours.
struct Approach {
    Aspect aspect = Aspect::Front;
    QString label;
    std::optional<SourcedValue> shift; ///< For an attack from there.
};
enum class FacingRule { None, Hexside, Corner };

struct UnitStatus {
    QString id;
    QString label;
    bool flipped = false; ///< The counter shows its back.
    bool isLoss = false;  ///< It counts among its side's losses.
};

struct UnitType {
    QString code;
    QString name;
    QString arm;
    bool isLeader = false; ///< Stacks freely, and has no facing.
    SourcedRow row;
    int costClass = 0;   ///< Types that pay the same costs share it.
    int menPerPoint = 0; ///< 0 where a head count gives no strength.
    int gunsPerPoint = 0;
};

enum class TerrainKind { Hex, Hexside, Path };
template <>
inline QStringList namesOf<TerrainKind>()
{
    return {"hex", "hexside", "path"};
}

enum class Slope { None, Up, Down };

struct Terrain {
    QString name; ///< As the map names it: the two rows of a slope share one.
    TerrainKind kind = TerrainKind::Hex;
    QColor color;
    QString symbol;
    SourcedRow row;
    Slope slope = Slope::None;
    bool followsFromLevels = false; ///< A slope that applies between any two levels, and so is not drawn.
    bool isCrossing = false;
    bool blocksSight = false;
    bool blocksZone = false;

    QString key() const { return row.text("terrain"); }
};
using Terrains = QVarLengthArray<const Terrain *, 8>;

/// The word for a move or an attack that terrain forbids.
inline bool isProhibited(const Cell &cell)
{
    return cell.text() == "P";
}

/// A game's dice.
struct Dice {
    Range faces{1, 6};
    int count = 1;
};

struct MoveCost {
    std::optional<int> points; ///< None if it is prohibited, or the table gives none.
    bool isProhibited = false;
};

struct MapRules {
    int leaveZoneCost = 0;
    int pathDivisor = 1;     ///< Of the hex's cost, on a path that has no cost of its own.
    int sightFromRange = 0;  ///< Nothing is hidden nearer than this.
    bool roadsCross = false; ///< A road carries a unit over any hexside, for no more than the cost of a slope.
};

/// A marker that follows from the scenario.
struct MadeMarker : Marker {
    QString id;
    QString headline; ///< Large, in place of a symbol.
    QString caption;  ///< On a band along the top, which has the colour `band`.
    QColor band;
    bool isDrawnBlind = false; ///< From a cup.
};

/// A card of a game's deck, in words.
struct PlayingCard {
    QString name;
    QStringList paragraphs;
    QList<std::pair<QString, QString>> ladder; ///< Each step with its result.
};

/// Values for several tables that a game offers under one name.
struct Preset {
    struct Value {
        QString table;
        QString row; ///< Its key.
        QString column;
        int number = 0;
    };

    QString name;
    QString summary;
    QList<Value> values;
};

/// A game's rules, bound to one state of its tables. It never changes, and it tolerates broken tables.
class Ruleset {
public:
    /// What a game says about its counters.
    struct Traits {
        QList<Column> valueColumns;
        QList<UnitStatus> statuses; ///< The first is good order.
        FacingRule facing = FacingRule::None;
        QString leaderArm;
        bool hasCompass = false; ///< The rules read directions off a compass at the map's centre.
        QList<Column> sideColumns;
        QHash<const Check *, QString>
            checkTopics;                  ///< The reference page for each check that has one, and for all its own.
        QString movementKey = "movement"; ///< The value that holds a unit's movement points.
        QString gameName;                 ///< Where the tables name the game.
        /// Names that a template can use where the values' own are not fixed. Each stands for a list of values.
        QMap<QString, QStringList> counterFields;
        QList<Column> extraColumns; ///< Of units, with their defaults in unit-types.
        QList<Column> formationColumns;
        int movesPerTurn = 1; ///< The most whole allowances that a unit can spend in a turn.
        /// What each side keeps count of at the table. One that is among `sideColumns` starts from there.
        QList<Column> tallies;
    };

    Ruleset(const RuleTables &tables, const RuleTables &builtIn, Traits traits);
    virtual ~Ruleset() = default;
    Q_DISABLE_COPY_MOVE(Ruleset)

    const QList<SourcedTable> &tables() const { return mTables; }
    const SourcedTable *findTable(const QString &name) const;
    /// `name` must be one of the game's tables.
    const SourcedTable &table(const QString &name) const { return *findTable(name); }

    const QList<UnitType> &types() const { return mTypes; }
    /// Null if no type has that code or name.
    const UnitType *type(const QString &codeOrName) const;
    bool isLeader(const Unit &unit) const;

    /// What can be drawn on the map as that kind.
    QList<const Terrain *> terrains(TerrainKind kind) const;
    const Terrain *terrain(const QString &name, TerrainKind kind) const;
    /// One for each row of the terrain table.
    const QList<Terrain> &allTerrains() const { return mTerrains; }
    MoveCost cost(const UnitType &type, const Terrain &terrain) const
    {
        return mCosts.at(type.costClass).at(terrain.row.index());
    }
    /// The columns of the terrain table that hold costs.
    const QStringList &costColumns() const { return mCostColumns; }
    const MapRules &mapRules() const { return mMapRules; }

    const QList<Column> &valueColumns() const { return mTraits.valueColumns; }
    const QList<UnitStatus> &statuses() const { return mTraits.statuses; }
    const UnitStatus &status(const Unit &unit) const;
    RecordTable<Unit> unitsTable() const;
    RecordTable<Side> sidesTable() const { return hexmuster::sidesTable(sideColumns()); }
    RecordTable<Formation> formationsTable() const { return hexmuster::formationsTable(mTraits.formationColumns); }
    /// The columns of units that are no values of the counter: those of every game and the game's own, less any
    /// whose name a value of the counters has.
    const QList<Column> &extraColumns() const { return mExtraColumns; }
    /// The unit's number in one of them, or else its type's.
    std::optional<int> extraValue(const Unit &unit, const QString &column) const;
    /// What the unit's men or guns come to, where its type has a scale.
    std::optional<int> countedStrength(const Unit &unit) const;
    int movesPerTurn() const { return mTraits.movesPerTurn; }
    const QList<Column> &sideColumns() const { return mTraits.sideColumns; }
    const QList<Column> &tallies() const { return mTraits.tallies; }
    /// Empty if no reference page has the rule.
    QString topicOf(const Check *check) const { return mTraits.checkTopics.value(check); }
    QStringList checkIds() const;
    /// The column by which forces are added up.
    const Column &strengthColumn() const { return valueColumns().first(); }
    /// The unit's own value, or its head count's, or else its type's, which on the back is never above the front.
    Cell value(const Unit &unit, const QString &column) const;
    /// The value on the face that is up; `column` names the front's.
    int currentValue(const Unit &unit, const QString &column) const;

    const QString &movementKey() const { return mTraits.movementKey; }
    int movementOf(const Unit &unit) const { return currentValue(unit, mTraits.movementKey); }
    /// Empty unless the tables name the game.
    QString gameName() const { return mTraits.gameName; }
    const QMap<QString, QStringList> &counterFields() const { return mTraits.counterFields; }

    /// Whether any table has a publisher's values, from which others can differ.
    bool hasSources() const
    {
        return std::ranges::any_of(mTables, [](const SourcedTable &table) { return !table.schema().isOwn; });
    }
    bool hasCompass() const { return mTraits.hasCompass; }
    FacingRule facingRule() const { return mTraits.facing; }
    /// Whether the unit's facing counts: it has one, it is no leader, and the game has facing.
    bool isFacing(const Unit &unit) const
    {
        return unit.facing && !isLeader(unit) && facingRule() != FacingRule::None;
    }
    bool allowsFacing(Direction facing, const Grid &grid) const;
    /// The legal facing closest to a bearing in degrees.
    Direction nearestFacing(double degrees, const Grid &grid) const;

    /// Why these combat units of one side may not share the hex, if they may not.
    virtual std::optional<QString> stackingFault(const Units &units, const QString &hexLabel) const = 0;
    /// Whether the unit has to face the same way as the rest of its stack.
    virtual bool sharesFacing(const Unit &) const { return false; }
    /// The game's own checks, beyond those that every game shares.
    virtual QList<Problem> checkUnit(const Unit &) const { return {}; }
    virtual QList<Problem> checkTables() const { return {}; }
    /// Of the units taken together. It runs in the background.
    virtual QList<Problem> checkArmies(const Board &) const { return {}; }

    virtual Dice dice() const { return {}; }
    /// The side loses once so many of its units are eliminated, whatever the victory conditions say.
    virtual std::optional<int> panicLevel(const Side &) const { return std::nullopt; }

    /// The type whose costs it pays in a battle.
    virtual const UnitType &paysLike(const UnitType &type) const { return type; }

    virtual QList<Aid> aids() const = 0;
    /// `id` must be one of theirs.
    Aid aid(const QString &id) const;
    /// The id of the aid with which the unit attacks.
    virtual QString attackAid(const Unit &unit) const = 0;

    /// The name is the word itself, made readable, where the game has nothing to add.
    virtual Term term(const QString & /*table*/, const QString &word) const { return {readable(word)}; }
    /// Answers that a search can work out.
    virtual QList<Reply> replies(const Inquiry &) const { return {}; }
    /// For the matrix of a reference page: the aid for one of its cells, and how one of its types fares.
    virtual std::optional<AidLink> matrixCell(const QString & /*column*/, const QString & /*row*/) const
    {
        return {};
    }
    virtual QString matrixSummary(const QString & /*type*/) const { return {}; }
    virtual QList<Preset> presets() const { return {}; }
    virtual bool hasCommandRanges() const { return false; }
    /// How far the unit's command reaches, where it has one.
    virtual std::optional<int> commandRange(const Unit &) const { return std::nullopt; }
    virtual QStringList turnSteps() const { return {}; }
    virtual QList<PlayingCard> deck() const { return {}; }
    virtual bool hasFormationMarkers() const { return false; }
    virtual QList<MadeMarker> formationMarkers(const Board &) const { return {}; }
    /// Reference pages that the tables hold, beyond the game's resources.
    virtual QList<Topic> ownTopics() const { return {}; }
    /// Draws a diagram that is the game's own into a box of 100 by 70.
    virtual void paintDiagram(QPainter &, const QString & /*name*/) const {}

    // These take a unit that is on the map and has a facing.
    virtual Approach approach(const Board &board, const Unit &unit, Direction side) const = 0;
    virtual QList<Hex> zoneOfControl(const Board &, const Unit &) const { return {}; }
    /// Within its arc and range, whether it can see them or not.
    virtual QList<Hex> fieldOfFire(const Board &board, const Unit &unit) const = 0;
    /// What is added to the die for fire at a hex of that field, where the game has such a thing.
    virtual std::optional<int> fireModifier(const Board &, const Unit &, Hex) const { return std::nullopt; }

protected:
    /// A game's constructor calls it. `costColumns` are those of the terrain table in which a type finds its cost;
    /// the cheapest counts.
    void compileMapRules(const MapRules &rules, const std::function<QStringList(const UnitType &)> &costColumns);

private:
    Traits mTraits;
    QList<Column> mExtraColumns;
    QList<SourcedTable> mTables;
    QList<UnitType> mTypes;
    QHash<QString, qsizetype> mTypesByName;
    QList<Terrain> mTerrains;
    QList<QList<MoveCost>> mCosts; ///< By cost class and terrain.
    QStringList mCostColumns;
    MapRules mMapRules;
};
} // namespace hexmuster
