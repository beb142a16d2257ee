#include "reference/scenariopages.h"

#include "query/balance.h"
#include "query/landmarks.h"
#include "query/prose.h"
#include "query/ruletext.h"
#include "query/victorytext.h"

namespace hexmuster {

namespace {
QString unitLine(const Board &board, const Unit &unit)
{
    const Ruleset &rules = board.rules();
    const UnitType *type = rules.type(unit.type);
    QStringList parts{unit.side, unit.formation, type ? type->name : unit.type};
    for (const Column &column : rules.valueColumns()) {
        if (const Cell value = rules.value(unit, column.key); !value.isEmpty())
            parts.append(column.title + ' ' + value.text());
    }
    if (const std::optional<int> turn = board.turnOf(unit); turn && board.hasPlace(unit))
        parts.append(fill(Tr::tr("%1: %2"), turnText(board.clock(), *turn),
                          fill(Tr::tr("Enters at %1"), placeText(board, unit))));
    else if (board.hasPlace(unit))
        parts.append(fill(Tr::tr("Starts in %1"), placeText(board, unit)));
    parts << timingOf(board, unit) << unit.notes;
    parts.removeAll({});
    return fill(Tr::tr("%1: %2"), describe(unit), parts.join(" · ")).simplified();
}

QStringList arrivalLines(const Board &board)
{
    const QMap<int, Units> byTurn = arrivals(board);
    if (byTurn.isEmpty())
        return {};
    constexpr int mostTurns = 200;
    constexpr int mostNames = 12;
    QStringList lines;
    for (int turn = 1; turn <= qMin(mostTurns, qMax(board.scenario().briefing.turns, byTurn.lastKey())); ++turn) {
        // Those of a side that come in the same way are named together.
        QMap<std::pair<QString, QString>, QStringList> parties;
        for (const Unit *unit : byTurn.value(turn)) {
            QStringList way{board.hasPlace(*unit) ? fill(Tr::tr("Enters at %1"), placeText(board, *unit))
                                                  : Tr::tr("Not placed")};
            way += timingOf(board, *unit);
            parties[{unit->side, way.join(", ")}].append(unit->name.isEmpty() ? describe(*unit) : unit->name);
        }
        QStringList parts;
        for (const auto &[party, names] : parties.asKeyValueRange())
            parts.append(fill("%1 · %2 · %3", party.first, shortList(names, mostNames), party.second));
        lines.append(fill(Tr::tr("%1: %2"), turnText(board.clock(), turn),
                          parts.isEmpty() ? Tr::tr("Nobody arrives") : parts.join("; ")) +
                     '.');
    }
    return lines;
}

QStringList objectiveLines(const Board &board)
{
    QStringList lines;
    for (const Objective &objective : board.scenario().objectives) {
        const QString place = whereaboutsOf(board, objective.hex);
        QStringList parts{
            place, objective.side,
            objective.points || !board.scenario().victory.isEmpty()
                ? Tr::tr("%n points", nullptr, worthOf(objective))
                : QString(),
            objective.holder().isEmpty() ? QString() : fill(Tr::tr("held at the start by %1"), objective.holder()),
            objective.notes == place ? QString() : objective.notes};
        parts.removeAll({});
        lines.append(
            (board.label(objective.hex) + (parts.isEmpty() ? "" : ": ") + parts.join(" · ")).simplified());
    }
    return lines;
}

} // namespace

QStringList timingOf(const Board &board, const Unit &unit)
{
    QStringList parts;
    const auto [roll, party] = board.arrivalRollOf(unit);
    if (roll && party)
        parts.append(fill(Tr::tr("enters with %1 on a roll of %2 or less with one die, tried each turn"),
                          party->name, *roll));
    else if (roll)
        parts.append(fill(board.rules().dice().count == 1
                              ? Tr::tr("enters on a roll of %1 or less, tried each turn")
                              : Tr::tr("enters on a roll of %1 or less with one die, tried each turn"),
                          *roll));
    if (const std::optional<int> rank =
            board.rules().isLeader(unit) ? board.rules().extraValue(unit, "rank") : std::nullopt)
        parts.append(fill(Tr::tr("no. %1 in the order of command"), *rank));
    if (const std::optional<int> turn = board.rules().extraValue(unit, "leaves"))
        parts.append(fill(Tr::tr("leaves: %1"), turnText(board.clock(), *turn)));
    return parts;
}

QList<Topic> allTopics(const Board &board)
{
    QList<Topic> topics = topicsOf(board);
    const auto add = [&](const QString &id, const QString &title, const QString &keywords, Prose prose) {
        for (Paragraph &paragraph : prose) {
            if (paragraph.kind == Paragraph::Kind::Picture)
                paragraph = {paragraph.spans};
            if (paragraph.spans.size() == 1)
                paragraph.spans.first().text = paragraph.spans.first().text.simplified();
        }
        if (!prose.isEmpty() && std::ranges::count(topics, id, &Topic::id) == 0)
            topics.append({.id = id,
                           .title = title,
                           .section = Tr::tr("This scenario"),
                           .keywords = keywords,
                           .isPrinted = false,
                           .prose = prose});
    };
    const Briefing &briefing = board.scenario().briefing;
    add("scenario-rules", Tr::tr("Special rules"), "scenario special rules", specialRulesProse(board));
    QStringList victory;
    for (const QString &line : objectiveLines(board))
        victory.append(fill(Tr::tr("Objective %1"), line));
    if (briefing.turns > 0)
        victory.append(Tr::tr("The game lasts %n turns.", nullptr, briefing.turns));
    add("scenario-victory", Tr::tr("Victory conditions"), "scenario victory conditions game end",
        plainProse(victoryText(board)) + briefingProse(board, &Briefing::victory) + plainProse(victory));
    add(arrivalsTopic, Tr::tr("Arrivals"), {}, plainProse(arrivalLines(board)));
    QStringList places;
    for (const Label &label : board.scenario().labels)
        places.append(fill(Tr::tr("%1 is at hex %2."), label.text.simplified(), board.label(label.hex)));
    add(placesTopic, Tr::tr("Places"), {}, plainProse(places));
    QStringList units;
    for (const Unit &unit : board.scenario().units)
        units.append(unitLine(board, unit));
    add(forcesTopic, Tr::tr("Units"), {}, plainProse(units));
    return topics;
}

} // namespace hexmuster
