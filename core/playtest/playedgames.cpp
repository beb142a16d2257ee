#include "playtest/playedgames.h"

#include "battle/summary.h"
#include "playtest/margins.h"
#include <QLineF>

namespace hexmuster {
namespace {
/// The two machines' copies of a battle by file, or one file twice.
bool isSameBattle(const Battle &one, const Battle &other)
{
    return one.post() && other.post() ? one.post()->id == other.post()->id : one.events() == other.events();
}

/// Whether its forces, ground, length or victory conditions have been edited since.
bool isOfOtherVersion(const Battlefield &played, const Battlefield &now)
{
    const auto unitsOf = [](const Battlefield &field) {
        QStringList units;
        for (const UnitId id : field.units())
            units.append(field.unit(id).id + ' ' + field.unit(id).type + ' ' +
                         field.label(field.profile(id).entry));
        return units;
    };
    const Scenario &one = played.board().scenario();
    const Scenario &other = now.board().scenario();
    return unitsOf(played) != unitsOf(now) || one.map != other.map || played.turns() != now.turns() ||
           one.victory != other.victory || one.specialRules != other.specialRules || one.rules != other.rules;
}

/// The chance of at least so many successes.
double chanceOfAtLeast(int successes, int trials, double each)
{
    std::vector<double> ways{1};
    for (int trial = 0; trial < trials; ++trial) {
        ways.push_back(0);
        for (std::size_t count = ways.size() - 1; count > 0; --count)
            ways[count] = ways[count] * (1 - each) + ways[count - 1] * each;
        ways[0] *= 1 - each;
    }
    return std::accumulate(ways.begin() + successes, ways.end(), 0.0);
}

QString verdictOn(const Forecast &forecast, const BySide<int> &wins, int games)
{
    const auto surplus = [&](SideId side) { return wins[side] - games * forecast.wins(side).rate(); };
    const SideId side =
        std::ranges::max(allResults, {}, [&](SideId each) { return std::pair(surplus(each), wins[each]); });
    const double chance = chanceOfAtLeast(wins[side], games, forecast.wins(side).rate());
    return fill(Tr::tr("%1: %2 of %3 here, and %4 in the forecast."), resultName(forecast.field(), side),
                wins[side], games, forecast.wins(side).text()) +
           ' ' +
           (chance < 0.025
                ? Tr::tr("That is more than chance explains, so people play it otherwise than the computer does.")
                : Tr::tr("Chance alone could explain that."));
}
} // namespace

Status addPlayedGame(PlayedGames &games, const PlayedGame &game, const Board &board)
{
    const Battle &battle = game.battle;
    const Board &played = battle.field().board();
    const QStringList sides = sidesWithUnits(board);
    const bool hasSameSides =
        sides.size() == 2 && battle.field().sideNamed(sides.first()) && battle.field().sideNamed(sides.last());
    if (&played.game() != &board.game() || played.map().size() != board.map().size() ||
        played.map().grid != board.map().grid || !hasSameSides)
        return Error{Tr::tr("It is a battle of another scenario: its game, its map or its sides differ.")};
    if (!battle.isOver())
        return Error{fill(Tr::tr("The battle is still under way, in turn %1 of %2."), battle.position().turn,
                          battle.field().turns())};

    const auto same =
        std::ranges::find_if(games, [&](const PlayedGame &other) { return isSameBattle(other.battle, battle); });
    if (same == games.end()) {
        games.append(game);
        return Done{};
    }
    QList<Remark> &remarks = same->battle.attachments().remarks;
    for (const Remark &remark : battle.attachments().remarks) {
        if (!remarks.contains(remark))
            remarks.append(remark);
    }
    return Done{};
}

GameAmongForecast placeAmong(const Forecast &forecast, const Battle &battle)
{
    GameAmongForecast game;
    for (const SideId side : bothSides) {
        const SideId played = battle.field().sideNamed(forecast.field().sideName(side));
        const SideSummary summary = summaryOf(battle, played);
        game.score[side] = summary.score;
        game.losses[side] = VictoryJudge(battle.state()).losses(played);
        game.winner = battle.position().winner == played ? side : game.winner;
    }
    // By what the victory levels are set on.
    const Measure measure = MarginScale(forecast.field().board()).measure();
    const bool isByScore =
        measure == Measure::Lead || measure == Measure::FirstScore || measure == Measure::SecondScore;
    const int margin =
        isByScore ? game.score[sideOne] - game.score[sideTwo] : game.losses[sideTwo] - game.losses[sideOne];
    game.asGood.of = forecast.games();
    for (const auto &[other, results] :
         forecast.margins(isByScore ? Measure::Lead : Measure::Losses).asKeyValueRange()) {
        if (!game.winner || (game.winner == sideOne ? other >= margin : other <= margin))
            game.asGood.count += results[game.winner];
    }
    return game;
}

TextTable playedGamesTable(const Forecast &forecast, const PlayedGames &games)
{
    TextTable table{Tr::tr("People's games"),
                    {Tr::tr("Battle"), Tr::tr("Winner"), Tr::tr("Turns"), Tr::tr("Score"), Tr::tr("Losses"),
                     Tr::tr("Forecast")}};
    BySide<int> wins;
    for (const auto &[name, battle] : games) {
        const GameAmongForecast game = placeAmong(forecast, battle);
        ++wins[game.winner];
        QStringList remarks;
        for (const SideId side : bothSides) {
            if (battle.seats()[side])
                remarks.append(fill(Tr::tr("the computer as %1"), battle.field().sideName(side)));
        }
        if (anyOf(battle.events(), [](const Event &event) { return event.isUmpires; }))
            remarks.append(Tr::tr("with an umpire"));
        if (isOfOtherVersion(battle.field(), forecast.field()))
            remarks.append(Tr::tr("another version or variant"));
        table.rows.append(
            {{remarks.isEmpty() ? name : fill("%1 (%2)", name, remarks.join(", ")),
              game.winner ? forecast.field().sideName(game.winner) : "–", asText(battle.position().turn),
              fill("%1:%2", game.score[sideOne], game.score[sideTwo]),
              fill("%1:%2", game.losses[sideOne], game.losses[sideTwo]), game.asGood.text()},
             game.winner});
    }
    if (!games.isEmpty())
        table.note = verdictOn(forecast, wins, int(games.size())) + ' ' +
                     fill(Tr::tr("Scores and units lost are %1 first. The last column is the share of the "
                                 "forecast's games that went at least as well for the winner."),
                          forecast.field().sideName(sideOne));
    return table;
}

QStringList remarksByTurn(const PlayedGames &games)
{
    QMap<int, QStringList> turns;
    for (const auto &[name, battle] : games) {
        for (const Remark &remark : battle.attachments().remarks)
            turns[remark.turn].append(fill(Tr::tr("Turn %1, %2 in %3: %4"), remark.turn,
                                           battle.field().sideName(remark.side), name, remark.text));
    }
    QStringList lines;
    for (const QStringList &ofTurn : std::as_const(turns))
        lines += ofTurn;
    return lines;
}

QList<FormationPath> pathsOf(const Battle &battle)
{
    const Battlefield &field = battle.field();
    QMap<std::pair<SideId, QString>, QList<UnitId>> formations;
    for (const UnitId unit : field.units()) {
        if (const Profile &profile = field.profile(unit); profile.side && !profile.isLeader)
            formations[{profile.side, folded(field.unit(unit).formation)}].append(unit);
    }
    QList<FormationPath> paths(formations.size());
    Situation then(field);
    const auto addPoints = [&] {
        for (qsizetype index = 0; const auto &[key, units] : formations.asKeyValueRange()) {
            FormationPath &path = paths[index++];
            path.side = field.sideName(key.first);
            QPointF sum;
            int present = 0;
            for (const UnitId unit : std::as_const(units)) {
                sum += then.isOnMap(unit) ? field.centre(then.hexOf(unit)) : QPointF();
                present += int(then.isOnMap(unit));
            }
            if (present > 0 && (path.points.isEmpty() || QLineF(path.points.last(), sum / present).length() > 0.7))
                path.points.append(sum / present);
        }
    };
    for (const Event &event : battle.events()) {
        if (event.kind == EventKind::Turn || event.kind == EventKind::End)
            addPoints();
        actOut(field, event, then);
    }
    return paths;
}
} // namespace hexmuster
