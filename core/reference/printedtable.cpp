#include "reference/printedtable.h"

#include "paint/map/legend.h"
#include "query/ruletext.h"
#include "query/variants.h"
#include "reference/placeholders.h"

namespace hexmuster {

namespace {
constexpr QLatin1String arrivalsNeed("arrivals");

void removeColumn(ShownTable &table, qsizetype column)
{
    table.headers.removeAt(column);
    for (QList<ShownCell> &row : table.rows)
        row.removeAt(column);
}

void removeLacking(ShownTable &shown, const SourcedTable &table, const Lacks &lacks)
{
    const TableSchema &schema = table.schema();
    const bool isByType = schema.name == "unit-types" || !shown.across.isEmpty();
    const QList<SourcedRow> rows = table.rows();
    if (rows.size() != shown.rows.size())
        return;
    for (qsizetype row = rows.size() - 1; row >= 0; --row) {
        const QString key = schema.keyColumns.isEmpty() ? QString() : rows.at(row).text(schema.keyColumns.first());
        if (isByType ? lacks.type(key) : schema.name == "terrain" && lacks.terrain(key))
            shown.rows.removeAt(row);
    }
    for (qsizetype column = shown.headers.size() - 1; column > 0 && !shown.across.isEmpty(); --column) {
        if (lacks.type(shown.headers.at(column)))
            removeColumn(shown, column);
    }
}

void removeIdleColumns(ShownTable &table)
{
    for (qsizetype column = table.headers.size() - 1; column > 0; --column) {
        const auto count = [&](const QString &text) {
            return std::ranges::count_if(table.rows, [&](const QList<ShownCell> &row) {
                return QString(row.at(column).text).remove('*') == text;
            });
        };
        // The few that say yes then stand out.
        if (3 * count(spoken("no")) > 2 * table.rows.size()) {
            for (QList<ShownCell> &row : table.rows) {
                if (row.at(column).source != Source::Edited && row.at(column).text.startsWith(spoken("no")))
                    row[column].text.clear();
            }
        }
        if (table.headers.at(column) == Tr::tr("Source") || count({}) == table.rows.size())
            removeColumn(table, column);
    }
}

ShownTable onItsSide(const ShownTable &table)
{
    ShownTable turned{{table.headers.first()}};
    for (const QString &header : table.headers.mid(1))
        turned.rows.append({{.text = header, .isProse = true}});
    for (const QList<ShownCell> &row : table.rows) {
        turned.headers.append(row.first().text);
        for (qsizetype column = 1; column < row.size(); ++column)
            turned.rows[column - 1].append(row.at(column));
    }
    return turned;
}
} // namespace

Lacks::Lacks(const Board &board)
{
    const Ruleset &rules = board.rules();
    const bool isWholeGame = board.scenario().units.isEmpty();
    const SourcedTable &chart = rules.table("terrain");
    for (const Terrain &terrain : rules.allTerrains()) {
        const QString key = folded(terrain.key());
        if (!isWholeGame || (chart.schema().rareRows.contains(key) && !chart.isEdited(terrain.row.index())))
            mTerrains.insert(key);
    }
    if (!isWholeGame) {
        mNeeds.insert(arrivalsNeed);
        for (const UnitType &type : rules.types()) {
            mTypes.insert(folded(type.code));
            mNeeds.insert(type.arm);
        }
    }
    keepWhatIsIn(board);
    for (const Variant &variant :
         board.scenario().shownVariant.isEmpty() ? board.scenario().variants : QList<Variant>())
        keepWhatIsIn(boardOf(board, variant));
}

void Lacks::keepWhatIsIn(const Board &board)
{
    const Ruleset &rules = board.rules();
    const QList<const Terrain *> drawn = terrainsOnMap(board);
    const bool hasHills = !levelsOnMap(board).isEmpty();
    // A rule may make ground that the map does not start with.
    const QString specialRules = linesOf(specialRulesProse(board)).join(' ');
    for (const Terrain &terrain : rules.allTerrains()) {
        const bool isDrawn = anyOf(drawn, [&](const Terrain *each) { return each->name == terrain.name; });
        if (isDrawn || (terrain.followsFromLevels && hasHills) ||
            specialRules.contains(terrain.row.label("terrain"), Qt::CaseInsensitive))
            mTerrains.remove(folded(terrain.key()));
    }
    for (const Unit &unit : board.scenario().units) {
        if (const UnitType *type = rules.type(unit.type)) {
            mTypes.remove(folded(type->code));
            mNeeds.remove(type->arm);
        }
        if (board.turnOf(unit))
            mNeeds.remove(arrivalsNeed);
    }
}

ShownTable printedTable(const Ruleset &rules, const QStringList &words, const Lacks &lacks)
{
    ShownTable table = tableFor(rules, words);
    removeLacking(table, rules.table(words.at(1)), lacks);
    if (table.across.isEmpty())
        removeIdleColumns(table);
    const bool hasProse = anyOf(
        table.rows, [](const QList<ShownCell> &row) { return std::ranges::any_of(row, &ShownCell::isProse); });
    return table.headers.size() > 3 || table.rows.size() > 12 || hasProse ? table : onItsSide(table);
}

} // namespace hexmuster
