#include "commands/fixes.h"

#include "commands/completion.h"
#include "commands/deployment.h"
#include "commands/facing.h"
#include "commands/formationedits.h"
#include "commands/groundedits.h"
#include "commands/rowedits.h"
#include "commands/unitedits.h"

#include <set>

namespace hexmuster {
namespace {
std::optional<Fix> fixGround(const Board &board, const Problem &problem)
{
    if (problem.check != &checks::offMap)
        return std::nullopt;
    const Scenario &scenario = board.scenario();
    const Map &map = board.map();
    QSet<Hex> fallen;
    for (const Hex hex : map.details().keys()) {
        if (!map.size().contains(hex))
            fallen.insert(hex);
    }
    Edit edit = changeGround(board, fallen, [](Ground &ground) { ground = {}; });
    const auto trim = [&](auto list, const auto &isOff) {
        auto records = scenario.*list;
        records.removeIf(isOff);
        edit += replaceRecords(scenario, list, records);
    };
    const auto isOff = [&](const auto &record) { return !map.size().contains(record.hex); };
    const auto isFeatureOff = [&](const Feature &feature) {
        return isOff(feature) && !(map.grid.isHexside(feature.direction) &&
                                   map.size().contains(map.grid.neighbour(feature.hex, feature.direction)));
    };
    trim(&Scenario::hexsides, isFeatureOff);
    trim(&Scenario::paths, isFeatureOff);
    trim(&Scenario::objectives, isOff);
    trim(&Scenario::zones, isOff);
    trim(&Scenario::labels, isOff);
    return Fix{Tr::tr("Delete All but Units off the Map"), edit};
}

Fix fixValue(const Board &board, const Problem &problem)
{
    const RecordTable<Unit> table = board.rules().unitsTable();
    const RecordField<Unit> &field = table.fields.at(table.schema.column(problem.cell->column));
    return {fill(Tr::tr("Set %1 to %2"), field.column.title, problem.remedy.text()),
            changeUnits(board, problem.units, [&](Unit &unit) { field.set(unit, problem.remedy); })};
}

/// The type whose name shares most of the start of a word with this one, or else the first that fights.
const UnitType *likeliestType(const Ruleset &rules, const QString &name)
{
    const auto likeness = [words = searchWords(name)](const UnitType &type) {
        qsizetype longest = 0;
        for (const QString &known : searchWords(type.code + ' ' + type.name)) {
            for (const QString &word : words)
                longest = qMax(longest, std::ranges::mismatch(known, word).in1 - known.begin());
        }
        return std::pair(longest < 3 ? 0 : longest, !type.isLeader);
    };
    return rules.types().isEmpty() ? nullptr : &*std::ranges::max_element(rules.types(), {}, likeness);
}

/// It looks and moves like the likeliest type, and has the middling values of its units. Where they give no back,
/// that is half the front, unless the likeliest type keeps that value whole.
Row typeFor(const Ruleset &rules, const TableSchema &types, const Units &units)
{
    const UnitType *like = likeliestType(rules, units.first()->type);
    const auto ofLike = [&](const QString &key) { return like ? like->row.cell(key) : Cell(); };
    Cells cells;
    for (const Column &column : types.columns) {
        if (column.kind != ColumnKind::Source)
            cells.insert(column.key, ofLike(column.key));
    }
    cells.insert({{"code", units.first()->type}, {"name", units.first()->type}});
    for (const Column &column : rules.valueColumns()) {
        QList<int> given;
        for (const Unit *unit : units) {
            if (const std::optional<int> value = unit->cells.value(column.key).number())
                given.append(*value);
        }
        std::ranges::sort(given);
        // A value that only some have, such as a range, is no default for the others.
        cells.insert(column.key, given.size() == units.size() ? given.at(given.size() / 2)
                                 : given.isEmpty() && column.frontKey.isEmpty() &&
                                         (units.first()->cells.isEmpty() || !types.isOwn)
                                     ? ofLike(column.key)
                                     : Cell());
    }
    for (const Column &column : rules.valueColumns()) {
        const std::optional<int> front = cells.value(column.frontKey).number();
        if (!front || !cells.value(column.key).isEmpty())
            continue;
        const bool staysWhole = !ofLike(column.key).isEmpty() && ofLike(column.key) == ofLike(column.frontKey) &&
                                ofLike(column.key) != Cell(1);
        cells.insert(column.key, staysWhole ? *front : (*front + 1) / 2);
    }
    Row row;
    for (const Column &column : types.columns)
        row.append(cells.value(column.key));
    return row;
}

/// A spreadsheet may bring many types of its own, so all are added at once.
std::optional<Fix> addMissingTypes(const Board &board)
{
    const TableRows types = *tableRows(board, "unit-types");
    QStringList order;
    QHash<QString, Units> byType;
    for (const Unit &unit : board.scenario().units) {
        if (unit.type.isEmpty() || board.rules().type(unit.type))
            continue;
        if (!byType.contains(folded(unit.type)))
            order.append(folded(unit.type));
        byType[folded(unit.type)].append(&unit);
    }
    QList<NewRow> rows;
    for (const QString &type : std::as_const(order))
        rows.append({typeFor(board.rules(), types.schema(), byType.value(type))});
    const Result<Edit> edit = insertRowsAt(types, types.rowCount(), rows);
    return edit && !rows.isEmpty() ? std::optional(Fix{Tr::tr("Add the Missing Unit Types"), *edit})
                                   : std::nullopt;
}

std::optional<Fix> addParent(const Board &board, const CellAddress &cell)
{
    const Formation formation = board.scenario().formations.value(cell.row);
    const QString parent = formation.cells.value("parent").text();
    const Result<Edit> edit = addFormation(board, formation.side, parent, {});
    return edit ? std::optional(Fix{fill(Tr::tr("Add the Formation %1"), inQuotes(parent)), *edit}) : std::nullopt;
}

std::optional<Hex> nearestInZone(const Board &board, const Unit &unit)
{
    std::optional<Hex> nearest;
    const auto distance = [&](Hex hex) { return board.map().grid.distance(*unit.hex, hex); };
    for (const ZoneHex &zone : board.scenario().zones) {
        if ((!nearest || distance(zone.hex) < distance(*nearest)) && sameName(zone.side, unit.side) &&
            board.map().size().contains(zone.hex) && isFreeFor(board, unit, zone.hex))
            nearest = zone.hex;
    }
    return nearest;
}

bool isOfUnknownType(const Problem &problem)
{
    return problem.check == &checks::unknownReference && !problem.units.isEmpty() &&
           problem.cell->column == "type";
}
} // namespace

QList<const UnitType *> typesFor(const Board &board, const Problem &problem)
{
    if (!isOfUnknownType(problem) || board.rules().types().isEmpty())
        return {};
    QList<const UnitType *> types{likeliestType(board.rules(), board.unit(problem.units.first())->type)};
    for (const UnitType &type : board.rules().types()) {
        if (&type != types.first())
            types.append(&type);
    }
    return types;
}

Fix retype(const Board &board, const Problem &problem, const UnitType &type)
{
    const QString unknown = board.unit(problem.units.first())->type;
    QList<RowId> keys;
    for (const Unit &unit : board.scenario().units) {
        if (sameName(unit.type, unknown))
            keys.append(unit.rowId);
    }
    return {fill(Tr::tr("Make All %1 %2"), inQuotes(unknown), type.name.isEmpty() ? type.code : type.name),
            changeUnits(board, keys, [&](Unit &unit) { unit.type = type.code; })};
}

std::optional<Fix> fixFor(const Board &board, const Problem &problem)
{
    if (problem.check == &checks::oddValue && problem.cell->table == "formations" &&
        problem.cell->column == "parent")
        return addParent(board, *problem.cell);
    if (problem.units.isEmpty())
        return fixGround(board, problem);
    const Ruleset &rules = board.rules();
    const Unit &first = *board.unit(problem.units.first());
    const Unit &last = *board.unit(problem.units.last());
    const auto is = [&](const auto &...any) { return ((problem.check == &any) || ...); };
    const auto change = [&](const QString &label, const QList<RowId> &keys, const auto &alter) {
        return Fix{label, changeUnits(board, keys, alter)};
    };
    if (!problem.remedy.isEmpty())
        return fixValue(board, problem);
    if (is(checks::offMap, checks::stacking, checks::enemyStack, checks::prohibitedTerrain)) {
        if (const std::optional<Hex> free = nearestFreeHex(board, last, *last.hex))
            return change(fill(Tr::tr("Move %1 to %2"), last.id, board.label(*free)), {last.rowId},
                          [&](Unit &unit) { unit.hex = free; });
    }
    if (is(checks::facing)) {
        const Direction facing = rules.nearestFacing(first.facing->degrees(), board.map().grid);
        return change(fill(Tr::tr("Turn to Face %1"), facing.hour()), problem.units,
                      [&](Unit &unit) { unit.facing = facing; });
    }
    if (is(checks::status))
        return change(Tr::tr("Put in Good Order"), problem.units,
                      [&](Unit &unit) { unit.status = rules.statuses().first().id; });
    if (is(checks::duplicateId))
        return change(Tr::tr("Give New Ids"), problem.units.mid(1), [](Unit &unit) { unit.id.clear(); });
    if (const std::optional<Hex> free = is(checks::outsideZone) ? nearestInZone(board, first) : std::nullopt)
        return change(fill(Tr::tr("Move %1 to %2"), first.id, board.label(*free)), {first.rowId},
                      [&](Unit &unit) { unit.hex = free; });
    if (is(checks::facesAway)) {
        const Fronts fronts(board, {});
        return change(fill(Tr::tr("Turn %1 to the Enemy"), first.side), facingUnitsOf(board, first.side),
                      [&](Unit &unit) {
                          unit.facing = fronts.facingFor(unit.side, *unit.hex).value_or(unit.facing->opposite());
                      });
    }
    if (isOfUnknownType(problem))
        return addMissingTypes(board);
    if (QList<Unit> units{first}; is(checks::unknownReference) && problem.cell->column == "side")
        return Fix{fill(Tr::tr("Add the Side %1"), inQuotes(first.side)), complete(board, units, {})};
    return std::nullopt;
}

std::optional<Fix> fixForAll(const Board &board, const QList<Problem> &problems)
{
    if (problems.size() == 1 || isOfUnknownType(problems.first()))
        return fixFor(board, problems.first());
    Board after = board;
    for (const Problem &problem : problems.mid(0, 1000))
        after.apply(fixFor(after, problem).value_or(Fix()).edit);
    return Fix{Tr::tr("Fix All"), editBetween(board.scenario(), after.scenario())};
}

Edit waive(const Board &board, const QList<Problem> &problems, const std::optional<QString> &reason)
{
    std::set<decltype(Waiver().subject())> subjects;
    QList<Waiver> added;
    for (const Problem &problem : problems) {
        Waiver waiver = waiverFor(problem);
        waiver.reason = reason.value_or(QString());
        if (subjects.insert(waiver.subject()).second && reason)
            added.append(waiver);
    }
    QList<Waiver> waivers = board.scenario().waivers;
    waivers.removeIf([&](const Waiver &waiver) { return subjects.contains(waiver.subject()); });
    return replaceRecords(board.scenario(), &Scenario::waivers, waivers + added);
}
} // namespace hexmuster
