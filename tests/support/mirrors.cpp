#include "support/mirrors.h"

#include "support/scenarios.h"

#include <QRandomGenerator>

namespace hexmuster::test {

namespace {
struct Army {
    QStringList types; ///< The last is the leader.
    QStringList ground;
    std::array<QString, 2> facings;
    int columns = 19;
    int turns = 8;
};

Army armyOf(const QString &gameId)
{
    const auto foot = [](int count) { return QStringList(count, "infantry"); };
    if (gameId == dawn)
        return {{"HI", "HI", "MI", "MI", "HI", "MI", "LI", "LA", "HC", "LC", "HC", "LD"},
                {"woods", "rough", "village"},
                {"4", "8"},
                15};
    if (gameId == triumph)
        return {foot(7) + QStringList{"light-cavalry", "heavy-cavalry", "artillery", "artillery", "commander"},
                {"woods", "village", "orchard"},
                {"3", "9"},
                19,
                6};
    return {foot(7) + QStringList{"cavalry", "armor", "mechanized", "artillery", "headquarters"},
            {"woods", "rough", "town"}};
}
} // namespace

Board mirroredScenario(const QString &gameId, int layout, const QString &firstPlayer, int copies)
{
    constexpr int rows = 11;
    const Army army = armyOf(gameId);
    Board board = emptyBoard(gameId, {army.columns, rows * copies});
    const QList<Hex> posts{{4, 3}, {4, 4}, {4, 5},  {4, 6}, {4, 7}, {4, 8},
                           {4, 9}, {3, 2}, {3, 10}, {3, 5}, {3, 7}, {gameId == dawn ? 4 : 2, 6}};
    QString units = "id,side,formation,type,hex,facing";
    QString hexes = "hex,terrain";
    QString objectives = "hex,points";
    for (int copy = 0; copy < copies; ++copy) {
        const auto label = [&](Hex hex, int side) {
            return board.label({side == 0 ? hex.column : army.columns + 1 - hex.column, hex.row + rows * copy});
        };
        for (int post = 0; post < posts.size(); ++post) {
            const bool isLeader = post == posts.size() - 1;
            for (const int side : {0, 1}) {
                const QString name = side == 0 ? "Red" : "Blue";
                units += '|' + QStringList{fill("%1-%2-%3", name, copy, post),
                                           name,
                                           isLeader ? QString()
                                                    : fill("%1 %2", name, 2 * copy + int(posts.at(post).row > 6)),
                                           army.types.at(post),
                                           label(posts.at(post), side),
                                           isLeader ? QString() : army.facings.at(side)}
                                   .join(',');
            }
        }
        QRandomGenerator random(layout);
        for (int row = 1; row <= rows && layout > 0; ++row) {
            const Hex hex{5 + int(random.generate() % quint32(army.columns / 2 - 4)), row};
            const QString terrain = army.ground.at(random.generate() % 3);
            hexes += fill("|%1,%3|%2,%3", label(hex, 0), label(hex, 1), terrain);
        }
        const QList<QList<int>> objectiveRows{{6}, {3, 6, 9}, {}};
        for (const int row : objectiveRows.at(layout))
            objectives += fill("|%1,2", label({army.columns / 2 + 1, row}, 0));
    }
    load(board, "sides", "name|Red|Blue");
    load(board, "units", units);
    load(board, "hexes", hexes);
    load(board, "objectives", objectives);
    load(board, "victory", "side,test,result,points|Red,eliminates,points,1|Blue,eliminates,points,1");
    Briefing briefing = board.scenario().briefing;
    briefing.turns = army.turns;
    briefing.firstPlayer = firstPlayer;
    board.apply({setValue(&Scenario::briefing, briefing)});
    return board;
}

std::array<Share, 2> duel(const QString &gameId, Skill first, Skill second, int gamesEach)
{
    std::array<Share, 2> wins;
    for (int setting = 0; setting < 4 * mirrorLayouts; ++setting) {
        // Between like players it is the sides that must come out even.
        const int sideOfFirst = first == second ? 0 : setting / 2 % 2;
        PlaytestSettings settings{gamesEach, quint64(1 + setting * gamesEach), {second, second}};
        settings.players.at(sideOfFirst) = first;
        const Forecast forecast = runPlaytest(
            prepared(mirroredScenario(gameId, setting / 4, setting % 2 == 0 ? "Red" : "Blue")), settings);
        for (const int player : {0, 1})
            wins.at(player) = {wins.at(player).count + forecast.wins(SideId(player ^ sideOfFirst)).count,
                               wins.at(player).of + gamesEach};
    }
    return wins;
}

} // namespace hexmuster::test
