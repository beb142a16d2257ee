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
                         board.scenario().booklet.printsNotes ? unit->notes : QString(),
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

namespace {
/// What may hold for a whole formation.
QStringList circumstancesOf(const Board &board, const Unit &unit)
{
    const Ruleset &rules = board.rules();
    QStringList parts;
    if (unit.hex && rules.isFacing(unit))
        parts.append(fill(Tr::tr("facing %1 o'clock"), unit.facing->hour()));
    if (&rules.status(unit) != &rules.statuses().first())
        parts.append(rules.status(unit).label);
    return parts + timingOf(board, unit);
}

QStringList sharedCircumstances(const Board &board, const Units &units)
{
    const auto troops =
        std::ranges::find_if(units, [&](const Unit *unit) { return !board.rules().isLeader(*unit); });
    const Unit &model = troops == units.end() ? *units.first() : **troops;
    QStringList shared = circumstancesOf(board, model);
    const QString facing = model.hex && board.rules().isFacing(model) ? shared.first() : QString();
    for (const Unit *unit : units) {
        // A leader has no facing, and so does not differ in it.
        const QStringList own = circumstancesOf(board, *unit)
                                << (board.rules().isLeader(*unit) ? facing : QString());
        shared.removeIf([&](const QString &part) { return !own.contains(part); });
    }
    return shared;
}

QString placesOf(const Board &board, const Entries &entries, const Units &units, bool withLetters)
{
    QStringList hexes;
    for (const Unit *member : units) {
        const QString letter = withLetters ? entries.letterOf(*member) : QString();
        hexes.append(placeText(board, *member) + (letter.isEmpty() ? QString() : fill(" (%1)", letter)));
    }
    if (!board.isDeployed(*units.first()))
        hexes.removeDuplicates();
    return hexes.join(", ");
}
} // namespace

GroupText describeGroup(const Board &board, const Entries &entries, const ForceGroup &group)
{
    Units all;
    for (const Units &units : group.rows)
        all += units;
    if (all.isEmpty())
        return {};
    const bool sharesAny = group.rows.size() > 1 && !group.heading.isEmpty();
    const QStringList shared = sharesAny ? sharedCircumstances(board, all) : QStringList();
    const auto isSameForAll = [&](const auto &textOf) {
        const QString first = textOf(*all.first());
        return sharesAny && board.turnOf(*all.first()) && !first.isEmpty() &&
               allOf(all, [&](const Unit *unit) { return textOf(*unit) == first; });
    };
    const bool sharesHex = isSameForAll([&](const Unit &unit) { return placeText(board, unit); });
    const bool sharesLetter = isSameForAll([&](const Unit &unit) { return entries.letterOf(unit); });

    QStringList said = shared;
    if (sharesHex)
        said.prepend(fill(Tr::tr("Enters at %1"), placesOf(board, entries, all, true)));
    else if (sharesLetter)
        said.prepend(fill(Tr::tr("Enters at %1, in these hexes"), entries.letterOf(*all.first())));
    GroupText text{said.join(" · ")};
    text.shared.replace(0, 1, text.shared.left(1).toUpper());
    for (const Units &units : group.rows) {
        const Unit &unit = *units.first();
        const UnitType *kind = board.rules().type(unit.type);
        QStringList parts = circumstancesOf(board, unit);
        parts.removeIf([&](const QString &part) { return shared.contains(part); });
        parts.prepend(unit.name.isEmpty() ? QString() : kind ? kind->name : unit.type);
        if (board.scenario().booklet.printsNotes)
            parts.append(unit.notes.size() > mostNoteLetters ? unit.notes.left(mostNoteLetters) + "…"
                                                             : unit.notes);
        parts.removeAll({});
        QString places = sharesHex ? QString() : placesOf(board, entries, units, !sharesLetter);
        if (!board.hasPlace(unit))
            places = Tr::tr("Not placed");
        else if (board.turnOf(unit) && !sharesHex && !sharesLetter)
            places = fill(Tr::tr("Enters at %1"), places);
        text.rows.append(
            {(units.size() > 1 ? asText(units.size()) + " × " : QString()) + expand("{name}", board, &unit),
             parts.join(" · "), places});
    }
    return text;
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
