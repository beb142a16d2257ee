#include "ruleset/combat.h"

namespace hexmuster {
ResultBands::ResultBands(const SourcedTable &table)
{
    const QStringList &results = table.schema().columns.at(table.schema().column("result")).words;
    for (const SourcedRow &row : table.rows()) {
        if (const qsizetype result = results.indexOf(row.text("result")); result >= 0)
            mBands.append(
                {{row.cell("from").number().value_or(INT_MIN), row.cell("to").number().value_or(INT_MAX)},
                 int(result),
                 row.index()});
    }
}

const ResultBand *ResultBands::find(int total) const
{
    const auto found =
        std::ranges::find_if(mBands, [&](const ResultBand &band) { return band.totals.contains(total); });
    return found == mBands.end() ? nullptr : &*found;
}
QMap<int, qint64> waysToRoll(Range faces, int dice)
{
    QMap<int, qint64> ways{{0, 1}};
    for (int die = 0; die < dice; ++die) {
        const QMap<int, qint64> before = std::exchange(ways, {});
        for (const auto &[total, count] : before.asKeyValueRange()) {
            for (int face = faces.lowest; face <= faces.highest; ++face)
                ways[total + face] += count;
        }
    }
    return ways;
}

} // namespace hexmuster
