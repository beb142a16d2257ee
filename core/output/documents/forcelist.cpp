#include "output/documents/forcelist.h"

#include "paint/counters/counter.h"
#include "query/balance.h"
#include "query/ruletext.h"
#include "reference/scenariopages.h"

namespace hexmuster {
namespace {
QList<Units> rowsOfAlike(const Board &board, const Units &units)
{
    constexpr int mostInARow = 16;
    QList<Units> rows;
    QHash<std::pair<const CounterTemplate *, QStringList>, qsizetype> open;
    for (const Unit *unit : units) {
        QStringList look{unit->name,
                         unit->type,
                         unit->formation,
                         board.rules().status(*unit).id,
                         unit->notes,
                         asText(unit->facing ? unit->facing->hour() : 0),
                         asText(int(unit->hex.has_value()))};
        for (const auto &[key, cell] : unit->cells.asKeyValueRange())
            look << key << cell.text();
        const std::pair key(counterFor(board, *unit).design, look);
        if (!open.contains(key) || rows.at(open.value(key)).size() == mostInARow) {
            open.insert(key, rows.size());
            rows.emplaceBack();
        }
        rows[open.value(key)].append(unit);
    }
    return rows;
}

/// In the order in which they first occur.
QList<Units> groupedBy(const Units &units, QString Unit::*name)
{
    QList<Units> groups;
    QHash<QString, qsizetype> places;
    for (const Unit *unit : units) {
        const QString key = folded(unit->*name);
        if (!places.contains(key)) {
            places.insert(key, groups.size());
            groups.emplaceBack();
        }
        groups[places.value(key)].append(unit);
    }
    return groups;
}
} // namespace

namespace {
QString formationHeading(const Board &board, const Unit &unit)
{
    QStringList names;
    for (const Formation *formation : board.lineage(board.formation(unit.side, unit.formation)))
        names.prepend(formation->name);
    const int released = board.releaseOf(unit);
    const QString heading = names.size() > 1 ? names.join(" › ") : unit.formation;
    return released > 1 ? fill(Tr::tr("%1 · first moves: %2"), heading, turnText(board.clock(), released))
                        : heading;
}
} // namespace

QList<ForceGroup> chosenForces(const Board &board, const Units &units)
{
    QList<ForceGroup> groups;
    for (const Units &ofSide : groupedBy(units, &Unit::side)) {
        QMap<int, Units> byTurn;
        for (const Unit *unit : ofSide)
            byTurn[board.turnOf(*unit).value_or(0)].append(unit);
        const QString &side = ofSide.first()->side;
        for (const auto &[turn, members] : byTurn.asKeyValueRange())
            groups.append(
                {fill(Tr::tr("%1: %2"), turn == 0 ? Tr::tr("Set-up") : turnText(board.clock(), turn), side),
                 board.sideColor(side), rowsOfAlike(board, members)});
    }
    return groups;
}

QList<ForceGroup> startingForces(const Board &board, const QString &side)
{
    Units units;
    for (const Unit &unit : board.scenario().units) {
        if (!board.turnOf(unit) && (unit.side == side || sameName(unit.side, side)))
            units.append(&unit);
    }
    QList<Units> formations = groupedBy(units, &Unit::formation);
    // The parts of a formation stand together, where the first of them comes.
    QHash<const Formation *, qsizetype> firstSeen;
    QHash<const Unit *, QList<qsizetype>> places;
    for (qsizetype i = 0; i < formations.size(); ++i) {
        const Unit *first = formations.at(i).first();
        for (const Formation *formation : board.lineage(board.formation(first->side, first->formation)))
            places[first].prepend(firstSeen[formation] = firstSeen.value(formation, i));
        if (places[first].isEmpty())
            places[first] = {i};
    }
    std::ranges::stable_sort(formations, {}, [&](const Units &members) { return places.value(members.first()); });
    QList<ForceGroup> groups;
    for (const Units &members : formations) {
        const QString name = formationHeading(board, *members.first());
        groups.append({name.isEmpty() && formations.size() > 1 ? Tr::tr("Independent") : name,
                       board.formationColor(*members.first()), rowsOfAlike(board, members)});
    }
    return groups;
}

QList<ForceGroup> arrivingForces(const Board &board)
{
    QList<ForceGroup> groups;
    for (const Units &arriving : arrivals(board)) {
        for (const Units &ofSide : groupedBy(arriving, &Unit::side)) {
            for (const Units &members : groupedBy(ofSide, &Unit::formation)) {
                const Unit &first = *members.first();
                const QString whose =
                    first.formation.isEmpty() ? first.side : first.side + " · " + formationHeading(board, first);
                groups.append({fill(Tr::tr("%1: %2"), turnText(board.clock(), *board.turnOf(first)), whose),
                               board.formationColor(first), rowsOfAlike(board, members)});
            }
        }
    }
    return groups;
}

QStringList sidesInPlay(const Board &board)
{
    QStringList names;
    for (const Side &side : board.scenario().sides)
        names.append(side.name);
    for (const Unit &unit : board.scenario().units) {
        if (!board.side(unit.side))
            names.append(unit.side);
    }
    names.removeDuplicates();
    return names;
}
ForceRow describeRow(const Board &board, const Entries &entries, const Units &units)
{
    const Unit &unit = *units.first();
    const Ruleset &rules = board.rules();
    const UnitType *kind = rules.type(unit.type);
    QStringList parts{unit.name.isEmpty() ? QString() : kind ? kind->name : unit.type};
    if (unit.hex && rules.isFacing(unit))
        parts.append(fill(Tr::tr("facing %1 o'clock"), unit.facing->hour()));
    if (&rules.status(unit) != &rules.statuses().first())
        parts.append(rules.status(unit).label);
    parts += timingOf(board, unit);
    parts.append(unit.notes.size() > mostNoteLetters ? unit.notes.left(mostNoteLetters) + "…" : unit.notes);
    parts.removeAll({});

    QStringList hexes;
    for (const Unit *member : units) {
        const QString letter = entries.letterOf(*member);
        hexes.append(placeText(board, *member) + (letter.isEmpty() ? QString() : fill(" (%1)", letter)));
    }
    if (!board.isDeployed(unit))
        hexes.removeDuplicates();
    return {(units.size() > 1 ? asText(units.size()) + " × " : QString()) + expand("{name}", board, &unit),
            parts.join(" · "),
            !board.hasPlace(unit) ? Tr::tr("Not placed")
            : board.turnOf(unit)  ? fill(Tr::tr("Enters at %1"), hexes.join(", "))
                                  : hexes.join(", ")};
}

QList<ForceGroup> chartForces(const Board &board, const QString &side)
{
    Units units;
    for (const Unit &unit : board.scenario().units) {
        if (sameName(unit.side, side))
            units.append(&unit);
    }
    QList<ForceGroup> groups;
    for (const Units &members : groupedBy(units, &Unit::formation)) {
        const Unit &first = *members.first();
        groups.append(
            {first.formation.isEmpty() ? Tr::tr("Independent") : first.formation, board.formationColor(first)});
        for (const Unit *unit : members)
            groups.last().rows.append(Units{unit});
    }
    return groups;
}

QString chartCaption(const Board &board, const Entries &entries, const Unit &unit)
{
    if (board.turnOf(unit))
        return (fill(Tr::tr("Turn %1"), *board.turnOf(unit)) + ' ' + entries.letterOf(unit)).trimmed();
    return placeText(board, unit);
}

} // namespace hexmuster
