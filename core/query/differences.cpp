#include "query/differences.h"

#include "query/tablerows.h"
#include "query/variants.h"
#include "undo/mapshape.h"

namespace hexmuster {
namespace {
QString becomes(const QString &what, const QString &old, const QString &now)
{
    const auto shown = [](const QString &text) { return text.isEmpty() ? Tr::tr("none") : text.simplified(); };
    return fill("%1 %2 → %3", what, shown(old), shown(now)).trimmed();
}

/// One table of one of the two scenarios.
struct Version {
    TableRows view;

    const Board &board = view.board();

    Cell cell(int row, const QString &key) const
    {
        const int column = view.schema().column(key);
        return column < 0 ? Cell() : view.cell(row, column);
    }

    QString shown(int row, const Column &column) const
    {
        const int index = view.schema().column(column.key);
        Cell value = cell(row, column.key);
        const bool isDefault = value.isEmpty() && index >= 0;
        if (isDefault)
            value = view.defaultCell(row, index);
        const QString text = value.number() && column.kind == ColumnKind::Shift
                                 ? signedText(*value.number())
                                 : plainText(value, board.map().numbering);
        return isDefault && !text.isEmpty() ? fill(Tr::tr("%1 (default)"), text) : text;
    }

    QString name(int row) const
    {
        if (view.schema().is(TableTrait::OfCounters))
            return describe(board.scenario().units.at(row));
        QStringList parts;
        for (const QString &key : view.schema().allKeyColumns())
            parts.append(plainText(cell(row, key), board.map().numbering).simplified());
        parts.removeAll({});
        return parts.join(", ");
    }

    QString withValues(int row) const
    {
        QStringList values;
        for (const Column &column : view.schema().columns) {
            const bool isInName = view.schema().keyColumns.contains(column.key) ||
                                  (view.schema().is(TableTrait::OfCounters) && column.key == "name");
            if (!isInName && column.kind != ColumnKind::Source && !cell(row, column.key).isEmpty())
                values.append(column.title + ' ' + shown(row, column).simplified());
        }
        return values.isEmpty() ? name(row) : fill("%1: %2", name(row), shortList(values));
    }
};

QStringList tableLines(const Version &old, const Version &now)
{
    QStringList lines;
    QList<Column> columns = now.view.schema().columns;
    for (const Column &column : std::as_const(columns)) {
        if (old.view.schema().column(column.key) < 0)
            lines.append(fill(Tr::tr("Added the column %1"), column.title));
    }
    for (const Column &column : old.view.schema().columns) {
        if (now.view.schema().column(column.key) < 0)
            lines.append(fill(Tr::tr("Removed the column %1"), column.title));
    }
    columns.removeIf([](const Column &column) { return column.kind == ColumnKind::Source; });

    QHash<QString, QList<int>> unmatched;
    for (int row = 0; row < old.view.rowCount(); ++row)
        unmatched[old.view.schema().keyOf(old.view.row(row))].append(row);
    QList<int> order;
    for (int row = 0; row < now.view.rowCount(); ++row) {
        QList<int> &candidates = unmatched[now.view.schema().keyOf(now.view.row(row))];
        if (candidates.isEmpty()) {
            lines.append(fill(Tr::tr("Added %1"), now.withValues(row)));
            continue;
        }
        order.append(candidates.takeFirst());
        QStringList changes;
        for (const Column &column : std::as_const(columns)) {
            if (old.cell(order.last(), column.key) != now.cell(row, column.key))
                changes.append(becomes(column.title, old.shown(order.last(), column), now.shown(row, column)));
        }
        if (!changes.isEmpty())
            lines.append(fill("%1: %2", now.name(row), changes.join("; ")));
    }
    QList<int> gone;
    for (const QList<int> &rows : std::as_const(unmatched))
        gone += rows;
    std::ranges::sort(gone);
    for (const int row : std::as_const(gone))
        lines.append(fill(Tr::tr("Removed %1"), old.withValues(row)));
    if (!std::ranges::is_sorted(order))
        lines.append(Tr::tr("The rows are in another order"));
    return lines;
}

/// How much of the old ground and set-up lies in the new map, if it is moved by `shift`.
int agreement(const Board &old, const Board &now, QPoint shift)
{
    const auto moved = [&](Hex hex) { return Hex{hex.column + shift.x(), hex.row + shift.y()}; };
    int same = 0;
    for (const Hex hex : old.map().describedHexes())
        same += old.map().ground(hex) == now.map().ground(moved(hex)) ? 1 : 0;
    for (const Hex hex : old.occupiedHexes())
        same += std::ranges::count(now.unitsAt(moved(hex)), old.unitsAt(hex).first()->id, &Unit::id) > 0 ? 1 : 0;
    for (const Feature &feature : old.scenario().hexsides)
        same += old.hexsidesAt(feature.hex).size() == now.hexsidesAt(moved(feature.hex)).size() ? 1 : 0;
    for (const Feature &feature : old.scenario().paths)
        same += old.pathsAt(feature.hex).size() == now.pathsAt(moved(feature.hex)).size() ? 1 : 0;
    return same;
}

/// The columns and rows that were added at the left and the top. A file does not say, so the likeliest is taken.
QPoint shiftBetween(const Board &old, const Board &now)
{
    const Map &before = old.map();
    const Map &after = now.map();
    const QPoint grown(after.size().columns - before.size().columns, after.size().rows - before.size().rows);
    const Hex was = before.numbering.numbersOf({1, 1});
    const Hex is = after.numbering.numbersOf({1, 1});
    const QPoint byNumbers((was.column - is.column) * (after.numbering.runsLeft() ? -1 : 1),
                           (was.row - is.row) * (after.numbering.runsUp() ? -1 : 1));
    if (grown.isNull() && byNumbers.isNull())
        return {};
    // Of equals the first wins.
    QList<QPoint> candidates{
        grown.isNull() ? QPoint() : byNumbers, {}, byNumbers, {grown.x(), 0}, {0, grown.y()}, grown, grown / 2};
    const auto isWithin = [](int shift, int growth) {
        return shift >= qMin(0, growth) && shift <= qMax(0, growth);
    };
    for (const Unit &unit : old.scenario().units.mid(0, 5)) {
        const auto same = std::ranges::find(now.scenario().units, unit.id, &Unit::id);
        if (same == now.scenario().units.end() || !unit.hex || !same->hex)
            continue;
        const QPoint shift(same->hex->column - unit.hex->column, same->hex->row - unit.hex->row);
        if (isWithin(shift.x(), grown.x()) && isWithin(shift.y(), grown.y()) && !candidates.contains(shift))
            candidates.append(shift);
    }
    return std::ranges::max(candidates, {}, [&](QPoint shift) { return agreement(old, now, shift); });
}

/// The old scenario on a map of the new one's size and numbering, so that what only moved with it is no change.
Board aligned(Board old, const Map &now, QPoint shift)
{
    const MapSize size = old.map().size();
    const QMargins growth(shift.x(), shift.y(), now.size().columns - size.columns - shift.x(),
                          now.size().rows - size.rows - shift.y());
    old.apply(*reshapeMap(old.scenario(), {shift.isNull() ? QMargins() : growth, old.map().grid, now.numbering}));
    return old;
}

QStringList shapeLines(const Map &old, const Grid &alignedGrid, const Map &now, QPoint shift)
{
    QStringList lines;
    const auto sizeOf = [](const Map &map) { return fill("%1 x %2", map.size().columns, map.size().rows); };
    if (old.size() != now.size())
        lines.append(becomes(Tr::tr("Size"), sizeOf(old), sizeOf(now)));
    const auto isRenumbered = [&](Hex hex) {
        return old.numbering.label(hex) != now.numbering.label({hex.column + shift.x(), hex.row + shift.y()});
    };
    if (alignedGrid != now.grid || isRenumbered({1, 1}) || isRenumbered({2, 2}))
        lines.append(Tr::tr("The grid or its numbering changed"));
    return lines;
}

QStringList groundLines(const Map &old, const Map &now)
{
    QStringList lines;
    // A wood that was painted is one line, however large it is.
    QList<Hex> hexes = old.describedHexes() + now.describedHexes();
    std::ranges::sort(hexes);
    hexes.resize(std::unique(hexes.begin(), hexes.end()) - hexes.begin());
    QMap<QString, QStringList> byChange;
    for (const Hex hex : std::as_const(hexes)) {
        const Ground before = old.ground(hex);
        const Ground after = now.ground(hex);
        const auto compare = [&](const QString &what, const QString &from, const QString &to) {
            if (from != to)
                byChange[becomes(what, from, to)].append(now.numbering.label(hex));
        };
        compare(Tr::tr("Terrain"), before.terrain, after.terrain);
        compare(Tr::tr("Elevation"), asText(before.elevation), asText(after.elevation));
        compare(Tr::tr("Label"), before.label, after.label);
        QStringList keys = before.cells.keys() + after.cells.keys();
        keys.removeDuplicates();
        for (const QString &key : std::as_const(keys))
            compare(key, before.cells.value(key).text(), after.cells.value(key).text());
    }
    for (const auto &[change, labels] : byChange.asKeyValueRange())
        lines.append(fill("%1: %2", change, shortList(labels, 60)));
    return lines;
}

QStringList addedAndRemoved(const QStringList &old, const QStringList &now)
{
    QStringList lines;
    const auto list = [&](const QString &pattern, const QStringList &texts, const QStringList &others) {
        const QSet<QString> known(others.begin(), others.end());
        for (const QString &text : texts) {
            if (!known.contains(text) && !text.trimmed().isEmpty())
                lines.append(fill(pattern, text));
        }
    };
    list(Tr::tr("Removed: %1"), old, now);
    list(Tr::tr("Added: %1"), now, old);
    if (lines.isEmpty() && old != now)
        lines.append(Tr::tr("The order or the spacing changed"));
    return lines;
}

/// With the name of its row.
QStringList waivedCell(const Board &board, const Waiver &waiver)
{
    const Result<TableRows> table = tableRows(board, waiver.cell.section('/', 0, 0));
    const qsizetype row =
        table && table->store() ? table->store()->rowIds(board.scenario()).indexOf(waiver.row) : -1;
    if (row < 0)
        return {waiver.cell};
    return {waiver.cell, table->store()->nameOf(board.scenario(), int(row))};
}

QStringList waiverLines(const Board &board)
{
    QStringList lines;
    for (const Waiver &waiver : board.scenario().waivers) {
        QStringList subjects;
        for (const RowId id : waiver.units) {
            if (const Unit *unit = board.unit(id))
                subjects.append(unit->id);
        }
        subjects.sort();
        for (const Hex hex : waiver.hexes)
            subjects.append(board.label(hex));
        lines.append(fill("%1 (%2): %3", waiver.rule,
                          (subjects.isEmpty() ? waivedCell(board, waiver) : subjects).join(", "), waiver.reason));
    }
    return lines;
}

QList<Differences> briefingParts(const Board &old, const Board &now)
{
    const Briefing &before = old.scenario().briefing;
    const Briefing &after = now.scenario().briefing;
    QStringList lines;
    const auto compare = [&](const QString &what, const QString &from, const QString &to) {
        if (from != to)
            lines.append(becomes(what, from, to));
    };
    compare(Tr::tr("Game"), old.game().name(), now.game().name());
    compare(Tr::tr("Title"), before.title, after.title);
    compare(Tr::tr("Author"), before.author, after.author);
    compare(Tr::tr("Revision"), before.revision, after.revision);
    compare(Tr::tr("Date"), before.date, after.date);
    compare(Tr::tr("First player"), before.firstPlayer, after.firstPlayer);
    compare(Tr::tr("Turns"), asText(before.turns), asText(after.turns));
    for (const RecordField<Briefing> &field : scaleTable().with(now.scenario().userColumns).fields) {
        if (field.column.key != "turns" && field.column.key != "first_player")
            compare(field.column.title, field.get(before).text(), field.get(after).text());
    }
    const auto prose = [&](QString Briefing::*text) {
        return addedAndRemoved((before.*text).split('\n'), (after.*text).split('\n'));
    };
    return {{Tr::tr("Scenario"), lines},
            {Tr::tr("History"), prose(&Briefing::history)},
            {Tr::tr("Special rules"), prose(&Briefing::specialRules)},
            {Tr::tr("Victory conditions"), prose(&Briefing::victory)}};
}

QStringList variantLines(const Board &base, const Variant &variant)
{
    QStringList lines;
    for (const VariantDifference &difference : differencesOf(base, variant))
        lines.append(fill("%1 – %2", difference.heading, difference.text));
    return lines;
}

QStringList lookLines(const Scenario &old, const Scenario &now)
{
    QStringList lines;
    if (old.counters.templates != now.counters.templates || old.counters.art != now.counters.art ||
        old.counters.style != now.counters.style)
        lines.append(Tr::tr("The design of the counters changed"));
    if (old.counters.markerCounts != now.counters.markerCounts ||
        old.counters.hasTrackMarkers != now.counters.hasTrackMarkers ||
        old.counters.hasFormationMarkers != now.counters.hasFormationMarkers)
        lines.append(Tr::tr("The number of markers changed"));
    if (old.print != now.print)
        lines.append(Tr::tr("The print settings changed"));
    if (old.booklet != now.booklet)
        lines.append(Tr::tr("The booklet's sections or pictures changed"));
    if (old.backdrop != now.backdrop)
        lines.append(Tr::tr("The background picture changed"));
    return lines;
}
} // namespace

QList<Differences> differences(const Board &original, const Board &now)
{
    const QPoint shift = shiftBetween(original, now);
    const Board old = aligned(original, now.map(), shift);
    QList<Differences> parts = briefingParts(old, now);
    parts.append({Tr::tr("Map"), shapeLines(original.map(), old.map().grid, now.map(), shift) +
                                     groundLines(old.map(), now.map())});
    for (const TableSchema &schema : tableSchemas(now)) {
        if (schema.is(TableTrait::OfGround) || schema.is(TableTrait::OneRow) ||
            (&old.game() != &now.game() && now.rules().findTable(schema.name)))
            continue;
        parts.append({schema.title, tableLines({*tableRows(old, schema.name)}, {*tableRows(now, schema.name)})});
    }
    parts.append({Tr::tr("Waivers"), addedAndRemoved(waiverLines(old), waiverLines(now))});
    for (const Variant &variant :
         now.scenario().shownVariant.isEmpty() ? now.scenario().variants : QList<Variant>()) {
        const Variant *before = findVariant(original.scenario(), variant.name);
        if (before ? before->patches != variant.patches : !variant.patches.isEmpty())
            parts.append({fill(Tr::tr("Variant %1"), variant.name),
                          addedAndRemoved(before ? variantLines(original, *before) : QStringList(),
                                          variantLines(now, variant))});
    }
    parts.append({Tr::tr("Looks"), lookLines(old.scenario(), now.scenario())});
    parts.removeIf([](const Differences &part) { return part.lines.isEmpty(); });
    return parts;
}

QList<Differences> houseRules(const Board &board)
{
    return differences(Board(board.game(), board.game().newScenario({1, 1})).rulesOnly(), board.rulesOnly());
}

QString asText(const QList<Differences> &parts)
{
    QString text;
    for (const Differences &part : parts)
        text += part.heading + "\n  " + part.lines.join("\n  ") + '\n';
    return text;
}

} // namespace hexmuster
