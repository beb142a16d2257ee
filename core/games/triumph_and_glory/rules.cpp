#include "games/schemaparts.h"
#include "games/triumph_and_glory/aids.h"
#include "games/triumph_and_glory/chits.h"
#include "games/triumph_and_glory/stacking.h"
#include "games/triumph_and_glory/triumphandglory.h"

#include <QSet>

#include <numeric>

namespace hexmuster::triumph {
namespace {
constexpr Check rangeOrder{"range-order", Severity::Error,
                           QT_TRANSLATE_NOOP("Tr", "Effective range is at most maximum range.")};

constexpr Check slowHorse{"slow-horse", Severity::Warning,
                          QT_TRANSLATE_NOOP("Tr", "Horse artillery should have a movement of its own.")};

constexpr Check unranked{
    "unranked", Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "Where a side has several commanders, their ranks should say who commands.")};

/// In the order of Order.
QList<UnitStatus> unitStatuses()
{
    return {{"good", Tr::tr("Good order")},
            {"disordered", Tr::tr("Disordered"), true},
            {"routed", Tr::tr("Routed"), true, true},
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

QList<Problem> checkPartners(const Board &board)
{
    QList<Problem> problems;
    for (int row = 0; const Formation &formation : board.scenario().formations) {
        const QString name = formation.cells.value("combines_with").text();
        if (const Formation *partner = board.formation(formation.side, name);
            !name.isEmpty() && (!partner || partner == &formation))
            problems.append(
                {.check = &checks::unknownReference,
                 .message = fill(Tr::tr("%1 combines with %2, which is no other formation of its side."),
                                 formation.name, inQuotes(name)),
                 .cell = CellAddress{"formations", row, "combines_with"},
                 .row = formation.rowId});
        ++row;
    }
    return problems;
}

Ruleset::Traits seriesTraits(const RuleTables &tables, const RuleTables &builtIn)
{
    Column rating = schema::number("rating", Tr::tr("Chit rating"), Range{0, 9});
    rating.standard =
        SourcedTable(tableNamed(tables, "settings"), tableNamed(builtIn, "settings")).setting("chit-rating").value;
    Column arrivalChits = schema::number("arrival_chits", Tr::tr("Chits on arrival"), Range{1, 2});
    arrivalChits.standard = 2;
    return {.valueColumns = valueColumns(),
            .statuses = unitStatuses(),
            .facing = FacingRule::Corner,
            .leaderArm = "none",
            .checkTopics = {{&checks::stacking, "stacking"},
                            {&checks::enemyStack, "stacking"},
                            {&checks::facing, "facing"},
                            {&checks::prohibitedTerrain, "terrain"},
                            {&checks::unreachable, "movement"},
                            {&checks::status, "counters"},
                            {&rangeOrder, "artillery"},
                            {&slowHorse, "movement"},
                            {&unranked, "commanders"},
                            {&checks::backStronger, "counters"}},
            .extraColumns =
                QList{Column{"brigade", Tr::tr("Brigade")}} + ratingColumns() +
                QList{Column{"figure", Tr::tr("Figure")}, schema::number("rank", Tr::tr("Rank"), Range{1, 99})},
            .formationColumns = {rating, arrivalChits,
                                 Column{.key = "combines_with",
                                        .title = Tr::tr("Combines with"),
                                        .refersTo = Reference::Formation}},
            // Two chits with extended movement, and the reserve phase.
            .movesPerTurn = 5};
}

class Rules : public Ruleset {
public:
    Rules(const RuleTables &tables, const RuleTables &builtIn)
        : Ruleset(tables, builtIn, seriesTraits(tables, builtIn))
    {
        const SourcedTable &limits = table("limits");
        compileMapRules({limits.setting("leave-zone-cost").value, limits.setting("path-divisor").value,
                         limits.setting("sight-from-range").value, true},
                        [](const UnitType &type) {
                            // Assumed: a commander goes wherever troops can.
                            return type.isLeader || type.arm.isEmpty()
                                       ? QStringList{"mp_infantry", "mp_cavalry", "mp_artillery"}
                                       : QStringList{"mp_" + type.arm};
                        });
    }

    const BoundCharts &charts() const { return mCharts; }
    Dice dice() const override { return {mCharts.die}; }

    std::optional<QString> stackingFault(const Units &units, const QString &hexLabel) const override
    {
        return triumph::stackingFault(mCharts, units, hexLabel);
    }

    /// Assumed.
    const UnitType &paysLike(const UnitType &type) const override
    {
        const auto cavalry = std::ranges::find(types(), "cavalry", &UnitType::arm);
        return type.isLeader && cavalry != types().end() ? *cavalry : type;
    }

    bool sharesFacing(const Unit &unit) const override
    {
        return armOf(*this, unit) != Arm::Artillery && !isLeader(unit);
    }

    QList<Problem> checkUnit(const Unit &unit) const override
    {
        QList<Problem> problems;
        if (unit.status == "square" && type(unit.type) && armOf(*this, unit) != Arm::Infantry)
            problems.append(problemWith(
                {&unit}, &checks::status,
                fill(Tr::tr("%1 is in square; only infantry forms square."), describe(unit)), "status"));
        else if (const Special special = specialOf(type(unit.type));
                 unit.status == "disordered" && (special == Special::Militia || special == Special::Cossack))
            problems.append(problemWith(
                {&unit}, &checks::status,
                fill(Tr::tr("%1 is disordered; militia and cossacks have no disordered side."), describe(unit)),
                "status"));
        else if (isLeader(unit) && status(unit).flipped)
            problems.append(problemWith(
                {&unit}, &checks::status,
                fill(Tr::tr("%1 is %2; a commander has no disordered side."), describe(unit), unit.status),
                "status"));
        // [2.4] Only its movement makes a battery horse artillery.
        constexpr int horseMovement = 8;
        if (type(unit.type) && type("horse-artillery") && value(unit, "figure") == Cell("horse-guns") &&
            !unit.cells.contains("movement") && value(unit, "movement").number() < horseMovement &&
            type(unit.type)->row.text("figure") != "horse-guns")
            problems.append(problemWith(
                {&unit}, &slowHorse,
                fill(Tr::tr("%1 seems to be horse artillery, but moves like foot guns."), describe(unit)), "type",
                "horse-artillery"));
        if (const auto fault =
                rangeOrderFault(describe(unit), value(unit, "effective_range"), value(unit, "max_range")))
            problems.append(
                problemWith({&unit}, &rangeOrder, *fault, "effective_range", value(unit, "max_range")));
        return problems;
    }

    QList<Problem> checkArmies(const Board &board) const override
    {
        QMap<QString, Units> commanders;
        for (const Unit &unit : board.scenario().units) {
            if (unit.hex && isLeader(unit))
                commanders[folded(unit.side)].append(&unit);
        }
        QList<Problem> problems = checkPartners(board);
        const auto hasRank = [this](const Unit *unit) { return extraValue(*unit, "rank").has_value(); };
        for (const Units &rivals : std::as_const(commanders)) {
            if (rivals.size() > 1 && std::ranges::none_of(rivals, hasRank))
                problems.append(
                    problemWith(rivals, &unranked,
                                fill(Tr::tr("Of the %1 commanders of %2, none has a rank, so %3 commands whenever "
                                            "he is on the map, as the first in the table."),
                                     rivals.size(), rivals.first()->side, describe(*rivals.first())),
                                "rank"));
        }
        return problems;
    }

    QList<Problem> checkTables() const override
    {
        QList<Problem> problems = checkOdds();
        for (const UnitType &type : types()) {
            if (!type.row.cell("special").isEmpty() && specialOf(&type) == Special::None)
                problems.append({.check = &checks::unplayable,
                                 .message = fill(Tr::tr("The type %1 has special rules of another arm: jaegers "
                                                        "and militia are infantry, and cossacks cavalry."),
                                                 type.code),
                                 .cell = CellAddress{"unit-types", type.row.index(), "special"}});
            if (const auto fault = rangeOrderFault(fill(Tr::tr("The type %1"), type.code),
                                                   type.row.cell("effective_range"), type.row.cell("max_range")))
                problems.append({.check = &rangeOrder,
                                 .message = *fault,
                                 .cell = CellAddress{"unit-types", type.row.index(), "effective_range"}});
        }
        const SourcedTable &settings = table("settings");
        if (const int low = settings.setting("die-low").value, high = settings.setting("die-high").value;
            low > high)
            problems.append(
                {.check = &checks::valueRange,
                 .message =
                     fill(Tr::tr("The die runs from %1 to %2; die-low may be at most die-high."), low, high),
                 .cell = CellAddress{"settings", 0, "value"}});
        return problems;
    }

    RuleWords ruleWords() const override
    {
        RuleWords words{.steps = {{"orders", Tr::tr("Orders")},
                                  {"initiative", Tr::tr("Initiative")},
                                  {"fire", Tr::tr("Fire")},
                                  {"move", Tr::tr("Move", "a step of the turn")},
                                  {"shock", Tr::tr("Shock")},
                                  {"rally", Tr::tr("Rally")},
                                  {"reserve", Tr::tr("Reserve")},
                                  {"morale", Tr::tr("Group morale")},
                                  {"commanders", Tr::tr("Commanders")}},
                        .ownWords = {Word::Chits, Word::HasOrders, Word::HasInitiative}};
        using enum CounterValue;
        for (const auto &[key, value] : {std::pair("strength", Strength),
                                         {"cohesion", Cohesion},
                                         {"movement", Movement},
                                         {"effective_range", EffectiveRange},
                                         {"max_range", Range},
                                         {"defensive_fire", DefensiveFire},
                                         {"orders", Orders},
                                         {"delay", Delay},
                                         {"orders_range", CommandRange},
                                         {"command_modifier", CommandModifier}})
            words.addValue(valueColumns() + extraColumns(), key, bitOf(value));
        for (int deed = 0; deed <= int(Deed::Exit); ++deed)
            words.deeds.append(Deed(deed));
        for (const QString name : {"shock-results", "artillery-results"}) {
            const TableSchema &schema = table(name).schema();
            for (const QString &id : schema.columns.at(schema.column("result")).words)
                words.results.append({id, term(name, id).name, name});
        }
        return words;
    }

    QList<Aid> aids() const override { return {shockAid(mCharts), artilleryAid(mCharts), cohesionAid(mCharts)}; }
    QString attackAid(const Unit &unit) const override
    {
        return armOf(*this, unit) == Arm::Artillery ? "artillery" : "shock";
    }

    Term term(const QString &tableName, const QString &word) const override
    {
        return termFor(tableName, mCharts.fireRetreats && tableName == "artillery-results" && word == "rout"
                                      ? "retreat"
                                      : word);
    }

    QList<Reply> replies(const Inquiry &question) const override { return oddsReplies(mCharts, question); }
    QStringList turnSteps() const override
    {
        return {Tr::tr("Orders"),  Tr::tr("Initiative"),   Tr::tr("Chits: fire, move, shock, rally"),
                Tr::tr("Reserve"), Tr::tr("Group morale"), Tr::tr("Commanders")};
    }

    bool hasCommandRanges() const override { return true; }
    bool hasFormationMarkers() const override { return true; }
    QList<MadeMarker> formationMarkers(const Board &board) const override { return chitsAndOrders(board); }

    QList<Preset> presets() const override
    {
        Preset scale{
            Tr::tr("Series scale"),
            Tr::tr(
                "A turn is 75 minutes and a hex 300 metres. A strength point is 200 foot, 150 horse or 4 guns."),
            {{"scale", {}, "minutes", 75}, {"scale", {}, "metres", 300}}};
        for (const UnitType &type : types()) {
            if (const Arm arm = armOf(&type); arm == Arm::Artillery)
                scale.values.append({"unit-types", type.code, "guns_per_point", 4});
            else if (arm != Arm::None)
                scale.values.append({"unit-types", type.code, "men_per_point", arm == Arm::Cavalry ? 150 : 200});
        }
        return {scale,
                {Tr::tr("Series rules 2.2"),
                 Tr::tr("A square or a counter-charge cancels the charge bonus, guns are no massed target, troops "
                        "stack by brigade, and the best fire result is disorder and a retreat."),
                 {{"settings", "cancel-charge-bonus", "value", 1},
                  {"settings", "massed-target-counts-artillery", "value", 0},
                  {"settings", "stack-by-brigade", "value", 1},
                  {"settings", "fire-retreats", "value", 1}}}};
    }

private:
    QList<Problem> checkOdds() const
    {
        const QList<SourcedRow> rows = table("odds").rows();
        if (rows.isEmpty())
            return {{.check = &checks::tableGap,
                     .message = Tr::tr("odds has no rows; every ratio needs a modifier."),
                     .cell = CellAddress{"odds", 0, "attack"}}};
        QList<Problem> problems;
        QSet<std::pair<int, int>> ratios;
        for (const SourcedRow &row : rows) {
            const int attack = row.value("attack").value;
            const int defense = row.value("defense").value;
            const int divisor = qMax(1, std::gcd(attack, defense));
            if (ratios.contains({attack / divisor, defense / divisor}))
                problems.append(
                    {.check = &checks::tableGap,
                     .message =
                         fill(Tr::tr("odds has more than one row for %1-%2; every ratio needs exactly one."),
                              attack, defense),
                     .cell = CellAddress{"odds", row.index(), "attack"}});
            ratios.insert({attack / divisor, defense / divisor});
        }
        return problems;
    }

    BoundCharts mCharts{*this};
};
} // namespace

const BoundCharts &chartsOf(const Ruleset &rules)
{
    return static_cast<const Rules &>(rules).charts();
}

std::shared_ptr<const Ruleset> TriumphAndGlory::bind(const RuleTables &tables) const
{
    return std::make_shared<Rules>(tables, builtInTables());
}
} // namespace hexmuster::triumph
