#include "commands/ruleedits.h"

#include "base/sizelimits.h"
#include "commands/references.h"
#include "table/rowmatcher.h"

namespace hexmuster {
namespace {
/// What became of a table's rows.
struct KeyChanges {
    Renames renamed;
    QSet<QString> removed; ///< Their keys.
    QStringList added;     ///< Their names.
};

KeyChanges keyChanges(const Table &old, const Table &now, const Renames &renames)
{
    KeyChanges changes{renames};
    for (const Row &row : old.rows) {
        const QString key = old.schema.keyOf(row);
        changes.removed.insert(folded(renames.value(key, key)));
    }
    QSet<QString> known = changes.removed;
    for (int row = 0; row < now.rowCount(); ++row) {
        const QString key = now.schema.keyOf(now.rows.at(row));
        changes.removed.remove(key);
        if (!known.contains(key))
            changes.added.append(now.cell(row, now.schema.keyColumns.first()).text());
        known.insert(key);
    }
    return changes;
}

/// Keeps a table that has a column, and in a matrix a row, for each row of `leader` in step with it.
void followKeys(Table &table, const Table &builtIn, const SourcedTable &leader, const KeyChanges &changes)
{
    const SourcedTable original(builtIn, builtIn);
    const SourcedTable originalLeader(leader.builtIn(), leader.builtIn());
    // The table's other columns, such as a unit type's name, stand for no row.
    const auto standsForRow = [&](int column) {
        const Column &about = table.schema.columns.at(column);
        return column > 0 && (about.isUsers || originalLeader.find(about.key));
    };
    for (int column = int(table.schema.columns.size()) - 1; column > 0; --column) {
        const QString key = folded(table.schema.columns.at(column).key);
        const int other = columnNamed(table.schema, changes.renamed.value(key));
        if (standsForRow(column) && changes.removed.contains(key))
            table.renameColumn(column, {}, builtIn.schema);
        else if (standsForRow(column) && changes.renamed.contains(key) && (other < 0 || other == column))
            table.renameColumn(column, changes.renamed.value(key), builtIn.schema);
    }
    const bool hasRows = table.schema.isMatrix;
    if (hasRows)
        table.removeRowsIf([&](const Row &row) { return changes.removed.contains(table.schema.keyOf(row)); });

    const auto fillIn = [&](Row &row, int column) {
        const std::optional<SourcedRow> known = original.find(table.schema.keyOf(row));
        const QString &key = table.schema.columns.at(column).key;
        row[column] = known && builtIn.schema.column(key) >= 0 ? known->cell(key) : hasRows ? Cell(0) : Cell();
    };
    for (const QString &name : changes.added) {
        // A built-in row that comes back gets what it had, which may be no row or no column.
        const bool isNew = !originalLeader.find(name);
        if ((isNew || builtIn.schema.column(name) >= 0) && checkColumnName(table.schema, name)) {
            table.setColumns(table.schema.columnKeys() + QStringList{name}, builtIn.schema);
            for (Row &row : table.rows)
                fillIn(row, table.schema.column(name));
        }
        const auto isNamed = [&](const Row &row) { return sameName(row.first().text(), name); };
        if (hasRows && (isNew || original.find(name)) && std::ranges::none_of(table.rows, isNamed) &&
            table.rowCount() < limits::ruleRows) {
            Row &row = table.rows.emplaceBack(table.schema.columns.size());
            row.first() = name;
            table.rowIds.append(noRow);
            for (int column = 1; column < row.size(); ++column)
                fillIn(row, column);
        }
    }
}

void renameMentions(Table &table, const QString &leader, const Renames &renames)
{
    for (int column = 0; column < table.schema.columns.size(); ++column) {
        for (int row = 0; table.schema.columns.at(column).keysOf == leader && row < table.rowCount(); ++row) {
            if (const auto name = renames.find(folded(table.rows.at(row).at(column).text()));
                name != renames.end())
                table.rows[row][column] = *name;
        }
    }
}

/// Values that the rules no longer know become a column of the user's own, and the reverse.
void followValueColumns(Scenario &scenario, const Ruleset &old, const Ruleset &now)
{
    QStringList own = scenario.ownUnitColumns();
    for (const QString &name : scenario.ownUnitColumns()) {
        if (indexOfColumn(now.valueColumns(), name) >= 0)
            settleColumn(scenario.units, name, now.valueColumns(), own);
    }
    for (const Column &column : old.extraColumns()) {
        if (indexOfColumn(now.extraColumns(), column.key) < 0)
            settleColumn(scenario.units, column.key, now.valueColumns(), own);
    }
    for (const Column &column : old.valueColumns()) {
        if (indexOfColumn(now.valueColumns(), column.key) < 0)
            settleColumn(scenario.units, column.key, now.valueColumns(), own);
    }
    if (own != scenario.ownUnitColumns())
        scenario.userColumns.insert(unitsTableName, own);
}

/// A table from elsewhere continues those rows of `old` that have the same keys.
Table continuing(const Table &old, Table table)
{
    RowMatcher matcher(old.rowCount(), table.rowCount());
    matcher.matchBy([&](int row) { return old.schema.keyOf(old.rows.at(row)) + ' '; },
                    [&](int row) { return table.schema.keyOf(table.rows.at(row)) + ' '; });
    for (int row = 0; row < table.rowCount(); ++row) {
        const RowId own = table.rowIds.at(row);
        // A built-in row that was renamed here is still that row.
        const bool isTaken = old.rowIds.contains(own) && matcher.matches().contains(old.rowIds.indexOf(own));
        table.rowIds[row] = old.rowIds.value(matcher.matches().at(row), isBuiltIn(own) && !isTaken ? own : noRow);
    }
    return table;
}

Edit withConsequences(const Board &board, Scenario after)
{
    const std::shared_ptr<const Ruleset> rules = board.game().bind(after.rules);
    followValueColumns(after, board.rules(), *rules);
    if (rules->facingRule() != board.rules().facingRule() && rules->facingRule() != FacingRule::None) {
        for (Unit &unit : after.units) {
            if (unit.facing)
                unit.facing = rules->nearestFacing(unit.facing->degrees(), after.map.grid);
        }
        complete(Board(board.game(), after), after.units, {0, after.units.size()}, NewFacing::ToEnemy);
    }
    return editBetween(board.scenario(), after);
}

Edit withTable(const Board &board, const Table &table, const Renames &renames)
{
    const QString &name = table.schema.name;
    const SourcedTable &leader = board.rules().table(name);
    const KeyChanges changes = keyChanges(leader.table(), table, renames);
    Scenario after = board.scenario();
    after.rules[&leader - board.rules().tables().constData()] = table;
    for (qsizetype i = 0; i < after.rules.size(); ++i) {
        renameMentions(after.rules[i], name, renames);
        if (after.rules.at(i).schema.columnsFrom == name)
            followKeys(after.rules[i], board.game().builtInTables().at(i), leader, changes);
    }
    followRenames(after, name, renames);
    if (board.rules().table("unit-types").schema().columnsFrom == name) {
        const QList<Column> columns = board.game().bind(after.rules)->valueColumns();
        for (const Column &column : board.rules().valueColumns()) {
            const QString renamed = renames.value(folded(column.key));
            if (indexOfColumn(columns, renamed) >= 0 && !after.ownUnitColumns().contains(renamed))
                renameUnitColumn(after, board.game(), column.key, renamed);
        }
    }
    return withConsequences(board, after);
}
} // namespace

Edit spliceRules(const TableRows &table, RowSpan replaced, const QList<NewRow> &rows)
{
    Scenario spliced = table.board().scenario();
    applyStep(spliced, table.store()->splice(spliced, replaced, rows));
    const Table &now = tableNamed(spliced.rules, table.schema().name);
    const Renames renames = renamesIn(table, replaced, rows);
    return withTable(table.board(), now, renames) + renamesInVariants(table.board(), now.schema.name, renames);
}

Edit replaceRules(const Board &board, const RuleTables &tables)
{
    Scenario after = board.scenario();
    for (qsizetype i = 0; i < tables.size(); ++i)
        after.rules[i] = continuing(board.scenario().rules.at(i), tables.at(i));
    return withConsequences(board, after);
}

Edit restoreTable(const Board &board, const QString &name)
{
    const SourcedTable &table = board.rules().table(name);
    return withTable(board, continuing(table.table(), table.builtIn()), {});
}

bool hasPreset(const Board &board, const Preset &preset)
{
    return std::ranges::all_of(preset.values, [&](const Preset::Value &value) {
        const TableRows view = *tableRows(board, value.table);
        const std::optional<SourcedRow> row = view.ruleTable() ? view.ruleTable()->find(value.row) : std::nullopt;
        if (view.ruleTable())
            return row && row->cell(value.column) == Cell(value.number);
        return view.cell(0, view.schema().column(value.column)) == Cell(value.number);
    });
}

bool lacksScaleForHeadCounts(const Board &board)
{
    const Ruleset &rules = board.rules();
    // A game of one's own may have a value of such a name.
    const auto isHeadCount = [&](const Unit &unit, const QString &key) {
        return unit.cells.value(key).number() && indexOfColumn(rules.valueColumns(), key) < 0;
    };
    return std::ranges::any_of(board.scenario().units, [&](const Unit &unit) {
        return (isHeadCount(unit, "men") || isHeadCount(unit, "guns")) && !rules.isLeader(unit) &&
               !unit.cells.contains(rules.strengthColumn().key) && !rules.countedStrength(unit);
    });
}

std::optional<Preset> presetForHeadCounts(const Board &board)
{
    for (const Preset &preset : board.rules().presets()) {
        if (std::ranges::count(preset.values, "men_per_point", &Preset::Value::column) > 0 &&
            !hasPreset(board, preset))
            return preset;
    }
    return std::nullopt;
}

Edit applyPreset(const Board &board, const Preset &preset)
{
    Board after = board;
    for (const Preset::Value &value : preset.values) {
        const auto rowIn = [&](const TableRows &view) {
            const std::optional<SourcedRow> row =
                view.ruleTable() ? view.ruleTable()->find(value.row) : std::nullopt;
            return view.ruleTable() && !row ? -1 : row ? row->index() : 0;
        };
        // A setting that was removed comes back.
        if (const TableRows view = *tableRows(after, value.table); rowIn(view) < 0) {
            const Table &builtIn = view.ruleTable()->builtIn();
            const std::optional<SourcedRow> original = SourcedTable(builtIn, builtIn).find(value.row);
            Row row = builtIn.rows.at(original->index());
            row.resize(view.columnCount());
            after.apply(spliceRows(view, {view.rowCount(), 0}, {{row}}));
        }
        const TableRows view = *tableRows(after, value.table);
        if (const int column = columnNamed(view.schema(), value.column); column >= 0)
            after.apply(setCell(view, rowIn(view), column,
                                *parseCell(asText(value.number), view.schema().columns.at(column), {})));
    }
    return editBetween(board.scenario(), after.scenario());
}
} // namespace hexmuster
