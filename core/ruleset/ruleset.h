#pragma once
#include "engine/base/dice.h"
#include "engine/field/terrainchart.h"
#include "model/fields.h"
#include "ruleset/aid.h"
#include "ruleset/gamesetting.h"
#include "ruleset/inquiry.h"
#include "ruleset/problem.h"
#include "ruleset/rulewords.h"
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

enum class FacingRule { None, Hexside, Corner };

struct UnitStatus {
    QString id;
    QString label;
    bool flipped = false; ///< The counter shows its back.
    bool isLoss = false;  ///< It counts among its side's losses.
    int stepsLost = 0;    ///< In a game whose statuses are steps.
};

struct UnitType {
    QString code;
    QString name;
    QString arm;
    bool isLeader = false; ///< Stacks freely, and has no facing.
    SourcedRow row;
    CostClass costClass;
    int menPerPoint = 0; ///< 0 where a head count gives no strength.
    int gunsPerPoint = 0;
};

template <>
inline QStringList namesOf<TerrainKind>()
{
    return {"hex", "hexside", "path"};
}

struct Terrain : TerrainRules {
    QString name; ///< As the map names it: the two rows of a slope share one.
    QColor color;
    QString symbol;
    SourcedRow row;

    TerrainId id() const { return TerrainId(row.index()); }
    QString key() const { return row.text("terrain"); }
};

/// The word for a move or an attack that terrain forbids.
inline bool isProhibited(const Cell &cell)
{
    return cell.text() == "P";
}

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
    const Terrain &terrain(TerrainId id) const { return mTerrains.at(id.index()); }
    MoveCost cost(const UnitType &type, const Terrain &terrain) const
    {
        return mTerrainChart.costs[type.costClass][terrain.id()];
    }
    /// The columns of the terrain table that hold costs.
    const QStringList &costColumns() const { return mCostColumns; }
    const TerrainChart &terrainChart() const { return mTerrainChart; }

    const QList<Column> &valueColumns() const { return mTraits.valueColumns; }
    const QList<UnitStatus> &statuses() const { return mTraits.statuses; }
    const UnitStatus &status(const Unit &unit) const;
    StatusId statusId(const Unit &unit) const { return StatusId(&status(unit) - statuses().constData()); }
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
    /// The column that holds a value after so many more steps are lost.
    QString columnAfter(const QString &column, int steps) const;
    /// A counter with a back has two.
    int stepsOf(const Unit &unit) const;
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

    /// No rule looks further than this from the hexes of a combat.
    virtual int attackMargin() const { return 4; }
    /// Those that the results of a combat give.
    virtual QStringList resultMarks() const { return {}; }
    virtual RuleWords ruleWords() const = 0;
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
    virtual QStringList turnSteps() const { return {}; }
    virtual QList<PlayingCard> deck() const { return {}; }
    virtual bool hasFormationMarkers() const { return false; }
    virtual QList<MadeMarker> formationMarkers(const Board &) const { return {}; }
    /// In plain words, where the user sets the rules of procedure.
    virtual QList<SettingGroup> settings() const { return {}; }
    /// Reference pages that the tables hold, beyond the game's resources.
    virtual QList<Topic> ownTopics() const { return {}; }
    /// Draws a diagram that is the game's own into a box of 100 by 70.
    virtual void paintDiagram(QPainter &, const QString & /*name*/) const {}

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
    TerrainChart mTerrainChart;
    QStringList mCostColumns;
};
} // namespace hexmuster
