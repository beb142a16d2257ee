#include "games/custom/aids.h"
#include "games/custom/charts.h"
#include "games/custom/owngame.h"
#include "games/custom/pages.h"
#include "games/custom/playchecks.h"
#include "games/custom/settings.h"
#include "games/schemaparts.h"
#include "ruleset/board.h"

#include <QRegularExpression>

namespace hexmuster::custom {
namespace {

/// A value cannot share its name with another column of a unit or of a type.
bool isFreeName(const QString &name)
{
    static const TableSchema units = unitsTable({}, {}).schema;
    return checkColumnName(units, name) &&
           !QStringList{"code", "arm", "symbol", "serial", "typename"}.contains(headerKey(name));
}

QList<Column> columnsOfValues(const SourcedTable &values, const TableSchema &types)
{
    constexpr int mostValues = 100;
    QList<Column> columns;
    QSet<QString> seen;
    for (const SourcedRow &row : values.rows()) {
        const QString key = row.text("value");
        if (!isFreeName(key) || seen.contains(headerKey(key)) || columns.size() == mostValues)
            continue;
        seen.insert(headerKey(key));
        columns.append(
            schema::number(key, types.columns.value(types.column(key), usersColumn(key)).title, valueRange));
        if (const std::optional<SourcedRow> front = values.find(row.text("back_of"));
            front && stepOfValue(values, row))
            columns.last().frontKey = front->text("value");
    }
    // Forces are added up by the first.
    return columns.isEmpty() ? QList{schema::number("attack", Tr::tr("Attack"), valueRange)} : columns;
}

/// By role, so that the game's own templates hold whatever the values are called.
QMap<QString, QStringList> fieldsByRole(const SourcedTable &values, const QList<Column> &columns)
{
    const auto withRoles = [&](const QStringList &roles) {
        QStringList keys;
        for (const QString &role : roles) {
            if (const QString key = valueWithRole(values, role); indexOfColumn(columns, key) >= 0)
                keys.append(key);
        }
        keys.removeDuplicates();
        return keys;
    };
    const QStringList front = withRoles({"attack", "defense", "movement"});
    QStringList back;
    for (const QString &key : front) {
        const auto reduced = std::ranges::find(columns, key, &Column::frontKey);
        back.append(reduced == columns.end() ? key : reduced->key);
    }
    return {{"values", front},
            {"back_values", back},
            {"movement", withRoles({"movement"})},
            {"range", withRoles({"range"})}};
}

/// One for each step that a counter can have.
QList<UnitStatus> statusesOf(const SourcedTable &values)
{
    QList<UnitStatus> statuses{{"good", Tr::tr("Full strength")},
                               {.id = "reduced", .label = Tr::tr("Reduced"), .flipped = true, .stepsLost = 1}};
    for (const SourcedRow &row : values.rows()) {
        for (int lost = int(statuses.size()); lost <= stepOfValue(values, row); ++lost)
            statuses.append({.id = fill("reduced-%1", lost),
                             .label = fill(Tr::tr("%1 steps lost"), lost),
                             .flipped = true,
                             .stepsLost = lost});
    }
    return statuses;
}

Ruleset::Traits traitsOf(const RuleTables &tables, const RuleTables &builtIn)
{
    const auto sourced = [&](const QString &name) {
        return SourcedTable(tableNamed(tables, name), tableNamed(builtIn, name));
    };
    const SourcedTable game = sourced("game");
    const SourcedTable values = sourced("counter-values");
    const SourcedTable arms = sourced("arms");
    const QList<SourcedRow> rows = arms.rows();
    const auto leaders = std::ranges::find_if(rows, [](const SourcedRow &arm) { return arm.flag("leader"); });
    const QString facing = option(game, "facing").text();
    const QList<Column> columns = columnsOfValues(values, sourced("unit-types").schema());
    return {.valueColumns = columns,
            .statuses = statusesOf(values),
            .facing = facing == "hexside"  ? FacingRule::Hexside
                      : facing == "corner" ? FacingRule::Corner
                                           : FacingRule::None,
            .leaderArm = leaders == rows.end() ? QString() : leaders->text("arm"),
            .checkTopics = {{&checks::prohibitedTerrain, "terrain"},
                            {&checks::unreachable, "terrain"},
                            {&checks::tableGap, "combat"},
                            {&rollsCovered, "combat"}},
            .movementKey = valueWithRole(values, "movement"),
            .gameName = option(game, "name").text().simplified(),
            .counterFields = fieldsByRole(values, columns)};
}

class OwnRules : public Ruleset {
public:
    OwnRules(const RuleTables &tables, const RuleTables &builtIn)
        : Ruleset(tables, builtIn, traitsOf(tables, builtIn))
    {
        compileMapRules(
            {option(table("game"), "leave_zone_cost").number().value_or(0)}, [this](const UnitType &type) {
                const std::optional<SourcedRow> arm = table("arms").find(type.arm);
                return QStringList{arm ? arm->text("arm") : table("arms").table().rows.value(0).value(0).text()};
            });
    }

    std::optional<QString> stackingFault(const Units &units, const QString &hexLabel) const override
    {
        if (units.size() <= qMax(0, mCharts.mostUnits))
            return std::nullopt;
        return fill(Tr::tr("%1 holds %2 units; at most %3 may stack, besides leaders."), hexLabel, units.size(),
                    mCharts.mostUnits);
    }

    QList<Problem> checkTables() const override
    {
        QList<Problem> problems = checkCombatTable(mCharts) + checkPlayable(*this);
        for (const SourcedRow &row : table("counter-values").rows()) {
            if (indexOfColumn(valueColumns(), row.text("value")) < 0)
                problems.append({.check = &checks::duplicateId,
                                 .message = fill(Tr::tr("The counter value %1 is not used: it needs a name that "
                                                        "no other column has, and at most 100 values count."),
                                                 inQuotes(row.text("value"))),
                                 .cell = CellAddress{"counter-values", row.index(), "value"}});
        }
        for (const UnitType &type : types()) {
            if (!type.arm.isEmpty() && !table("arms").find(type.arm))
                problems.append(
                    {.check = &checks::unknownReference,
                     .message = fill(Tr::tr("The unit type %1 has the arm %2, which the arms table lacks."),
                                     type.code, inQuotes(type.arm)),
                     .cell = CellAddress{"unit-types", type.row.index(), "arm"}});
        }
        return problems;
    }

    QList<Problem> checkArmies(const Board &board) const override { return checkSequence(board); }

    /// Who can attack a hex that has to be attacked may depend on units far along the line.
    int attackMargin() const override
    {
        return mCharts.mustAttack == MustAttack::No ? Ruleset::attackMargin() : 40;
    }
    QStringList resultMarks() const override { return mCharts.marks; }
    const BoundCharts &charts() const { return mCharts; }
    Dice dice() const override { return mCharts.dice; }
    RuleWords ruleWords() const override
    {
        using enum Deed;
        RuleWords words{
            .deeds = {Move, Attack, Fire, BeFiredAt, BeAttacked, Command, Advance, Stack, Exit, EnterZones}};
        if (mCharts.tables.size() > 1) {
            words.tables = mCharts.tableNames;
            words.ownWords = {Word::Table};
        }
        if (facingRule() != FacingRule::None)
            words.deeds.append(Turn);
        QMap<QString, RuleTopics> roles;
        for (const auto &[role, value] : {std::pair("attack", CounterValue::Strength),
                                          {"defense", CounterValue::Defense},
                                          {"movement", CounterValue::Movement},
                                          {"range", CounterValue::Range}})
            roles[valueWithRole(table("counter-values"), role)] |= bitOf(value);
        for (const Column &column : valueColumns()) {
            if (roles.contains(column.key))
                words.addValue(valueColumns(), column.key, roles.value(column.key));
        }
        // These two words serve whatever the values are called.
        for (const RuleWords::Value &usual :
             {RuleWords::Value{"strength", Tr::tr("Strength"),
                               bitOf(CounterValue::Strength) | bitOf(CounterValue::Defense)},
              {"movement", Tr::tr("Movement"), bitOf(CounterValue::Movement)}}) {
            if (std::ranges::none_of(
                    words.values, [&](const RuleWords::Value &value) { return sameName(value.key, usual.key); }))
                words.values.append(usual);
        }
        for (const SourcedRow &row : table("sequence-of-play").rows())
            words.steps.append({slugOf(row.text("step")), row.label("step")});
        for (const SourcedRow &row : table("combat-effects").rows())
            words.results.append({row.text("code"), row.text("code")});
        return words;
    }

    QList<Aid> aids() const override { return {combatAid(mCharts)}; }
    QString attackAid(const Unit &) const override { return "combat"; }

    QList<Reply> replies(const Inquiry &question) const override { return columnReplies(mCharts, question); }

    QStringList turnSteps() const override
    {
        QStringList steps;
        for (const SourcedRow &row : table("sequence-of-play").rows())
            steps.append(row.label("step"));
        return steps;
    }

    QList<Topic> ownTopics() const override { return pagesOf(mCharts); }
    QList<SettingGroup> settings() const override { return settingsOf(mCharts); }

    Term term(const QString &tableName, const QString &word) const override
    {
        const std::optional<SourcedRow> effect =
            tableName == "combat-effects" ? table(tableName).find(word) : std::nullopt;
        return {readable(word), effect ? meaningOf(mCharts, EffectId(effect->index())) : QString()};
    }

private:
    BoundCharts mCharts{*this};
};
} // namespace

const BoundCharts &chartsOf(const Ruleset &rules)
{
    return static_cast<const OwnRules &>(rules).charts();
}

Cell option(const SourcedTable &game, const QString &column)
{
    const Cell cell = game.table().rowCount() > 0 ? game.table().cell(0, column) : Cell();
    return cell.isEmpty() ? game.builtIn().cell(0, column) : cell;
}

QString valueWithRole(const SourcedTable &values, const QString &role)
{
    const bool isStrength = role == "attack" || role == "defense";
    for (const SourcedRow &row : values.rows()) {
        if (row.cell("back_of").isEmpty() &&
            (row.text("role") == role || (isStrength && row.text("role") == "combat")))
            return row.text("value");
    }
    return {};
}

std::optional<int> stepOfValue(const SourcedTable &values, SourcedRow value)
{
    for (int step = 0; step < mostStatuses; ++step) {
        if (value.cell("back_of").isEmpty())
            return step;
        const std::optional<SourcedRow> front = values.find(value.text("back_of"));
        if (!front)
            break;
        value = *front;
    }
    return std::nullopt;
}

QString slugOf(const QString &name)
{
    static const QRegularExpression between("[^\\p{L}\\p{N}]+");
    return folded(name).replace("defence", "defense").split(between, Qt::SkipEmptyParts).join('-');
}

std::shared_ptr<const Ruleset> OwnGame::bind(const RuleTables &tables) const
{
    return std::make_shared<OwnRules>(tables, builtInTables());
}
} // namespace hexmuster::custom
