#include "check/checker.h"
#include "commands/fixes.h"
#include "compile/ground.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "query/attack.h"
#include "query/overlays.h"
#include "undo/mapshape.h"

#include "support/scenarios.h"

#include <rapidcheck.h>

namespace hexmuster::test {
class TestMapRules : public QObject {
    Q_OBJECT

    static Hex hexOf(const QString &label) { return *Numbering().parse(label); }

    /// `ground` is "hex,terrain,elevation" rows; `features` are "table:hex,direction,terrain" entries.
    static Board field(const QString &game, const QString &units, const QString &ground,
                       const QString &features = {})
    {
        Board board = boardWith(game, "side,type,hex,facing,status|" + units);
        load(board, "hexes", "hex,terrain,elevation|" + ground);
        for (const QString &entry : features.split('|', Qt::SkipEmptyParts))
            load(board, entry.section(':', 0, 0), "hex,direction,terrain|" + entry.section(':', 1),
                 ImportMode::Append);
        return board;
    }

    /// What each hex of the first unit's move overlay costs.
    static QMap<Hex, int> withinAMove(const Board &board)
    {
        QMap<Hex, int> costs;
        for (const HexMark &mark : overlayMarks(board, board.scenario().units.first(), Overlay::Move))
            costs.insert(mark.hex, mark.value.toInt());
        return costs;
    }

private slots:
    void sight_data()
    {
        QTest::addColumn<QString>("ground");
        QTest::addColumn<QString>("to");
        QTest::addColumn<bool>("isBlocked");
        // From 0501.
        QTest::newRow("woods between") << "0503,woods"
                                       << "0505" << true;
        QTest::newRow("woods at the ends") << "0501,woods|0505,woods"
                                           << "0505" << false;
        QTest::newRow("a village") << "0503,village"
                                   << "0505" << false;
        QTest::newRow("higher than both") << "0503,,1"
                                          << "0505" << true;
        QTest::newRow("as high as one end") << "0503,,1|0505,,1"
                                            << "0505" << false;
        QTest::newRow("woods near the high end") << "0501,,1|0502,woods"
                                                 << "0505" << false;
        QTest::newRow("woods midway") << "0501,,1|0503,woods"
                                      << "0505" << true;
        QTest::newRow("woods near the low end") << "0501,,1|0504,woods"
                                                << "0505" << true;
        QTest::newRow("both ends above") << "0501,,1|0503,woods|0505,,1"
                                         << "0505" << false;
        QTest::newRow("along an edge, one wood") << "0601,woods"
                                                 << "0602" << false;
        QTest::newRow("along an edge, two") << "0601,woods|0502,woods"
                                            << "0602" << true;
    }

    void sight()
    {
        QFETCH(QString, ground);
        QFETCH(QString, to);
        QFETCH(bool, isBlocked);
        QCOMPARE(!obstacles(field(triumph, {}, ground), {5, 1}, hexOf(to)).isEmpty(), isBlocked);
    }

    void sightIsTheSameInBothDirections()
    {
        QVERIFY(rc::check([] {
            const auto below = [](int limit) { return *rc::gen::resize(100, rc::gen::inRange(0, limit)); };
            Scenario scenario = emptyBoard(triumph, {7, 7}).scenario();
            scenario.map.grid = {Tops(below(2)), Stagger(below(2))};
            const HexRange all{{1, 1}, {7, 7}};
            all.forEach([&](Hex hex) {
                scenario.map.setGround(hex, {below(6) == 0 ? "woods" : "clear", below(5) / 3});
                if (below(6) == 0)
                    scenario.hexsides.append({hex, scenario.map.grid.hexsides().at(below(6)), "steep-slope"});
            });
            const Board board(emptyBoard(triumph).game(), scenario);
            const Hex from{1 + below(7), 1 + below(7)};
            all.forEach([&](Hex to) {
                RC_ASSERT(obstacles(board, from, to).isEmpty() == obstacles(board, to, from).isEmpty());
            });
        }));
    }

    void cost_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("ground");
        QTest::addColumn<QString>("features");
        QTest::addColumn<int>("cost");
        // From 0505 to 0506; -1 is prohibited.
        QTest::newRow("woods and stream") << dawn << "HI"
                                          << "0506,woods"
                                          << "hexsides:0505,6,stream" << 3;
        QTest::newRow("uphill") << dawn << "HI"
                                << "0506,,1"
                                << "" << 2;
        QTest::newRow("downhill") << dawn << "HI"
                                  << "0505,,1"
                                  << "" << 1;
        QTest::newRow("road") << dawn << "HC"
                              << "0506,woods"
                              << "paths:0506,12,road" << 1;
        QTest::newRow("a road elsewhere") << dawn << "HC"
                                          << "0506,woods"
                                          << "paths:0506,6,road" << 3;
        QTest::newRow("elephant in marsh") << dawn << "EL"
                                           << "0506,marsh"
                                           << "" << -1;
        QTest::newRow("road into a river") << dawn << "HI"
                                           << ""
                                           << "hexsides:0505,6,river|paths:0505,6,road" << -1;
        QTest::newRow("ford") << dawn << "HI"
                              << ""
                              << "hexsides:0505,6,river|hexsides:0505,6,ford" << 2;
        QTest::newRow("path, rounded up") << triumph << "artillery"
                                          << "0506,woods"
                                          << "paths:0505,6,path" << 2;
        QTest::newRow("up a sharp slope") << triumph << "light-cavalry"
                                          << "0506,,1"
                                          << "hexsides:0505,6,sharp-slope" << 3;
        QTest::newRow("down it") << triumph << "light-cavalry"
                                 << "0505,,1"
                                 << "hexsides:0505,6,sharp-slope" << 1;
    }

    void cost()
    {
        QFETCH(QString, game);
        QFETCH(QString, type);
        QFETCH(QString, ground);
        QFETCH(QString, features);
        QFETCH(int, cost);
        const Board board = field(game, {}, ground, features);
        const Landscape land = compileGround(board, wholeMap(board));
        QCOMPARE(land.stepCost(board.rules().type(type)->costClass, land.idOf({5, 5}), Direction(6)).value_or(-1),
                 cost);
    }

    void zonesOfControlEndAMoveAndCostOneToLeave()
    {
        const Board open = field(triumph, "A,infantry,0905,3", {});
        QCOMPARE(withinAMove(open).size(), 6 + 12 + 18 + 24);
        const Board board = field(triumph, "A,infantry,0505,3|B,infantry,0506,9", {});
        const QMap<Hex, int> reach = withinAMove(board);
        QCOMPARE(reach.value({5, 4}), 2);
        QCOMPARE(reach.value({6, 5}), 2);
        QVERIFY(reach.contains({5, 2}) && !reach.contains({5, 1}) && !reach.contains({5, 6}) &&
                !reach.contains({5, 7}));
    }

    void overlays_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("unit");
        QTest::addColumn<QString>("overlay");
        QTest::addColumn<int>("hexes");
        QTest::newRow("an arc with its edges") << dawn << "A,LA,0906,12"
                                               << "fire" << 3 + 5 + 7;
        QTest::newRow("no missiles") << dawn << "A,HI,0906,12"
                                     << "fire" << 0;
        QTest::newRow("zone") << triumph << "A,infantry,0906,3"
                              << "zone" << 6;
        QTest::newRow("not over a bridge") << triumph << "A,infantry,0505,3"
                                           << "zone" << 5;
        QTest::newRow("square") << triumph << "A,infantry,0906,3,square"
                                << "zone" << 0;
        QTest::newRow("guns") << triumph << "A,artillery,0906,3"
                              << "zone" << 0;
        QTest::newRow("disordered guns") << triumph << "A,artillery,0906,3,disordered"
                                         << "fire" << 0;
    }

    void overlays()
    {
        QFETCH(QString, game);
        QFETCH(QString, unit);
        QFETCH(QString, overlay);
        QFETCH(int, hexes);
        const Board board = field(game, unit, {}, "hexsides:0505,6,river|hexsides:0505,6,bridge");
        QCOMPARE(overlayMarks(board, board.scenario().units.first(), *fromName<Overlay>(overlay)).size(), hexes);
    }

    void attacks_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("units");
        QTest::addColumn<QString>("ground");
        QTest::addColumn<QString>("expected");
        // The first unit attacks 0505. Default infantry is 5-5, and guns are of strength 3 with ranges 3 and 5.
        const QString line = "|B,infantry,0505,3";
        QTest::newRow("melee, uphill in woods") << dawn << "A,HI,0504,6|B,LI,0505,12"
                                                << "0505,woods,1"
                                                << "+2";
        QTest::newRow("open flank") << triumph << "A,infantry,0605,9" + line << ""
                                    << "+1";
        QTest::newRow("flanks covered")
            << triumph << "A,infantry,0605,11|B,infantry,0504,3|B,infantry,0506,3" + line << ""
            << "0";
        QTest::newRow("rear") << triumph << "A,infantry,0405,3" + line << ""
                              << "+2";
        QTest::newRow("cavalry's flank is front") << triumph << "A,infantry,0504,7|B,light-cavalry,0505,3"
                                                  << ""
                                                  << "+1";
        QTest::newRow("all front in a village") << triumph << "A,infantry,0405,3" + line << "0505,village"
                                                << "-1";
        QTest::newRow("a friend in front does not attack")
            << triumph << "A,infantry,0405,3|A,infantry,0605,9" + line << ""
            << "+2";
        QTest::newRow("nor does one behind") << triumph << "A,infantry,0605,9|A,infantry,0405,3" + line << ""
                                             << "+1";
        // 5 against 10 is 1-2, and the flank at 0504 is open.
        QTest::newRow("both front hexes") << triumph << "A,infantry,0605,9|B,infantry,0506,3" + line << ""
                                          << "-1";
        QTest::newRow("a lone square") << triumph << "A,infantry,0605,9|B,infantry,0505,3,square"
                                       << ""
                                       << "+1";
        QTest::newRow("facing away") << triumph << "A,infantry,0605,3" + line << ""
                                     << "front";
        QTest::newRow("guns with an enemy in front")
            << triumph << "A,artillery,0805,9|B,infantry,0706,3" + line << ""
            << "front";
        QTest::newRow("a leader") << dawn << "A,HI,0504,6|A,LD,0504|B,LI,0505,12"
                                  << ""
                                  << "+5";
        QTest::newRow("a stack adds up") << triumph << "A,infantry,0405,3|A,infantry,0405,3" + line << ""
                                         << "+4";
        QTest::newRow("long range, massed") << triumph << "A,artillery,0905,9" + line + line << ""
                                            << "+2";
        QTest::newRow("point blank") << triumph << "A,artillery,0605,9" + line << ""
                                     << "+4";
        QTest::newRow("guns turn first") << triumph << "A,artillery,0905,3" + line << ""
                                         << "+1";
        QTest::newRow("hidden") << triumph << "A,artillery,0905,9" + line << "0705,woods"
                                << "blocked by woods at 0705";
        QTest::newRow("too far") << triumph << "A,artillery,1105,9" + line << ""
                                 << "past the maximum range";
    }

    void attacks()
    {
        QFETCH(QString, game);
        QFETCH(QString, units);
        QFETCH(QString, ground);
        QFETCH(QString, expected);
        const Board board = field(game, units, ground);
        const Result<Attack> attack = readAttack(board, {&board.scenario().units.first()}, {5, 5});
        if (attack)
            QCOMPARE(signedText(attack->answer.sum()), expected);
        else
            VERIFY_CONTAINS(errorOf(attack), expected.size() > 2 ? expected : "a sum");
    }

    void attacksFromSeveralHexes_data()
    {
        QTest::addColumn<QString>("units");
        QTest::addColumn<QString>("aid");
        QTest::addColumn<QString>("expected");
        // 2-1 is +2, and front and rear +3.
        QTest::newRow("front and rear") << "A,infantry,0605,9|A,infantry,0405,3"
                                        << "shock"
                                        << "+5";
        QTest::newRow("two arms") << "A,infantry,0605,9|A,light-cavalry,0405,3"
                                  << "shock"
                                  << "separate combats";
        QTest::newRow("two batteries") << "A,artillery,0805,9|A,artillery,0804,9"
                                       << "artillery"
                                       << "separate shots";
    }

    void attacksFromSeveralHexes()
    {
        QFETCH(QString, units);
        QFETCH(QString, aid);
        QFETCH(QString, expected);
        const Board board = field(triumph, units + "|B,infantry,0505,3", {});
        const QList<Unit> &all = board.scenario().units;
        const Result<AttackForm> form =
            readHexes(board, board.rules().aid(aid), {*all.at(0).hex, *all.at(1).hex}, {5, 5});
        VERIFY_CONTAINS(
            form ? signedText(board.rules().aid(aid).resolve(form->link.values)->sum()) : errorOf(form), expected);
        QVERIFY(form || form.error().kind == ErrorKind::AgainstRules);
    }

    void aMoveIsAlwaysOfOneHex()
    {
        Board board = field("custom", "A,infantry,0505", "0504,marsh");
        load(board, "unit-types", "code,movement|infantry,1", ImportMode::Merge);
        QVERIFY(withinAMove(board).contains({5, 4}));
    }

    void aBatteryAtADistanceComesToNoHarm()
    {
        // 3 against 9 is 1-3, where a 1 is AE.
        const Board board =
            boardWith("custom", "id,side,type,hex,defense|G,Red,artillery,0502,|D,Blue,infantry,0505,9");
        const Aid aid = board.rules().aid("combat");
        const AttackForm form = *readHexes(board, aid, {{5, 2}}, {5, 5});
        AidValues values = form.link.values;
        values.insert("roll", "1");
        const AidAnswer answer = *aid.resolve(values);
        QCOMPARE(answer.headline, "1-3: AE, which does nothing to attackers at a distance");
        QCOMPARE(aid.changeOf(values, answer, form.lineup, *form.lineup.first.first()).status, "");
    }

    void unreachable_data()
    {
        QTest::addColumn<QString>("units");
        QTest::addColumn<QString>("ground");
        QTest::addColumn<QString>("rules");
        const QString moat = "0102,%1|0201,%1";
        QTest::newRow("open") << "A,HI,0909"
                              << ""
                              << "";
        QTest::newRow("cut off") << "A,HI,0909" << moat.arg("water") << "unreachable";
        QTest::newRow("marsh stops horse")
            << "A,HC,0909|A,LD,0909|B,HI,0911" << moat.arg("marsh") << "unreachable";
        QTest::newRow("but not foot") << "A,HC,0909|A,HI,0808" << moat.arg("marsh") << "";
        QTest::newRow("a camp stays put") << "A,CP,0909"
                                          << ""
                                          << "unreachable";
    }

    void unreachable()
    {
        QFETCH(QString, units);
        QFETCH(QString, ground);
        QFETCH(QString, rules);
        Board board = field(dawn, units, ground);
        load(board, "objectives", "hex,side|0101,A");
        QCOMPARE(brokenRules(board), rules);
    }

    void fixesMendTheirProblems()
    {
        Board board =
            boardWith(triumph, "id,side,type,hex,facing,status,strength,back_strength,effective_range"
                               "|a,A,infantry,2505|a,A,light-cavalry,0202,2,square|b,B,infantry,0202,3,,99"
                               "|c,A,artillery,0808,3,,2,3,9");
        load(board, "hexes", "hex,terrain|0808,swamp|3030,woods");
        QCOMPARE(Checker(board).problems().size(), 10);
        for (int left = 10; left > 0; --left)
            board.apply(fixFor(board, Checker(board).problems().first())->edit);
        QCOMPARE(brokenRules(board), "");
    }

    void aWaiverCoversOneProblem()
    {
        Board board = boardWith(dawn, "id,side,type,hex|a,A,HI,0202|b,A,HI,0202|c,A,HI,0404|d,A,HI,0404");
        board.apply(waive(board, {Checker(board).problems().first()}, "Deep"));
        board.apply(*reshapeMap(board.scenario(), {{1, 1, 0, 0}, board.map().grid, board.map().numbering}));
        QVERIFY(Checker(board).problems().first().waived && !Checker(board).problems().last().waived);
        load(board, "units", "id,side,type,hex|e,A,HI,0303", ImportMode::Append);
        QVERIFY(!Checker(board).problems().first().waived);
    }

    void resizingKeepsTheGroundsShape()
    {
        Board board = *openSample("hastings", allGames());
        const QByteArray before = toBytes(board);
        const auto span = [&] {
            return board.map().grid.distance(*unitWithId(board, "E01").hex, *unitWithId(board, "N01").hex);
        };
        const int distance = span();
        for (const int sign : {-1, 1}) {
            board.apply(*reshapeMap(board.scenario(),
                                    {QMargins(3, 2, 4, 1) * sign, board.map().grid, board.map().numbering}));
            QCOMPARE(span(), distance);
            QCOMPARE(brokenRules(board).contains("off-map"), sign < 0);
        }
        QCOMPARE(toBytes(board), before);
        board.apply(*reshapeMap(board.scenario(), {{}, {Tops::Pointy}, board.map().numbering}));
        QCOMPARE(brokenRules(board), "");
    }

    void numbersFromAnyCorner()
    {
        const Numbering letters{
            .usesLetters = true, .origin = Corner::BottomRight, .first = {1, 0}, .size = {30, 10}};
        QCOMPARE(letters.label({30, 10}), "A0");
        QCOMPARE(letters.label({1, 1}), "AD9");
        HexRange{{-3, -3}, {33, 13}}.forEach([&](Hex hex) {
            for (const Numbering &numbering : {letters, Numbering{.first = {0, 0}}})
                QCOMPARE(numbering.parse(numbering.label(hex)), hex);
        });
    }

    void samplesAreWholeAndSound_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"marathon", "hydaspes", "cannae", "hastings", "maida", "marengo", "quatre-bras"})
            QTest::newRow(name) << name;
    }

    void samplesAreWholeAndSound()
    {
        QFETCH(QString, name);
        const Board board = *openSample(name, allGames());
        const Scenario &scenario = board.scenario();
        QCOMPARE(brokenRules(board), "");
        QVERIFY(scenario.units.size() >= 20 && !scenario.objectives.isEmpty() &&
                board.map().describedHexes().size() + scenario.labels.size() > 20);
        QVERIFY(scenario.briefing.history.size() > 300 && !scenario.victory.isEmpty());
        QVERIFY(board.side(scenario.briefing.firstPlayer));
    }
};
HEXMUSTER_TEST(TestMapRules)
} // namespace hexmuster::test

#include "tst_maprules.moc"
