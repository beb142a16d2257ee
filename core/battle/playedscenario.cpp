#include "battle/playedscenario.h"

#include "commands/references.h"
#include "ruleset/naming.h"

namespace hexmuster {
namespace {
/// Whether a counter, a colour or a rule reads a column of that name.
bool isShown(const Board &board, const QString &column)
{
    const Scenario &scenario = board.scenario();
    Scenario renamed = scenario;
    renameUnitColumn(renamed, board.game(), column, column + '2');
    if (renamed.counters != scenario.counters || renamed.palette != scenario.palette ||
        renamed.specialRules != scenario.specialRules || renamed.plans != scenario.plans)
        return true;
    const auto countsByIt = [&](const VictoryRow &row) {
        return std::ranges::any_of(row.unitNames(), [&](const QString &name) {
            return headerKey(name.section('=', 0, 0)) == headerKey(column);
        });
    };
    if (std::ranges::any_of(scenario.victory, countsByIt))
        return true;
    // A colour that names no column is for its value in any.
    return std::ranges::any_of(scenario.palette, [&](const Swatch &swatch) {
        const auto hasValue = [&](const Unit &unit) {
            return sameName(unit.cells.value(column).text(), swatch.value);
        };
        return swatch.column.isEmpty() && std::ranges::any_of(scenario.units, hasValue);
    });
}

/// Such as a column of the combat results, or the costs of an arm.
bool isRule(const Board &board, const TableSchema &schema, const QString &column)
{
    const SourcedTable *source = board.rules().findTable(schema.columnsFrom);
    return schema.isMatrix || (source && source->find(column));
}

void dropUnusedColumns(Board &board)
{
    for (const TableSchema &known : tableSchemas(board)) {
        const TableSchema schema = tableRows(board, known.name)->schema();
        for (const Column &column : schema.columns) {
            if (!column.isUsers || isRule(board, schema, column.key) || isShown(board, column.key))
                continue;
            const TableRows table = *tableRows(board, schema.name);
            board.apply(renameOwnColumn(table, table.schema().column(column.key), {}));
        }
    }
}

/// The usual sections, with the pictures that the briefing shows.
BookletPlan bookletForPlayers(const Scenario &scenario)
{
    BookletPlan plan;
    for (const auto &[id, picture] : scenario.booklet.pictures.asKeyValueRange()) {
        for (const auto &[key, text] : briefingTexts) {
            if ((scenario.briefing.*text).contains(id + ')'))
                plan.pictures.insert(id, picture);
        }
    }
    return plan;
}
} // namespace

Board forPlayers(const Board &designed)
{
    Scenario scenario = designed.scenario();
    if (!scenario.shownVariant.isEmpty())
        scenario.briefing.title = titleOf(designed);
    scenario.shownVariant.clear();
    scenario.variants.clear();
    scenario.imports.clear();
    scenario.mergedWorkbooks.clear();
    if (!scenario.backdrop.isPrinted)
        scenario.backdrop = {};
    for (Waiver &waiver : scenario.waivers)
        waiver.reason.clear();
    if (!isShown(designed, "notes")) {
        for (Unit &unit : scenario.units)
            unit.notes.clear();
    }
    scenario.areas = areasNamed(scenario);
    for (Area &area : scenario.areas)
        area.notes.clear();
    for (FormationPlan &plan : scenario.plans)
        plan.notes.clear();
    scenario.booklet = bookletForPlayers(scenario);
    Board board(designed.game(), scenario);
    dropUnusedColumns(board);
    return board;
}
} // namespace hexmuster
