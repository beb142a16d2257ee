#include "check/checks.h"

namespace hexmuster {
namespace {
QList<Problem> checkIds(const QList<Unit> &units)
{
    QHash<QString, Units> byId;
    for (const Unit &unit : units)
        byId[folded(unit.id)].append(&unit);
    QList<Problem> problems;
    for (const Units &sharing : std::as_const(byId)) {
        if (sharing.size() > 1)
            problems.append(problemWith(sharing, &checks::duplicateId,
                                        fill(Tr::tr("%1 units have the id %2; each needs its own."),
                                             sharing.size(), inQuotes(sharing.first()->id)),
                                        "id"));
    }
    return problems;
}

QList<Problem> checkSides(const Board &board)
{
    QList<Problem> problems;
    for (int row = 0; const Side &side : board.scenario().sides) {
        for (const Column &column : board.rules().sideColumns()) {
            const std::optional<int> value = side.cells.value(column.key).number();
            if (value && column.range && !column.range->contains(*value))
                problems.append({.check = &checks::valueRange,
                                 .message = outOfRangeMessage(side.name, column, *value),
                                 .cell = CellAddress{"sides", row, column.key}});
        }
        ++row;
    }
    return problems;
}

/// Those whose turn counts for none of their units, and differs from that of at least one.
QSet<const Formation *> formationsWithOverruledTurn(const Board &board)
{
    QSet<const Formation *> contradicted;
    QSet<const Formation *> followed;
    for (const Unit &unit : board.scenario().units) {
        const Formation *above = board.formationWith(unit, "turn");
        if (above && !unit.turn)
            followed.insert(above);
        else if (above && unit.turn != above->cells.value("turn").number())
            contradicted.insert(above);
    }
    return contradicted - followed;
}

QList<Problem> checkFormations(const Board &board)
{
    QList<Problem> problems;
    const QList<Column> columns = board.rules().formationsTable().schema.columns;
    const QSet<const Formation *> overruled = formationsWithOverruledTurn(board);
    for (int row = 0; const Formation &formation : board.scenario().formations) {
        const QString subject = fill(Tr::tr("The formation %1"), inQuotes(formation.name));
        const auto report = [&](const Check *check, const QString &message, const QString &column) {
            problems.append({.check = check, .message = message, .cell = CellAddress{"formations", row, column}});
        };
        if (!board.side(formation.side))
            report(&checks::unknownReference, unknownSideMessage(board, subject, formation.side), "side");
        for (const Column &column : columns) {
            if (const std::optional<int> value = formation.cells.value(column.key).number();
                value && column.range && !column.range->contains(*value))
                report(&checks::oddValue, outOfRangeMessage(subject, column, *value), column.key);
        }
        if (const std::optional<int> need = formation.cells.value("arrives_on").number();
            need && *need < board.rules().dice().faces.lowest)
            report(&checks::oddValue,
                   fill(Tr::tr("%1 arrives on a roll of %2 or less, but a die shows at least %3."), subject, *need,
                        board.rules().dice().faces.lowest),
                   "arrives_on");
        const auto arrives = [&](const Unit &unit) {
            return board.turnOf(unit) && board.formationWith(unit, "arrives_on") == &formation;
        };
        if (formation.cells.contains("arrives_on") && !formation.cells.contains("turn") &&
            std::ranges::none_of(board.scenario().units, arrives))
            report(&checks::oddValue,
                   fill(Tr::tr("%1 has a roll for its arrival, but no turn from which to try it."), subject),
                   "turn");
        if (overruled.contains(&formation))
            report(
                &checks::oddValue,
                fill(Tr::tr("%1 has a turn, but all its units have their own, which count instead. Empty theirs."),
                     subject),
                "turn");
        if (const QString parent = formation.cells.value("parent").text();
            !parent.isEmpty() && board.lineage(&formation).size() == 1)
            report(&checks::oddValue,
                   board.formation(formation.side, parent)
                       ? fill(Tr::tr("%1 is part of %2, but they run in a circle, or more than %3 levels deep."),
                              subject, inQuotes(parent), limits::formationLevels)
                       : fill(Tr::tr("%1 is part of %2, which is no formation of %3."), subject, inQuotes(parent),
                              formation.side),
                   "parent");
        ++row;
    }
    return problems;
}

/// The counters of one type that are one side's own or, with no side, that all share.
struct Supply {
    int row = 0;
    qint64 count = 0;
    Units users;
};
using Supplies = QMap<const UnitType *, QMap<QString, Supply>>;

QList<Problem> readSupplies(const Board &board, Supplies &supplies)
{
    QList<Problem> problems;
    const QList<MixEntry> &mix = board.scenario().counterMix;
    for (int row = 0; row < mix.size(); ++row) {
        const MixEntry &entry = mix.at(row);
        const QString subject = fill(Tr::tr("Row %1 of the counter mix"), row + 1);
        const auto report = [&](const Check *check, const QString &message, const QString &column) {
            problems.append({.check = check, .message = message, .cell = CellAddress{"counter-mix", row, column}});
        };
        if (!mixCountRange.contains(entry.count))
            report(&checks::valueRange,
                   outOfRangeMessage(subject, {.key = "count", .range = mixCountRange}, entry.count), "count");
        if (!entry.side.isEmpty() && !board.side(entry.side))
            report(&checks::unknownReference, unknownSideMessage(board, subject, entry.side), "side");
        if (const UnitType *type = board.rules().type(entry.type)) {
            Supply &supply = supplies[type][folded(entry.side)];
            supply.row = row;
            supply.count += entry.count;
        } else {
            report(&checks::unknownReference, unknownTypeMessage(board.rules(), subject, entry.type), "type");
        }
    }
    return problems;
}

QList<Problem> checkCounterMix(const Board &board)
{
    Supplies supplies;
    QList<Problem> problems = readSupplies(board, supplies);
    for (const Unit &unit : board.scenario().units) {
        const auto ofType = supplies.find(board.rules().type(unit.type));
        if (ofType == supplies.end())
            continue;
        // A side uses up its own counters before it takes shared ones.
        const auto own = ofType->find(folded(unit.side));
        const auto shared = ofType->find({});
        if (own != ofType->end() && (own->users.size() < own->count || shared == ofType->end()))
            own->users.append(&unit);
        else if (shared != ofType->end())
            shared->users.append(&unit);
    }
    for (const auto &[type, bySide] : supplies.asKeyValueRange()) {
        for (const Supply &supply : std::as_const(bySide)) {
            if (supply.users.isEmpty() || supply.users.size() <= supply.count)
                continue;
            const QString side = board.scenario().counterMix.at(supply.row).side;
            Problem problem = problemWith(
                supply.users, &checks::counterMix,
                fill(Tr::tr("%1 needs %n counters of %2; the box holds %3.", nullptr, int(supply.users.size())),
                     side.isEmpty() ? Tr::tr("The scenario") : side, fill("%1 (%2)", type->name, type->code),
                     supply.count));
            problem.hexes.clear();
            problem.cell = CellAddress{"counter-mix", supply.row, "count"};
            problems.append(problem);
        }
    }
    return problems;
}
} // namespace

QList<Problem> checkRoster(const Board &board)
{
    return checkIds(board.scenario().units) + checkSides(board) + checkFormations(board) + checkCounterMix(board);
}
} // namespace hexmuster
