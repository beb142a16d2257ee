#pragma once
#include "game/problem.h"
#include "model/fields.h"
#include "table/ruletable.h"

namespace hexmuster {
enum class FacingRule { None, Hexside, Corner };

struct UnitStatus {
    QString id;
    QString label;
    bool flipped = false; ///< The counter shows its back.
};

struct UnitType {
    QString code;
    QString name;
    QString arm;
    bool isLeader = false; ///< Stacks freely, and has no facing.
    RuleRow row;
};

enum class TerrainKind { Hex, Hexside, Path };
template <>
inline QStringList namesOf<TerrainKind>()
{
    return {"hex", "hexside", "path"};
}

struct Terrain {
    QString name; ///< As the map names it: the two rows of a slope share one.
    TerrainKind kind = TerrainKind::Hex;
    QColor color;
    QString symbol;
    RuleRow row;
};

/// The word for a move or an attack that terrain forbids.
inline bool isProhibited(const Cell &cell)
{
    return cell.text() == "P";
}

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
    };

    Ruleset(const RuleTables &tables, const RuleTables &builtIn, Traits traits);
    virtual ~Ruleset() = default;
    Q_DISABLE_COPY_MOVE(Ruleset)

    const QList<RuleTable> &tables() const { return mTables; }
    const RuleTable *findTable(const QString &name) const;
    /// `name` must be one of the game's tables.
    const RuleTable &table(const QString &name) const { return *findTable(name); }

    const QList<UnitType> &types() const { return mTypes; }
    /// Null if no type has that code or name.
    const UnitType *type(const QString &codeOrName) const;
    bool isLeader(const Unit &unit) const;

    /// What can be drawn on the map as that kind.
    QList<const Terrain *> terrains(TerrainKind kind) const;
    const Terrain *terrain(const QString &name, TerrainKind kind) const;
    /// Movement points, "P", or empty where the table gives none.
    Cell cost(const UnitType &type, const RuleRow &terrain) const;

    const QList<Column> &valueColumns() const { return mTraits.valueColumns; }
    const QList<UnitStatus> &statuses() const { return mTraits.statuses; }
    const UnitStatus &status(const Unit &unit) const;
    RecordTable<Unit> unitsTable() const;
    /// The unit's own value or else its type's, which on the back is never above the front.
    Cell value(const Unit &unit, const QString &column) const;
    /// The value on the face that is up; `column` names the front's.
    int currentValue(const Unit &unit, const QString &column) const;

    bool hasCompass() const { return mTraits.hasCompass; }
    FacingRule facingRule() const { return mTraits.facing; }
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

protected:
    /// The columns of the terrain table in which a type finds its cost; the cheapest counts.
    virtual QStringList costColumns(const UnitType &type) const = 0;

private:
    Traits mTraits;
    QList<RuleTable> mTables;
    QList<UnitType> mTypes;
    QHash<QString, qsizetype> mTypesByName;
    QList<Terrain> mTerrains;
};
} // namespace hexmuster
