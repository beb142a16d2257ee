#include "query/tracks.h"

#include "ruleset/rulebook.h"
#include "ruleset/victory.h"

namespace hexmuster {

namespace {
int highestScore(const Board &board)
{
    qint64 shared = 0;
    QHash<QString, qint64> own;
    for (const Objective &objective : board.scenario().objectives)
        (objective.side.isEmpty() ? shared : own[folded(objective.side)]) += qMax(0, worthOf(objective));
    for (const VictoryRow &row : board.scenario().victory) {
        if (row.result != VictoryResult::Points)
            continue;
        const qint64 times =
            row.takesUnits() ? unitsCounted(board, row).size() : qMax<qint64>(1, hexesOf(board, row).size());
        own[folded(row.side)] += times * qMax(0, row.points.value_or(1));
    }
    const int turns = qMax(1, board.scenario().briefing.turns);
    for (const ReadRow &row : RuleBook(board).rows) {
        for (const ReadPhrase &effect : row.effects) {
            if (effect.word() == Word::Score && effect.clause.number > 0)
                own[folded(row.side)] += qint64(effect.clause.number) * qMin(turns, row.times.value_or(turns));
        }
    }
    return int(qMin<qint64>(199, shared + (own.isEmpty() ? 0 : std::ranges::max(own.values()))));
}
} // namespace

QList<Track> tracksOf(const Board &board)
{
    QList<Track> tracks{{"score", Tr::tr("Score"), highestScore(board)}};
    for (const Column &column : board.rules().tallies()) {
        Track track{column.key, column.title};
        for (const Side &side : board.scenario().sides) {
            if (const int level = side.cells.value(column.key).number().value_or(0);
                level > 0 && !board.scenario().userColumns.value("sides").contains(column.key)) {
                track.limits[level].append(side.name);
                track.highest = qBound(track.highest, level, 199);
            }
        }
        tracks.append(track);
    }
    tracks.removeIf([](const Track &track) { return track.highest == 0; });
    return tracks;
}

} // namespace hexmuster
