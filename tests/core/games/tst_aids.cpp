#include "support/scenarios.h"

namespace hexmuster::test {
class TestAids : public QObject {
    Q_OBJECT

    /// `call` is the aid and its values, as on the command line.
    static Result<AidAnswer> resolve(const QString &call, const Board *board = nullptr)
    {
        static const QList<Board> builtIn{emptyBoard(dawn), emptyBoard(triumph)};
        AidValues values;
        for (const QString &pair : call.split(' ', Qt::SkipEmptyParts).mid(1))
            values.insert(pair.section('=', 0, 0), pair.section('=', 1));
        for (const Board &rules : board ? QList<Board>{*board} : builtIn) {
            for (const Aid &aid : rules.rules().aids()) {
                if (aid.id == call.section(' ', 0, 0))
                    return aid.resolve(values);
            }
        }
        return Error{"no such aid"};
    }

    static QString fact(const AidAnswer &answer, const QString &key)
    {
        for (const Chance &chance : answer.odds + answer.consequences) {
            if (chance.id == key && !answer.facts.contains(key))
                return QString::number(chance.probability());
        }
        return answer.facts.value(key).isNull() ? "null" : answer.facts.value(key).toVariant().toString();
    }

    static inline const QString even = "shock attack=5 defense=5 attack-cohesion=5 defense-cohesion=5 ";
    static inline const QString fire = "artillery strength=0 range=2 effective-range=3 max-range=5 ";

private slots:
    void answers_data()
    {
        QTest::addColumn<QString>("facts");
        const auto row = [](const QString &call, const QString &facts) {
            QTest::newRow(qPrintable(call)) << facts;
        };
        // The worked examples.
        row("melee attacker=HI defender=LI", "clash=2 row=4 result=D modifier=null effect=disrupted");
        row("melee attacker=LI defender=PX", "clash=-3 row=-6 result=none effect=none");
        row("melee attacker=LA defender=EL", "clash=-5 row=-6 result=none");
        row("melee attacker=KT defender=WW", "clash=4 row=5 result=D");
        row("melee attacker=MI defender=MI", "clash=0 row=0 result=d modifier=0");
        row("melee attacker=LI defender=AY", "clash=E row=null result=E effect=eliminated");
        row("shock attack=14 defense=5 attack-cohesion=6 defense-cohesion=6 terrain=clear open-flank=yes roll=5",
            "modifier=3 total=8 result=defender-disordered");
        row("shock attack=4 defense=5 attack-cohesion=5 defense-cohesion=6 terrain=village direction=rear roll=5",
            "modifier=-1 total=4 result=attacker-disordered");
        row("shock attack=4 defense=5 attack-cohesion=4 defense-cohesion=5 charge=heavy square=yes roll=5",
            "modifier=-1 result=attacker-disordered");
        row("artillery strength=4 range=4 effective-range=3 max-range=5 targets=2 square=yes roll=5",
            "modifier=4 total=9 result=check");

        row("melee attacker=PK defender=LI", "clash=1");
        row("melee attacker=LI defender=PK", "clash=-2");
        row("melee attacker=MI defender=MI vector=rear terrain=woods,stream shift=1", "row=1");
        row("melee attacker=MI defender=MI vector=rear-flank", "row=1");
        row("melee attacker=MI defender=MI shift=-5", "result=m modifier=0 effect=morale-check");
        row("melee attacker=HI defender=LI defender-status=disrupted", "row=5 effect=eliminated");
        row("melee attacker=HI defender=LI defender-status=disrupted result=d+1",
            "result=d modifier=1 effect=none");
        row("melee attacker=knights defender=LI attacker-strength=30", "row=6 result=E");
        for (const QString pair : {"light light", "light medium", "light heavy", "medium light", "heavy light"})
            row(fill("pass-through mover=%1 through=%2", pair.section(' ', 0, 0), pair.section(' ', 1)),
                "cost=0 disrupts=false");
        for (const QString pair : {"MI heavy", "heavy medium", "HI HC", "medium medium pay=no"})
            row(fill("pass-through mover=%1 through=%2", pair.section(' ', 0, 0), pair.section(' ', 1)),
                "cost=0 disrupts=true");
        row("pass-through mover=medium through=MI", "cost=1 disrupts=false");
        for (const QString pair : {"LI enemy=HI", "LC enemy=HC", "LC enemy=MI", "LI enemy=WW", "LC enemy=EL"})
            row("withdraw unit=" + pair, "allowed=true");
        for (const QString pair : {"LI enemy=HC", "LI enemy=LA", "MI enemy=HI", "LI enemy=EL", "LC enemy=LC"})
            row("withdraw unit=" + pair, "allowed=false");
        row("elephant roll=1", "marker=none status=good panics=false");
        row("elephant roll=3", "marker=none none=0.5");
        row("elephant roll=4", "marker=yellow");
        row("elephant roll=4 marker=yellow", "marker=red");
        row("elephant roll=4 marker=red", "marker=red status=good");
        row("elephant roll=5 marker=yellow", "marker=red status=good");
        row("elephant roll=5 marker=red", "marker=red status=disrupted");
        row("elephant roll=6", "marker=none panics=true");

        // Both ends of every band.
        for (const auto &[total, result] : {std::pair(-9, "none"),
                                            {8, "none"},
                                            {9, "check"},
                                            {12, "check"},
                                            {13, "disorder"},
                                            {14, "disorder"},
                                            {15, "rout"},
                                            {40, "rout"}})
            row(fire + fill("roll=0 extra=%1", total), fill("result=%1", result));
        for (const auto &[total, result] : {std::pair(-1, "attacker-repulsed"),
                                            {0, "attacker-disordered"},
                                            {4, "attacker-disordered"},
                                            {5, "defender-disordered"},
                                            {9, "defender-disordered"},
                                            {10, "defender-retreats"}})
            row(even + fill("roll=0 extra=%1", total), fill("result=%1", result));

        // Every modifier alone, and those that do not add up.
        for (const auto &[keys, modifier] : {std::pair("square=yes", 1),
                                             {"target-status=square", 1},
                                             {"stacked=yes", 2},
                                             {"barrage=3", 4},
                                             {"targets=3", 2},
                                             {"range=1", 1},
                                             {"range=1 target-artillery=yes", 0},
                                             {"range=3", 0},
                                             {"range=5", -4},
                                             {"terrain=woods", 1},
                                             {"terrain=woods,up-one-level", -1},
                                             {"terrain=castle,up-one-level", -3},
                                             {"stacked=yes barrage=2", 4}})
            row(fire + keys, fill("modifier=%1", modifier));
        for (const auto &[keys, modifier] :
             {std::pair("defender-status=routed", 2),
              {"direction=rear", 2},
              {"direction=enveloped", 3},
              {"charge=heavy", 3},
              {"charge=light", 1},
              {"charge=light counter-charge=heavy", 0},
              {"charge=heavy counter-charge=heavy", 3},
              {"square=yes", 0},
              {"square=yes charge=light", -1},
              {"square=yes direction=rear", 0},
              {"terrain=clear", 0},
              {"terrain=clear open-flank=yes direction=rear", 2},
              {"terrain=clear open-flank=yes attacker-type=infantry defender-type=light-cavalry", 0},
              {"terrain=village,bridge", -3},
              {"terrain=clear,down-one-level open-flank=yes", 1},
              {"terrain=clear,stream open-flank=yes", -1},
              {"terrain=village direction=rear defender-type=infantry", -1}})
            row(even + keys, fill("modifier=%1", modifier));

        // Every odds column, and the ratio just under it.
        const QStringList columns{"4-1", "3-1", "2-1", "3-2", "1-1", "2-3", "1-2", "1-3", "1-4"};
        for (int i = 0; i < columns.size(); ++i) {
            const int attack = 60 * columns.at(i).left(1).toInt() / columns.at(i).right(1).toInt();
            row(even + fill("defense=60 attack=%1", attack), fill("ratio=%1 modifier=%2", columns.at(i), 4 - i));
            row(even + fill("defense=60 attack=%1", attack - 1), "ratio=" + columns.value(i + 1, "1-4"));
        }

        row("cohesion cohesion=5", "pass=0.6 fail=0.4");
        row("cohesion cohesion=5 roll=5", "result=pass");
        row("cohesion cohesion=5 roll=5 extra=1", "result=fail");
        row("cohesion cohesion=9", "fail=0");
        // At +6, rolls 3 to 6 call for a check, 7 and 8 disorder, and 9 routs.
        row(fire + "extra=6 cohesion=5", "none=0.3 check=0.4 disordered=0.36 routed=0.1");
        row(fire + "extra=6 cohesion=5 target-status=disordered", "disordered=0.54 routed=0.46");
        // At +2, the attacker loses on 0 to 2, the defender checks on 3 to 7 and must retreat on 8 and 9.
        row(even + "extra=2 attack-back-cohesion=3",
            "attacker_retreats=0.18 defender_retreats=0.4 defender_routs=0");
        row(even + "extra=2 defender-status=disordered", "defender_retreats=0 defender_routs=0.7");
    }

    void answers()
    {
        QFETCH(QString, facts);
        const Result<AidAnswer> answer = resolve(QTest::currentDataTag());
        QCOMPARE(errorOf(answer), "");
        for (const QString &expected : facts.split(' '))
            QCOMPARE(expected.section('=', 0, 0) + '=' + fact(*answer, expected.section('=', 0, 0)), expected);
        qint64 ways = 0;
        for (const Chance &chance : answer->odds)
            ways += chance.ways;
        QCOMPARE(ways, answer->odds.isEmpty() ? 0 : answer->odds.first().outOf);
    }

    void readsAllOfClashOfShields()
    {
        // The player aid, a digit for each attacker: the shift plus 5.
        const QStringList attackers =
            QString("LI MI HI PX PK MM LA HA LG HG LC HC KT CC MA CT HT CH BC EL").split(' ');
        const QStringList defenders = attackers + QStringList{"AY", "CP", "WW"};
        const QStringList printed = QString::fromUtf8(contentOf(sourcePath("tests/cases/clash-of-shields.txt")))
                                        .split('\n', Qt::SkipEmptyParts);
        QCOMPARE(printed.join("").size(), 460);
        for (qsizetype row = 0; row < defenders.size(); ++row) {
            for (qsizetype column = 0; column < attackers.size(); ++column) {
                const QChar cell = printed.at(row).at(column);
                QCOMPARE(
                    fact(*resolve(fill("melee attacker=%1 defender=%2", attackers.at(column), defenders.at(row))),
                         "clash"),
                    cell == 'E' ? "E" : asText(cell.digitValue() - 5));
            }
        }
    }

    void saysWhyNot_data()
    {
        QTest::addColumn<QString>("reason");
        const auto row = [](const QString &call, const QString &reason) {
            QTest::newRow(qPrintable(call)) << reason;
        };
        row("melee attacker=CP defender=LI", "cannot attack");
        row("melee attacker=LI defender=LD", "cannot be attacked");
        row("melee attacker=LI defender=LI terrain=river", "prohibited");
        row("melee attacker=LI", "defender");
        row("melee attacker=LI defender=LI mood=grim", "mood");
        row("elephant roll=7", "1 to 6");
        row(fire + "range=6", "past the maximum range");
        row(fire + "roll=10", "0 to 9");
        row(fire + "square=yes target-status=routed", "good order");
        row(even + "attacker-type=artillery", "cannot attack");
        row(even + "attacker-type=infantry charge=light", "Only cavalry");
        row(even + "terrain=woods charge=heavy", "woods");
        row(even + "terrain=clear,river", "river");
        row(even + "square=yes defender-type=heavy-cavalry", "Only infantry");
    }

    void saysWhyNot()
    {
        QFETCH(QString, reason);
        VERIFY_CONTAINS(errorOf(resolve(QTest::currentDataTag())), reason);
    }

    void followsHouseRules()
    {
        Board board = emptyBoard(triumph);
        load(board, "settings", "id,value|cancel-charge-bonus,1|massed-target-counts-artillery,0",
             ImportMode::Merge);
        load(board, "terrain", "terrain,cohesion_check_drm|cultivated,-2", ImportMode::Merge);
        QCOMPARE(resolve(even + "charge=heavy square=yes", &board)->sum(), -2);
        QCOMPARE(resolve(even + "charge=light counter-charge=heavy", &board)->sum(), -1);
        QCOMPARE(resolve(fire + "targets=3 target-guns=1", &board)->sum(), 1);
        QCOMPARE(fact(*resolve(even + "terrain=cultivated", &board), "defender_retreats"), "0.1");
    }

    void takesMeleeOddsOverTheDeck()
    {
        Board board = emptyBoard(dawn);
        QVERIFY(resolve("melee attacker=MI defender=MI", &board)->odds.isEmpty());
        load(board, "action-cards", "card,0|a,E|b,m-1|c,", ImportMode::Append);
        for (const QString effect : {"none", "morale-check", "disrupted", "eliminated"})
            QCOMPARE(fact(*resolve("melee attacker=MI defender=MI", &board), effect), "0.25");
        QCOMPARE(fact(*resolve("melee attacker=MI defender=MI card=b", &board), "modifier"), "-1");
    }
};
HEXMUSTER_TEST(TestAids)
} // namespace hexmuster::test

#include "tst_aids.moc"
