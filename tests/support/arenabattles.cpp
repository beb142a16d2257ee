#include "support/arenabattles.h"

#include "engine/players/adviser.h"
#include "games/games.h"
#include "support/battles.h"
#include "support/scenarios.h"

#include <QRandomGenerator>

#include <cmath>

namespace hexmuster::test {
namespace {
/// What a game's armies and ground are made of.
struct Period {
    QString game;
    QString ruleSet;
    QStringList foot;
    QStringList horse;
    QStringList support; ///< Goes with a formation of foot.
    QString leader;
    QStringList cover;
    QString town;
    QString crossing = "bridge";
    int move = 4; ///< What foot marches in a turn, in hexes.
    Range turns{6, 10};
};

const QString oneStep = "one-step";

Period periodOf(Family family, quint32 seed)
{
    if (family == Family::Triumph)
        return {triumph,
                {},
                {"infantry"},
                {"light-cavalry", "heavy-cavalry"},
                {"artillery"},
                "commander",
                {"woods", "woods", "orchard", "cultivated", "swamp"},
                "village",
                "bridge",
                5,
                {4, 8}};
    if (family == Family::Dawn)
        return {dawn,
                {},
                {"HI", "HI", "MI", "MI", "MI", "PX", "PK", "LI", "MM", "HA"},
                {"LC", "HC", "HC", "KT", "MA", "CT", "CH", "EL"},
                {"LA", "LI"},
                "LD",
                {"woods", "rough", "rough", "marsh"},
                "village",
                "ford",
                2,
                {7, 11}};
    if (family == Family::Compulsory && seed % 2 == 0)
        return {"custom",
                "horse-and-musket",
                {"infantry", "infantry", "infantry", "grenadiers"},
                {"cavalry", "dragoons"},
                {"artillery"},
                "general",
                {"woods", "orchard", "fields", "marsh"},
                "village",
                "bridge",
                3};
    const QStringList cover{"woods", "woods", "fields", "marsh"};
    if (family == Family::Compulsory)
        return {"custom", oneStep, {"infantry"}, {"cavalry"}, {"artillery"}, {}, cover, "town"};
    if (seed % 3 == 0)
        return {"custom",      "classic",      {"infantry"}, {"cavalry", "armor", "mechanized"},
                {"artillery"}, "headquarters", cover,        "town"};
    if (seed % 3 == 1)
        return {"custom",      "modern",
                {"infantry"},  {"armor", "mechanized", "reconnaissance"},
                {"artillery"}, "headquarters",
                cover,         "town",
                "bridge",      5};
    return {"custom",
            "operational",
            {"infantry", "infantry", "infantry", "garrison"},
            {"armor", "mechanized", "reconnaissance"},
            {"infantry"},
            "headquarters",
            cover,
            "town"};
}

enum class Kind { Meeting, Attack, Retreat };
const std::array<QString, 2> armyNames{"Blue", "Red"};

class BattleMaker {
public:
    BattleMaker(Family family, quint32 seed, Range units)
        : mRandom(seed * 4 + quint32(family)), mPeriod(periodOf(family, seed)),
          mKind(std::array{Kind::Meeting, Kind::Meeting, Kind::Attack, Kind::Attack, Kind::Retreat}.at(below(5))),
          mStronger(below(2)),
          // As many small battles as large ones, by their ratio.
          mUnits(qRound(units.lowest * std::pow(double(units.highest) / units.lowest, mRandom.generateDouble()))),
          mGap(mKind == Kind::Retreat ? between(3, 5) : mPeriod.move + between(1, 2 * mPeriod.move)),
          mBoard(emptyField())
    {
    }

    Board make()
    {
        mEastOfWest = mBoard.map().size().columns / 2 - mGap / 2;
        if (mKind == Kind::Retreat)
            mEastOfWest += (mStronger == 0 ? -1 : 1) * mPeriod.move;
        const QList<Hex> places = objectives();
        for (const int side : {0, 1})
            raiseArmy(side);
        load(mBoard, "units", mUnitRows);
        layGround(places);
        setVictory(places);
        return mBoard;
    }

private:
    int below(qsizetype count) { return int(mRandom.generate() % quint32(count)); }
    int between(int least, int most) { return least + below(most - least + 1); }
    QString anyOf(const QStringList &words) { return words.at(below(words.size())); }
    MapSize size() const { return mBoard.map().size(); }
    /// The column of a side's first line, or so many behind it.
    int columnOf(int side, int depth) const
    {
        return qBound(1, side == 0 ? mEastOfWest - depth : mEastOfWest + mGap + depth, size().columns);
    }
    Hex rearOfDefender() const { return {columnOf(1 - mStronger, 4), size().rows / 2}; }
    int unitsOf(int side) const { return mKind != Kind::Meeting && side != mStronger ? mUnits * 5 / 6 : mUnits; }

    Board emptyField()
    {
        const Game &game = **findGame(allGames(), mPeriod.game);
        const int depth = 4 + mPeriod.move * (mKind == Kind::Retreat ? 2 : 1) / 2 + mUnits / 25;
        const int rows = 6 + qRound(std::pow(mUnits, 0.8) * between(55, 95) / 100);
        Scenario scenario = game.newScenario({mGap + 2 * depth + (mKind == Kind::Retreat ? 6 : 0), rows},
                                             mPeriod.ruleSet == oneStep ? QString() : mPeriod.ruleSet);
        scenario.map.grid.tops = Tops(below(2));
        scenario.briefing.turns = between(mPeriod.turns.lowest, mPeriod.turns.highest);
        Board board(game, scenario);
        load(board, "sides", "name,edge|Blue,west|Red,east", ImportMode::Merge);
        if (mPeriod.ruleSet == oneStep)
            makeOneStep(board);
        return board;
    }

    /// As in the oldest games: counters have no back, zones lock, and all who touch must fight.
    static void makeOneStep(Board &board)
    {
        load(board, "game",
             "id,stacking,leave_zone_cost,zone_moves,must_attack,several_hexes,lower_odds,overstack,advance,"
             "retreats|game,1,0,locked,yes,yes,yes,displace,one,anywhere",
             ImportMode::Merge);
        load(board, "counter-values", "value,role|strength,combat|movement,movement|range,range");
        load(board, "unit-types",
             "code,arm,strength,movement,range|infantry,foot,4,4,|cavalry,mounted,2,6,|artillery,foot,3,3,2");
        load(board, "combat-modifiers", "name,shift");
        load(board, "combat-effects",
             "code,attacker_losses,attacker_retreat,attacker_advance,defender_losses,defender_retreat|"
             "AE,all,0,no,0,0|AR,0,1,no,0,0|DR,0,0,yes,0,1|EX,match,0,yes,all,0|DE,0,0,yes,all,0");
        load(board, "combat-results",
             "roll,1-4,1-3,1-2,1-1,2-1,3-1,4-1,5-1|1,AE,AE,AR,AR,AR,AR,EX,EX|2,AE,AR,AR,AR,AR,DR,EX,DR|"
             "3,AE,AR,AR,AR,DR,DR,DR,DE|4,AR,AR,AR,DR,DR,DR,DR,DE|5,AR,AR,DR,DR,DR,DR,DE,DE|"
             "6,AR,DR,DR,DR,DR,DE,DE,DE");
    }

    QList<Hex> objectives()
    {
        const bool hasNone = mKind == Kind::Meeting && below(4) == 0;
        const int count = hasNone ? 0 : between(1, 3) + mUnits / 16;
        QList<Hex> places;
        for (int place = 0; place < count; ++place) {
            const int row = size().rows * (2 * place + 1) / (2 * count) + between(0, 1);
            const int column = mKind == Kind::Meeting ? mEastOfWest + mGap / 2 + between(-1, 2)
                                                      : columnOf(1 - mStronger, between(-1, 3));
            places.append({column, qBound(1, row, size().rows)});
        }
        return places;
    }

    /// The free hex nearest to that one, on the side's own ground.
    Hex takeHexNear(int side, Hex wanted)
    {
        std::optional<Hex> best;
        const auto cost = [&](Hex hex) {
            return 3 * qAbs(hex.column - wanted.column) + qAbs(hex.row - wanted.row);
        };
        HexRange{{side == 0 ? 1 : columnOf(1, 0), 1}, {side == 0 ? columnOf(0, 0) : size().columns, size().rows}}
            .forEach([&](Hex hex) {
                if (!mTaken.contains(hex) && (!best || cost(hex) < cost(*best)))
                    best = hex;
            });
        mTaken.insert(best.value_or(wanted));
        return best.value_or(wanted);
    }

    /// Strength, its back, cohesion and its back, where a game's counters differ within a type.
    QString valuesOf(const QString &type, int quality)
    {
        if (mPeriod.ruleSet == oneStep)
            return asText(type == "infantry" ? between(2, 7) : between(1, 4));
        if (mPeriod.game != triumph || type == mPeriod.leader)
            return {};
        const int strength = type == "infantry" ? between(3, 6) : between(2, 5);
        const int cohesion = quality + between(0, 1);
        return fill("%1,%2,%3,%4", strength, type == "artillery" ? 1 : strength - 1, cohesion, cohesion - 1);
    }

    void addUnit(int side, const QString &type, const QString &formation, Hex hex, int turn, int quality)
    {
        const bool faces = mBoard.rules().facingRule() != FacingRule::None && type != mPeriod.leader;
        const int facing = mBoard.rules().nearestFacing(side == 0 ? 90 : 270, mBoard.map().grid).hour();
        mUnitRows += '|' + QStringList{armyNames.at(side).left(1) + asText(++mLastId),
                                       armyNames.at(side),
                                       type,
                                       formation,
                                       mBoard.label(hex),
                                       faces ? asText(facing) : QString(),
                                       turn > 0 ? asText(turn) : QString(),
                                       valuesOf(type, quality)}
                               .join(',');
    }

    void raiseArmy(int side)
    {
        if (side == 0 && mPeriod.game == triumph)
            mUnitRows += ",strength,back_strength,cohesion,back_cohesion";
        else if (side == 0 && mPeriod.ruleSet == oneStep)
            mUnitRows += ",strength";
        const int total = unitsOf(side);
        const int formations = qMax(2, total / between(4, 8));
        const int leaders = mPeriod.leader.isEmpty() ? 0 : mPeriod.game == dawn ? 1 + total / 12 : 1;
        for (int index = 0; index < formations; ++index) {
            const int count = total * (index + 1) / formations - total * index / formations;
            const bool isWing = index == 0 || index == formations - 1;
            const bool isHorse = formations > 2 && below(isWing ? 2 : 7) == 0;
            const bool hasLeader = (index + 1) * leaders / formations > index * leaders / formations;
            const int turn =
                !hasLeader && index > 0 && below(mPeriod.game == dawn ? 12 : 5) == 0 ? between(2, 3) : 0;
            const int row = 2 + (size().rows - 2) * (2 * index + 1) / (2 * formations);
            const QString name = fill("%1 %2", armyNames.at(side), index + 1);
            const QString type = anyOf(isHorse ? mPeriod.horse : mPeriod.foot);
            const int quality = between(4, 6);
            Hex first;
            for (int member = 0; member < count; ++member) {
                const bool supports = !isHorse && member == count - 1 && below(4) > 0;
                const QString own = supports        ? anyOf(mPeriod.support)
                                    : below(4) == 0 ? anyOf(isHorse ? mPeriod.horse : mPeriod.foot)
                                                    : type;
                const Hex hex = turn > 0 ? Hex{columnOf(side, 99), row}
                                         : takeHexNear(side, {columnOf(side, supports ? 1 : 0), row});
                mTaken.insert(hex);
                first = member == 0 ? hex : first;
                addUnit(side, own, name, hex, turn, quality);
            }
            if (hasLeader)
                addUnit(side, mPeriod.leader, {}, first, 0, quality);
        }
    }

    void layGround(const QList<Hex> &places)
    {
        const Grid &grid = mBoard.map().grid;
        QMap<Hex, std::pair<QString, int>> ground;
        const auto scatter = [&](int patches, const std::function<void(std::pair<QString, int> &)> &paint) {
            for (; patches > 0; --patches) {
                Hex hex{between(1, size().columns), between(1, size().rows)};
                for (int step = between(2, 9); step > 0 && size().contains(hex); --step) {
                    paint(ground[hex]);
                    hex = grid.neighbour(hex, grid.hexsides().at(below(6)));
                }
            }
        };
        const int area = size().columns * size().rows;
        for (int kind = between(0, 4); kind > 0; --kind)
            scatter(area / 90, [terrain = anyOf(mPeriod.cover)](auto &place) { place.first = terrain; });
        scatter(area * between(0, 3) / 90, [](auto &place) { place.second = 1; });
        // A position is often on a ridge.
        for (int row = mKind == Kind::Attack && below(2) == 0 ? size().rows - 2 : 0; row > 2; --row) {
            for (const int depth : {0, 1})
                ground[{columnOf(1 - mStronger, depth), row}].second = 1;
        }
        for (const Hex hex : places)
            ground[hex].first = below(3) > 0 ? mPeriod.town : QString();
        ground.remove(rearOfDefender());
        QString hexes = "hex,terrain,elevation";
        for (const auto &[hex, place] : ground.asKeyValueRange()) {
            const bool isOpen = place.first.isEmpty() || (mTaken.contains(hex) && place.first != mPeriod.town);
            hexes += fill("|%1,%2,%3", mBoard.label(hex), isOpen ? "clear" : place.first, place.second);
        }
        load(mBoard, "hexes", hexes);
        layRoadsAndWater(places);
    }

    void layRoadsAndWater(const QList<Hex> &places)
    {
        const Grid &grid = mBoard.map().grid;
        const int bank = mEastOfWest + between(0, mGap - 1);
        const QString water = anyOf({"", "", "", "stream", "stream", "river"});
        QString roads = "hex,direction,terrain";
        QString sides = roads;
        HexRange{{1, 1}, {size().columns, size().rows}}.forEach([&](Hex hex) {
            const bool isOnRoad =
                !places.isEmpty() && (hex.row == places.first().row || hex.row == places.last().row);
            for (const Direction side : grid.hexsides()) {
                const Hex next = grid.neighbour(hex, side);
                if (!size().contains(next) || next.column <= hex.column)
                    continue;
                const QString border = fill("|%1,%2,", mBoard.label(hex), side.hour());
                const bool isAlong = next.row == hex.row;
                if (isOnRoad && isAlong)
                    roads += border + "road";
                if (hex.column == bank && !water.isEmpty())
                    sides +=
                        border +
                        (water == "river" && isAlong && (isOnRoad || hex.row % 3 == 0) ? mPeriod.crossing : water);
            }
        });
        load(mBoard, "paths", roads);
        load(mBoard, "hexsides", sides);
    }

    /// Rows of the victory table, any of which wins: ground, a breakthrough, losses, or the fall of a king.
    QString tasksOfAttacker(const QStringList &places)
    {
        const QString &side = armyNames.at(mStronger);
        QString rows = fill("|%1,holds,%2,%3,win", side, places.join(' '), (places.size() + 2) / 2);
        if (below(3) == 0)
            rows = fill("|%1,holds,%2,,win,,any-turn", side, mBoard.label(rearOfDefender()));
        if (below(3) > 0)
            rows += fill("|%1,eliminates,,%2,win,,any-turn", side, unitsOf(1 - mStronger) * between(35, 60) / 100);
        QStringList defenders;
        for (const Unit &unit : mBoard.scenario().units) {
            if (unit.side != side && !unit.turn && (mPeriod.game == dawn) == (unit.type == mPeriod.leader))
                defenders.append(unit.id);
        }
        return below(3) > 0 ? rows : rows + fill("|%1,eliminates,,,win,,any-turn,%2", side, anyOf(defenders));
    }

    void setVictory(const QList<Hex> &places)
    {
        const QString &defender = armyNames.at(1 - mStronger);
        const int worth = qMax(1, mUnits * between(20, 70) / 100 / qMax(1, int(places.size())));
        QString table = "hex,points,holder";
        QStringList labels;
        for (const Hex hex : places) {
            labels.append(mBoard.label(hex));
            table += fill("|%1,%2,%3", labels.last(), between(worth / 2 + 1, worth + 1),
                          mKind == Kind::Meeting ? QString() : defender);
        }
        load(mBoard, "objectives", table);

        QString victory = "side,test,hexes,count,result,points,when,units";
        const QString pointsForLosses = "|Blue,eliminates,,,points,1|Red,eliminates,,,points,1";
        if (mKind == Kind::Retreat)
            victory +=
                pointsForLosses + fill("|%1,exits,%2 edge,,points,1", defender, mStronger == 0 ? "east" : "west");
        else if (mKind == Kind::Attack && below(2) == 0)
            victory += tasksOfAttacker(labels) + fill("|%1,always,,,win", defender);
        else if (places.isEmpty() || below(5) > 0)
            victory += pointsForLosses;
        load(mBoard, "victory", victory);
        if (mPeriod.game == dawn) {
            const int percent = between(30, 55);
            load(mBoard, "sides",
                 fill("name,panic_level|Blue,%1|Red,%2", unitsOf(0) * percent / 100, unitsOf(1) * percent / 100),
                 ImportMode::Merge);
        }
    }

    QRandomGenerator mRandom;
    Period mPeriod;
    Kind mKind;
    int mStronger; ///< The side that attacks or pursues.
    int mUnits;
    int mGap; ///< Between the two first lines, in columns.
    Board mBoard;
    int mEastOfWest = 0; ///< The column of Blue's first line.
    QSet<Hex> mTaken;
    QString mUnitRows = "id,side,type,formation,hex,facing,turn";
    int mLastId = 0;
};
} // namespace

QString nameOf(Family family)
{
    return QStringList{"triumph", "dawn", "voluntary", "compulsory"}.at(int(family));
}

Board arenaBattle(Family family, quint32 seed, Range units)
{
    return BattleMaker(family, seed, units).make();
}

Tuning guessesFor(const Procedure &procedure)
{
    Tuning guesses;
    procedure.newState()->adviser(procedure.goals(), WeightSource({}, &guesses));
    return guesses;
}
} // namespace hexmuster::test
