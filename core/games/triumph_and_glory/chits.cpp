#include "games/triumph_and_glory/chits.h"

namespace hexmuster::triumph {

QList<MadeMarker> chitsAndOrders(const Board &board)
{
    QSet<const Formation *> withTroops;
    for (const Unit &unit : board.scenario().units) {
        if (!board.rules().isLeader(unit))
            withTroops.insert(board.formation(unit.side, unit.formation));
    }
    const SourcedTable &settings = board.rules().table("settings");
    QList<MadeMarker> chits;
    QList<MadeMarker> orders;
    QSet<QString> combined; // The sides that have that chit.
    for (const Formation &formation : board.scenario().formations) {
        if (!withTroops.contains(&formation))
            continue;
        const QString id = formation.side + '/' + formation.name;
        const QColor color = board.sideColor(formation.side);
        const QColor band = formation.color.isValid() ? formation.color : color;
        const int rating =
            formation.cells.value("rating").number().value_or(settings.setting("chit-rating").value);
        chits.append({{fill(Tr::tr("Chit: %1"), formation.name), 2, Tr::tr("ACTIVATE"), {}, color},
                      "chit/" + id,
                      asText(rating),
                      formation.name,
                      band});
        if (const QString partner = formation.cells.value("combines_with").text();
            !partner.isEmpty() && settings.setting("combined-chit").value > 0 &&
            !combined.contains(folded(formation.side))) {
            combined.insert(folded(formation.side));
            chits.append({{fill(Tr::tr("Chit: %1"), Tr::tr("Combined")),
                           1,
                           Tr::tr("Combined").toUpper(),
                           {},
                           color,
                           "marker-activation"},
                          "combined/" + formation.side,
                          {},
                          formation.side,
                          color});
        }
        orders.append({{fill(Tr::tr("Orders: %1"), formation.name), 1, Tr::tr("ORDERS"), Tr::tr("NO ORDERS"),
                        color, "marker-orders"},
                       "orders/" + id,
                       {},
                       formation.name,
                       band});
    }
    for (const Side &side : settings.setting("barrage-chit").value > 0 ? board.scenario().sides : QList<Side>())
        chits.append({{fill(Tr::tr("Chit: %1"), Tr::tr("Barrage")),
                       1,
                       Tr::tr("Barrage").toUpper(),
                       {},
                       board.sideColor(side.name),
                       "foot-guns"},
                      "chit/" + side.name,
                      {},
                      side.name,
                      board.sideColor(side.name)});
    for (MadeMarker &chit : chits)
        chit.isDrawnBlind = true;
    return chits + orders;
}

} // namespace hexmuster::triumph
