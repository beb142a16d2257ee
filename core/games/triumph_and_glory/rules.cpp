#include "games/triumph_and_glory/aids.h"
#include "games/triumph_and_glory/triumphandglory.h"

#include <QSet>

#include <numeric>

namespace hexmuster::triumph {
namespace {
QList<UnitStatus> unitStatuses()
{
    return {{"good", Tr::tr("Good order")},
            {"disordered", Tr::tr("Disordered"), true},
            {"routed", Tr::tr("Routed"), true},
            {"square", Tr::tr("Square")}};
}

std::optional<QString> rangeOrderFault(const QString &subject, const Cell &effective, const Cell &maximum)
{
    if (!maximum.number() || effective.number() <= maximum.number())
        return std::nullopt;
    return fill(
        Tr::tr("%1 has an effective range of %2, above its maximum range of %3; it may be at most the maximum."),
        subject, effective.text(), maximum.text());
}

class Rules : public Ruleset {
public:
    Rules(const RuleTables &tables, const RuleTables &builtIn)
        : Ruleset(tables, builtIn,
                  {triumph::valueColumns(),
                   unitStatuses(),
                   FacingRule::Corner,
                   "none",
                   false,
                   {},
                   {{Rule::Stacking, "stacking"},
                    {Rule::EnemyStack, "stacking"},
                    {Rule::Facing, "facing"},
                    {Rule::ProhibitedTerrain, "terrain"},
                    {Rule::Unreachable, "movement"},
                    {Rule::Status, "counters"},
                    {Rule::RangeOrder, "artillery"},
                    {Rule::BackStronger, "counters"}}})
    {
    }

    std::optional<QString> stackingFault(const Units &units, const QString &hexLabel) const override
    {
        return triumph::stackingFault(*this, units, hexLabel);
    }

    bool sharesFacing(const Unit &unit) const override
    {
        return armOf(*this, unit) != "artillery" && !isLeader(unit);
    }

    QList<Problem> checkUnit(const Unit &unit) const override
    {
        QList<Problem> problems;
        if (unit.status == "square" && type(unit.type) && armOf(*this, unit) != "infantry")
            problems.append(problemWith(
                {&unit}, Rule::Status,
                fill(Tr::tr("%1 is in square; only infantry forms square."), describe(unit)), "status"));
        else if (isLeader(unit) && status(unit).flipped)
            problems.append(problemWith(
                {&unit}, Rule::Status,
                fill(Tr::tr("%1 is %2; a commander has no disordered side."), describe(unit), unit.status),
                "status"));
        if (const auto fault =
                rangeOrderFault(describe(unit), value(unit, "effective_range"), value(unit, "max_range")))
            problems.append(problemWith({&unit}, Rule::RangeOrder, *fault, "effective_range"));
        return problems;
    }

    QList<Problem> checkTables() const override
    {
        QList<Problem> problems = checkOdds();
        for (const UnitType &type : types()) {
            if (const auto fault = rangeOrderFault(fill(Tr::tr("The type %1"), type.code),
                                                   type.row.cell("effective_range"), type.row.cell("max_range")))
                problems.append({.rule = Rule::RangeOrder,
                                 .message = *fault,
                                 .cell = CellAddress{"unit-types", type.row.index(), "effective_range"}});
        }
        const RuleTable &settings = table("settings");
        if (const int low = settings.setting("die-low").value, high = settings.setting("die-high").value;
            low > high)
            problems.append(
                {.rule = Rule::ValueRange,
                 .message =
                     fill(Tr::tr("The die runs from %1 to %2; die-low may be at most die-high."), low, high),
                 .cell = CellAddress{"settings", 0, "value"}});
        return problems;
    }

    QList<Aid> aids() const override { return {shockAid(*this), artilleryAid(*this), cohesionAid(*this)}; }
    QString attackAid(const Unit &unit) const override
    {
        return armOf(*this, unit) == "artillery" ? "artillery" : "shock";
    }

    MoveRules moveRules() const override
    {
        return {table("limits").setting("leave-zone-cost").value, table("limits").setting("path-divisor").value};
    }

    Term term(const QString &tableName, const QString &word) const override { return termFor(tableName, word); }
    QList<Hex> zoneOfControl(const Board &board, const Unit &unit) const override
    {
        return triumph::zoneOfControl(board, unit);
    }
    QList<Hex> fieldOfFire(const Board &board, const Unit &unit) const override
    {
        return triumph::fieldOfFire(board, unit);
    }

    Approach approach(const Board &board, const Unit &unit, Direction side) const override
    {
        const Aspect aspect = aspectOf(board, unit, side);
        return {aspect, aspect == Aspect::Front   ? Tr::tr("Front")
                        : aspect == Aspect::Flank ? Tr::tr("Flank")
                                                  : Tr::tr("Rear")};
    }

    std::optional<int> fireModifier(const Board &board, const Unit &unit, Hex hex) const override
    {
        const Result<AidAnswer> answer = artilleryAid(*this).resolve(fireAt(board, unit, hex));
        return answer ? std::optional(answer->sum()) : std::nullopt;
    }

    QStringList costColumns(const UnitType &type) const override
    {
        // Assumed: a commander goes wherever troops can.
        if (type.isLeader || type.arm.isEmpty())
            return {"mp_infantry", "mp_cavalry", "mp_artillery"};
        return {"mp_" + type.arm};
    }

private:
    QList<Problem> checkOdds() const
    {
        const QList<RuleRow> rows = table("odds").rows();
        if (rows.isEmpty())
            return {{.rule = Rule::TableGap,
                     .message = Tr::tr("odds has no rows; every ratio needs a modifier."),
                     .cell = CellAddress{"odds", 0, "attack"}}};
        QList<Problem> problems;
        QSet<std::pair<int, int>> ratios;
        for (const RuleRow &row : rows) {
            const int attack = row.value("attack").value;
            const int defense = row.value("defense").value;
            const int divisor = qMax(1, std::gcd(attack, defense));
            if (ratios.contains({attack / divisor, defense / divisor}))
                problems.append(
                    {.rule = Rule::TableGap,
                     .message =
                         fill(Tr::tr("odds has more than one row for %1-%2; every ratio needs exactly one."),
                              attack, defense),
                     .cell = CellAddress{"odds", row.index(), "attack"}});
            ratios.insert({attack / divisor, defense / divisor});
        }
        return problems;
    }
};
} // namespace

QString armOf(const Ruleset &rules, const Unit &unit)
{
    const UnitType *type = rules.type(unit.type);
    return type ? type->arm : QString();
}

std::shared_ptr<const Ruleset> TriumphAndGlory::bind(const RuleTables &tables) const
{
    return std::make_shared<Rules>(tables, builtInTables());
}
} // namespace hexmuster::triumph
