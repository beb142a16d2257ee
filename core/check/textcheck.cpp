#include "check/checks.h"
#include "model/hexmentions.h"

namespace hexmuster {
QList<Problem> checkTexts(const Board &board)
{
    QList<Problem> problems;
    Scenario scenario = board.scenario();
    const HexFinder finder(scenario);
    const QHash<QString, QString> titles{{"history", Tr::tr("History")},
                                         {"special_rules", Tr::tr("Special rules")},
                                         {"victory", Tr::tr("Victory conditions")},
                                         {"notes", Tr::tr("Notes")}};
    forEachText(scenario, [&](const QString &text, const TextPlace &place) {
        QSet<Hex> seen;
        for (const HexMention &mention : finder.find(text, place)) {
            if (board.map().size().contains(mention.hex) || seen.contains(mention.hex))
                continue;
            seen.insert(mention.hex);
            const Unit *unit = place.table == unitsTableName ? &board.scenario().units.at(place.row) : nullptr;
            const qsizetype from = qMax<qsizetype>(0, mention.at - 30);
            const QString passage = text.mid(from, mention.at + mention.length - from).section('\n', -1);
            const QString message =
                fill(Tr::tr("%1: %2 names the hex %3, which is not on the map."),
                     unit ? describe(*unit) : titles.value(place.column),
                     inQuotes(from > 0 ? "…" + passage.section(' ', 1) : passage), board.label(mention.hex));
            problems.append(unit ? problemWith({unit}, &checks::staleHex, message, place.column)
                                 : Problem{.check = &checks::staleHex,
                                           .message = message,
                                           .cell = CellAddress{place.table, place.row, place.column}});
            problems.last().hexes = {mention.hex};
        }
        return text;
    });
    return problems;
}
} // namespace hexmuster
